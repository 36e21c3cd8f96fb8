// Which column of a circuit's table holds what. Messages name the cause, but no file or line.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Positions come in pairs, east and then north: first those in metres, and then those in degrees.
typedef enum {
    COLUMN_X,
    COLUMN_Y,
    COLUMN_LEFT_X,
    COLUMN_LEFT_Y,
    COLUMN_RIGHT_X,
    COLUMN_RIGHT_Y,
    COLUMN_LONGITUDE,
    COLUMN_LATITUDE,
    COLUMN_LEFT_LONGITUDE,
    COLUMN_LEFT_LATITUDE,
    COLUMN_RIGHT_LONGITUDE,
    COLUMN_RIGHT_LATITUDE,
    COLUMN_Z,
    COLUMN_DISTANCE, // along the line
    COLUMN_TAG,      // may say which edge a cone is on
    COLUMN_RIGHT,
    COLUMN_LEFT,
    COLUMN_WIDTH,
    COLUMN_COUNT,
} Column;

typedef struct {
    int count;                   // of cells in a row, including those that are ignored
    int cell[COLUMN_COUNT];      // from 1; 0 if there is no such column
    double scale[COLUMN_COUNT];  // metres or degrees in one of the file's units
    bool has_unit[COLUMN_COUNT]; // that the file names
    bool vague[COLUMN_COUNT];    // its heading, such as W or type, may mean something else
    bool named;                  // by a header
    bool has_initials; // left and right are only L and R, which may be a length and a radius
} Columns;

const char *column_name(Column column);

// Whether there is both this column and the one after it.
bool columns_have_pair(const Columns *columns, Column east);

bool columns_have_position(const Columns *columns);

// Empty if the table or the row has no such column.
const char *columns_cell(const Columns *columns, char **cells, Column column);

// Whether a row names two columns that give a position.
bool columns_are_named(char **cells);

bool columns_from_header(Columns *columns, char **cells, GError **error);

// Takes a unit such as "[ft]", unless the column has one. False if it is no unit for that column.
bool columns_take_unit(Columns *columns, Column column, const char *text);

// With no header, only x and y, or x, y, right and left, are unambiguous.
bool columns_from_count(Columns *columns, int count, GError **error);
