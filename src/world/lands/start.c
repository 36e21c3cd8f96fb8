#include "world/lands/start.h"

#include <limits.h>

#include "core/geometry/polyline.h"
#include "core/geometry/rotation.h"

// Metres.
static const struct {
    double reach;         // from the town's centre, so that the country round both is much the same
    double setback;       // from the junction behind the car
    double least_room;    // to the junction ahead
    double behind;        // of straight road, for the camera
    double ahead, most;   // likewise, at least and at best
    double step, spacing; // between probes of that, and between the places that are tried
} STREET = {.reach = 480,
            .setback = 24,
            .least_room = 34,
            .behind = 20,
            .ahead = 80,
            .most = 300,
            .step = 10,
            .spacing = 50};

static const struct {
    double eye;         // metres above the road
    double roofs;       // metres above the ground, in town
    double shore;       // metres before the water that have no buildings
    double reach, step; // metres
    double spread;      // turns to each side
} VIEW = {.eye = 3.5, .roofs = 13, .shore = 110, .reach = 1400, .step = 25, .spread = 0.08};

#define COUNTRY_LENGTH 120.0 // metres of road, at least

// A car in its lane.
typedef struct {
    Vec2 position, forward;
    double height;
} Placement;

typedef struct {
    const LandRegion *region;
    const Tile *tile;
    int *hits; // scratch
} StartFinder;

static Placement place_on(const Road *road, double distance, bool reversed)
{
    double along = reversed ? road->length - distance : distance;
    Vec2 run =
        vec2_sub(polyline_point(road->points, along + 2), polyline_point(road->points, along - 2));
    Vec2 forward = vec2_unit(vec2_scale(run, reversed ? -1 : 1));
    return (Placement){vec2_add_scaled(polyline_point(road->points, along), vec2_right(forward),
                                       road->lane_width / 2),
                       forward, road_height_at(road, along)};
}

static bool is_on_tarmac(StartFinder *finder, Vec2 point)
{
    aabb_tree_query(&finder->tile->road_tree, aabb_around(point, 0), INT_MAX, &finder->hits);
    list_each (hit, finder->hits) {
        const Road *road = &finder->tile->roads[*hit];
        if (polyline_distance(road->points, point) < road->width / 2)
            return true;
    }
    return false;
}

// Metres that a car could go with its wheels straight, up to `most`.
static double straight_run(StartFinder *finder, Vec2 from, Vec2 way, double most)
{
    double run = 0;
    while (run < most && is_on_tarmac(finder, vec2_add_scaled(from, way, run + STREET.step)))
        run += STREET.step;
    return run;
}

// About the radians of the picture's height that water takes, along a line of sight. The first
// `open` metres of it have no buildings.
static double water_in_view(const StartFinder *finder, Placement place, Vec2 way, double open)
{
    double horizon = -INFINITY, water = 0, eye = place.height + VIEW.eye;
    for (int i = 1; i * VIEW.step <= VIEW.reach; i++) {
        double distance = i * VIEW.step;
        double ground = landform_height(finder->region->landform,
                                        vec2_add_scaled(place.position, way, distance));
        Vec2 beyond = vec2_add_scaled(place.position, way, distance + VIEW.shore);
        bool is_built = distance > open && ground > SEA_LEVEL &&
                        landform_height(finder->region->landform, beyond) > SEA_LEVEL;
        double top = fmax(ground, SEA_LEVEL) + (is_built ? VIEW.roofs : 0);
        double slope = (top - eye) / distance;
        if (ground < SEA_LEVEL && i > 1)
            water += fmax(slope - horizon, 0);
        horizon = fmax(horizon, slope);
    }
    return water;
}

static double landmarks_in_view(const Tile *tile, Placement place)
{
    double sum = 0;
    list_each (landmark, tile->landmarks) {
        Vec2 way = vec2_sub(landmark->pose.position, place.position);
        if (landmark->name && vec2_length(way) < VIEW.reach)
            sum += smoothstep(0.94, 0.995, vec2_dot(vec2_unit(way), place.forward));
    }
    return fmin(sum, 1.5);
}

// A street that runs down to the sea, or along it, with a landmark ahead, is best.
static double score_street(StartFinder *finder, const Road *road, Placement place)
{
    double run = straight_run(finder, place.position, place.forward, STREET.most);
    if (run < STREET.ahead || straight_run(finder, place.position, vec2_scale(place.forward, -1),
                                           STREET.behind) < STREET.behind)
        return 0.1 * run / STREET.most;
    double ahead = water_in_view(finder, place, place.forward, run), aside = 0;
    for (int side = -1; side <= 1; side += 2)
        aside +=
            water_in_view(finder, place, vec2_turned(place.forward, side * VIEW.spread), VIEW.step);
    double view = 0.9 * smoothstep(0, 0.12, ahead) + smoothstep(0, 0.07, aside);
    return 0.2 + 0.5 * run / STREET.most + 0.12 * road->lanes[0] +
           view * (1 + 0.45 * landmarks_in_view(finder->tile, place));
}

static bool is_plain(const Road *road)
{
    return !road->bridges && !road->roundabout && road->lanes[0] > 0 && road->lanes[1] > 0;
}

static Placement town_start(const LandRegion *region, const Tile *tile)
{
    StartFinder finder = {region, tile};
    Random random = land_region_random(region, STREAM_START);
    Placement best = place_on(tile->roads, tile->roads->length / 2, false);
    double most = 0;
    list_each (road, tile->roads) {
        if ((road->kind != ROAD_STREET && road->kind != ROAD_AVENUE) || !is_plain(road))
            continue;
        int stops =
            (int)floor((road->length - STREET.setback - STREET.least_room) / STREET.spacing) + 1;
        for (int i = 0; i < 2 * stops; i++) {
            Placement place =
                place_on(road, STREET.setback + i % stops * STREET.spacing, i >= stops);
            if (vec2_distance(place.position, region->sites[0].centre) > STREET.reach)
                continue;
            double score = random_real(&random, 0.85, 1) * score_street(&finder, road, place);
            best = score > most ? place : best;
            most = fmax(most, score);
        }
    }
    arrfree(finder.hits);
    return best;
}

// On the nearest long country road, heading out of town.
static Placement country_start(const Tile *tile, Placement town)
{
    Placement best = town;
    double least = INFINITY;
    list_each (road, tile->roads) {
        if (road->kind != ROAD_COUNTRY || !is_plain(road) || road->length < COUNTRY_LENGTH)
            continue;
        for (int reversed = 0; reversed < 2; reversed++) {
            Placement place = place_on(road, COUNTRY_LENGTH / 2, reversed);
            double cost = vec2_distance(place.position, town.position) -
                          fmin(road->length, 5 * COUNTRY_LENGTH);
            best = cost < least ? place : best;
            least = fmin(least, cost);
        }
    }
    return best;
}

void starts_place(WorldSource *source, const LandRegion *region, const Tile *home)
{
    Placement town = town_start(region, home), country = country_start(home, town);
    source->start = source->fly_in_start = (Pose){town.position, vec2_heading(town.forward)};
    source->country_start = (Pose){country.position, vec2_heading(country.forward)};
}
