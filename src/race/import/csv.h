// CSV syntax: the rows, cells and numbers of a table, as spreadsheets and people write them.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Whichever of tab, semicolon, bar, comma and space best splits the first rows into numbers.
char csv_separator(const char *text);

// The cells of one line, without their quotes and outer spaces, and without any empty ones at the
// end. A run of spaces is one separator. The caller frees them with g_strfreev.
char **csv_split(const char *line, char separator);

// Takes a decimal point or a decimal comma. NaN and infinity are not numbers.
bool csv_number(const char *cell, double *number);

int csv_count_numbers(char **cells);

// Like `text_take_line`, but a line break within a quoted cell becomes a space. Adds the number of
// lines that the row took to `lines`.
char *csv_take_row(char **rest, char separator, int *lines);
