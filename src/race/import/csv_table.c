#include "race/import/csv_table.h"

#include <string.h>

#include "core/error.h"
#include "core/list.h"
#include "race/import/csv.h"

#define MAX_TITLE_ROWS 200
#define MAX_UNIT_ROWS 3
#define MAX_TOTAL_ROWS 6
#define MAX_ROW_BYTES 65536

static const char *skip_comment_mark(const char *text)
{
    const char *start = text + strspn(text, " \t");
    return *start == '#' ? start + 1 : text;
}

static bool is_comment(const CsvRow *row)
{
    // A spreadsheet's errors, such as #N/A and #REF!, are bad values and not comments.
    const char *start = row->text + strspn(row->text, " \t\"");
    if (*start != '#')
        return false;
    size_t capitals = strspn(start + 1, G_CSET_A_2_Z "/0");
    return !g_str_has_prefix(start, "#N/A") &&
           !(capitals >= 3 && start[1 + capitals] && strchr("!?", start[1 + capitals]));
}

static bool gather_rows(CsvTable *table, char *text, GError **error)
{
    for (int lines = 0; *text;) {
        int number = lines + 1;
        const char *line = csv_take_row(&text, table->separator, &lines);
        if (strlen(line) > MAX_ROW_BYTES) {
            table->line = number;
            return error_set(error, ERROR_FAILURE, "the row is past the limit of %d bytes",
                             MAX_ROW_BYTES);
        }
        if (line[strspn(line, " \t,;|\"")])
            arrput(table->rows, ((CsvRow){.text = line, .number = number}));
    }
    return true;
}

// NULL unless the row is a header. Commas are tried too, since a spreadsheet that changes the
// separator leaves a commented header as it was.
static char **split_header(const CsvTable *table, const CsvRow *row)
{
    const char separators[] = {table->separator, ',', '\0'};
    for (const char *separator = separators; *separator; separator++) {
        g_auto(GStrv) cells = csv_split(skip_comment_mark(row->text), *separator);
        if (columns_are_named(cells))
            return g_steal_pointer(&cells);
    }
    return NULL;
}

// Matches a row of nothing but numbers, or what stands for a missing one, and at least one
// separator.
#define DAMAGED_ROW "^(?=.*[,;\\t|])([-+0-9.,;|\"\\s]|nan|inf|n/a)+$"

// With no header, what lies above the numbers must look like a title, not like a row of them.
static bool find_unnamed_columns(CsvTable *table, ptrdiff_t first, GError **error)
{
    g_auto(GStrv) cells = csv_split(table->rows[first].text, table->separator);
    for (const CsvRow *row = table->rows; row < table->rows + first; row++) {
        g_auto(GStrv) above = csv_split(skip_comment_mark(row->text), table->separator);
        bool is_prose = table->separator == ' ' && csv_count_numbers(above) == 0;
        bool is_damaged =
            !is_comment(row) &&
            g_regex_match_simple(DAMAGED_ROW, row->text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
        if (is_damaged || (g_strv_length(above) == g_strv_length(cells) && !is_prose)) {
            table->line = row->number;
            return error_set(error, ERROR_FAILURE,
                             "'%.60s' is not a row of numbers, nor a header that names x and y, or "
                             "longitude and latitude",
                             row->text);
        }
    }
    table->line = table->rows[first].number;
    return columns_from_count(&table->columns, (int)g_strv_length(cells), error);
}

// Skips any title, and sets `first` to the first row of points.
static bool find_columns(CsvTable *table, ptrdiff_t *first, GError **error)
{
    ptrdiff_t header = -1, numbers = -1;
    for (ptrdiff_t i = 0; i < MIN(arrlen(table->rows), MAX_TITLE_ROWS); i++) {
        g_auto(GStrv) names = split_header(table, &table->rows[i]);
        g_auto(GStrv) cells = csv_split(table->rows[i].text, table->separator);
        int count = is_comment(&table->rows[i]) ? 0 : csv_count_numbers(cells);
        if (names)
            header = i;
        else if (count >= 2 && numbers < 0)
            numbers = i;
        if (count >= 2 && (header >= 0 || count == (int)g_strv_length(cells)))
            break;
    }
    if (header >= 0) {
        *first = header + 1;
        table->line = table->rows[header].number;
        g_auto(GStrv) names = split_header(table, &table->rows[header]);
        return columns_from_header(&table->columns, names, error);
    }
    *first = MAX(numbers, 0);
    return numbers >= 0 ? find_unnamed_columns(table, numbers, error)
                        : error_set(error, ERROR_FAILURE,
                                    "there are no points: each row needs an x and a y, in metres");
}

#define MISSING_VALUES "^(nan|#?n/a|[,;|\"\\s])+$"
#define TOTALS                                                                                     \
    "^[,;|\"\\s]*((grand |sub)?total[es]?|sum|summe|gesamt|somme|average|avg|mean|"                \
    "min(imum)?|max(imum)?|count)\\b"

static bool matches(const char *pattern, const CsvRow *row)
{
    return g_regex_match_simple(pattern, row->text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

// Loggers put units, and the sensors' names, in rows of their own under the header.
static bool take_units(CsvTable *table, const CsvRow *row)
{
    g_auto(GStrv) cells = csv_split(row->text, table->separator);
    if (!table->columns.named || is_comment(row) || csv_count_numbers(cells) > 0 ||
        matches(MISSING_VALUES, row))
        return false;
    for (Column column = 0; column < COLUMN_Z; column++) {
        int place = table->columns.cell[column];
        if (place && place <= (int)g_strv_length(cells) && strpbrk(cells[place - 1], G_CSET_DIGITS))
            return false;
    }
    columns_read_units(&table->columns, cells);
    return true;
}

bool csv_table_find(CsvTable *table, Import *import, char *text, GError **error)
{
    *table = (CsvTable){.separator = csv_separator(text)};
    ptrdiff_t first = 0, count = 0;
    if (!gather_rows(table, text, error) || !find_columns(table, &first, error))
        return false;
    const char *header = table->columns.named ? table->rows[first - 1].text : "";
    for (ptrdiff_t i = first, end = arrlen(table->rows); i < end; i++) {
        const CsvRow *row = &table->rows[i];
        if (count == 0 && i < first + MAX_UNIT_ROWS && take_units(table, row))
            import_note(import, "read units from under the header");
        else if (i >= end - MAX_TOTAL_ROWS && matches(TOTALS, row))
            import_note(import, "skipped the totals");
        else if (!is_comment(row) && !g_str_equal(row->text, header)) // joined files repeat it
            table->rows[count++] = *row;
    }
    arrsetlen(table->rows, (size_t)count);
    table->line = 0;
    return true;
}
