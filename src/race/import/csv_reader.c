// Reads a circuit from a table of points.
#include "race/import/readers.h"

#include <string.h>

#include "core/error.h"
#include "core/list.h"
#include "race/import/csv.h"
#include "race/import/csv_columns.h"
#include "race/import/lon_lat.h"

#define MAX_TITLE_ROWS 200
#define MAX_ROW_BYTES 65536 // bytes

typedef struct {
    const char *text;
    int number; // from 1
} Row;

// In 1,250 or 1.250 the mark may be a thousands separator. Only the other coordinates can tell.
typedef struct {
    int ambiguous_line; // the first with such a coordinate
    bool decimal;       // some coordinate's mark can only be decimal
    bool hundreds;      // some coordinate is a whole number of three digits
} DigitGrouping;

typedef struct {
    Row *rows; // a list of those that are not blank
    char separator;
    Columns columns;
    int line;          // for the error message; 0 for an error in the file as a whole
    char decimal_mark; // 0 until one is met
    DigitGrouping grouping;
    LonLat origin;
    double lowest_z, highest_z;
} Table;

static const char *skip_comment_mark(const char *text)
{
    const char *start = text + strspn(text, " \t");
    return *start == '#' ? start + 1 : text;
}

static bool is_comment(const Row *row)
{
    // A spreadsheet's errors, such as #N/A and #REF!, are bad values and not comments.
    const char *start = row->text + strspn(row->text, " \t\"");
    if (*start != '#')
        return false;
    size_t capitals = strspn(start + 1, G_CSET_A_2_Z "/0");
    return !g_str_has_prefix(start, "#N/A") &&
           !(capitals >= 3 && start[1 + capitals] && strchr("!?", start[1 + capitals]));
}

static bool gather_rows(Table *table, char *text, GError **error)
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
            arrput(table->rows, ((Row){.text = line, .number = number}));
    }
    return true;
}

// NULL unless the row is a header. Commas are tried too, since a spreadsheet that changes the
// separator leaves a commented header as it was.
static char **split_header(const Table *table, const Row *row)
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
static bool find_unnamed_columns(Table *table, ptrdiff_t first, GError **error)
{
    g_auto(GStrv) cells = csv_split(table->rows[first].text, table->separator);
    for (const Row *row = table->rows; row < table->rows + first; row++) {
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
static bool find_columns(Table *table, ptrdiff_t *first, GError **error)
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

static void note_grouping(Table *table, const char *cell)
{
    const char *digits = cell + strspn(cell, "+-");
    size_t whole = strspn(digits, G_CSET_DIGITS);
    DigitGrouping *grouping = &table->grouping;
    if (!digits[whole])
        grouping->hundreds |= whole == 3;
    else if (whole > 2 || digits[0] == '0' || strlen(digits + whole + 1) != 3)
        grouping->decimal = true;
    else if (!grouping->ambiguous_line)
        grouping->ambiguous_line = table->line;
}

static bool read_cell(Table *table, Column column, const char *cell, double *value, GError **error)
{
    const char *name = column_name(column), *mark = strpbrk(cell, ".,");
    if (!*cell)
        return error_set(error, ERROR_FAILURE, "%s is missing", name);
    if (!csv_number(cell, value))
        return error_set(error, ERROR_FAILURE, "%s is '%.40s', which is not a number%s", name, cell,
                         mark && strpbrk(mark + 1, ".,") ? ": leave out thousands separators" : "");
    if (mark && table->decimal_mark && *mark != table->decimal_mark)
        return error_set(error, ERROR_FAILURE,
                         "%s is '%s', but the numbers before it have '%c' for a decimal mark", name,
                         cell, table->decimal_mark);
    if (mark)
        table->decimal_mark = *mark;
    if (column == COLUMN_X || column == COLUMN_Y)
        note_grouping(table, cell);
    *value *= table->columns.scale[column];
    return true;
}

static bool read_cells(Table *table, char **cells, double values[COLUMN_COUNT], GError **error)
{
    const Columns *columns = &table->columns;
    int count = (int)g_strv_length(cells);
    if (count > columns->count)
        return error_set(error, ERROR_FAILURE, "there are %d values, but the %s has %d%s", count,
                         columns->named ? "header" : "first row", columns->count,
                         table->separator == ',' ? ": decimal commas need semicolons between them"
                                                 : "");
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        int place = columns->cell[column];
        const char *cell = place > 0 && place <= count ? cells[place - 1] : "";
        if (column == COLUMN_Z)
            values[column] = csv_number(cell, &values[column]) ? values[column] : NAN;
        else if (place && !read_cell(table, column, cell, &values[column], error))
            return false;
    }
    return true;
}

static bool read_position(Table *table, const double values[COLUMN_COUNT], bool is_first,
                          Vec2 *position, GError **error)
{
    if (table->columns.cell[COLUMN_X]) {
        *position = (Vec2){values[COLUMN_X], -values[COLUMN_Y]};
        return fmax(fabs(position->x), fabs(position->z)) <= MAX_COORDINATE ||
               error_set(error, ERROR_FAILURE,
                         "the point is past the limit of 10,000 km from the origin");
    }
    LonLat point = {values[COLUMN_LONGITUDE], values[COLUMN_LATITUDE]};
    if (is_first)
        table->origin = point;
    *position = lon_lat_project(table->origin, point);
    return lon_lat_check(point, error);
}

static bool read_width(const Table *table, const double values[COLUMN_COUNT], ImportedPoint *point,
                       GError **error)
{
    point->width = table->columns.cell[COLUMN_WIDTH] ? values[COLUMN_WIDTH] : TRACK_DEFAULT_WIDTH;
    if (table->columns.cell[COLUMN_RIGHT]) {
        double right = values[COLUMN_RIGHT], left = values[COLUMN_LEFT];
        if (right < 0 || left < 0)
            return error_set(error, ERROR_FAILURE, "the distance to an edge is negative (%g m)",
                             fmin(right, left));
        point->width = right + left;
        point->shift = (right - left) / 2;
    }
    return import_check_width(point->width, error);
}

static bool read_point(Table *table, const Row *row, ImportedLine *imported, GError **error)
{
    g_auto(GStrv) cells = csv_split(row->text, table->separator);
    double values[COLUMN_COUNT] = {0};
    ImportedPoint point = {0};
    if (!read_cells(table, cells, values, error) ||
        !read_position(table, values, !imported->points, &point.position, error))
        return false;
    if (!read_width(table, values, &point, error)) {
        if (!table->columns.named)
            g_prefix_error(error, "with no header the columns are x, y, right and left, and ");
        return false;
    }
    table->lowest_z = fmin(table->lowest_z, values[COLUMN_Z]);
    table->highest_z = fmax(table->highest_z, values[COLUMN_Z]);
    arrput(imported->points, point);
    // The last point may turn out to repeat the first.
    return import_check_count(arrlen(imported->points) - 1, error);
}

// Checks that need every row.
static bool check_table(Table *table, const ImportedLine *imported, GError **error)
{
    DigitGrouping grouping = table->grouping;
    if (grouping.ambiguous_line && grouping.hundreds && !grouping.decimal) {
        table->line = grouping.ambiguous_line;
        return error_set(error, ERROR_FAILURE,
                         "'%c' could mark thousands or decimals: leave out thousands separators",
                         table->decimal_mark);
    }
    table->line = 0;
    double rise = (table->highest_z - table->lowest_z) * table->columns.scale[COLUMN_Z];
    if (imported->points && rise > aabb_size(imported_bounds(imported->points)).z)
        return error_set(error, ERROR_FAILURE,
                         "z varies more than y, so y seems to be the height: name the column "
                         "that runs north y");
    return true;
}

static bool read_table(Table *table, char *text, ImportedLine *imported, GError **error)
{
    ptrdiff_t first = 0;
    if (!gather_rows(table, text, error) || !find_columns(table, &first, error))
        return false;
    for (ptrdiff_t i = first; i < arrlen(table->rows); i++) {
        table->line = table->rows[i].number;
        if (!is_comment(&table->rows[i]) && !read_point(table, &table->rows[i], imported, error))
            return false;
    }
    return check_table(table, imported, error);
}

bool import_csv(ImportedLine *imported, const char *name, char *text, GError **error)
{
    Table table = {.separator = csv_separator(text), .lowest_z = NAN, .highest_z = NAN};
    bool read = read_table(&table, text, imported, error);
    arrfree(table.rows);
    if (!read && table.line)
        g_prefix_error(error, "%s:%d: ", name, table.line);
    else if (!read)
        g_prefix_error(error, "%s: ", name);
    return read;
}
