// Chooses a region's landmarks, and the ground for each.
#include <glib.h>

#include "core/geometry/rotation.h"
#include "core/list.h"
#include "world/lands/landmarks/landmarks.h"
#include "world/lands/landmarks/plot.h"

// Metres.
#define ACCESS_GAP 14.0    // from a reserve to the end of its road
#define RESERVE_GAP 70.0   // between two reserves
#define MOTORWAY_GAP 130.0 // from its corridor, which leaves room for its cross roads
#define BRIDGE_GAP 60.0    // between a reserve and the long bridge
#define BRIDGE_RUN 260.0   // of road in line with that bridge, beyond each end
#define LONELY_GAP 300.0   // from any town's circle
#define LONELY_APART 900.0 // from another landmark of the kind
#define LOW_SHORE 7.0      // high, at most, where a waterfront's road ends
#define LEAST_DEPTH 0.8    // of water that boats can use
#define FAIRWAY 50.0       // of water that is wanted beyond a waterfront plot
#define LEAST_HEIGHT 1.6   // of ground that a headland is built on

#define RING_SAMPLES 12
#define SIZES 3 // that a waterfront plot is tried in
#define NO_SITE (-INFINITY)

typedef struct {
    LandRegion *region;
    const HeightGrid *grid;
    Vec2 ring[RING_SAMPLES]; // unit vectors, all round
    Random random;
} Siter;

// What is being looked for.
typedef struct {
    const LandmarkRule *rule;
    const TownSite *town; // NULL for a lonely one
    double size;          // from 0 to 1, in the rule's ranges
} Search;

// What lies on a circle.
typedef struct {
    double water;           // a share of it
    double lowest, highest; // metres
    double mean;            // metres, with water at its surface
    Vec2 seaward;           // the sum of the directions to water
} Ring;

static Ring survey_ring(const Siter *siter, Vec2 centre, double radius)
{
    Ring ring = {.lowest = INFINITY, .highest = -INFINITY};
    for (int i = 0; i < RING_SAMPLES; i++) {
        double height =
            height_grid_at(siter->grid, vec2_add_scaled(centre, siter->ring[i], radius));
        ring.lowest = fmin(ring.lowest, height);
        ring.highest = fmax(ring.highest, height);
        ring.mean += fmax(height, SEA_LEVEL) / RING_SAMPLES;
        if (height < SEA_LEVEL) {
            ring.water += 1.0 / RING_SAMPLES;
            ring.seaward = vec2_add(ring.seaward, siter->ring[i]);
        }
    }
    return ring;
}

static Plot sized_plot(const LandmarkRule *rule, double size, Vec2 ahead)
{
    return (Plot){.ahead = ahead,
                  .width = lerp(rule->width.low, rule->width.high, size),
                  .length = lerp(rule->length.low, rule->length.high, size)};
}

static Plot centred_plot(const Search *search, Vec2 centre, Vec2 ahead)
{
    Plot plot = sized_plot(search->rule, search->size, ahead);
    plot.origin = vec2_add_scaled(centre, ahead, -plot.length / 2);
    return plot;
}

static Vec2 plot_access(const Plot *plot)
{
    return plot_point(plot, -ACCESS_GAP, 0);
}

// Where a line from dry land meets the water, by bisection.
static Vec2 waterline(const LandRegion *region, Vec2 dry, Vec2 wet)
{
    for (int i = 0; i < 6; i++) {
        Vec2 middle = vec2_lerp(dry, wet, 0.5);
        *(terrain_is_wet(land_region_terrain(region, middle)) ? &wet : &dry) = middle;
    }
    return dry;
}

// 1 if a waterfront plot has low land behind it and open water in it, and less as it has not.
static double waterfront_fit(const Siter *siter, const Plot *plot)
{
    const int columns = 5, rows = 4;
    double misfit = 0;
    for (int column = 0; column < columns; column++) {
        double right = plot->width * ((double)column / (columns - 1) - 0.5);
        double behind = height_grid_at(siter->grid, plot_point(plot, 0, right));
        misfit += behind < SEA_LEVEL ? 0.06 : 0.03 * fmax(behind - 4, 0);
        for (int row = 1; row <= rows; row++) {
            double ahead = lerp(PLOT_FORESHORE, plot->length, (double)row / rows);
            double height = height_grid_at(siter->grid, plot_point(plot, ahead, right));
            if (height > -LEAST_DEPTH)
                misfit += row == 1 ? 0.05 + 0.03 * fmax(height, 0) : 0.3;
        }
        if (height_grid_at(siter->grid, plot_point(plot, plot->length + FAIRWAY, right)) >
            SEA_LEVEL)
            misfit += 0.08;
    }
    return 1 - misfit;
}

// The share of a straight line that is over water.
static double water_between(const Siter *siter, Vec2 from, Vec2 to)
{
    const int samples = 16;
    int wet = 0;
    for (int i = 0; i < samples; i++)
        wet += height_grid_at(siter->grid, vec2_lerp(from, to, (i + 0.5) / samples)) < SEA_LEVEL;
    return (double)wet / samples;
}

static double score_waterfront(const Siter *siter, const Search *search, Vec2 place, Plot *plot)
{
    if (height_grid_at(siter->grid, place) > 2 * LOW_SHORE)
        return NO_SITE;
    Vec2 nearby = survey_ring(siter, place, HEIGHT_GRID_STEP).seaward;
    if (vec2_length(nearby) < 0.5)
        return NO_SITE;
    Vec2 ahead = vec2_unit(
        vec2_add(survey_ring(siter, place, 70).seaward, survey_ring(siter, place, 110).seaward));
    Vec2 wet = vec2_add_scaled(place, ahead, 1.5 * HEIGHT_GRID_STEP);
    if (height_grid_at(siter->grid, wet) > SEA_LEVEL)
        return NO_SITE;
    Vec2 origin = vec2_add_scaled(waterline(siter->region, place, wet), ahead, -PLOT_FORESHORE);

    double best = NO_SITE;
    for (int shrunk = 0; shrunk < SIZES; shrunk++) {
        Plot tried = sized_plot(search->rule, search->size * (1 - shrunk / (SIZES - 1.0)), ahead);
        tried.origin = origin;
        double score = waterfront_fit(siter, &tried) - 0.12 * shrunk;
        if (score > best)
            *plot = tried;
        best = fmax(best, score);
    }
    double road = height_grid_at(siter->grid, plot_access(plot));
    if (road < SEA_LEVEL + 1 ||
        height_grid_at(siter->grid, plot_point(plot, -4 * ACCESS_GAP, 0)) < SEA_LEVEL)
        return NO_SITE;
    best -= 0.15 * fmax(road - LOW_SHORE / 2, 0);
    if (search->town)
        best -= 4 * water_between(siter, plot_access(plot), search->town->centre);
    if (!search->rule->is_needed && (best < 0.55 || road > LOW_SHORE))
        return NO_SITE;
    return best + 1.5 * survey_ring(siter, plot_centre(plot), 350).water;
}

static double score_headland(const Siter *siter, const Search *search, Vec2 place, Plot *plot)
{
    Ring near = survey_ring(siter, place, 75);
    if (near.water < 0.3)
        return NO_SITE;
    Ring foot = survey_ring(siter, place, search->rule->width.high / 2);
    Ring far = survey_ring(siter, place, 220), horizon = survey_ring(siter, place, 520);
    Vec2 seaward = vec2_add(near.seaward, far.seaward);
    if (foot.lowest < LEAST_HEIGHT || foot.highest - foot.lowest > 10 || vec2_length(seaward) < 1)
        return NO_SITE;
    *plot = centred_plot(search, place, vec2_unit(seaward));
    for (int step = 1; step <= 8; step++)
        if (height_grid_at(siter->grid, plot_point(plot, -2 * ACCESS_GAP * step, 0)) < LEAST_HEIGHT)
            return NO_SITE;
    double exposure = near.water + far.water + horizon.water;
    return exposure > (search->town ? 1.1 : 1.6) ? exposure + fmin(foot.lowest, 25) / 60 : NO_SITE;
}

static double score_summit(const Siter *siter, const Search *search, Vec2 place, Plot *plot)
{
    const double least_rise = 4; // metres above the ground round about
    double height = height_grid_at(siter->grid, place);
    Ring foot = survey_ring(siter, place, 0.6 * search->rule->width.high);
    if (foot.lowest < LEAST_HEIGHT || foot.mean > height || foot.highest - foot.lowest > 22)
        return NO_SITE;
    Ring hill = survey_ring(siter, place, 260);
    if (height - hill.mean < least_rise)
        return NO_SITE;

    // The gate is on the gentlest side, and the town's if it can be.
    Vec2 home = search->town ? search->town->centre : siter->region->hub;
    Vec2 homewards = vec2_unit(vec2_sub(home, place)), gate = homewards;
    double best = NO_SITE;
    for (int i = 0; i < RING_SAMPLES; i++) {
        Vec2 way = siter->ring[i];
        double ease = 6 * vec2_dot(way, homewards) -
                      fabs(height - height_grid_at(siter->grid, vec2_add_scaled(place, way, 120)));
        if (ease > best)
            gate = way;
        best = fmax(best, ease);
    }
    *plot = centred_plot(search, place, vec2_scale(gate, -1));
    return (height - hill.mean) / 25 + fmin(height, 130) / 90 - (foot.highest - foot.lowest) / 20;
}

static double score_plain(const Siter *siter, const Search *search, Vec2 place, Plot *plot)
{
    double reach = fmax(search->rule->width.high, search->rule->length.high) / 2;
    double most_fall = search->rule->rows ? 0.16 * reach : 4 + 0.07 * reach; // metres
    Ring foot = survey_ring(siter, place, reach + ACCESS_GAP);
    double fall = fmax(foot.highest, height_grid_at(siter->grid, place)) - foot.lowest;
    if (foot.lowest < LEAST_HEIGHT || fall > most_fall)
        return NO_SITE;
    Vec2 home = search->town ? search->town->centre : siter->region->hub;
    *plot = centred_plot(search, place, vec2_unit(vec2_sub(place, home)));
    Random luck = stream_at(siter->random.state, STREAM_LANDMARKS, nearest_decimetres(place));
    return random_real(&luck, 0, 0.35) - 0.3 * fall / most_fall -
           (search->town ? 0 : vec2_distance(place, home) / 2500 + foot.mean / 150);
}

// A unit vector, up the ground's mean slope within so many metres.
static Vec2 uphill(const Siter *siter, Vec2 place, double radius)
{
    Vec2 sum = {0};
    for (int i = 0; i < RING_SAMPLES; i++)
        sum = vec2_add_scaled(
            sum, siter->ring[i],
            height_grid_at(siter->grid, vec2_add_scaled(place, siter->ring[i], radius)));
    return vec2_unit(sum);
}

static double score_slope(const Siter *siter, const Search *search, Vec2 place, Plot *plot)
{
    const double ideal = 0.3, steepest = 0.4; // grades
    *plot = centred_plot(search, place, uphill(siter, place, search->rule->length.low / 2));
    double foot = height_grid_at(siter->grid, plot->origin);
    double grade =
        (height_grid_at(siter->grid, plot_point(plot, plot->length, 0)) - foot) / plot->length;
    double run_out = height_grid_at(siter->grid, plot_point(plot, 0.2 * plot->length, 0)) - foot;
    if (foot < LEAST_HEIGHT || grade > steepest || run_out < 0 || run_out > 5)
        return NO_SITE;
    return -4 * fabs(grade - ideal);
}

// The highest that water could stand behind a dam, and stay within its plot.
static double reservoir_level(const Siter *siter, const Plot *plot)
{
    const int samples = 14;
    const double margin = 5; // metres, for the ground between the samples
    double rim = INFINITY;
    for (int i = 0; i <= samples; i++) {
        double share = (double)i / samples, ahead = lerp(DAM_SET_BACK, plot->length, share);
        Vec2 places[] = {plot_point(plot, ahead, -plot->width / 2),
                         plot_point(plot, ahead, plot->width / 2),
                         plot_point(plot, plot->length, (share - 0.5) * plot->width)};
        for (size_t k = 0; k < G_N_ELEMENTS(places); k++)
            rim = fmin(rim, height_grid_at(siter->grid, places[k]));
    }
    return rim - DAM_FREEBOARD - margin;
}

static double score_gully(const Siter *siter, const Search *search, Vec2 place, Plot *plot)
{
    const double least_depth = 16, most_depth = 60, least_reach = 96; // metres
    double bed = height_grid_at(siter->grid, place);
    if (bed < 4 * LEAST_HEIGHT ||
        survey_ring(siter, place, search->rule->width.low / 2).mean < bed + least_depth)
        return NO_SITE;
    *plot = sized_plot(search->rule, search->size, uphill(siter, place, search->rule->width.low));
    plot->origin = vec2_add_scaled(place, plot->ahead, -DAM_SET_BACK);
    double depth = reservoir_level(siter, plot) - bed;
    double upstream = height_grid_at(siter->grid, plot_point(plot, DAM_SET_BACK + least_reach, 0));
    if (depth < least_depth || depth > most_depth || upstream > bed + depth - LEAST_HEIGHT)
        return NO_SITE;
    return depth / 30 - bed / 200 - vec2_distance(place, siter->region->hub) / 4000;
}

static bool is_within_reach(const LandRegion *region, const Search *search, Vec2 place)
{
    if (search->town) {
        double radii = vec2_distance(place, search->town->centre) / search->town->radius;
        return radii >= search->rule->distance.low && radii <= search->rule->distance.high;
    }
    list_each (site, region->sites)
        if (vec2_distance(place, site->centre) < site->radius + LONELY_GAP)
            return false;
    return true;
}

// Whether a river or a lake is cut into a plot, or the ground before it.
static bool has_waterway(const LandRegion *region, const Plot *plot)
{
    const int columns = 7, rows = 4;
    for (int i = 0; i < columns * rows; i++) {
        int column = i % columns, row = i / columns;
        Vec2 place =
            plot_point(plot, lerp(-2 * ACCESS_GAP, fmin(plot->length, 90), row / (rows - 1.0)),
                       plot->width * (column / (columns - 1.0) - 0.5));
        TerrainPoint ground = land_region_terrain(region, place);
        if (terrain_is_wet(ground) && landform_height(region->landform, place) > SEA_LEVEL)
            return true;
    }
    return false;
}

static bool is_free(const LandRegion *region, const Search *search, const Plot *plot)
{
    ConvexPolygon outline = plot_outline(plot);
    Aabb inner = aabb_grow(region->bounds, -REGION_MARGIN - RESERVE_GAP);
    for (int i = 0; i < outline.count; i++)
        if (aabb_distance(inner, outline.corners[i]) > 0 ||
            motorway_clearance(&region->motorway, outline.corners[i]) < MOTORWAY_GAP)
            return false;
    list_each (other, region->reserves)
        if (convex_overlaps(&outline, &other->outline, RESERVE_GAP) ||
            (other->kind == search->rule->kind && search->rule->is_sight &&
             vec2_distance(other->access, plot->origin) < LONELY_APART))
            return false;
    // Roads meet at these.
    list_each (site, region->sites)
        if (polygon_distance(outline.corners, outline.count, site->centre) < BRIDGE_GAP)
            return false;
    if (polygon_distance(outline.corners, outline.count, region->hub) < BRIDGE_GAP)
        return false;
    if (!region->strait.exists)
        return true;
    const Vec2 *ends = region->strait.ends;
    Vec2 way = vec2_unit(vec2_sub(ends[1], ends[0]));
    Interval crossed = convex_clip_segment(&outline, vec2_add_scaled(ends[0], way, -BRIDGE_RUN),
                                           vec2_add_scaled(ends[1], way, BRIDGE_RUN), BRIDGE_GAP);
    return crossed.enter > crossed.leave;
}

// False if no ground will do.
static bool reserve_best(Siter *siter, const LandmarkRule *rule, TownSite *town)
{
    static double (*const SCORES[])(const Siter *, const Search *, Vec2, Plot *) = {
        [SETTING_WATERFRONT] = score_waterfront, [SETTING_HEADLAND] = score_headland,
        [SETTING_SUMMIT] = score_summit,         [SETTING_PLAIN] = score_plain,
        [SETTING_SLOPE] = score_slope,           [SETTING_GULLY] = score_gully,
    };
    LandRegion *region = siter->region;
    Search search = {rule, town, random_real(&siter->random, 0.3, 1)};
    Plot best = {0};
    double best_score = NO_SITE;
    // The whole region is searched more coarsely than one town.
    for (int point = 0; point < HEIGHT_GRID_POINTS; point += town ? 1 : 2) {
        if (siter->grid->heights[point] <= SEA_LEVEL || siter->grid->is_loose[point])
            continue;
        Vec2 place = height_grid_position(siter->grid, point);
        if (!is_within_reach(region, &search, place))
            continue;
        Plot plot = {0};
        double score = SCORES[rule->setting](siter, &search, place, &plot);
        if (town)
            score -= 0.6 * vec2_distance(place, town->centre) / town->radius;
        if (score > best_score && is_free(region, &search, &plot) && !has_waterway(region, &plot)) {
            best = plot;
            best_score = score;
        }
    }
    if (best.width == 0)
        return false;
    arrput(region->reserves,
           ((Reserve){rule->kind, plot_outline(&best), plot_access(&best), rule->is_paved,
                      rule->setting == SETTING_GULLY ? reservoir_level(siter, &best) : 0}));
    if (town && rule->setting == SETTING_WATERFRONT && !rule->is_sight) {
        town->shore = plot_point(&best, PLOT_FORESHORE, 0);
        town->seaward = best.ahead;
    }
    return true;
}

static int count_rules(const LandmarkSpec *spec)
{
    int count = 0;
    while (count < LANDMARK_RULES && spec->rules[count].width.high > 0)
        count++;
    return count;
}

static void reserve_for_town(Siter *siter, const LandmarkSpec *spec, TownSite *town)
{
    const int count = count_rules(spec);
    bool passed_over[LANDMARK_RULES] = {0};
    int sights = 0;
    for (int i = 0; i < count; i++) {
        const LandmarkRule *rule = &spec->rules[i];
        if (rule->setting == SETTING_WATERFRONT && !town->is_coastal)
            continue;
        passed_over[i] = !random_chance(&siter->random, rule->chances[town->character]);
        if (!passed_over[i] && reserve_best(siter, rule, town))
            sights += rule->is_sight;
    }
    int first = random_int(&siter->random, 0, LANDMARK_RULES - 1);
    for (int i = 0; town->is_home && sights < spec->home_sights && i < count; i++) {
        int rule = (first + i) % count;
        if (passed_over[rule] && spec->rules[rule].is_sight)
            sights += reserve_best(siter, &spec->rules[rule], town);
    }
}

void landmarks_reserve(const LandmarkSpec *spec, LandRegion *region)
{
    if (arrlen(region->gates) == 0)
        return;
    Siter siter = {region, region->grid, .random = land_region_random(region, STREAM_LANDMARKS)};
    for (int i = 0; i < RING_SAMPLES; i++)
        siter.ring[i] = vec2_from_turns((double)i / RING_SAMPLES);
    list_each (town, region->sites)
        reserve_for_town(&siter, spec, town);
    for (int i = 0; i < count_rules(spec); i++)
        if (random_chance(&siter.random, spec->rules[i].lonely_chance))
            reserve_best(&siter, &spec->rules[i], NULL);
}
