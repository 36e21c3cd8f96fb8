#include "race/import/csv_columns.h"

#include <string.h>

#include "core/error.h"

#define MAX_COLUMNS 1000

// A heading is matched in lower case, without its unit, and with only its letters and digits.
static const struct {
    const char *name, *pattern;
} HEADINGS[COLUMN_COUNT] = {
    [COLUMN_X] = {.name = "x",
                  .pattern =
                      "^((pos|position|cent(er|re))?x(m|pos|coord|coordinate)?|east(ing)?)$"},
    [COLUMN_Y] = {.name = "y",
                  .pattern =
                      "^((pos|position|cent(er|re))?y(m|pos|coord|coordinate)?|north(ing)?)$"},
    [COLUMN_Z] = {.name = "z",
                  .pattern = "^(pos|position|cent(er|re))?z(m|pos|coord|coordinate)?$"},
    [COLUMN_LONGITUDE] = {.name = "longitude", .pattern = "^(gps)?(lon|lng|long|longitude)$"},
    [COLUMN_LATITUDE] = {.name = "latitude", .pattern = "^(gps)?(lat|latitude)$"},
    [COLUMN_RIGHT] = {.name = "right",
                      .pattern = "^((track)?(w|width)?(tr)?right(w|width)?m?|(w|width)r)$"},
    [COLUMN_LEFT] = {.name = "left",
                     .pattern = "^((track)?(w|width)?(tr)?left(w|width)?m?|(w|width)l)$"},
    [COLUMN_WIDTH] = {.name = "width", .pattern = "^(track|road|total)?(w|width)(tr)?m?$"},
};

static const struct {
    const char *name;
    double scale; // to metres or degrees
} UNITS[] = {
    {"m", 1},     {"metres", 1},  {"meters", 1},    {"km", 1000}, {"cm", 0.01},
    {"mm", 1e-3}, {"ft", 0.3048}, {"feet", 0.3048}, {"deg", 1},   {"degrees", 1},
};

typedef struct {
    Column column; // COLUMN_COUNT if it is not recognised
    double scale;
    bool hints_at_width;
} Heading;

const char *column_name(Column column)
{
    return HEADINGS[column].name;
}

// Compiled once, since every cell of a file's first rows is tried as a heading.
static const GRegex *pattern_of(Column column)
{
    static GRegex *patterns[COLUMN_COUNT];
    if (g_once_init_enter(&patterns[column]))
        g_once_init_leave(&patterns[column], g_regex_new(HEADINGS[column].pattern, 0, 0, NULL));
    return patterns[column];
}

static bool hints_at_width(const char *name)
{
    static const char *const HINTS[] = {"width", "left", "right", "breite", "largeur", "ancho"};
    for (size_t i = 0; i < G_N_ELEMENTS(HINTS); i++)
        if (strstr(name, HINTS[i]))
            return true;
    return g_str_equal(name, "l") || g_str_equal(name, "r");
}

static Heading read_heading(const char *cell)
{
    Heading heading = {.column = 0, .scale = 1};
    g_autofree char *lower = g_ascii_strdown(cell, -1);
    g_strstrip(g_strcanon(lower, G_CSET_a_2_z G_CSET_DIGITS, ' '));
    char *last = strrchr(lower, ' ');
    for (size_t i = 0; last && *last && i < G_N_ELEMENTS(UNITS); i++) {
        if (strcmp(last + 1, UNITS[i].name) == 0) {
            heading.scale = UNITS[i].scale;
            *last = '\0';
        }
    }
    g_auto(GStrv) words = g_strsplit(lower, " ", -1);
    g_autofree char *name = g_strjoinv("", words);
    while (heading.column < COLUMN_COUNT &&
           !g_regex_match(pattern_of(heading.column), name, 0, NULL))
        heading.column++;
    heading.hints_at_width = hints_at_width(name);
    return heading;
}

bool columns_are_named(char **cells)
{
    bool found[COLUMN_COUNT + 1] = {0};
    for (int i = 0; cells[i] && i < MAX_COLUMNS; i++)
        found[read_heading(cells[i]).column] = true;
    return (found[COLUMN_X] && found[COLUMN_Y]) ||
           (found[COLUMN_LONGITUDE] && found[COLUMN_LATITUDE]);
}

// Where a file gives a thing in two ways, the one in metres or with more detail counts.
static void drop_redundant_columns(int cell[COLUMN_COUNT])
{
    if (cell[COLUMN_X] && cell[COLUMN_Y])
        cell[COLUMN_LONGITUDE] = cell[COLUMN_LATITUDE] = 0;
    else
        cell[COLUMN_X] = cell[COLUMN_Y] = cell[COLUMN_Z] = 0;
    if (cell[COLUMN_RIGHT] && cell[COLUMN_LEFT])
        cell[COLUMN_WIDTH] = 0;
}

bool columns_from_header(Columns *columns, char **cells, GError **error)
{
    *columns = (Columns){.count = (int)g_strv_length(cells), .named = true};
    if (columns->count > MAX_COLUMNS)
        return error_set(error, ERROR_FAILURE, "the header is past the limit of %d columns",
                         MAX_COLUMNS);
    const char *unclear = NULL;
    for (int i = 0; cells[i]; i++) {
        Heading heading = read_heading(cells[i]);
        if (heading.column == COLUMN_COUNT) {
            unclear = heading.hints_at_width ? cells[i] : unclear;
            continue;
        }
        if (columns->cell[heading.column])
            return error_set(error, ERROR_FAILURE, "columns %d and %d both give %s",
                             columns->cell[heading.column], i + 1, column_name(heading.column));
        columns->cell[heading.column] = i + 1;
        columns->scale[heading.column] = heading.scale;
    }
    drop_redundant_columns(columns->cell);
    if (!columns->cell[COLUMN_RIGHT] != !columns->cell[COLUMN_LEFT])
        return error_set(error, ERROR_FAILURE,
                         "only one edge has a column: give both right and left, or one width");
    if (unclear && !columns->cell[COLUMN_RIGHT] && !columns->cell[COLUMN_WIDTH])
        return error_set(error, ERROR_FAILURE,
                         "the column '%.40s' is unclear: name widths right and left, or width",
                         unclear);
    return true;
}

bool columns_from_count(Columns *columns, int count, GError **error)
{
    static const Column order[] = {COLUMN_X, COLUMN_Y, COLUMN_RIGHT, COLUMN_LEFT};
    if (count != 2 && count != 4)
        return error_set(error, ERROR_FAILURE,
                         "%d columns need a header to name them, such as x,y,width or "
                         "x,y,right,left%s",
                         count,
                         count > 4 ? ", and decimal commas need semicolons between them" : "");
    *columns = (Columns){.count = count};
    for (int i = 0; i < count; i++) {
        columns->cell[order[i]] = i + 1;
        columns->scale[order[i]] = 1;
    }
    return true;
}
