// A table on a page, whose columns take the width that their text needs.
#pragma once

#include "screens/studio/report/ink.h"

#define TABLE_MAX_COLUMNS 12
#define TABLE_ROW 13.5 // points

typedef struct {
    const char *heading, *unit; // the unit may be NULL
    bool is_number;
} TableColumn;

// A column with nothing in it is left out.
typedef struct {
    const TableColumn *columns; // borrowed
    int column_count;
    char **cells; // a list, row by row; an empty one is NULL
} Table;

void table_add(Table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);

// NAN leaves the cell empty.
void table_add_number(Table *table, int places, double value);

// In points, with its headings.
static inline double table_height(int rows)
{
    return (rows + 1) * TABLE_ROW;
}

// Frees its cells, and returns its height.
double table_finish(Table *table, Page *page, Vec2 corner, double width);
