#include "race/import/csv.h"

#include <math.h>
#include <string.h>

#include "core/text.h"

#define SEPARATORS "\t;|, " // the first wins a tie
#define SAMPLE_BYTES 32768
#define MAX_NUMBER_BYTES 100 // bytes
#define MINUS_SIGN "\u2212"

static bool is_blank(const char *text)
{
    return *text == ' ' || *text == '\t';
}

// Replaces the Unicode minus signs and no-break spaces that word processors insert.
static char *normalise_cell(GString *cell)
{
    if (!g_str_is_ascii(cell->str) && cell->len <= MAX_NUMBER_BYTES) {
        g_string_replace(cell, MINUS_SIGN, "-", 0);
        g_string_replace(cell, "\u00A0", " ", 0);
    }
    return g_strstrip(g_string_free(cell, false));
}

// Leaves `rest` at the separator that ends the cell, or at the end of the line.
static char *take_cell(const char **rest, char separator)
{
    GString *cell = g_string_new(NULL);
    const char *next = *rest;
    while (is_blank(next) && (*next != separator || separator == ' '))
        next++;
    bool has_quotes = *next == '"';
    for (bool quoted = false; *next && (quoted || *next != separator); next++) {
        if (has_quotes && *next == '"')
            quoted = !quoted;
        else
            g_string_append_c(cell, *next);
    }
    *rest = next;
    return normalise_cell(cell);
}

char **csv_split(const char *line, char separator)
{
    GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);
    int filled = 0;
    do {
        char *cell = take_cell(&line, separator);
        g_ptr_array_add(cells, cell);
        if (*cell)
            filled = (int)cells->len;
    } while (*line++);
    g_ptr_array_set_size(cells, filled);
    g_ptr_array_add(cells, NULL);
    return (char **)g_ptr_array_free(cells, false);
}

// NULL unless the cell starts and ends with a quote. Within it, quotes come in pairs.
static char *find_closing_quote(char *cell, const char *cell_ends)
{
    char *quote = *cell == '"' ? strchr(cell + 1, '"') : NULL;
    while (quote && quote[1] == '"')
        quote = strchr(quote + 2, '"');
    return quote && strchr(cell_ends, quote[1]) ? quote : NULL;
}

char *csv_take_row(char **rest, char separator, int *lines)
{
    const char cell_ends[] = {separator, '\r', '\n', '\0'};
    char *at = *rest;
    do {
        for (const char *quote = find_closing_quote(at, cell_ends); quote && at < quote; at++) {
            *lines += *at == '\n' || (*at == '\r' && at[1] != '\n');
            if (*at == '\r' || *at == '\n')
                *at = ' ';
        }
        at += strcspn(at, cell_ends);
    } while (*at++ == separator);
    ++*lines;
    return text_take_line(rest);
}

bool csv_number(const char *cell, double *number)
{
    char plain[MAX_NUMBER_BYTES + 1];
    if (g_strlcpy(plain, cell, sizeof plain) >= sizeof plain ||
        plain[strspn(plain, "0123456789+-.,eE")])
        return false;
    char *end = NULL;
    *number = g_ascii_strtod(g_strdelimit(plain, ",", '.'), &end);
    return end != plain && !*end && isfinite(*number);
}

int csv_count_numbers(char **cells)
{
    int count = 0;
    for (double number = 0; *cells; cells++)
        count += csv_number(*cells, &number);
    return count;
}

// Each row with two numbers or more scores the share of its cells that are numbers.
static double separator_score(const char *text, char separator)
{
    g_autofree char *sample = g_strndup(text, SAMPLE_BYTES);
    if (strlen(sample) == SAMPLE_BYTES)
        for (char *end = sample + SAMPLE_BYTES - 1; end > sample && !strchr("\r\n", *end); end--)
            *end = '\0';
    double total = 0;
    for (char *rest = sample, *line; (line = text_take_line(&rest));) {
        g_auto(GStrv) cells = csv_split(line, separator);
        int numbers = csv_count_numbers(cells);
        if (numbers >= 2)
            total += (double)numbers / g_strv_length(cells);
    }
    return total;
}

char csv_separator(const char *text)
{
    char best = ',';
    double best_score = 0;
    for (const char *separator = SEPARATORS; *separator; separator++) {
        double score = separator_score(text, *separator);
        if (score > best_score) {
            best = *separator;
            best_score = score;
        }
    }
    return best;
}
