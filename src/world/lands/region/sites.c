#include "world/lands/region/sites.h"

#include <glib.h>

#include "core/geometry/rotation.h"
#include "core/list.h"
#include "core/min_heap.h"
#include "world/lands/region/gates.h"
#include "world/model/stream.h"

// Metres.
#define SHORT_BRIDGES 200.0 // of water in all, on the way from the hub
#define LEAST_HEIGHT 1.5    // of ground that is built on
#define TOWN_GAP 330.0      // between the circles of two towns
#define CANDIDATE_STEP 128.0
#define LOW_SHORE 6.0      // high, at most
#define FAIRWAY_DEPTH 0.5  // of the way from a harbour to the open sea
#define STRAIT_REACH 900.0 // from a city's centre to the nearer end of its bridge
#define APPROACH 192.0     // of land in line with a bridge, beyond each end
#define APPROACH_RISE 42.0 // at most
#define CHANNEL 290.0      // of water to each side of a bridge's middle

static const ValueRange CITY_MOTORWAY = {0.36, 0.6}; // radii from its centre to the corridor

#define SAMPLE_RINGS 5
#define STRAIT_DIRECTIONS 24
#define HILLSIDE 0.12 // grade, at least
#define LEAST_SCORE 0.55

typedef enum { SOIL_WATER, SOIL_UNFIT, SOIL_FIT } Soil;

typedef struct {
    const SiteSpec *spec;
    const HeightGrid *grid;
    const MotorwayPlan *motorway;
    Aabb bounds;                                   // within the region's margin
    uint8_t soil[HEIGHT_GRID_POINTS];              // a Soil for each point
    Vec2 samples[SAMPLE_RINGS * SAMPLE_RINGS * 4]; // spread evenly over a unit circle
    bool is_hillside[HEIGHT_GRID_POINTS];
    bool open_sea[HEIGHT_GRID_POINTS]; // it is water that reaches the region's edge
    SiteSurvey found;
} Surveyor;

// What a circle holds.
typedef struct {
    double water, land; // shares of it; that land is fit to build on
    double slopes;      // the share that is such land, and a hillside
    double relief;      // metres, of that land
} CircleSurvey;

static double height_near(const Surveyor *surveyor, Vec2 position)
{
    return surveyor->grid->heights[height_grid_nearest(surveyor->grid, position)];
}

static Soil soil_near(const Surveyor *surveyor, Vec2 position)
{
    return surveyor->soil[height_grid_nearest(surveyor->grid, position)];
}

// Spreads from the hub, counting the metres of water that are crossed.
static void classify_soil(Surveyor *surveyor, Vec2 hub)
{
    const HeightGrid *grid = surveyor->grid;
    g_autofree bool *seen = g_new0(bool, HEIGHT_GRID_POINTS);
    for (int point = 0; point < HEIGHT_GRID_POINTS; point++)
        surveyor->soil[point] = grid->heights[point] < SEA_LEVEL ? SOIL_WATER : SOIL_UNFIT;
    HeapEntry *heap = NULL;
    heap_push(&heap, (HeapEntry){0, height_grid_nearest(grid, hub)});
    while (arrlen(heap) > 0 && heap[0].cost <= SHORT_BRIDGES) {
        HeapEntry next = heap_pop(heap);
        if (aabb_distance(surveyor->bounds, height_grid_position(grid, next.item)) > 0)
            continue;
        if (grid->heights[next.item] > LEAST_HEIGHT &&
            grid->heights[next.item] < surveyor->spec->max_height && !grid->is_loose[next.item] &&
            height_grid_grade(grid, next.item) < surveyor->spec->max_grade)
            surveyor->soil[next.item] = SOIL_FIT;
        surveyor->is_hillside[next.item] = height_grid_grade(grid, next.item) > HILLSIDE;
        int neighbours[8], count = height_grid_neighbours(next.item, neighbours);
        for (int i = 0; i < count / 2; i++) {
            double water = surveyor->soil[neighbours[i]] == SOIL_WATER ? HEIGHT_GRID_STEP : 0;
            if (!seen[neighbours[i]])
                heap_push(&heap, (HeapEntry){next.cost + water, neighbours[i]});
            seen[neighbours[i]] = true;
        }
    }
    arrfree(heap);
}

static void find_open_sea(Surveyor *surveyor)
{
    int *waiting = NULL;
    for (int point = 0; point < HEIGHT_GRID_POINTS; point++)
        if (aabb_distance(surveyor->bounds, height_grid_position(surveyor->grid, point)) > 0)
            arrput(waiting, point);
    while (arrlen(waiting) > 0) {
        int point = arrpop(waiting), neighbours[8];
        if (surveyor->open_sea[point] || surveyor->grid->heights[point] > SEA_LEVEL - FAIRWAY_DEPTH)
            continue;
        surveyor->open_sea[point] = true;
        for (int i = height_grid_neighbours(point, neighbours) / 2 - 1; i >= 0; i--)
            arrput(waiting, neighbours[i]);
    }
    arrfree(waiting);
}

// Vogel's spiral.
static void spread_samples(Surveyor *surveyor)
{
    const double golden_turn = 0.381966;
    const int count = G_N_ELEMENTS(surveyor->samples);
    for (int i = 0; i < count; i++)
        surveyor->samples[i] =
            vec2_scale(vec2_from_turns(i * golden_turn), sqrt((i + 0.5) / count));
}

static CircleSurvey survey_circle(const Surveyor *surveyor, Vec2 centre, double radius)
{
    const int count = G_N_ELEMENTS(surveyor->samples);
    int soils[SOIL_FIT + 1] = {0}, slopes = 0;
    double top = 0, bottom = TERRAIN_MAX_HEIGHT;
    for (int i = 0; i < count; i++) {
        int point = height_grid_nearest(surveyor->grid,
                                        vec2_add_scaled(centre, surveyor->samples[i], radius));
        soils[surveyor->soil[point]]++;
        if (surveyor->soil[point] == SOIL_FIT) {
            slopes += surveyor->is_hillside[point];
            top = fmax(top, surveyor->grid->heights[point]);
            bottom = fmin(bottom, surveyor->grid->heights[point]);
        }
    }
    return (CircleSurvey){.water = (double)soils[SOIL_WATER] / count,
                          .land = (double)soils[SOIL_FIT] / count,
                          .slopes = (double)slopes / count,
                          .relief = top - bottom};
}

// Metres from a point to the first ground that is wet, or dry, or else more than `reach`.
static double run_until(const Surveyor *surveyor, Vec2 from, Vec2 way, bool wet, double reach)
{
    const double step = HEIGHT_GRID_STEP / 2;
    double run = step;
    while (run <= reach &&
           (soil_near(surveyor, vec2_add_scaled(from, way, run)) == SOIL_WATER) != wet)
        run += step;
    return run;
}

static bool has_open_water(const Surveyor *surveyor, const TownSite *site, Vec2 shore, Vec2 way)
{
    if (surveyor->spec->open_water == 0)
        return true;
    double room = fmax(surveyor->spec->open_water, 0.55 * site->radius);
    Vec2 offing = vec2_add_scaled(shore, way, room / 2);
    bool is_landlocked = !surveyor->open_sea[height_grid_nearest(surveyor->grid, offing)];
    return run_until(surveyor, shore, way, false, room) > room &&
           !(surveyor->spec->needs_fairway && is_landlocked) &&
           survey_circle(surveyor, offing, room / 2).water >= 0.85;
}

// Looks for a low shore near a site's centre, with open water beyond.
static void find_shore(const Surveyor *surveyor, TownSite *site)
{
    double least = fmin(surveyor->spec->shore_reach, site->radius);
    for (int i = 0; i < STRAIT_DIRECTIONS; i++) {
        Vec2 way = vec2_from_turns((double)i / STRAIT_DIRECTIONS);
        double run = run_until(surveyor, site->centre, way, true, least);
        Vec2 shore = vec2_add_scaled(site->centre, way, run);
        Vec2 behind = vec2_add_scaled(shore, way, -1.5 * HEIGHT_GRID_STEP);
        if (run >= least || height_near(surveyor, behind) > LOW_SHORE ||
            !has_open_water(surveyor, site, shore, way))
            continue;
        least = run;
        site->is_coastal = true;
        site->shore = shore;
        site->seaward = way;
    }
}

// A motorway passes through the edge of a city, and outside any other town.
static bool suits_motorway(const MotorwayPlan *motorway, const TownSite *site)
{
    double radii = motorway_clearance(motorway, site->centre) / site->radius;
    return motorway->exists && site->character == TOWN_CITY
               ? radii > CITY_MOTORWAY.low && radii < CITY_MOTORWAY.high
               : radii > 1;
}

static bool has_room(const Surveyor *surveyor, const TownSite *site)
{
    list_each (other, surveyor->found.sites)
        if (vec2_distance(other->centre, site->centre) < other->radius + site->radius + TOWN_GAP)
            return false;
    return aabb_distance(aabb_grow(surveyor->bounds, -site->radius - REGION_MARGIN),
                         site->centre) == 0;
}

// Also finds the site's shore. 0 if it will not do.
static double score_site(const Surveyor *surveyor, const SiteKind *kind, TownSite *site)
{
    if (soil_near(surveyor, site->centre) != SOIL_FIT || !has_room(surveyor, site) ||
        !suits_motorway(surveyor->motorway, site))
        return 0;
    CircleSurvey whole = survey_circle(surveyor, site->centre, site->radius);
    if (whole.land < kind->least_land || whole.slopes < kind->least_slopes ||
        whole.water < kind->water.low || whole.water > kind->water.high)
        return 0;
    CircleSurvey core = survey_circle(surveyor, site->centre, 0.3 * site->radius);
    if (whole.water > 0)
        find_shore(surveyor, site);
    if (core.land < 0.7 || (kind->needs_shore && !site->is_coastal))
        return 0;
    return 0.5 * (whole.land / (1 - whole.water) + core.land) -
           0.25 * fabs(whole.relief / kind->relief - 1) +
           (site->is_coastal ? kind->shore_bonus : 0);
}

static void add_best_site(Surveyor *surveyor, const SiteKind *kind, Random *random)
{
    const int across = (int)(REGION_SIDE_METRES / CANDIDATE_STEP);
    TownSite best = {0};
    double best_score = LEAST_SCORE, radius = range_pick(kind->radius, random);
    for (int i = 0; i < across * across; i++) {
        int column = i % across, row = i / across;
        Vec2 place = {column, row};
        place.x += random_real(random, 0, 1);
        place.z += random_real(random, 0, 1);
        TownSite site = {.character = kind->character,
                         .centre = vec2_add_scaled(surveyor->grid->corner, place, CANDIDATE_STEP),
                         .radius = radius,
                         .seed = random_next(random)};
        double score = random_real(random, 0.85, 1) * score_site(surveyor, kind, &site);
        if (score > best_score)
            best = site;
        best_score = fmax(best_score, score);
    }
    if (best.radius > 0)
        arrput(surveyor->found.sites, best);
}

// Whether a road could run on from the end of a bridge, into a country worth the crossing.
static bool has_approach(const Surveyor *surveyor, Vec2 end, Vec2 way)
{
    Vec2 beyond = vec2_add_scaled(end, way, APPROACH);
    return aabb_distance(aabb_grow(surveyor->bounds, -APPROACH), beyond) == 0 &&
           run_until(surveyor, end, way, true, APPROACH) > APPROACH &&
           height_near(surveyor, beyond) < APPROACH_RISE &&
           survey_circle(surveyor, beyond, APPROACH).water < 0.15;
}

// From a dry point, across the water next to it. 0 if it will not do.
static double score_strait(const Surveyor *surveyor, Vec2 from, Vec2 way, Strait *strait)
{
    ValueRange span = surveyor->spec->strait;
    Vec2 first = vec2_add_scaled(from, way, HEIGHT_GRID_STEP);
    if (!surveyor->open_sea[height_grid_nearest(surveyor->grid, first)])
        return 0;
    double length = HEIGHT_GRID_STEP + run_until(surveyor, first, way, false, span.high);
    if (length < span.low || length > span.high)
        return 0;
    *strait = (Strait){true, {from, vec2_add_scaled(from, way, length)}};
    Vec2 middle = vec2_add_scaled(from, way, length / 2), back = vec2_scale(way, -1);
    if (run_until(surveyor, middle, vec2_right(way), false, CHANNEL) <= CHANNEL ||
        run_until(surveyor, middle, vec2_right(back), false, CHANNEL) <= CHANNEL ||
        !has_approach(surveyor, from, back) || !has_approach(surveyor, strait->ends[1], way))
        return 0;
    // High banks need no long ramps.
    double banks[] = {height_near(surveyor, vec2_add_scaled(from, back, APPROACH / 2)),
                      height_near(surveyor, vec2_add_scaled(strait->ends[1], way, APPROACH / 2))};
    return 3 + fmin(banks[0], 16) / 16 + fmin(banks[1], 16) / 16 - fabs(banks[0] - banks[1]) / 30 -
           fabs(2 * length / (span.low + span.high) - 1);
}

static void find_strait(Surveyor *surveyor, const TownSite *city)
{
    double best = 0;
    for (int point = 0; point < HEIGHT_GRID_POINTS; point++) {
        Vec2 from = height_grid_position(surveyor->grid, point);
        double distance = vec2_distance(from, city->centre);
        // The harbour keeps its open water.
        if (distance > STRAIT_REACH || surveyor->soil[point] == SOIL_WATER ||
            vec2_distance(from, city->shore) < CHANNEL)
            continue;
        for (int i = 0; i < STRAIT_DIRECTIONS; i++) {
            Strait strait = {0};
            Vec2 way = vec2_from_turns((double)i / STRAIT_DIRECTIONS);
            double score = score_strait(surveyor, from, way, &strait) - distance / STRAIT_REACH;
            if (score > best && vec2_distance(strait.ends[1], city->centre) > distance) {
                best = score;
                surveyor->found.strait = strait;
            }
        }
    }
}

SiteSurvey sites_survey(const SiteSpec *spec, const HeightGrid *grid, const MotorwayPlan *motorway,
                        Vec2 hub, uint64_t seed, Vec2i region)
{
    Random random = stream_at(seed, STREAM_SITES, region);
    bool is_home = vec2i_equal(region, (Vec2i){0, 0});
    g_autofree Surveyor *surveyor = g_new0(Surveyor, 1);
    surveyor->spec = spec;
    surveyor->grid = grid;
    surveyor->motorway = motorway;
    surveyor->bounds = aabb_grow(
        (Aabb){grid->corner, height_grid_position(grid, HEIGHT_GRID_POINTS - 1)}, -REGION_MARGIN);
    classify_soil(surveyor, hub);
    find_open_sea(surveyor);
    spread_samples(surveyor);
    for (const SiteKind *kind = spec->kinds; kind < spec->kinds + SITE_KINDS; kind++) {
        for (int i = 0; i < kind->count; i++)
            if (random_chance(&random, kind->chance) || (is_home && kind == spec->kinds))
                add_best_site(surveyor, kind, &random);
        if (kind == spec->kinds && surveyor->found.sites) {
            surveyor->found.sites[0].is_home = is_home;
            if (spec->strait.high > 0)
                find_strait(surveyor, &surveyor->found.sites[0]);
        }
    }
    return surveyor->found;
}
