#include "screens/city/city_fly_in.h"

#include "core/list.h"
#include "core/random.h"
#include "physics/obb.h"
#include "world/terrain.h"

// Metres. A classic town's main avenue.
static const struct {
    double width;  // to either side of the line of the fly-in
    double within; // along that line
    double behind; // from which a car that is elsewhere is approached
} AVENUE = {.width = 14, .within = 900, .behind = 200};

// Metres. A shot that opens beyond a landmark, with the town behind it.
static const struct {
    double nearest, furthest; // from the car to the landmark
    double ideal;
    double exact;      // from the car, within which each solid counts and not just its cell
    double half_width; // at most, of what stands in for a landmark
    double above;      // the ground, at least
    double berth;      // that the line of sight gives a tower
    double broadside;  // radians from a bridge's line, at least
} SHOWCASE = {.broadside = 0.8,
              .berth = 8,
              .nearest = 130,
              .furthest = 1300,
              .ideal = 480,
              .exact = 70,
              .half_width = 45,
              .above = 30};

static const struct {
    double stand_off, lowest, highest; // metres
    double least_turn, most_turn;      // radians from the car's heading
} PANORAMA = {.stand_off = 430, .lowest = 48, .highest = 80, .least_turn = 0.5, .most_turn = 2.3};

// How each kind is shown. One with no appeal is never the subject.
static const struct {
    double appeal;
    double stand_off; // metres from it
    double lift;      // metres above its foot
    double aside;     // radians from the middle of the picture, at most
    bool has_front;
} SUBJECTS[LANDMARK_KIND_COUNT] = {
    [LANDMARK_BRIDGE] = {.appeal = 1.05, .stand_off = 250, .lift = 68, .aside = 0.1},
    [LANDMARK_BIG_WHEEL] = {.appeal = 1.05, .stand_off = 135, .lift = 48, .aside = 0.32},
    [LANDMARK_LIGHTHOUSE] = {.appeal = 1, .stand_off = 115, .lift = 34, .aside = 0.36},
    [LANDMARK_FORT] = {.appeal = 1.05, .stand_off = 150, .lift = 62, .aside = 0.25},
    [LANDMARK_HARBOUR] = {.appeal = 0.9, .stand_off = 270, .lift = 62, .aside = 0.1},
    [LANDMARK_JETTY] = {.appeal = 0.4, .stand_off = 130, .lift = 36, .aside = 0.2},
    [LANDMARK_CATHEDRAL] =
        {.appeal = 0.92, .stand_off = 210, .lift = 85, .aside = 0.3, .has_front = true},
    [LANDMARK_IRON_TOWER] = {.appeal = 1.05, .stand_off = 300, .lift = 125, .aside = 0.3},
    [LANDMARK_TRIUMPHAL_ARCH] = {.appeal = 0.86, .stand_off = 150, .lift = 62, .aside = 0.25},
    [LANDMARK_WINDMILL] = {.appeal = 0.5, .stand_off = 90, .lift = 36, .aside = 0.35},
    [LANDMARK_ONION_SPIRE] = {.appeal = 1, .stand_off = 150, .lift = 66, .aside = 0.32},
    [LANDMARK_CABLE_CAR] = {.appeal = 0.85, .stand_off = 170, .lift = 70, .aside = 0.3},
    [LANDMARK_SKI_JUMP] =
        {.appeal = 1, .stand_off = 210, .lift = 75, .aside = 0.35, .has_front = true},
    [LANDMARK_DAM] =
        {.appeal = 0.7, .stand_off = 240, .lift = 80, .aside = 0.25, .has_front = true},
    [LANDMARK_PYRAMID] =
        {.appeal = 1.05, .stand_off = 240, .lift = 75, .aside = 0.32, .has_front = true},
    [LANDMARK_ROCK_ARCH] = {.appeal = 0.8, .stand_off = 150, .lift = 48, .aside = 0.3},
    [LANDMARK_RADIO_DISH] = {.appeal = 0.95, .stand_off = 150, .lift = 48, .aside = 0.3},
    [LANDMARK_COWBOY] =
        {.appeal = 0.95, .stand_off = 170, .lift = 62, .aside = 0.32, .has_front = true},
    [LANDMARK_WIND_TURBINE] = {.appeal = 0.7, .stand_off = 200, .lift = 75, .aside = 0.3},
};

static Solid stand_in(const Landmark *landmark)
{
    double half_width = fmin(landmark->radius, SHOWCASE.half_width);
    Obb obb = {landmark->pose.position, vec2_from_heading(landmark->pose.heading),
               landmark->kind == LANDMARK_BRIDGE ? landmark->radius : half_width, half_width};
    return (Solid){.box = obb_bounds(obb),
                   .base = landmark->base,
                   .height = landmark->height,
                   .footprint = obb_polygon(obb)};
}

// Returns a list. Making every building under a long flight would delay it, so cells stand in.
static Solid *skyline(City *city, Aabb area)
{
    Solid *solids = NULL;
    FeatureId *cells = NULL;
    Aabb near = aabb_around(city->car.pose.position, SHOWCASE.exact), exact = near;
    world_find_parcels(city->world, area, PARCEL_CELL, &cells);
    list_each (id, cells) {
        const Parcel *cell = world_parcel(city->world, *id);
        if (aabb_touches(cell->extent, near))
            exact = aabb_union(exact, cell->extent);
        else
            arrput(solids, ((Solid){cell->extent, cell->max_height, .base = cell->base}));
    }
    arrfree(cells);
    const Tile *tile = world_tile_at(city->world, city->car.pose.position);
    list_each (landmark, tile->landmarks)
        if (!aabb_touches(stand_in(landmark).box, near))
            arrput(solids, stand_in(landmark));
    Solids nearby = city_camera_solids(city, exact);
    for (size_t i = 0; i < nearby.count; i++)
        arrput(solids, nearby.items[i]);
    return solids;
}

// The way to look at it: from the side for a bridge, from near its front if it has one, and else
// with the town beyond. `hand` is 1 or -1, for one side of it or the other.
static double best_bearing(const Landmark *landmark, double to_town, int hand)
{
    if (SUBJECTS[landmark->kind].has_front)
        return landmark->pose.heading + M_PI + 0.7 * hand;
    if (landmark->kind != LANDMARK_BRIDGE)
        return to_town + SUBJECTS[landmark->kind].aside * hand;
    double off_axis = remainder(to_town - landmark->pose.heading, M_PI);
    return to_town - off_axis + copysign(fmax(fabs(off_axis), SHOWCASE.broadside), off_axis);
}

static FlyInShot shot_of(World *world, const Landmark *landmark, Vec2 town, int hand)
{
    Vec2 subject = landmark->pose.position;
    double bearing = best_bearing(landmark, vec2_heading(vec2_sub(town, subject)), hand);
    double stand_off = fmax(SUBJECTS[landmark->kind].stand_off, 1.3 * landmark->radius);
    Vec2 place = pose_point((Pose){subject, bearing}, -stand_off, 0);
    double aside = SUBJECTS[landmark->kind].aside;
    double turn = clamp(angle_between(bearing, vec2_heading(vec2_sub(town, place))), -aside, aside);
    double floor = fmax(world_landform_at(world, place).height, SEA_LEVEL) + SHOWCASE.above;
    return (FlyInShot){
        .opening = {place, bearing + turn},
        .height = fmax(fmax(landmark->base, SEA_LEVEL) + SUBJECTS[landmark->kind].lift, floor),
        .spirals = true};
}

// The share of the way from the opening to the town that is in sight, and not behind a hill.
static double share_in_sight(World *world, FlyInShot shot, Vec2 town)
{
    const int steps = 24;
    double steepest = -INFINITY;
    int seen = 0;
    for (int i = 1; i <= steps; i++) {
        Vec2 place = vec2_lerp(shot.opening.position, town, (double)i / steps);
        double slope = (fmax(world_landform_at(world, place).height, SEA_LEVEL) - shot.height) / i;
        seen += slope + SHOWCASE.above / 3 / i >= steepest;
        steepest = fmax(steepest, slope);
    }
    return (double)seen / steps;
}

// Whether a tower stands between the opening and the middle of its subject.
static bool is_hidden(World *world, FlyInShot shot, const Landmark *landmark)
{
    Vec2 eye = shot.opening.position, subject = landmark->pose.position;
    FeatureId *cells = NULL;
    world_find_parcels(world, aabb_spanning(eye, subject), PARCEL_CELL, &cells);
    bool hidden = false;
    list_each (cell, cells) {
        const WorldObject *buildings = world_buildings(world, *cell);
        list_each (building, buildings) {
            Interval crossed =
                segment_clip(eye, subject, aabb_grow(building->solid.box, SHOWCASE.berth));
            hidden |= building->plan && crossed.enter <= crossed.leave &&
                      building->solid.base + building->solid.height >
                          lerp(shot.height, landmark->base + landmark->height / 2, crossed.leave);
        }
    }
    arrfree(cells);
    return hidden;
}

// The share of the ground in the picture that is water, near the opening.
static double water_in_view(World *world, FlyInShot shot)
{
    const int rows = 8, columns = 5;
    int wet = 0;
    for (int i = 0; i < rows * columns; i++) {
        int row = i / columns;
        double ahead = SHOWCASE.ideal * (row + 3) / rows;
        Vec2 place = pose_point(shot.opening, ahead, ahead * 0.3 * (i % columns - 2));
        wet += terrain_is_wet(world_landform_at(world, place));
    }
    return (double)wet / (rows * columns);
}

static double score_shot(const City *city, const Landmark *landmark, FlyInShot shot, Vec2 town)
{
    Pose car = city->car.pose;
    double distance = vec2_distance(landmark->pose.position, car.position);
    double turn = fabs(angle_between(shot.opening.heading, car.heading)) / M_PI;
    double sight = share_in_sight(city->world, shot, town);
    double off_town = fabs(
        angle_between(shot.opening.heading, vec2_heading(vec2_sub(town, shot.opening.position))));
    // From a hill that lifts the shot, it would be out of the bottom of the picture.
    double framing =
        fmin(SUBJECTS[landmark->kind].lift / (shot.height - fmax(landmark->base, SEA_LEVEL)), 1);
    return SUBJECTS[landmark->kind].appeal * sight * sight * framing * (1 - 0.12 * turn) *
           (1 - 0.4 * smoothstep(0.7, 2, off_town)) *
           (1 + 2 * fmin(water_in_view(city->world, shot), 0.15)) *
           (1 - 0.35 * fabs(distance - SHOWCASE.ideal) / SHOWCASE.furthest) *
           random_real(&(Random){landmark->appearance}, 0.7, 1);
}

// False if no landmark is near enough.
static bool find_showcase(City *city, FlyInShot *best)
{
    Vec2 car = city->car.pose.position, town = world_town_at(city->world, car)->centre;
    double most = 0;
    const Tile *tile = world_tile_at(city->world, car);
    list_each (landmark, tile->landmarks) {
        double distance = vec2_distance(landmark->pose.position, car);
        if (!landmark->name || distance < SHOWCASE.nearest || distance > SHOWCASE.furthest)
            continue;
        for (int hand = -1; hand <= 1; hand += 2) {
            FlyInShot shot = shot_of(city->world, landmark, town, hand);
            double score = score_shot(city, landmark, shot, town);
            if (score > most && is_hidden(city->world, shot, landmark))
                score /= 2;
            *best = score > most ? shot : *best;
            most = fmax(most, score);
        }
    }
    return most > 0;
}

// Two classic seeds in three circle in over their town, each from its own side.
static bool find_panorama(const City *city, FlyInShot *shot)
{
    const WorldSource *source = world_source(city->world);
    Pose car = city->car.pose;
    if (!source_is_classic(source) || source->seed % 3 == 2 ||
        vec2_distance(car.position, source->start.position) > 1)
        return false;
    Random random = {source->seed};
    double bearing = random_real(&random, PANORAMA.least_turn, PANORAMA.most_turn);
    bearing = car.heading + (random_chance(&random, 50) ? bearing : -bearing);
    Vec2 town = world_town_at(city->world, car.position)->centre;
    *shot = (FlyInShot){{pose_point((Pose){town, bearing}, -PANORAMA.stand_off, 0), bearing},
                        .height = random_real(&random, PANORAMA.lowest, PANORAMA.highest),
                        .spirals = true};
    return true;
}

// From the bunnies and robots at the gate if the car is on their avenue, or else from behind it.
static Pose find_opening(City *city, const Camera *camera)
{
    const Car *car = &city->car;
    const WorldSource *source = world_source(city->world);
    Pose gate = source->fly_in_start;
    if (vec2_distance(gate.position, source->start.position) == 0)
        return camera_find_opening(camera, car,
                                   city_camera_solids(city, camera_opening_query_box(car)));
    Vec2 way = vec2_sub(car->pose.position, gate.position);
    Vec2 forward = vec2_from_heading(gate.heading);
    bool on_avenue = fabs(vec2_cross(forward, way)) < AVENUE.width &&
                     vec2_dot(forward, way) > 2 * AVENUE.behind &&
                     vec2_dot(forward, way) < AVENUE.within &&
                     cos(car->pose.heading - gate.heading) > 0.9;
    return on_avenue ? gate : (Pose){pose_point(car->pose, -AVENUE.behind, 0), car->pose.heading};
}

void city_fly_in(City *city, Camera *camera)
{
    FlyInShot shot = {0};
    bool is_showcase = find_showcase(city, &shot);
    if (!is_showcase && !find_panorama(city, &shot))
        shot.opening = find_opening(city, camera);
    Aabb area = camera_fly_in_query_box(camera, shot, &city->car);
    Solid *far = is_showcase ? skyline(city, area) : NULL;
    camera_fly_in(camera, shot, &city->car,
                  far ? (Solids){far, arrlenu(far)} : city_camera_solids(city, area));
    arrfree(far);
}
