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

#define MISSING_VALUES "^(nan|null|none|#?n/?a|[,;|\"\\s])+$"
#define TOTALS                                                                                     \
    "^[,;|\"\\s]*((grand |sub)?total[es]?|sum|summe|gesamt|somme|average|avg|mean|"                \
    "min(imum)?|max(imum)?|count)\\b"

static bool matches(const char *pattern, const CsvRow *row)
{
    return g_regex_match_simple(pattern, row->text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

// Loggers put units, and the sensors' names, in rows of their own under the header.
static bool is_unit_row(const CsvTable *table, const CsvRow *row)
{
    g_auto(GStrv) cells = csv_split(row->text, table->separator);
    if (!table->columns.named || is_comment(row) || csv_count_numbers(cells) > 0 ||
        matches(MISSING_VALUES, row))
        return false;
    for (Column column = 0; column < COLUMN_Z; column++) {
        const char *cell = columns_cell(&table->columns, cells, column);
        if (g_ascii_isdigit(cell[strspn(cell, "+-.")]))
            return false;
    }
    return true;
}

#define UNIT_TITLE "^\\W*(?:units?|coordinates|positions)\\W+(?:in )?(\\w+)\\W*$"

// Takes units from a row of them, or from a title such as "Units: feet".
static void take_units(CsvTable *table, const CsvRow *row)
{
    g_auto(GStrv) title =
        g_regex_split_simple(UNIT_TITLE, row->text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
    g_auto(GStrv) cells = csv_split(row->text, table->separator);
    bool is_title = g_strv_length(title) > 1;
    if (!is_title && !is_unit_row(table, row) && (int)g_strv_length(cells) != table->columns.count)
        return;
    for (Column column = 0; column < COLUMN_COUNT; column++)
        columns_take_unit(&table->columns, column,
                          is_title ? title[1] : columns_cell(&table->columns, cells, column));
}

// A column in some other unit holds something else, as Lat does in g.
static bool drop_other_units(CsvTable *table, const CsvRow *row, GError **error)
{
    Columns *columns = &table->columns;
    g_auto(GStrv) cells = csv_split(row->text, table->separator);
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        const char *unit = columns_cell(columns, cells, column);
        if (columns_take_unit(columns, column, unit))
            continue;
        columns->cell[column] = 0;
        if (!columns_have_position(columns)) {
            table->line = row->number;
            return error_set(
                error, ERROR_FAILURE,
                "'%.40s' is not a unit that is known for %s: use one such as m, ft or deg", unit,
                column_name(column));
        }
    }
    return true;
}

// W may be watts or part of a rotation, and Left an indicator. A model's road is narrow all round.
static void drop_other_widths(CsvTable *table, Column first, Column last, Import *import)
{
    Columns *columns = &table->columns;
    if (arrlen(table->rows) == 0 || (!columns->vague[first] && !columns->vague[last]))
        return;
    bool is_model = first != COLUMN_WIDTH || !columns->cell[COLUMN_Z];
    list_each (row, table->rows) {
        g_auto(GStrv) cells = csv_split(row->text, table->separator);
        double width = 0, part = 0;
        for (Column column = first; column <= last; column++)
            if (csv_number(columns_cell(columns, cells, column), &part))
                width += part * columns->scale[column] * import->scale;
        if (width >= TRACK_MIN_WIDTH && width <= TRACK_MAX_WIDTH)
            return;
        is_model &= width < TRACK_MIN_WIDTH && 10 * width >= TRACK_MIN_WIDTH;
    }
    for (Column column = first; column <= last && !is_model; column++) {
        if (columns->cell[column])
            import_note(import, "skipped column %d, which holds no width", columns->cell[column]);
        columns->cell[column] = 0;
    }
}

static bool settle_widths(CsvTable *table, Import *import, GError **error)
{
    int *cell = table->columns.cell;
    drop_other_widths(table, COLUMN_RIGHT, COLUMN_LEFT, import);
    if (cell[COLUMN_RIGHT] && table->columns.has_initials)
        return error_set(error, ERROR_FAILURE,
                         "the columns L and R are unclear: name widths right and left, or width");
    if (cell[COLUMN_RIGHT] && cell[COLUMN_LEFT])
        cell[COLUMN_WIDTH] = 0;
    drop_other_widths(table, COLUMN_WIDTH, COLUMN_WIDTH, import);
    return !cell[COLUMN_RIGHT] == !cell[COLUMN_LEFT] ||
           error_set(error, ERROR_FAILURE,
                     "only one edge has a column: give both right and left, or one width");
}

// Moves `first` past the rows of units.
static bool read_units(CsvTable *table, ptrdiff_t *first, GError **error)
{
    const CsvRow *rows = table->rows;
    ptrdiff_t start = *first, end = MIN(arrlen(rows), start + MAX_UNIT_ROWS);
    for (; *first < end && (is_comment(&rows[*first]) || is_unit_row(table, &rows[*first]));
         ++*first)
        take_units(table, &rows[*first]);
    for (ptrdiff_t i = 0; i < start - table->columns.named; i++)
        take_units(table, &rows[i]);
    for (ptrdiff_t i = start; i < *first; i++)
        if (!is_comment(&rows[i]) && !drop_other_units(table, &rows[i], error))
            return false;
    return true;
}

bool csv_table_find(CsvTable *table, Import *import, char *text, GError **error)
{
    *table = (CsvTable){.separator = csv_separator(text)};
    ptrdiff_t first = 0, count = 0;
    if (!gather_rows(table, text, error) || !find_columns(table, &first, error))
        return false;
    const char *header = table->columns.named ? table->rows[first - 1].text : "";
    if (!read_units(table, &first, error))
        return false;
    for (ptrdiff_t i = first, end = arrlen(table->rows); i < end; i++) {
        const CsvRow *row = &table->rows[i];
        if (i >= end - MAX_TOTAL_ROWS && matches(TOTALS, row))
            import_note(import, "skipped the totals");
        else if (!is_comment(row) && !g_str_equal(row->text, header)) // joined files repeat it
            table->rows[count++] = *row;
    }
    arrsetlen(table->rows, (size_t)count);
    if (!settle_widths(table, import, error))
        return false;
    table->line = 0;
    return true;
}
