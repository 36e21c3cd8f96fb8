#include "world/lands/start.h"

#include <limits.h>

#include "core/geometry/polyline.h"
#include "world/lands/vista.h"

// Metres.
static const struct {
    double reach;         // from the town's centre, so that the country round both is much the same
    double setback;       // from the junction behind the car
    double least_room;    // to the junction ahead
    double behind;        // of straight road, for the camera
    double ahead, most;   // likewise, at least and at best
    double step, spacing; // between probes of that, and between the places that are tried
} STREET = {.reach = 520,
            .setback = 24,
            .least_room = 34,
            .behind = 20,
            .ahead = 80,
            .most = 300,
            .step = 10,
            .spacing = 30};

// What each adds to a street's score, at its best.
static const struct {
    double clear; // for having the least straight road at all
    double run, lane;
    double ahead, aside; // scenery, at the end of the street and beside it
    double landmarks, shops;
    double works; // what each in the foreground adds to its divisor
} SCORE = {.clear = 0.2,
           .run = 0.5,
           .lane = 0.08,
           .ahead = 1,
           .aside = 0.8,
           .landmarks = 0.9,
           .shops = 0.5,
           .works = 1.5};

// How much of each is the best.
static const struct {
    double ahead, aside; // radians of scenery
    double landmarks;
    int shops;
} PLENTY = {.ahead = 0.07, .aside = 0.12, .landmarks = 1.4, .shops = 5};

static const double GLANCES[] = {0.04, 0.08}; // turns to each side

#define COUNTRY_LENGTH 120.0 // metres of road, at least

typedef struct {
    const HomeSpec *spec;
    const Tile *tile;
    Vista *vista;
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

static double scenery(const StartFinder *finder, Placement place, double turns)
{
    Sighting seen = vista_sight(finder->vista, place, turns);
    return seen.water + finder->spec->peak_appeal * seen.peaks;
}

// A shopping street that runs towards water or peaks, or beside them, with a landmark ahead, is
// best.
static double score_street(StartFinder *finder, const Road *road, Placement place)
{
    double run = straight_run(finder, place.position, place.forward, STREET.most);
    if (run < STREET.ahead || straight_run(finder, place.position, vec2_scale(place.forward, -1),
                                           STREET.behind) < STREET.behind)
        return 0;
    const Vista *vista = finder->vista;
    double aside = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(GLANCES); i++)
        aside += scenery(finder, place, GLANCES[i]) + scenery(finder, place, -GLANCES[i]);
    double score =
        SCORE.clear + SCORE.run * run / STREET.most + SCORE.lane * road->lanes[0] +
        SCORE.ahead * smoothstep(0, PLENTY.ahead, scenery(finder, place, 0)) +
        SCORE.aside * smoothstep(0, PLENTY.aside, aside) +
        SCORE.landmarks * fmin(vista_landmarks(vista, place), PLENTY.landmarks) +
        SCORE.shops * smoothstep(0, PLENTY.shops, vista_count_buildings(vista, place, USE_SHOPS));
    return score / (1 + SCORE.works * vista_count_buildings(vista, place, USE_WORKS));
}

static bool is_plain(const Road *road)
{
    return !road->bridges && !road->roundabout && road->lanes[0] > 0 && road->lanes[1] > 0;
}

static Placement town_start(const HomeSpec *spec, const LandRegion *region, const Lots *lots,
                            const Tile *tile)
{
    StartFinder finder = {spec, tile, vista_new(region, lots, tile, region->sites[0].centre)};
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
            if (score > most && home_suits_start(spec, region->landform, place.position)) {
                best = place;
                most = score;
            }
        }
    }
    vista_free(finder.vista);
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

void starts_place(WorldSource *source, const HomeSpec *spec, const LandRegion *region,
                  const Lots *lots, const Tile *home)
{
    Placement town = town_start(spec, region, lots, home), country = country_start(home, town);
    source->start = source->fly_in_start = (Pose){town.position, vec2_heading(town.forward)};
    source->country_start = (Pose){country.position, vec2_heading(country.forward)};
}
