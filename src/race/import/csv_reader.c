// Reads a circuit from a table of points.
#include "race/import/readers.h"

#include <string.h>

#include "core/error.h"
#include "core/length_unit.h"
#include "core/list.h"
#include "race/import/csv.h"
#include "race/import/csv_table.h"
#include "race/import/lap_finder.h"

#define SAME_LENGTH 0.01 // share by which metres may differ from degrees, and be the same line
#define SAME_UNIT 0.08   // share by which a line may differ from its distance column
#define FULL_PERCENT 101 // a distance that stays below this may be a share of the lap, or in km
#define FULL_SHARE 1.01  // and one that stays below this may be a fraction of the lap
#define OPEN_SEA 4.0     // degrees from 0, 0 within which there is no land
#define NO_FIX 999       // degrees that some receivers log for no position, with either sign

typedef enum { SIDE_ANY, SIDE_LEFT, SIDE_RIGHT } Side;

// In 1,250 or 1.250 the mark may be a thousands separator. Only the other coordinates can tell.
typedef struct {
    int ambiguous_line; // the first with such a coordinate
    bool decimal;       // some coordinate's mark can only be decimal
    bool hundreds;      // some coordinate is a whole number of three digits
} DigitGrouping;

// One pass down the table, which makes a line of one pair of columns.
typedef struct {
    CsvTable *table;
    Column east;
    Side side;    // if the rows are tagged, the edge to read
    bool is_edge; // so it has no widths, and may end before the table does
    double scale;
    ImportedPoint *points; // a list
    int blanks;            // rows with no position
    char decimal_mark;     // 0 until one is met
    DigitGrouping grouping;
    double lowest_z, highest_z;
    double distance, travelled, moved; // by the distance column, and between the same rows' points
    double highest_distance;
} Reading;

// NaN if there is none.
static double optional_number(const CsvTable *table, char **cells, Column column)
{
    double number = 0;
    return csv_number(columns_cell(&table->columns, cells, column), &number)
               ? number * table->columns.scale[column]
               : NAN;
}

static bool is_any_of(const char *cell, const char *const *words)
{
    while (*words && g_ascii_strcasecmp(cell, *words) != 0)
        words++;
    return *words != NULL;
}

// Formula Student puts blue cones on the left, and yellow ones on the right.
static Side side_of(const CsvTable *table, char **cells)
{
    static const char *const LEFT[] = {"blue", "blue_cone", "left", "inner", "inside", NULL};
    static const char *const RIGHT[] = {"yellow", "yellow_cone", "right", "outer", "outside", NULL};
    const char *tag = columns_cell(&table->columns, cells, COLUMN_TAG);
    // As a type, L and R may be bends.
    if (strlen(tag) == 1 && !table->columns.vague[COLUMN_TAG])
        return strchr("LlBb1", *tag) ? SIDE_LEFT : strchr("RrYy2", *tag) ? SIDE_RIGHT : SIDE_ANY;
    return is_any_of(tag, LEFT) ? SIDE_LEFT : is_any_of(tag, RIGHT) ? SIDE_RIGHT : SIDE_ANY;
}

// ---- Rows

static void note_grouping(Reading *reading, const char *cell)
{
    const char *digits = cell + strspn(cell, "+-");
    size_t whole = strspn(digits, G_CSET_DIGITS);
    DigitGrouping *grouping = &reading->grouping;
    if (!digits[whole])
        grouping->hundreds |= whole == 3;
    else if (whole > 2 || digits[0] == '0' || strlen(digits + whole + 1) != 3)
        grouping->decimal = true;
    else if (!grouping->ambiguous_line)
        grouping->ambiguous_line = reading->table->line;
}

static bool read_cell(Reading *reading, Column column, const char *cell, double *value,
                      GError **error)
{
    const char *name = column_name(column), *mark = strpbrk(cell, ".,");
    if (!*cell)
        return error_set(error, ERROR_FAILURE, "%s is missing", name);
    if (!csv_number(cell, value))
        return error_set(error, ERROR_FAILURE, "%s is '%.40s', which is not a number%s", name, cell,
                         mark && strpbrk(mark + 1, ".,") ? ": leave out thousands separators" : "");
    if (mark && reading->decimal_mark && *mark != reading->decimal_mark)
        return error_set(error, ERROR_FAILURE,
                         "%s is '%s', but the numbers before it have '%c' for a decimal mark", name,
                         cell, reading->decimal_mark);
    if (mark)
        reading->decimal_mark = *mark;
    if (column < COLUMN_LONGITUDE)
        note_grouping(reading, cell);
    *value *= reading->table->columns.scale[column];
    return true;
}

static bool means_nothing(const char *cell)
{
    static const char *const NOTHING[] = {"",    "nan",  "null", "none", "na",
                                          "n/a", "#n/a", "-",    NULL};
    return is_any_of(cell, NOTHING);
}

// A receiver with no fix logs nothing, or a word or a number for nothing.
static bool has_no_position(const Reading *reading, const char *east, const char *north)
{
    if (means_nothing(east) && means_nothing(north))
        return true;
    double number = 0;
    return reading->east >= COLUMN_LONGITUDE &&
           (!*east || !*north ||
            (g_str_equal(east, north) && csv_number(east, &number) && fabs(number) >= NO_FIX));
}

// Degrees stay as they are until the whole line is read.
static bool read_position(Reading *reading, const char *east, const char *north, Vec2 *position,
                          GError **error)
{
    if (!read_cell(reading, reading->east, east, &position->x, error) ||
        !read_cell(reading, reading->east + 1, north, &position->z, error))
        return false;
    if (reading->east >= COLUMN_LONGITUDE)
        return lon_lat_check((LonLat){position->x, position->z}, error);
    position->z = -position->z;
    return fmax(fabs(position->x), fabs(position->z)) <= MAX_COORDINATE ||
           error_set(error, ERROR_FAILURE,
                     "the point is past the limit of 10,000 km from the origin");
}

static bool read_width(Reading *reading, char **cells, ImportedPoint *point, GError **error)
{
    const CsvTable *table = reading->table;
    double values[COLUMN_COUNT] = {[COLUMN_WIDTH] = NAN};
    for (Column column = COLUMN_RIGHT; column <= COLUMN_WIDTH; column++) {
        const char *cell = columns_cell(&table->columns, cells, column);
        if (!table->columns.cell[column])
            continue;
        if (table->columns.named && !*cell)
            return true;
        if (!read_cell(reading, column, cell, &values[column], error))
            return false;
    }
    point->width = values[COLUMN_WIDTH];
    if (table->columns.cell[COLUMN_RIGHT]) {
        double right = values[COLUMN_RIGHT], left = values[COLUMN_LEFT];
        if (right < 0 || left < 0)
            return error_set(error, ERROR_FAILURE, "the distance to an edge is negative (%g m)",
                             fmin(right, left));
        point->width = right + left;
        point->shift = (right - left) / 2;
    }
    if (isnan(point->width) ||
        import_check_width(point->width * reading->scale, reading->scale, error))
        return true;
    if (!table->columns.named)
        g_prefix_error(error, "with no header the columns are x, y, right and left, and ");
    return false;
}

static bool read_row(Reading *reading, const CsvRow *row, GError **error)
{
    const CsvTable *table = reading->table;
    g_auto(GStrv) cells = csv_split(row->text, table->separator);
    int count = (int)g_strv_length(cells);
    if (count > table->columns.count)
        return error_set(error, ERROR_FAILURE, "there are %d values, but the %s has %d%s", count,
                         table->columns.named ? "header" : "first row", table->columns.count,
                         table->separator == ',' ? ": decimal commas need semicolons between them"
                                                 : "");
    const char *east = columns_cell(&table->columns, cells, reading->east);
    const char *north = columns_cell(&table->columns, cells, reading->east + 1);
    if (reading->side != SIDE_ANY && side_of(table, cells) != reading->side)
        return true;
    if (has_no_position(reading, east, north)) {
        reading->blanks += !reading->is_edge;
        return true;
    }
    ImportedPoint point = {.width = NAN};
    if (!read_position(reading, east, north, &point.position, error) ||
        (!reading->is_edge && !read_width(reading, cells, &point, error)))
        return false;
    double z = optional_number(table, cells, COLUMN_Z);
    reading->lowest_z = fmin(reading->lowest_z, z);
    reading->highest_z = fmax(reading->highest_z, z);
    double distance = optional_number(table, cells, COLUMN_DISTANCE);
    if (reading->points && distance >= reading->distance) {
        reading->travelled += distance - reading->distance;
        reading->moved += vec2_distance(arrlast(reading->points).position, point.position);
    }
    reading->distance = distance;
    reading->highest_distance = fmax(reading->highest_distance, distance);
    arrput(reading->points, point);
    // The last point may turn out to repeat the first.
    return import_check_count(arrlen(reading->points) - 1, error);
}

// ---- Lines

static void reading_free(Reading *reading)
{
    arrfree(reading->points);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, reading_free)

// Checks that need every row.
static bool check_metres(Reading *reading, GError **error)
{
    DigitGrouping grouping = reading->grouping;
    if (grouping.ambiguous_line && grouping.hundreds && !grouping.decimal) {
        reading->table->line = grouping.ambiguous_line;
        return error_set(error, ERROR_FAILURE,
                         "'%c' could mark thousands or decimals: leave out thousands separators",
                         reading->decimal_mark);
    }
    double rise = reading->highest_z - reading->lowest_z;
    if (reading->points && rise > aabb_size(imported_bounds(reading->points)).z)
        return error_set(error, ERROR_FAILURE,
                         "z varies more than y, so y seems to be the height: name the column "
                         "that runs north y");
    return true;
}

static bool read_line(Reading *reading, Import *import, GError **error)
{
    CsvTable *table = reading->table;
    reading->scale = import->scale;
    reading->lowest_z = reading->highest_z = NAN;
    list_each (row, table->rows) {
        table->line = row->number;
        if (!read_row(reading, row, error))
            return false;
    }
    table->line = 0;
    if (reading->east < COLUMN_LONGITUDE)
        return check_metres(reading, error);
    import_project(import, &reading->points);
    return true;
}

// Metres in one unit of x and y, as the distance column has it; NaN if that cannot tell.
static double size_by_distance(const Reading *reading)
{
    if (reading->travelled == 0 || reading->moved == 0)
        return NAN;
    double size = reading->travelled / reading->moved;
    if (reading->table->columns.has_unit[COLUMN_DISTANCE] || reading->travelled >= FULL_PERCENT)
        return size;
    return reading->highest_distance > FULL_SHARE ? 1000 * size : NAN;
}

// Telemetry may give positions in another unit than the metres of its distance column.
static bool convert_to_metres(Reading *reading, double size, Import *import)
{
    for (const LengthUnit *unit = LENGTH_UNITS; unit->name; unit++) {
        // Noise alone can make metres look nearly like yards.
        double allowed = fmin(SAME_UNIT, fabs(1 - unit->size) / 8);
        if (fabs(unit->size / size - 1) >= allowed || (size > 1 && reading->moved > FULL_PERCENT))
            continue;
        list_each (point, reading->points)
            point->position = vec2_scale(point->position, unit->size);
        import_note(import, "read x and y as %s, to match the distance column", unit->name);
        return true;
    }
    return false;
}

// Says which unit x and y were read in, and whether the distance column disagrees.
static void settle_unit(Reading *reading, Import *import)
{
    const Columns *columns = &reading->table->columns;
    bool has_unit = columns->has_unit[reading->east] || columns->has_unit[reading->east + 1];
    double size = import->scale == 1 ? size_by_distance(reading) : NAN;
    if (!has_unit && !isnan(size) && convert_to_metres(reading, size, import))
        return;
    for (const LengthUnit *unit = LENGTH_UNITS; has_unit && unit->name; unit++)
        if (unit->size == columns->scale[reading->east])
            import_note(import, "read x and y as %s", unit->name);
    if (!has_unit && import->scale == 1)
        import_note(import, "assumed metres, which --scale can change");
    if (fabs(size - 1) > SAME_UNIT)
        import_note(import,
                    "went by x and y, though the distance column makes it %.3g times as long",
                    size);
}

static bool add_line(Reading *reading, Import *import, GError **error)
{
    if (!reading->points && reading->blanks)
        return error_set(error, ERROR_FAILURE, "no row has a position");
    import->no_fixes += reading->blanks;
    if (reading->east < COLUMN_LONGITUDE)
        settle_unit(reading, import);
    ImportedLine line = {.points = g_steal_pointer(&reading->points),
                         .role = reading->is_edge ? LINE_EDGE : LINE_PLAIN};
    ptrdiff_t count = arrlen(line.points);
    return import_add_line(import, &line, error) && lap_check_count(count, error);
}

static bool add_edge(CsvTable *table, Column east, Side side, Import *import, GError **error)
{
    g_auto(Reading) edge = {.table = table, .east = east, .side = side, .is_edge = true};
    return read_line(&edge, import, error) && add_line(&edge, import, error);
}

static double swept_area(const ImportedPoint *points)
{
    double area = 0;
    for (ptrdiff_t i = 2; i < arrlen(points); i++)
        area += vec2_cross(vec2_sub(points[i - 1].position, points[0].position),
                           vec2_sub(points[i].position, points[0].position));
    return area / 2;
}

// Beside degrees, x and y may be anything. They count if they are the same line, as surveyed
// metres are the finer; or if the degrees are no line on land, like accelerations named Lat and
// Long.
static bool prefers_metres(const ImportedPoint *metres, const ImportedPoint *degrees, LonLat origin)
{
    if (arrlen(degrees) < 3 || hypot(origin.longitude, origin.latitude) < OPEN_SEA)
        return true;
    double length = imported_open_length(degrees);
    return length == 0 || length / (double)arrlen(degrees) > TRACK_MAX_LENGTH / 100 ||
           (fabs(imported_open_length(metres) - length) < SAME_LENGTH * length &&
            swept_area(metres) * swept_area(degrees) > 0);
}

static bool add_centre_line(CsvTable *table, Import *import, GError **error)
{
    g_auto(Reading) metres = {.table = table, .east = COLUMN_X};
    g_auto(Reading) degrees = {.table = table, .east = COLUMN_LONGITUDE};
    if (!columns_have_pair(&table->columns, COLUMN_LONGITUDE))
        return read_line(&metres, import, error) && add_line(&metres, import, error);
    bool has_metres = columns_have_pair(&table->columns, COLUMN_X) &&
                      read_line(&metres, import, NULL) && metres.points;
    if (!read_line(&degrees, import, error))
        return false;
    if (!has_metres || !prefers_metres(metres.points, degrees.points, import->origin))
        return add_line(&degrees, import, error);
    import->no_fixes = 0;
    return add_line(&metres, import, error);
}

// Nearly every row of a table of cones is on one side or the other.
static bool is_tagged_by_side(const CsvTable *table, Import *import)
{
    int rows[SIDE_RIGHT + 1] = {0};
    for (ptrdiff_t i = 0;
         table->columns.cell[COLUMN_TAG] && i < MIN(arrlen(table->rows), TRACK_MAX_POINTS); i++) {
        g_auto(GStrv) cells = csv_split(table->rows[i].text, table->separator);
        rows[side_of(table, cells)]++;
    }
    if (MIN(rows[SIDE_LEFT], rows[SIDE_RIGHT]) <= MAX(2, 2 * rows[SIDE_ANY]))
        return false;
    if (rows[SIDE_ANY])
        import_note(import, "skipped %d marked as on neither side", rows[SIDE_ANY]);
    return true;
}

static bool read_table(CsvTable *table, Import *import, GError **error)
{
    const Columns *columns = &table->columns;
    bool has_degrees = columns_have_pair(columns, COLUMN_LONGITUDE);
    bool has_centre = has_degrees || columns_have_pair(columns, COLUMN_X);
    Column centre = has_degrees ? COLUMN_LONGITUDE : COLUMN_X;
    if (has_centre && is_tagged_by_side(table, import))
        return add_edge(table, centre, SIDE_LEFT, import, error) &&
               add_edge(table, centre, SIDE_RIGHT, import, error);
    if (has_centre)
        return add_centre_line(table, import, error);
    Column left =
        columns_have_pair(columns, COLUMN_LEFT_LONGITUDE) ? COLUMN_LEFT_LONGITUDE : COLUMN_LEFT_X;
    if (!columns_have_pair(columns, left) || !columns_have_pair(columns, left + 2))
        return error_set(error, ERROR_FAILURE,
                         "only one edge has columns: give both, or x and y of the centre line");
    return add_edge(table, left, SIDE_ANY, import, error) &&
           add_edge(table, left + 2, SIDE_ANY, import, error);
}

bool import_csv(Import *import, char *text, int *line, GError **error)
{
    CsvTable table;
    bool read = csv_table_find(&table, import, text, error) && read_table(&table, import, error);
    arrfree(table.rows);
    *line = table.line;
    return read;
}
