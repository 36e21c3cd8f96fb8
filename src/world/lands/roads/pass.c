// Traces both ways down from many summits, and builds the best pair that can be joined up.
#include "world/lands/roads/pass.h"

#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/geometry/rotation.h"
#include "core/min_heap.h"
#include "world/lands/roads/descent.h"
#include "world/lands/roads/loops.h"
#include "world/lands/roads/road_names.h"

// Metres.
#define CREST_REACH 130.0 // round a summit, over which its ground is judged
#define HOME_REACH 2300.0 // from the home town's centre to a hairpin that counts
#define FOOT_GAP 500.0    // between the two feet, at least
#define SAGITTA 0.045

#define LINK_COST 5000.0 // of the road from a foot, at most
#define SUMMIT_SLOPE 0.6 // of the steepest ground for a leg
#define HIGHEST 2.1      // times the least climb
#define BATCH 400        // summits that are tried before the best pass so far is built
#define HOME_BATCHES 5

// What each adds to the score of a pass, or takes from it.
static const struct {
    double hairpin;   // up to `plenty` of them
    double crossing;  // if its sides go down in opposite directions
    double spread;    // for each km between its feet
    double roughness; // for each metre
    double distance;  // for each km from the chief town to its hairpins, and to its nearer foot
    int plenty;
} SCORE = {
    .hairpin = 0.45, .crossing = 4, .spread = 2, .roughness = 2.5, .distance = 7, .plenty = 14};

typedef struct {
    Descent sides[2];
} Pass;

typedef struct {
    Linker *linker;
    Mountainside mountain;
    Vec2 town; // the chief town's centre, or else the hub
    bool is_home;
    Random random;
} PassFinder;

// Metres by which a place is above the ground on both sides of it, on its best axis. It is high on
// a saddle, a ridge and a spur.
static double prominence(const RouteMap *map, Vec2 position)
{
    double most = -INFINITY;
    for (int i = 0; i < 4; i++) {
        Vec2 out = vec2_scale(vec2_from_turns(i / 8.0), CREST_REACH);
        most = fmax(most, route_map_height(map, position) -
                              fmax(route_map_height(map, vec2_add(position, out)),
                                   route_map_height(map, vec2_sub(position, out))));
    }
    return most;
}

// Returns a heap of points of the map, in a new order each time.
static HeapEntry *find_summits(PassFinder *finder)
{
    HeapEntry *summits = NULL;
    const PassSpec *spec = finder->mountain.spec;
    const RouteMap *map = finder->mountain.map;
    for (int point = 0; point < HEIGHT_GRID_POINTS; point++) {
        const RouteCell *cell = route_map_cell(map, point);
        Vec2 position = route_map_position(map, point);
        if (cell->height < spec->climb || cell->height > HIGHEST * spec->climb ||
            cell->slope > SUMMIT_SLOPE * spec->steepest || !route_map_is_free(map, position))
            continue;
        double promise = smoothstep(-10, 20, prominence(map, position)) +
                         random_real(&finder->random, 0, 2) -
                         2 * vec2_distance(position, finder->town) / HOME_REACH;
        heap_push(&summits, (HeapEntry){-promise, point});
    }
    return summits;
}

// Along the contour, or any way at all where the ground is nearly level.
static Vec2 summit_heading(PassFinder *finder, int point)
{
    const RouteCell *cell = route_map_cell(finder->mountain.map, point);
    if (cell->slope < 2 * finder->mountain.spec->grade)
        return vec2_from_turns(random_real(&finder->random, 0, 1));
    return vec2_right(
        vec2_unit((Vec2){cell[1].height - cell[-1].height,
                         cell[HEIGHT_GRID_SIDE].height - cell[-HEIGHT_GRID_SIDE].height}));
}

// Whether one side alone has the climb and the hairpins that a pass must have, above any town that
// would make a street of it.
static bool is_worthy(const PassFinder *finder, const Descent *side)
{
    const PassSpec *spec = finder->mountain.spec;
    if (arrlen(side->hairpins) < spec->hairpins)
        return false;
    int end = 0, hairpins = 0;
    while (end + 1 < arrlen(side->points) &&
           !land_region_town_at(finder->linker->region, side->points[end]))
        end++;
    list_each (tip, side->hairpins)
        hairpins +=
            *tip + HAIRPIN_PIECES < end &&
            (!finder->is_home || vec2_distance(side->points[*tip], finder->town) < HOME_REACH);
    const RouteMap *map = finder->mountain.map;
    return hairpins >= spec->hairpins &&
           route_map_height(map, side->points[0]) - route_map_height(map, side->points[end]) >=
               spec->climb;
}

// -INFINITY if it will not do.
static double score_pass(const PassFinder *finder, const Pass *pass)
{
    const Descent *sides = pass->sides;
    if (!sides[0].points || !sides[1].points ||
        (!is_worthy(finder, &sides[0]) && !is_worthy(finder, &sides[1])))
        return -INFINITY;
    Vec2 summit = sides[0].points[0], feet[] = {arrlast(sides[0].points), arrlast(sides[1].points)};
    double spread = vec2_distance(feet[0], feet[1]), distance = vec2_distance(summit, finder->town);
    if (spread < FOOT_GAP)
        return -INFINITY;
    int hairpins = 0;
    for (int i = 0; i < 2; i++) {
        hairpins += (int)arrlen(sides[i].hairpins);
        list_each (tip, sides[i].hairpins)
            distance += vec2_distance(sides[i].points[*tip], finder->town);
    }
    distance = distance / (hairpins + 1) +
               fmin(vec2_distance(feet[0], finder->town), vec2_distance(feet[1], finder->town));
    return SCORE.hairpin * MIN(hairpins, SCORE.plenty) -
           SCORE.crossing * vec2_dot(vec2_unit(vec2_sub(feet[0], summit)),
                                     vec2_unit(vec2_sub(feet[1], summit))) +
           (SCORE.spread * spread - SCORE.distance * distance) / 1000 -
           SCORE.roughness * (sides[0].roughness + sides[1].roughness) / 2;
}

static Pass trace_pass(PassFinder *finder, int point)
{
    Vec2 summit = route_map_position(finder->mountain.map, point);
    Vec2 heading = summit_heading(finder, point);
    Pass pass = {{descent_trace(&finder->mountain, summit, heading, NULL, &finder->random)}};
    if (pass.sides[0].points)
        pass.sides[1] = descent_trace(&finder->mountain, summit, vec2_scale(heading, -1),
                                      pass.sides[0].points, &finder->random);
    return pass;
}

static bool build(PassFinder *finder, const Pass *pass)
{
    Vec2 *line = NULL;
    for (ptrdiff_t i = arrlen(pass->sides[0].points) - 1; i > 0; i--)
        arrput(line, pass->sides[0].points[i]);
    list_each (point, pass->sides[1].points)
        arrput(line, *point);
    polyline_cut_corners(&line, 0.25, false);
    Vec2 *points = polyline_simplified(line, SAGITTA);
    bool is_built = loops_add_through(finder->linker, points, LINK_COST);
    finder->mountain.map = finder->linker->map;
    arrfree(points);
    arrfree(line);
    return is_built;
}

static bool try_batch(PassFinder *finder)
{
    Pass passes[BATCH] = {0};
    HeapEntry *summits = find_summits(finder);
    HeapEntry *ranking = NULL;
    for (int i = 0; i < BATCH && arrlen(summits) > 0; i++) {
        passes[i] = trace_pass(finder, heap_pop(summits).item);
        double score = score_pass(finder, &passes[i]);
        if (score > -INFINITY)
            heap_push(&ranking, (HeapEntry){-score, i});
    }
    bool is_built = false;
    for (int tries = 3; tries > 0 && !is_built && arrlen(ranking) > 0; tries--)
        is_built = build(finder, &passes[heap_pop(ranking).item]);
    for (int i = 0; i < 2 * BATCH; i++)
        descent_free(&passes[i / 2].sides[i % 2]);
    arrfree(ranking);
    arrfree(summits);
    return is_built;
}

void pass_add(Linker *linker, Random *random)
{
    const PassSpec *spec = &linker->spec->pass;
    if (spec->climb == 0)
        return;
    LandRegion *region = linker->region;
    Port *ports = links_find_ports(linker);
    g_autofree float *link_costs = route_map_costs(linker->map, ports, LINK_COST);
    arrfree(ports);
    PassFinder finder = {.linker = linker,
                         .mountain = {spec, linker->map, link_costs},
                         .town = region->sites ? region->sites->centre : region->hub,
                         .is_home = region->sites && region->sites->is_home,
                         .random = {random_next(random)}};
    linker->profile = spec->profile;
    linker->profile.name = road_name_with(&linker->spec->names, spec->endings, random);
    for (int i = 0; i < (finder.is_home ? HOME_BATCHES : 1) && !region->has_pass; i++)
        region->has_pass = try_batch(&finder);
    linker->profile = linker->spec->country;
}
