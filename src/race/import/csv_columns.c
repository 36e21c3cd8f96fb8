#include "race/import/csv_columns.h"

#include <string.h>

#include "core/error.h"
#include "core/length_unit.h"
#include "race/import/imported_line.h"

#define MAX_COLUMNS 1000

#define LEFT "(left|l|inner|inside|in|1)(bound|boundary|edge|border)?"
#define RIGHT "(right|r|outer|outside|out|2)(bound|boundary|edge|border)?"
#define EDGE(side, axis) "^(" side axis "|" axis "(bound|boundary|edge|border)?" side ")m?$"
#define EAST "(x|east|easting)"
#define NORTH "(y|north|northing)"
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
    [COLUMN_LEFT_X] = {.name = "left x", .pattern = EDGE(LEFT, EAST)},
    [COLUMN_LEFT_Y] = {.name = "left y", .pattern = EDGE(LEFT, NORTH)},
    [COLUMN_RIGHT_X] = {.name = "right x", .pattern = EDGE(RIGHT, EAST)},
    [COLUMN_RIGHT_Y] = {.name = "right y", .pattern = EDGE(RIGHT, NORTH)},
    [COLUMN_LONGITUDE] = {.name = "longitude",
                          .pattern = "^(gps|gnss|pos|position)?" LONGITUDE "$"},
    [COLUMN_LATITUDE] = {.name = "latitude", .pattern = "^(gps|gnss|pos|position)?" LATITUDE "$"},
    [COLUMN_LEFT_LONGITUDE] = {.name = "left longitude", .pattern = EDGE(LEFT, LONGITUDE)},
    [COLUMN_LEFT_LATITUDE] = {.name = "left latitude", .pattern = EDGE(LEFT, LATITUDE)},
    [COLUMN_RIGHT_LONGITUDE] = {.name = "right longitude", .pattern = EDGE(RIGHT, LONGITUDE)},
    [COLUMN_RIGHT_LATITUDE] = {.name = "right latitude", .pattern = EDGE(RIGHT, LATITUDE)},
    [COLUMN_DISTANCE] = {.name = "distance",
                         .pattern =
                             "^(lap|total|track|gps|cum|cumulative)?(dist|distance|odo|odometer)"
                             "(travell?ed|driven|covered|on.*speed)?m?$"},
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
    double scale;  // 0 if it names no unit
    int rank;      // of two headings for one angle, the higher is the likelier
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

static bool is_angle(Column column)
{
    return column >= COLUMN_LONGITUDE && column < COLUMN_Z;
}

// In lower case, with spaces for all but letters and digits.
static char *words_of(const char *text)
{
    return g_strstrip(g_strcanon(g_ascii_strdown(text, -1), G_CSET_a_2_z G_CSET_DIGITS, ' '));
}

// Degrees in the unit; 0 if it is no angle.
static double angle_unit(const char *words)
{
    return g_str_has_prefix(words, "rad") ? 180 / M_PI
                                          : g_regex_match_simple("deg|^(dd|wgs|gps)", words, 0, 0);
}

// Loggers add all sorts to the full words, but a heading such as "Latitude error" is no position.
static Column angle_within(const char *name)
{
    bool east = strstr(name, "longitude"), north = strstr(name, "latitude");
    if (east == north || g_regex_match_simple("err|acc|std|dev|sigma|delta|ref|dir", name, 0, 0))
        return COLUMN_COUNT;
    return east ? COLUMN_LONGITUDE : COLUMN_LATITUDE;
}

static Heading read_heading(const char *cell)
{
    Heading heading = {0};
    g_autofree char *lower = words_of(cell);
    char *last = strrchr(lower, ' ');
    // x_in is an inner edge, and x (in) is in inches.
    if (last && g_str_equal(last, " in") && !strpbrk(cell, "(["))
        last = NULL;
    double length = last ? length_unit_size(last + 1) : 0, angle = last ? angle_unit(last + 1) : 0;
    if (last && length + angle > 0)
        *last = '\0';
    g_auto(GStrv) words = g_strsplit(lower, " ", -1);
    g_autofree char *name = g_strjoinv("", words);
    while (heading.column < COLUMN_COUNT &&
           !g_regex_match(pattern_of(heading.column), name, 0, NULL))
        heading.column++;
    // Beside Latitude, a logger's Lat is its lateral acceleration.
    heading.rank = (int)strlen(name);
    if (heading.column == COLUMN_COUNT) {
        // With no unit, s may be seconds.
        heading.column =
            g_str_equal(name, "s") && length > 0 ? COLUMN_DISTANCE : angle_within(name);
        bool leads = g_str_has_prefix(name, "latitude") || g_str_has_prefix(name, "longitude");
        heading.rank = leads ? (int)strlen("long") + 1 : 0;
    }
    heading.scale = is_angle(heading.column) ? angle : length;
    if (heading.scale < length + angle)
        heading.column = COLUMN_COUNT;
    g_strlcpy(heading.name, name, sizeof heading.name);
    return heading;
}

static void set_column(Columns *columns, Column column, int place, const Heading *heading)
{
    columns->cell[column] = place;
    columns->has_unit[column] = heading->scale > 0;
    columns->scale[column] = heading->scale > 0 ? heading->scale : 1;
    columns->vague[column] =
        heading->scale == 0 &&
        g_regex_match_simple("^(w|l|r|left|right|type|class|tag)$", heading->name, 0, 0);
}

bool columns_have_pair(const Columns *columns, Column east)
{
    return columns->cell[east] && columns->cell[east + 1];
}

bool columns_have_position(const Columns *columns)
{
    for (Column east = COLUMN_X; east < COLUMN_Z; east += 2)
        if (columns_have_pair(columns, east))
            return true;
    return false;
}

const char *columns_cell(const Columns *columns, char **cells, Column column)
{
    int place = columns->cell[column];
    return place > 0 && place <= (int)g_strv_length(cells) ? cells[place - 1] : "";
}

bool columns_are_named(char **cells)
{
    Columns found = {0};
    for (int i = 0; cells[i] && i < MAX_COLUMNS; i++) {
        Column column = read_heading(cells[i]).column;
        if (column < COLUMN_COUNT)
            found.cell[column] = i + 1;
    }
    return columns_have_position(&found);
}

// `rival` is a second column for the same thing, if that leaves it in doubt.
static bool check_header(const Columns *columns, const int rival[COLUMN_COUNT], const char *unclear,
                         GError **error)
{
    const int *cell = columns->cell;
    bool has_sides = cell[COLUMN_RIGHT] && cell[COLUMN_LEFT];
    static const Column NEEDED[] = {COLUMN_X, COLUMN_Y, COLUMN_RIGHT, COLUMN_LEFT, COLUMN_WIDTH};
    bool has_degrees = columns_have_pair(columns, COLUMN_LONGITUDE);
    for (size_t i = has_degrees ? 2 : 0; i < G_N_ELEMENTS(NEEDED); i++)
        if (rival[NEEDED[i]] && !(has_sides && NEEDED[i] == COLUMN_WIDTH))
            return error_set(error, ERROR_FAILURE, "columns %d and %d both give %s",
                             cell[NEEDED[i]], rival[NEEDED[i]], column_name(NEEDED[i]));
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
    const char *unclear = NULL;
    int rival[COLUMN_COUNT] = {0}, rank[COLUMN_COUNT] = {0}, l = 0, r = 0;
    for (int i = 0; cells[i]; i++) {
        Heading heading = read_heading(cells[i]);
        Column column = heading.column;
        l = g_str_equal(heading.name, "l") ? i + 1 : l;
        r = g_str_equal(heading.name, "r") ? i + 1 : r;
        unclear = g_str_has_prefix(heading.name, "halfwidth") ? cells[i] : unclear;
        if (column == COLUMN_COUNT)
            continue;
        if (columns->cell[column] && !(is_angle(column) && heading.rank > rank[column])) {
            rival[column] = i + 1;
            continue;
        }
        set_column(columns, column, i + 1, &heading);
        rank[column] = heading.rank;
    }
    if (l && r && !columns->cell[COLUMN_RIGHT] && !columns->cell[COLUMN_WIDTH]) {
        Heading left = read_heading(cells[l - 1]), right = read_heading(cells[r - 1]);
        set_column(columns, COLUMN_LEFT, l, &left);
        set_column(columns, COLUMN_RIGHT, r, &right);
        columns->has_initials = true;
    }
    return check_header(columns, rival, unclear, error);
}

bool columns_take_unit(Columns *columns, Column column, const char *text)
{
    g_autofree char *words = words_of(text);
    if (columns->has_unit[column] || column == COLUMN_TAG || !*words)
        return true;
    double size = is_angle(column) ? angle_unit(words) : length_unit_size(words);
    if (size > 0) {
        columns->scale[column] = size;
        columns->has_unit[column] = true;
    }
    return size > 0;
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
