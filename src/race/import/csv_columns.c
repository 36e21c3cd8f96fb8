#include "race/import/csv_columns.h"

#include <string.h>

#include "core/error.h"
#include "race/import/imported_line.h"

#define MAX_COLUMNS 1000

#define LEFT "(left|l|inner|inside)(bound|boundary|edge|border)?"
#define RIGHT "(right|r|outer|outside)(bound|boundary|edge|border)?"
#define EDGE(side, axis) "^(" side axis "|" axis "(bound|boundary|edge|border)?" side ")m?$"
#define LONGITUDE "(lon|lng|long|longitude)"
#define LATITUDE "(lat|latitude)"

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
    [COLUMN_LEFT_X] = {.name = "left x", .pattern = EDGE(LEFT, "x")},
    [COLUMN_LEFT_Y] = {.name = "left y", .pattern = EDGE(LEFT, "y")},
    [COLUMN_RIGHT_X] = {.name = "right x", .pattern = EDGE(RIGHT, "x")},
    [COLUMN_RIGHT_Y] = {.name = "right y", .pattern = EDGE(RIGHT, "y")},
    [COLUMN_LONGITUDE] = {.name = "longitude",
                          .pattern = "^(gps|gnss|pos|position)?" LONGITUDE "$"},
    [COLUMN_LATITUDE] = {.name = "latitude", .pattern = "^(gps|gnss|pos|position)?" LATITUDE "$"},
    [COLUMN_LEFT_LONGITUDE] = {.name = "left longitude", .pattern = EDGE(LEFT, LONGITUDE)},
    [COLUMN_LEFT_LATITUDE] = {.name = "left latitude", .pattern = EDGE(LEFT, LATITUDE)},
    [COLUMN_RIGHT_LONGITUDE] = {.name = "right longitude", .pattern = EDGE(RIGHT, LONGITUDE)},
    [COLUMN_RIGHT_LATITUDE] = {.name = "right latitude", .pattern = EDGE(RIGHT, LATITUDE)},
    [COLUMN_DISTANCE] = {.name = "distance", .pattern = "^(lap|total)?(dist|distance)m?$"},
    [COLUMN_TAG] = {.name = "tag",
                    .pattern =
                        "^(cone)?(tag|colou?r|type|class|side|edge|border|boundary)$|^cone$"},
    [COLUMN_RIGHT] = {.name = "right",
                      .pattern = "^((track)?(w|width)?(tr)?right(w|width)?m?|(w|width)r)$"},
    [COLUMN_LEFT] = {.name = "left",
                     .pattern = "^((track)?(w|width)?(tr)?left(w|width)?m?|(w|width)l)$"},
    [COLUMN_WIDTH] = {.name = "width", .pattern = "^(track|road|total)?(w|width)(tr)?m?$"},
};

typedef struct {
    Column column; // COLUMN_COUNT if it is not recognised
    double scale;
    char name[16]; // its start, as it was matched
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

static Heading read_heading(const char *cell)
{
    Heading heading = {.column = 0, .scale = 1};
    g_autofree char *lower = g_ascii_strdown(cell, -1);
    g_strstrip(g_strcanon(lower, G_CSET_a_2_z G_CSET_DIGITS, ' '));
    char *last = strrchr(lower, ' ');
    if (last && import_unit(last + 1) > 0) {
        heading.scale = import_unit(last + 1);
        *last = '\0';
    }
    g_auto(GStrv) words = g_strsplit(lower, " ", -1);
    g_autofree char *name = g_strjoinv("", words);
    while (heading.column < COLUMN_COUNT &&
           !g_regex_match(pattern_of(heading.column), name, 0, NULL))
        heading.column++;
    g_strlcpy(heading.name, name, sizeof heading.name);
    return heading;
}

bool columns_have_pair(const Columns *columns, Column east)
{
    return columns->cell[east] && columns->cell[east + 1];
}

bool columns_are_named(char **cells)
{
    Columns found = {0};
    for (int i = 0; cells[i] && i < MAX_COLUMNS; i++) {
        Column column = read_heading(cells[i]).column;
        if (column < COLUMN_COUNT)
            found.cell[column] = i + 1;
    }
    for (Column east = COLUMN_X; east < COLUMN_Z; east += 2)
        if (columns_have_pair(&found, east))
            return true;
    return false;
}

// `rival` is a second column for the same thing, if that leaves it in doubt.
static bool check_header(Columns *columns, const int rival[COLUMN_COUNT], const char *unclear,
                         GError **error)
{
    int *cell = columns->cell;
    if (cell[COLUMN_RIGHT] && cell[COLUMN_LEFT])
        cell[COLUMN_WIDTH] = 0;
    static const Column NEEDED[] = {COLUMN_X, COLUMN_Y, COLUMN_RIGHT, COLUMN_LEFT, COLUMN_WIDTH};
    bool has_degrees = columns_have_pair(columns, COLUMN_LONGITUDE);
    for (size_t i = has_degrees ? 2 : 0; i < G_N_ELEMENTS(NEEDED); i++)
        if (cell[NEEDED[i]] && rival[NEEDED[i]])
            return error_set(error, ERROR_FAILURE, "columns %d and %d both give %s",
                             cell[NEEDED[i]], rival[NEEDED[i]], column_name(NEEDED[i]));
    if (!cell[COLUMN_RIGHT] != !cell[COLUMN_LEFT])
        return error_set(error, ERROR_FAILURE,
                         "only one edge has a column: give both right and left, or one width");
    if (unclear && !cell[COLUMN_RIGHT] && !cell[COLUMN_WIDTH])
        return error_set(error, ERROR_FAILURE,
                         "the column '%.40s' is unclear: name widths right and left, or width",
                         unclear);
    return true;
}

bool columns_from_header(Columns *columns, char **cells, GError **error)
{
    *columns = (Columns){.count = (int)g_strv_length(cells), .named = true};
    if (columns->count > MAX_COLUMNS)
        return error_set(error, ERROR_FAILURE, "the header is past the limit of %d columns",
                         MAX_COLUMNS);
    const char *unclear = NULL, *l = NULL, *r = NULL;
    int rival[COLUMN_COUNT] = {0};
    size_t name_length[COLUMN_COUNT] = {0};
    for (int i = 0; cells[i]; i++) {
        Heading heading = read_heading(cells[i]);
        Column column = heading.column;
        l = g_str_equal(heading.name, "l") ? cells[i] : l;
        r = g_str_equal(heading.name, "r") ? cells[i] : r;
        unclear = g_str_has_prefix(heading.name, "halfwidth") ? cells[i] : unclear;
        if (column == COLUMN_COUNT)
            continue;
        // Beside Latitude, a logger's Lat is its lateral acceleration.
        bool is_degrees = column == COLUMN_LONGITUDE || column == COLUMN_LATITUDE;
        if (columns->cell[column] && !(is_degrees && strlen(heading.name) > name_length[column])) {
            rival[column] = i + 1;
            continue;
        }
        columns->cell[column] = i + 1;
        columns->scale[column] = heading.scale;
        name_length[column] = strlen(heading.name);
    }
    return check_header(columns, rival, l && r ? l : unclear, error);
}

void columns_read_units(Columns *columns, char **cells)
{
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        int place = columns->cell[column];
        if (!place || place > (int)g_strv_length(cells))
            continue;
        double unit = import_unit(g_strstrip(g_strdelimit(cells[place - 1], "()[]", ' ')));
        columns->scale[column] = unit > 0 ? unit : columns->scale[column];
    }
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
