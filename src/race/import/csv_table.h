// Finds a circuit's table within a file: its columns, and the rows that hold points.
#pragma once

#include "race/import/csv_columns.h"
#include "race/import/imported_line.h"

typedef struct {
    const char *text;
    int number; // of its first line, from 1
} CsvRow;

typedef struct {
    CsvRow *rows; // a list
    char separator;
    Columns columns;
    int line; // for the error message; 0 for an error in the file as a whole
} CsvTable;

// Leaves out titles, comments, units and totals. The rows point into the text, which is modified.
// The caller frees their list even after a failure. The message names the cause, but no file.
bool csv_table_find(CsvTable *table, Import *import, char *text, GError **error);
