// A circuit begins as a plain loop behind a main straight. Features are then let into its sides one
// at a time, and each stays only if the whole is still sound.
#include "race/track_random.h"

#include "core/list.h"
#include "core/random.h"
#include "race/outline.h"
#include "race/subdivision.h"

#define PURPOSE 0x747261636b // of the random stream
#define ATTEMPTS 60          // at each feature
#define FEATURE_CORNERS 4

// In metres.
static const struct {
    double shortest, longest;
    double main_straight; // at least
    double radius;        // at least
    double apart;         // between the centre lines of separate stretches
    double separate;      // along the lap, before two places count as separate stretches
} LIMITS = {850, 2450, 190, 19, 38, 100};

typedef struct {
    int low, high;
} Range;

// Corners in metres along a side from the feature's middle, and across it.
typedef struct {
    int count;
    Vec2 corners[FEATURE_CORNERS];
    Range radii[FEATURE_CORNERS];
    Range along, across; // how much it is stretched, in percent
    Range lean;          // metres along for each hundred across
} Feature;

enum { HAIRPIN, LOOP, ESSES, SWEEPER, CHICANE };

static const Feature FEATURES[] = {
    [HAIRPIN] = {4,
                 {{-45, 0}, {-22, 150}, {22, 150}, {45, 0}},
                 {{25, 70}, {22, 24}, {22, 24}, {25, 70}},
                 {100, 135},
                 {70, 150},
                 {-70, 70}},
    [LOOP] = {4,
              {{-70, 0}, {-55, 130}, {55, 150}, {70, 0}},
              {{30, 70}, {40, 70}, {40, 70}, {30, 70}},
              {80, 130},
              {60, 120},
              {-60, 60}},
    [ESSES] = {4,
               {{-95, 0}, {-35, 30}, {35, -30}, {95, 0}},
               {{50, 70}, {45, 60}, {45, 60}, {50, 70}},
               {85, 120},
               {75, 125},
               {0, 0}},
    [SWEEPER] = {1, {{0, 70}}, {{90, 190}}, {100, 100}, {60, 150}, {-50, 50}},
    [CHICANE] = {2, {{-15, 18}, {15, -18}}, {{24, 34}, {24, 34}}, {90, 130}, {90, 130}, {0, 0}},
};

static const char *const NAME_STARTS[] = {
    "Alder", "Badger", "Bramble", "Burrow", "Clover", "Copper", "Fern",    "Fox",
    "Hare",  "Hazel",  "Heather", "Lark",   "Nettle", "Otter",  "Thistle", "Willow",
};
static const char *const NAME_ENDS[] = {"bank", "brook", "combe", "dale", "down", "field",
                                        "ford", "gate",  "holt",  "mere", "moor", "wood"};
static const char *const NAME_KINDS[] = {"Park", "Ring", "Circuit", "Raceway", "Loop", "Run"};

static double draw(Random *random, Range range)
{
    return random_int(random, range.low, range.high);
}

static const char *draw_word(Random *random, const char *const words[], int count)
{
    return words[random_int(random, 0, count - 1)];
}

static char *draw_title(Random *random)
{
    const char *start = draw_word(random, NAME_STARTS, G_N_ELEMENTS(NAME_STARTS));
    const char *end = draw_word(random, NAME_ENDS, G_N_ELEMENTS(NAME_ENDS));
    const char *kind = draw_word(random, NAME_KINDS, G_N_ELEMENTS(NAME_KINDS));
    return g_strconcat(start, end, " ", kind, NULL);
}

static bool keeps_apart(const TrackVertex *line, double length)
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

static bool is_sound(const OutlineCorner *outline)
{
    if (!(outline_straight(outline, -1) >= LIMITS.main_straight))
        return false;
    for (int i = 0; i < arrlen(outline); i++)
        if (!(outline_radius(outline, i) >= LIMITS.radius))
            return false;

    Track track = {.vertices = outline_vertices(outline, TRACK_DEFAULT_WIDTH), .rounds = 2};
    TrackVertex *line = subdivide(&track);
    double length = polygon_length(line);
    bool sound = length >= LIMITS.shortest && length <= LIMITS.longest && keeps_apart(line, length);
    arrfree(line);
    track_free(&track);
    return sound;
}

// Clockwise from the west end of a main straight along the south.
static OutlineCorner *draw_loop(Random *random)
{
    // In percent of the half size.
    static const struct {
        Range x, z;
        int chance;
    } PLACES[] = {
        {{-115, -45}, {100, 100}, 100},  {{-135, -90}, {-30, 40}, 35},
        {{-115, -30}, {-130, -30}, 100}, {{20, 115}, {-140, -20}, 80},
        {{90, 135}, {-30, 40}, 35},      {{45, 125}, {100, 100}, 100},
    };
    Vec2 half = {.x = draw(random, (Range){170, 320})};
    half.z = draw(random, (Range){100, 170});
    OutlineCorner *outline = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(PLACES); i++) {
        OutlineCorner corner = {.position.x = draw(random, PLACES[i].x) * half.x / 100};
        corner.position.z = draw(random, PLACES[i].z) * half.z / 100;
        corner.radius =
            draw(random, random_chance(random, 45) ? (Range){22, 40} : (Range){50, 110});
        if (random_chance(random, PLACES[i].chance))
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
    double along = draw(random, feature->along) / 100;
    double across = draw(random, feature->across) / 100;
    double lean = draw(random, feature->lean) / 100;
    double slack = vec2_distance(from, to) / 2 + feature->corners[0].x * along - LIMITS.apart;
    if (slack < 0 || outline_straight(outline, side) < LIMITS.apart)
        return NULL;

    Vec2 forward = vec2_unit(vec2_sub(to, from));
    Vec2 aside = vec2_scale(vec2_right(forward), random_chance(random, 80) ? 1 : -1);
    aside = vec2_add_scaled(aside, forward, lean);
    Vec2 middle = vec2_add_scaled(vec2_lerp(from, to, 0.5), forward,
                                  slack * draw(random, (Range){-60, 60}) / 100);
    OutlineCorner *grown = NULL;
    for (int i = 0; i < arrlen(outline); i++) {
        arrput(grown, outline[i]);
        for (int j = 0; i == side && j < feature->count; j++) {
            Vec2 position = vec2_add_scaled(middle, forward, feature->corners[j].x * along);
            position = vec2_add_scaled(position, aside, feature->corners[j].z * across);
            arrput(grown, ((OutlineCorner){position, draw(random, feature->radii[j])}));
        }
    }
    return grown;
}

static bool add_feature(OutlineCorner **outline, const Feature *feature, Random *random)
{
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        OutlineCorner *grown = with_feature(*outline, feature, random);
        if (grown && is_sound(grown)) {
            arrfree(*outline);
            *outline = grown;
            return true;
        }
        arrfree(grown);
    }
    return false;
}

// NULL if it came out unsound or dull.
static OutlineCorner *draw_outline(Random *random)
{
    // The features that need most room come first.
    static const struct {
        int feature, chance;
    } PLAN[] = {{SWEEPER, 45}, {LOOP, 35},    {HAIRPIN, 70}, {ESSES, 80},
                {HAIRPIN, 25}, {SWEEPER, 50}, {CHICANE, 35}};
    OutlineCorner *outline = draw_loop(random);
    int added = 0;
    if (is_sound(outline))
        for (size_t i = 0; i < G_N_ELEMENTS(PLAN); i++)
            if (random_chance(random, PLAN[i].chance))
                added += add_feature(&outline, &FEATURES[PLAN[i].feature], random);
    if (added < 3)
        arrfree(outline);
    return outline;
}

Track track_random(uint64_t seed)
{
    Random random = random_at(seed, PURPOSE, 0, 0);
    OutlineCorner *outline = NULL;
    while (!outline)
        outline = draw_outline(&random);

    Track track = {.title = draw_title(&random), .rounds = 5};
    track.reversed = random_chance(&random, 50);
    track.vertices = outline_vertices(outline, draw(&random, (Range){11, 15}));
    arrfree(outline);
    return track;
}
