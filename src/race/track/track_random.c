// A random circuit begins as a plain loop behind a main straight. Features such as hairpins are
// then inserted into its sides one at a time, and each is kept only if the whole is still valid.
// Only arithmetic and square roots are used, which give the same bits on every machine.
#include "race/track/track_random.h"

#include "core/list.h"
#include "core/random.h"

// ---- Outlines: straights, joined by an arc at each corner

#define SHARPEST_VERTEX 0.55 // the tangent of half its turn: some 58 degrees
#define MAX_LEAD_IN 45.0     // metres from an arc to the vertex on the straight beside it
#define STEPS_PER_METRE 10   // vertices are rounded, to keep files tidy

// An outline is a list of corners. The side from the last to the first is the main straight.
typedef struct {
    Vec2 position; // where the straights meet
    double radius; // metres; it shrinks if the straights are too short for it
} OutlineCorner;

typedef struct {
    Vec2 position;
    Vec2 in, out; // unit directions
    double radius;
} Bend;

static OutlineCorner corner_at(const OutlineCorner *outline, int index)
{
    return outline[loop_index(index, arrlen(outline))];
}

static Vec2 side_from(const OutlineCorner *outline, int corner)
{
    return vec2_sub(corner_at(outline, corner + 1).position, corner_at(outline, corner).position);
}

static double half_turn_tangent(Vec2 in, Vec2 out)
{
    return vec2_distance(in, out) / vec2_length(vec2_add(in, out));
}

// Metres from the corner to either end of its arc.
static double tangent_length(Bend bend)
{
    return bend.radius * half_turn_tangent(bend.in, bend.out);
}

static Bend wanted_bend(const OutlineCorner *outline, int index)
{
    OutlineCorner corner = corner_at(outline, index);
    return (Bend){.position = corner.position,
                  .in = vec2_unit(side_from(outline, index - 1)),
                  .out = vec2_unit(side_from(outline, index)),
                  .radius = corner.radius};
}

static Bend fitted_bend(const OutlineCorner *outline, int corner)
{
    double share = 1;
    for (int side = corner - 1; side <= corner; side++) {
        double needed = tangent_length(wanted_bend(outline, side)) +
                        tangent_length(wanted_bend(outline, side + 1));
        share = fmin(share, vec2_length(side_from(outline, side)) / needed);
    }
    Bend bend = wanted_bend(outline, corner);
    bend.radius *= share;
    return bend;
}

// The radius that fits between the neighbouring corners.
static double outline_radius(const OutlineCorner *outline, int corner)
{
    return fitted_bend(outline, corner).radius;
}

// Metres of straight between the arcs of this corner and the next.
static double outline_straight(const OutlineCorner *outline, int corner)
{
    return vec2_length(side_from(outline, corner)) - tangent_length(fitted_bend(outline, corner)) -
           tangent_length(fitted_bend(outline, corner + 1));
}

// Cuts the corner along tangents to its arc until every turn is gentle.
static void add_bend(Vec2 **points, Bend bend)
{
    if (half_turn_tangent(bend.in, bend.out) <= SHARPEST_VERTEX) {
        arrput(*points, bend.position);
        return;
    }
    Vec2 middle = vec2_unit(vec2_add(bend.in, bend.out));
    double cut = tangent_length(bend) - bend.radius * half_turn_tangent(bend.in, middle);
    add_bend(points,
             (Bend){vec2_add_scaled(bend.position, bend.in, -cut), bend.in, middle, bend.radius});
    add_bend(points,
             (Bend){vec2_add_scaled(bend.position, bend.out, cut), middle, bend.out, bend.radius});
}

// A B-spline begins to turn a whole side before a vertex, so a vertex on the straight at either
// end of a bend holds the turn to its arc.
static void add_corner(Vec2 **points, const OutlineCorner *outline, int corner)
{
    Bend bend = fitted_bend(outline, corner);
    double lead = fmin(bend.radius / 2, MAX_LEAD_IN);
    double before = outline_straight(outline, corner - 1);
    double after = outline_straight(outline, corner);
    if (before > 3 * lead)
        arrput(*points, vec2_add_scaled(bend.position, bend.in, -tangent_length(bend) - lead));
    add_bend(points, bend);
    if (after > lead)
        arrput(*points, vec2_add_scaled(bend.position, bend.out,
                                        tangent_length(bend) + fmin(lead, after / 2)));
}

// A list of vertices whose B-spline follows the outline, from the middle of the main straight.
static TrackVertex *outline_vertices(const OutlineCorner *outline, double width)
{
    Bend first = fitted_bend(outline, 0);
    Vec2 *points = NULL;
    arrput(points, vec2_add_scaled(first.position, first.in,
                                   -tangent_length(first) - outline_straight(outline, -1) / 2));
    for (int corner = 0; corner < arrlen(outline); corner++)
        add_corner(&points, outline, corner);

    TrackVertex *vertices = NULL;
    list_each (point, points) {
        Vec2 rounded = {round(point->x * STEPS_PER_METRE) / STEPS_PER_METRE,
                        round(point->z * STEPS_PER_METRE) / STEPS_PER_METRE};
        arrput(vertices, ((TrackVertex){rounded, width}));
    }
    arrfree(points);
    return vertices;
}

// ---- Generation

#define RANDOM_STREAM 0x747261636b
#define ATTEMPTS 60 // at each feature
#define FEATURE_CORNERS 4

// In metres.
static const struct {
    double shortest, longest; // laps
    double main_straight;     // at least
    double radius;            // at least
    double apart;             // between the centre lines of separate stretches
    double separate;          // along the lap, before two places count as separate stretches
} LIMITS = {.shortest = 850,
            .longest = 2450,
            .main_straight = 190,
            .radius = 19,
            .apart = 38,
            .separate = 100};

typedef struct {
    int low, high;
} IntRange;

// Corners in metres along a side from the feature's middle, and across it.
typedef struct {
    int count;
    Vec2 corners[FEATURE_CORNERS];
    IntRange radii[FEATURE_CORNERS];
    IntRange along, across; // how much it is stretched, in percent
    IntRange skew;          // metres along for each hundred across
} Feature;

enum { HAIRPIN, LOOP, ESSES, SWEEPER, CHICANE };

static const Feature FEATURES[] = {
    [HAIRPIN] = {.count = 4,
                 .corners = {{-45, 0}, {-22, 150}, {22, 150}, {45, 0}},
                 .radii = {{25, 70}, {22, 24}, {22, 24}, {25, 70}},
                 .along = {100, 135},
                 .across = {70, 150},
                 .skew = {-70, 70}},
    [LOOP] = {.count = 4,
              .corners = {{-70, 0}, {-55, 130}, {55, 150}, {70, 0}},
              .radii = {{30, 70}, {40, 70}, {40, 70}, {30, 70}},
              .along = {80, 130},
              .across = {60, 120},
              .skew = {-60, 60}},
    [ESSES] = {.count = 4,
               .corners = {{-95, 0}, {-35, 30}, {35, -30}, {95, 0}},
               .radii = {{50, 70}, {45, 60}, {45, 60}, {50, 70}},
               .along = {85, 120},
               .across = {75, 125},
               .skew = {0, 0}},
    [SWEEPER] = {.count = 1,
                 .corners = {{0, 70}},
                 .radii = {{90, 190}},
                 .along = {100, 100},
                 .across = {60, 150},
                 .skew = {-50, 50}},
    [CHICANE] = {.count = 2,
                 .corners = {{-15, 18}, {15, -18}},
                 .radii = {{24, 34}, {24, 34}},
                 .along = {90, 130},
                 .across = {90, 130},
                 .skew = {0, 0}},
};

static const char *const NAME_STARTS[] = {
    "Alder", "Badger", "Bramble", "Burrow", "Clover", "Copper", "Fern",    "Fox",
    "Hare",  "Hazel",  "Heather", "Lark",   "Nettle", "Otter",  "Thistle", "Willow",
};
static const char *const NAME_ENDS[] = {"bank", "brook", "combe", "dale", "down", "field",
                                        "ford", "gate",  "holt",  "mere", "moor", "wood"};
static const char *const NAME_KINDS[] = {"Park", "Ring", "Circuit", "Raceway", "Loop", "Run"};

static double random_in(Random *random, IntRange range)
{
    return random_int(random, range.low, range.high);
}

static const char *random_word(Random *random, const char *const words[], int count)
{
    return words[random_int(random, 0, count - 1)];
}

static char *random_title(Random *random)
{
    const char *start = random_word(random, NAME_STARTS, G_N_ELEMENTS(NAME_STARTS));
    const char *end = random_word(random, NAME_ENDS, G_N_ELEMENTS(NAME_ENDS));
    const char *kind = random_word(random, NAME_KINDS, G_N_ELEMENTS(NAME_KINDS));
    return g_strconcat(start, end, " ", kind, NULL);
}

static bool stretches_keep_apart(const TrackVertex *line, double length)
{
    int count = (int)arrlen(line);
    for (int i = 0; i < count; i++) {
        double along = 0;
        for (int j = i + 1; j + 1 < count; j++) {
            Vec2 point = line[i].position, from = line[j].position, to = line[j + 1].position;
            along += vec2_distance(line[j - 1].position, from);
            double t = segment_nearest(from, to, point);
            double between = along + t * vec2_distance(from, to);
            if (between > LIMITS.separate && length - between > LIMITS.separate &&
                vec2_distance(point, vec2_lerp(from, to, t)) < LIMITS.apart)
                return false;
        }
    }
    return true;
}

static bool is_valid(const OutlineCorner *outline)
{
    if (!(outline_straight(outline, -1) >= LIMITS.main_straight))
        return false;
    for (int i = 0; i < arrlen(outline); i++)
        if (!(outline_radius(outline, i) >= LIMITS.radius))
            return false;

    Track track = {.vertices = outline_vertices(outline, TRACK_DEFAULT_WIDTH), .rounds = 2};
    TrackVertex *line = track_subdivide(&track);
    double length = track_polygon_length(line);
    bool valid =
        length >= LIMITS.shortest && length <= LIMITS.longest && stretches_keep_apart(line, length);
    arrfree(line);
    track_free(&track);
    return valid;
}

// Clockwise from the west end of a main straight along the south.
static OutlineCorner *random_loop(Random *random)
{
    // In percent of the half size.
    static const struct {
        IntRange x, z;
        int chance; // percent
    } CORNERS[] = {
        {.x = {-115, -45}, .z = {100, 100}, .chance = 100},
        {.x = {-135, -90}, .z = {-30, 40}, .chance = 35},
        {.x = {-115, -30}, .z = {-130, -30}, .chance = 100},
        {.x = {20, 115}, .z = {-140, -20}, .chance = 80},
        {.x = {90, 135}, .z = {-30, 40}, .chance = 35},
        {.x = {45, 125}, .z = {100, 100}, .chance = 100},
    };
    Vec2 half = {.x = random_in(random, (IntRange){170, 320})};
    half.z = random_in(random, (IntRange){100, 170});
    OutlineCorner *outline = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(CORNERS); i++) {
        OutlineCorner corner = {.position.x = random_in(random, CORNERS[i].x) * half.x / 100};
        corner.position.z = random_in(random, CORNERS[i].z) * half.z / 100;
        corner.radius =
            random_in(random, random_chance(random, 45) ? (IntRange){22, 40} : (IntRange){50, 110});
        if (random_chance(random, CORNERS[i].chance))
            arrput(outline, corner);
    }
    return outline;
}

// A copy of the outline with the feature in any side but the main straight, or NULL if that side
// is too short.
static OutlineCorner *with_feature(const OutlineCorner *outline, const Feature *feature,
                                   Random *random)
{
    g_assert(arrlen(outline) >= 3);
    int side = random_int(random, 0, (int)arrlen(outline) - 2);
    Vec2 from = outline[side].position, to = outline[side + 1].position;
    double along = random_in(random, feature->along) / 100;
    double across = random_in(random, feature->across) / 100;
    double skew = random_in(random, feature->skew) / 100;
    double slack = vec2_distance(from, to) / 2 + feature->corners[0].x * along - LIMITS.apart;
    if (slack < 0 || outline_straight(outline, side) < LIMITS.apart)
        return NULL;

    Vec2 forward = vec2_unit(vec2_sub(to, from));
    Vec2 aside = vec2_scale(vec2_right(forward), random_chance(random, 80) ? 1 : -1);
    aside = vec2_add_scaled(aside, forward, skew);
    Vec2 middle = vec2_add_scaled(vec2_lerp(from, to, 0.5), forward,
                                  slack * random_in(random, (IntRange){-60, 60}) / 100);
    OutlineCorner *grown = NULL;
    for (int i = 0; i < arrlen(outline); i++) {
        arrput(grown, outline[i]);
        for (int j = 0; i == side && j < feature->count; j++) {
            Vec2 position = vec2_add_scaled(middle, forward, feature->corners[j].x * along);
            position = vec2_add_scaled(position, aside, feature->corners[j].z * across);
            arrput(grown, ((OutlineCorner){position, random_in(random, feature->radii[j])}));
        }
    }
    return grown;
}

static bool add_feature(OutlineCorner **outline, const Feature *feature, Random *random)
{
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        OutlineCorner *grown = with_feature(*outline, feature, random);
        if (grown && is_valid(grown)) {
            arrfree(*outline);
            *outline = grown;
            return true;
        }
        arrfree(grown);
    }
    return false;
}

// NULL if the result is invalid, or has fewer than three features.
static OutlineCorner *random_outline(Random *random)
{
    // The features that need most room come first.
    static const struct {
        int feature, chance;
    } PLAN[] = {{.feature = SWEEPER, .chance = 45}, {.feature = LOOP, .chance = 35},
                {.feature = HAIRPIN, .chance = 70}, {.feature = ESSES, .chance = 80},
                {.feature = HAIRPIN, .chance = 25}, {.feature = SWEEPER, .chance = 50},
                {.feature = CHICANE, .chance = 35}};
    OutlineCorner *outline = random_loop(random);
    int added = 0;
    if (is_valid(outline))
        for (size_t i = 0; i < G_N_ELEMENTS(PLAN); i++)
            if (random_chance(random, PLAN[i].chance))
                added += add_feature(&outline, &FEATURES[PLAN[i].feature], random);
    if (added < 3)
        arrfree(outline);
    return outline;
}

Track track_random(uint64_t seed)
{
    Random random = random_at(seed, RANDOM_STREAM, 0, 0);
    OutlineCorner *outline = NULL;
    while (!outline)
        outline = random_outline(&random);

    Track track = {.title = random_title(&random), .rounds = 5};
    track.reversed = random_chance(&random, 50);
    track.vertices = outline_vertices(outline, random_in(&random, (IntRange){11, 15}));
    arrfree(outline);
    return track;
}
