#include "city/discoveries/carrots.h"

#include "city/discoveries/run_up.h"
#include "city/discoveries/scoring.h"
#include "core/geometry/polyline.h"
#include "core/list.h"
#include "traffic/lanes.h"
#include "world/kerbside/roadside.h"
#include "world/terrain.h"

#define PLACES_COMPARED 32 // at most; with fewer, a try may escape a place that has failed before

// A probe goes straight out from the kerb, as far as a car could. Metres.
static const struct {
    double step;              // along one, and between two
    double frontage;          // each way along the road, that is probed
    double shortest, longest; // from the kerb to a carrot
    double room;              // from any solid
    double flank;             // within which walls on both sides make an alley
    double headroom;          // under an arch
    double rise;              // in a step, at most
    double shy;               // of water
    double seclusion;         // from any road, beyond which a place is hidden no better
} PROBE = {.step = 2,
           .frontage = 36,
           .shortest = 9,
           .longest = 52,
           .room = 1.55,
           .flank = 5.5,
           .headroom = 3,
           .rise = 0.6,
           .shy = 4,
           .seclusion = 30};

#define OPEN_PROBE_EVERY 4 // where there is no alley, since open ground is much alike
#define QUAY_CHANCE 85     // percent
#define WANTED_WORTH 4.0   // of the kind of place that is wanted, against full seclusion
#define HILL 12.0          // metres above the town's centre

// Of the drive from the road.
static const struct {
    double before, turn;           // metres along the road, and the radius of the turn off it
    double speed;                  // m/s
    double cornering, braking;     // m/s²
    double dead_end, shortest_end; // metres up one, at most and at least
} DRIVE = {.before = 20,
           .turn = 5.5,
           .speed = 14,
           .cornering = 7,
           .braking = 10,
           .dead_end = 60,
           .shortest_end = 25};

// What a probe found at its end.
typedef struct {
    double along;     // metres along the road's points
    Pose kerb;        // facing away from the road
    double depth;     // metres from there
    double seclusion; // metres from its end to the nearest road
    double walled;    // metres of that which run between buildings
    bool ends_walled, meets_water;
    Ground ground;
} Hideaway;

// ---- Which road to start from

static bool is_water(World *world, Vec2 position)
{
    if (!world_has_terrain(world))
        return world_ground(world, position) == GROUND_WATER;
    TerrainPoint terrain = world_terrain_at(world, position);
    return terrain.water > terrain.height;
}

static bool is_on_quay(const DiscoverySearch *search, Vec2 position)
{
    return platforms_cover(world_tile(search->world, search->town->id.tile)->platforms, position,
                           0);
}

static bool is_dead_end(World *world, DirectedRoad way)
{
    return arrlen(world_road_end(world, way)->arms) == 1 &&
           world_road(world, way.id)->length > DRIVE.shortest_end;
}

// A carrot is hidden across the road from its traffic, which leaves the most room to turn.
static double promise_of(const DiscoverySearch *search, RoadPlace place, HidingPlace wanted)
{
    World *world = search->world;
    const Road *road = world_road(world, place.way.id);
    double out = -kerb_side(world) * PROBE.longest;
    if (wanted == HIDE_DEAD_END && is_dead_end(world, place.way))
        return 2 + road_is_minor(road);
    if (!roadside_at(road, place.along, 0, &(Roadside){0}))
        return -INFINITY;
    switch (wanted) {
    case HIDE_PARK:
        return (world_ground(world, pose_point(place.pose, 0, out / 2)) == GROUND_LAWN) +
               (world_ground(world, pose_point(place.pose, 0, out)) == GROUND_LAWN);
    case HIDE_WATERSIDE:
        if (is_on_quay(search, pose_point(place.pose, 0, out / 3)) ||
            is_on_quay(search, pose_point(place.pose, 0, 2 * out / 3)))
            return 3;
        return is_water(world, pose_point(place.pose, 0, out)) +
               is_water(world, pose_point(place.pose, 0, 2 * out)) -
               2 * is_water(world, pose_point(place.pose, 0, out / 3));
    case HIDE_HILL:
        return world_terrain_at(world, pose_point(place.pose, 0, out / 2)).height;
    default:
        return road_is_urban(road) +
               (world_ground(world, pose_point(place.pose, 0, out / 2)) == GROUND_PAVEMENT) / 2.0;
    }
}

// Quays are too few to be met by chance, so some tries keep to the roads beside one.
static void keep_to_a_quay(DiscoverySearch *search)
{
    const Platform *platforms = world_tile(search->world, search->town->id.tile)->platforms;
    if (!platforms || !random_chance(search->random, QUAY_CHANCE))
        return;
    const ConvexPolygon *outline =
        &platforms[random_int(search->random, 0, (int)arrlen(platforms) - 1)].outline;
    Aabb beside = aabb_grow(points_bounds(outline->corners, outline->count), PROBE.longest / 2);
    for (ptrdiff_t i = arrlen(search->roads) - 1; i >= 0; i--)
        if (!polyline_touches(world_road(search->world, search->roads[i])->points, beside))
            arrdel(search->roads, i);
}

static bool choose_place(DiscoverySearch *search, HidingPlace wanted, RoadPlace *best)
{
    double most = -INFINITY;
    RoadPlace place;
    int count = random_int(search->random, 1, PLACES_COMPARED);
    for (int i = 0; i < count && search_draw_place(search, &place); i++) {
        double promise = promise_of(search, place, wanted);
        if (promise > most) {
            most = promise;
            *best = place;
        }
    }
    return isfinite(most);
}

// ---- Probes

// Goes as deep as the solids allow, up to the depth that it has.
static void probe_solids(Hideaway *probe, const Solid *solids, double height)
{
    Vec2 out = vec2_from_heading(probe->kerb.heading);
    double most = probe->depth;
    probe->depth = probe->walled = 0;
    for (int step = 0; step * PROBE.step <= most; step++) {
        Vec2 point = vec2_add_scaled(probe->kerb.position, out, step * PROBE.step);
        Aabb around = aabb_around(point, PROBE.flank);
        bool walls[2] = {false, false};
        list_each (solid, solids) {
            if (!aabb_touches(solid->box, around))
                continue;
            Vec2 gap = vec2_sub(solid_nearest(solid, point), point);
            if (vec2_length(gap) < PROBE.room && solid->base < height + PROBE.headroom)
                return;
            if (solid->kind == SOLID_BUILDING || solid->kind == SOLID_BUILDING_PART)
                walls[vec2_cross(out, gap) > 0] |=
                    vec2_length(gap) < PROBE.flank && fabs(vec2_dot(out, gap)) < PROBE.step;
        }
        probe->depth = step * PROBE.step;
        probe->ends_walled = walls[0] && walls[1];
        probe->walled += probe->ends_walled * PROBE.step;
    }
}

// Stops short of water and banks, and half way to another road.
static void probe_ground(Hideaway *probe, World *world, double height)
{
    for (int step = 1; step * PROBE.step <= probe->depth; step++) {
        double depth = step * PROBE.step;
        Ground ground = ground_at(world, pose_point(probe->kerb, depth, 0), height + PROBE.rise);
        probe->meets_water = ground.material == GROUND_WATER;
        if (probe->meets_water || fabs(ground.height - height) > PROBE.rise) {
            probe->depth = depth - PROBE.step - PROBE.shy;
            probe->meets_water |=
                is_water(world, pose_point(probe->kerb, depth + 2 * PROBE.shy, 0));
        } else if (ground.material == GROUND_ROAD && step > 1) {
            probe->depth = depth / 2;
        } else {
            height = ground.height;
        }
    }
}

static double distance_to_road(World *world, Vec2 position)
{
    FeatureId *ids = NULL;
    world_find_roads(world, aabb_around(position, PROBE.seclusion), &ids);
    double least = PROBE.seclusion;
    list_each (id, ids) {
        const Road *road = world_road(world, *id);
        least = fmin(least, polyline_distance(road->points, position) - road->width / 2);
    }
    arrfree(ids);
    return least;
}

// From 0 to 1: how well a probe ends in such a place.
static double likeness(const Hideaway *probe, HidingPlace place, double road_height)
{
    switch (place) {
    case HIDE_PARK:
        return probe->ground.material == GROUND_LAWN;
    case HIDE_WATERSIDE:
        return probe->meets_water;
    case HIDE_HILL:
        return clamp((probe->ground.height - road_height) / HILL, 0, 1);
    default:
        return fmin(probe->walled / PROBE.shortest, 1);
    }
}

// Its depth is 0 if there is none.
static Hideaway best_hideaway(const DiscoverySearch *search, RoadPlace place, HidingPlace wanted,
                              bool insists)
{
    World *world = search->world;
    const Road *road = world_road(world, place.way.id);
    int side = place.way.reversed != (kerb_side(world) > 0);
    Hideaway *probes = NULL, best = {0};
    Aabb area = AABB_EMPTY;
    for (int i = 0; i * PROBE.step <= 2 * PROBE.frontage; i++) {
        double along = place.along - PROBE.frontage + i * PROBE.step;
        Roadside roadside;
        if (!roadside_at(road, along, side, &roadside))
            continue;
        Pose kerb = {roadside.kerb, vec2_heading(vec2_scale(roadside.facing, -1))};
        arrput(probes, ((Hideaway){along, kerb,
                                   random_real(search->random, PROBE.longest / 2, PROBE.longest)}));
        area = aabb_union(area, aabb_spanning(kerb.position, pose_point(kerb, PROBE.longest, 0)));
    }
    Solid *solids = NULL;
    if (probes)
        world_find_solids(world, aabb_grow(area, PROBE.flank), &solids);
    double most = 0;
    list_each (probe, probes) {
        double height = road_height_at(road, probe->along);
        probe_solids(probe, solids, height);
        if (probe->depth < PROBE.shortest ||
            (probe->walled == 0 && (probe - probes) % OPEN_PROBE_EVERY > 0))
            continue;
        probe_ground(probe, world, height);
        probe_solids(probe, solids, height);
        Vec2 end = pose_point(probe->kerb, probe->depth, 0);
        probe->ground = ground_at(world, end, -INFINITY);
        probe->meets_water |= is_on_quay(search, end);
        probe->seclusion = distance_to_road(world, end);
        double suits = likeness(probe, wanted, height);
        if (insists && suits == 0)
            continue;
        double appeal = probe->seclusion / PROBE.seclusion + likeness(probe, HIDE_ALLEY, height) +
                        WANTED_WORTH * suits;
        if (probe->seclusion >= PROBE.shortest && appeal > most &&
            search_has_room_at(search, end)) {
            most = appeal;
            best = *probe;
        }
    }
    arrfree(solids);
    arrfree(probes);
    return best;
}

static const char *hint_for(const DiscoverySearch *search, const Hideaway *probe,
                            HidingPlace wanted)
{
    bool is_paved = probe->ground.material == GROUND_PAVEMENT;
    if (is_on_quay(search, pose_point(probe->kerb, probe->depth, 0)))
        return "On the quay";
    if (probe->meets_water)
        return "By the water";
    if (probe->ground.material == GROUND_SAND && world_source(search->world)->has_sea)
        return "On the beach";
    if (probe->ends_walled)
        return "Up an alley";
    if (probe->walled > 2 * PROBE.step)
        return is_paved ? "In a courtyard" : "In a back garden";
    if (wanted == HIDE_HILL &&
        probe->ground.height > world_terrain_at(search->world, search->town->centre).height + HILL)
        return "On the hill";
    return is_paved                                ? "In a yard"
           : probe->ground.material == GROUND_LAWN ? "On the green"
                                                   : "In the wilds";
}

// ---- The drive there

static void turn_off_road(Path *path, const Hideaway *probe)
{
    const int steps = 6;
    PathPoint corner = arrlast(path->points);
    Vec2 out = vec2_from_heading(probe->kerb.heading), kerb = probe->kerb.position;
    corner.position = vec2_add_scaled(kerb, out, vec2_dot(vec2_sub(corner.position, kerb), out));
    path_drop_after(path, fmax(0, path_length(path) - DRIVE.turn - PROBE.step));
    Vec2 from = arrlast(path->points).position,
         to = vec2_add_scaled(corner.position, out, DRIVE.turn);
    PathPoint point = corner;
    for (int i = 1; i <= steps; i++) {
        double t = (double)i / steps;
        point.position =
            vec2_lerp(vec2_lerp(from, corner.position, t), vec2_lerp(corner.position, to, t), t);
        path_add_point(path, point);
    }
    point.position = pose_point(probe->kerb, probe->depth, 0);
    path_add_point(path, point);
}

static bool hide_off_road(const DiscoverySearch *search, RoadPlace place, HidingPlace wanted,
                          bool insists, Discovery *carrot)
{
    Hideaway probe = best_hideaway(search, place, wanted, insists);
    if (probe.depth == 0)
        return false;
    carrot->run_up =
        run_up_lay(search, place.way, probe.kerb.position, DRIVE.before, 0, &(double){0});
    if (!carrot->run_up.points)
        return false;
    turn_off_road(&carrot->run_up, &probe);
    carrot->height = ground_top(probe.ground) + CARROT_LIFT;
    carrot->hint = hint_for(search, &probe, wanted);
    return true;
}

static bool hide_on_road(const DiscoverySearch *search, DirectedRoad way, Vec2 place,
                         const char *hint, Discovery *carrot)
{
    carrot->run_up = run_up_lay(search, way, place, DRIVE.dead_end, 0, &(double){0});
    if (!carrot->run_up.points)
        return false;
    carrot->height = arrlast(carrot->run_up.points).height + CARROT_LIFT;
    carrot->hint = hint;
    return search_has_room_at(search, arrlast(carrot->run_up.points).position);
}

static bool hide(const DiscoverySearch *search, RoadPlace place, HidingPlace wanted, bool insists,
                 Discovery *carrot)
{
    if (wanted == HIDE_VERGE)
        return hide_on_road(search, place.way, place.pose.position, "By the wayside", carrot);
    if (wanted == HIDE_DEAD_END && is_dead_end(search->world, place.way))
        return hide_on_road(search, place.way, world_road_end(search->world, place.way)->position,
                            "At a dead end", carrot);
    return hide_off_road(search, place, wanted, insists, carrot);
}

static bool try_carrot(World *world, const Discovery *carrot)
{
    Trial trial = trial_begin(world, &carrot->run_up);
    bool is_taken = false;
    while (!is_taken && trial_step(&trial))
        is_taken = car_takes_carrot(&trial.car, &VEHICLES[VEHICLE_COUPE].car, carrot->pose.position,
                                    carrot->height);
    trial_free(&trial);
    return is_taken;
}

bool carrot_find(DiscoverySearch *search, HidingPlace wanted, bool insists, Discovery *carrot)
{
    *carrot = (Discovery){0};
    RoadPlace place = {0};
    if (wanted == HIDE_WATERSIDE)
        keep_to_a_quay(search);
    if (!choose_place(search, wanted, &place))
        return false;
    carrot->street = world_road(search->world, place.way.id)->name;
    if (!hide(search, place, wanted, insists, carrot))
        return false;
    list_each (point, carrot->run_up.points)
        point->speed = fmin(point->speed, DRIVE.speed);
    path_plan_speeds(&carrot->run_up, DRIVE.cornering, DRIVE.braking);
    carrot->pose = path_pose(&carrot->run_up, path_length(&carrot->run_up));
    return try_carrot(search->world, carrot);
}
