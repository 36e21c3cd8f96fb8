#include "world/car_motion.h"

#include "core/list.h"
#include "world/ramps.h"
#include "world/terrain.h"

#define QUAY_STEP 0.45     // metres: a car climbs the side of a platform that is no higher
#define ON_TERRAIN 0.01    // metres above it within which the ground is the terrain itself
#define HEAD_CLEARANCE 0.8 // metres between a roof and a deck, which leave room for the camera

static const struct {
    double ford;    // metres: the deepest that a car can drive through
    double sunk;    // metres to which a car sinks; less than GROUND_STEP, so that it can climb out
    double sinking; // m/s
    double drag;    // the share of its speed lost in a second, in deep water
    double ford_drag; // and in a ford, for each metre of depth
} WATER = {.ford = 0.55, .sunk = 0.6, .sinking = 0.9, .drag = 2.5, .ford_drag = 1.2};

static const struct {
    double clearance; // metres under a bumper
    double push;      // metres in a tick by which it pushes a car out, beyond undoing its move
} CLIFF = {.clearance = 0.3, .push = 0.04};

// Clockwise from the front right.
static const Vec2 CORNERS[4] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

bool ground_is_deep_water(Ground ground)
{
    return ground.depth > WATER.ford;
}

// From the centre of a box that points `forward` to one of its corners.
static Vec2 corner_offset(Vec2 forward, double length, double width, int corner)
{
    return vec2_add_scaled(vec2_scale(forward, CORNERS[corner].x * length / 2), vec2_right(forward),
                           CORNERS[corner].z * width / 2);
}

// Metres, to the bed of a ford.
static double firm_height(Ground ground)
{
    return ground.height - fmin(ground.depth, WATER.sunk);
}

// A plane through the four wheels has no jump in slope from one facet of the terrain to the next.
static Support support_on(World *world, Pose pose, const CarSpec *spec, Ground ground)
{
    Support centre = {firm_height(ground), ground.slope, ground.ceiling};
    if (!world_has_terrain(world))
        return centre;
    if (ground.depth > WATER.sunk)
        centre.slope = (Vec2){0};
    bool on_terrain =
        centre.height < world_terrain_surface(world, pose.position).height + ON_TERRAIN;
    Vec2 forward = vec2_from_heading(pose.heading), grades = {0};
    double mean = 0;
    for (int i = 0; i < 4; i++) {
        Vec2 offset = corner_offset(forward, spec->wheelbase, spec->width, i);
        double rise =
            world_terrain_surface(world, vec2_add(pose.position, offset)).height - centre.height;
        double level = vec2_dot(centre.slope, offset), reach = CLIFF_SLOPE * vec2_length(offset);
        // A wheel does not follow the terrain off the side of a road, nor up or down a cliff.
        rise = clamp(rise, level - (on_terrain ? reach / 2 : 0), level + reach / 2);
        mean += rise / 4;
        grades = vec2_add_scaled(grades, CORNERS[i], rise / 2);
    }
    return (Support){centre.height + (on_terrain ? fmax(0, mean) : 0),
                     vec2_add_scaled(vec2_scale(forward, grades.x / spec->wheelbase),
                                     vec2_right(forward), grades.z / spec->width),
                     ground.ceiling};
}

static Impact hit_cliffs(World *world, Car *car, const CarSpec *spec, Pose before)
{
    Impact hardest = {0};
    Vec2 forward = vec2_from_heading(car->pose.heading);
    double most = vec2_distance(before.position, car->pose.position) + CLIFF.push;
    for (int i = 0; i < 4 && world_has_terrain(world); i++) {
        Vec2 corner =
            vec2_add(car->pose.position, corner_offset(forward, spec->length, spec->width, i));
        TerrainSurface terrain = world_terrain_surface(world, corner);
        double steepness = vec2_length(terrain.slope);
        double buried =
            terrain.height - fmax(car->y, car_plane_height(car, corner)) - CLIFF.clearance;
        if (steepness <= CLIFF_SLOPE || buried <= 0)
            continue;
        Contact contact = {vec2_scale(terrain.slope, -1 / steepness),
                           fmin(buried / steepness, most), corner};
        impact_keep_harder(&hardest, car_hit_wall(car, spec, contact));
    }
    if (hardest.hit)
        car_steer_when_pinned(car, spec, hardest.normal);
    return hardest;
}

static double headroom(Ground ground)
{
    return ground.ceiling - firm_height(ground);
}

// Where a hillside rises to meet a deck, the gap between them closes on a car.
static bool is_wedged(World *world, const Car *car, const CarSpec *spec, Pose before, Ground ground)
{
    return world_has_terrain(world) && headroom(ground) < spec->height + HEAD_CLEARANCE &&
           headroom(ground) < headroom(ground_at(world, before.position, car->y));
}

static Impact back_out(Car *car, const CarSpec *spec, Pose before)
{
    Vec2 normal = vec2_unit(vec2_sub(before.position, car->pose.position));
    car->pose = before;
    return car_hit_wall(car, spec, (Contact){normal, 0, before.position});
}

// Water slows a car, and lets it down gently.
static void wade(Car *car, Ground ground, Support *support)
{
    double depth = car_wading_depth(car, ground), drag = WATER.ford_drag * depth;
    if (depth > 0 && ground_is_deep_water(ground)) {
        support->height = fmax(support->height, car->y - WATER.sinking * TICK);
        car->climb = -WATER.sinking;
        drag = WATER.drag;
    }
    car->velocity = vec2_scale(car->velocity, 1 - drag * TICK);
}

static bool find_ramp(World *world, Pose pose, const CarSpec *spec, Ramp *ramp)
{
    Ramp *ramps = NULL;
    world_find_ramps(world, car_query_box(pose, spec), &ramps);
    bool found = arrlen(ramps) > 0;
    if (found)
        *ramp = ramps[0];
    arrfree(ramps);
    return found;
}

static void break_props(World *world, Car *car, const CarSpec *spec, Breakage *breakage,
                        Solid *solids)
{
    int earlier = breakage->fresh;
    breakage_collide(breakage, car, spec, solids);
    for (int i = 0; i < breakage->fresh - earlier; i++) {
        BrokenProp *prop = breakage_fresh(breakage, i);
        Solid *walls = NULL;
        world_find_solids(world, aabb_spanning(aabb_centre(prop->solid.box), prop->rest), &walls);
        broken_prop_stop_at(prop, (Solids){walls, arrlenu(walls)});
        Ground ground = ground_at(world, prop->rest, prop->solid.base + prop->solid.height / 2);
        prop->ground = ground_top(ground) - fmin(ground.depth, prop->solid.height);
        arrfree(walls);
    }
}

Surface car_motion_surface(World *world, const Car *car, const CarSpec *spec)
{
    Ramp ramp;
    if (find_ramp(world, car->pose, spec, &ramp) && ramp_rise_at(&ramp, car->pose.position) > 0)
        return SURFACE_ROAD;
    return ground_surface(ground_at(world, car->pose.position, car->y));
}

CarMotion car_motion_finish(World *world, Car *car, const CarSpec *spec, Pose before,
                            Breakage *breakage, Solid **solids)
{
    Aabb area = car_query_box(car->pose, spec);
    list_clear(*solids);
    world_find_solids(world, area, solids);
    ground_find_platforms(world, area, QUAY_STEP, solids);
    break_props(world, car, spec, breakage, *solids);
    Ramp ramp;
    bool near_ramp = find_ramp(world, car->pose, spec, &ramp);
    if (near_ramp)
        arrput(*solids, ramp_solid(&ramp, before.position));
    Solids nearby = {*solids, arrlenu(*solids)};

    // These two move the car before its sweep, so that neither can put it in a solid.
    CarMotion motion = {.impact = hit_cliffs(world, car, spec, before)};
    car->pose.position =
        vec2_add_scaled(car->pose.position, car_find_perch(car, spec, nearby).slide, TICK);
    impact_keep_harder(&motion.impact, car_collide(car, spec, before, nearby));
    motion.ground = ground_at(world, car->pose.position, car->y);
    if (is_wedged(world, car, spec, before, motion.ground)) {
        impact_keep_harder(&motion.impact, back_out(car, spec, before));
        motion.ground = ground_at(world, car->pose.position, car->y);
    }

    Support support = support_on(world, car->pose, spec, motion.ground);
    if (near_ramp && ramp_support(&ramp, car, spec, &support))
        ramp_guide(&ramp, car);
    wade(car, motion.ground, &support);
    double perch = car_find_perch(car, spec, nearby).height;
    if (perch > support.height)
        support = (Support){.height = perch, .ceiling = support.ceiling};
    suspension_step(car, spec, support);
    if (car->landing > 0) {
        car->surface = ground_surface(motion.ground);
        car->off_road = surface_is_off_road(car->surface);
    }
    return motion;
}

Car car_motion_stand(World *world, Pose pose, const CarSpec *spec, double from)
{
    Ground ground = ground_at(world, pose.position, from);
    Support support = support_on(world, pose, spec, ground);
    Ramp ramp;
    if (find_ramp(world, pose, spec, &ramp))
        ramp_support(&ramp, &(Car){.pose = pose, .y = support.height + RAMP_HEIGHT}, spec,
                     &support);
    return suspension_stand(pose, support, ground_surface(ground));
}
