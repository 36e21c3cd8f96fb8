#include "city/inhabitants/walker.h"

#include "core/list.h"
#include "world/ground.h"
#include "world/kerbside/parking_spots.h"

static const struct {
    double speed;            // m/s under which a car only nudges it aside
    double warning, orderly; // seconds before a hit at which it dives; from a car in its lane
    double close, clear;     // metres beside a car's way: within which it dives, and where it lands
    double shortest, longest; // seconds
    double spare;             // the share of the time before the hit that it takes
} DIVE = {.speed = 3,
          .warning = 0.75,
          .orderly = 0.35,
          .close = 0.6,
          .clear = 1.5,
          .shortest = 0.3,
          .longest = 0.55,
          .spare = 0.9};

static void enter(Walker *walker, WalkerState state)
{
    walker->state = state;
    walker->age = 0;
}

void walker_head_for(Walker *walker, FootwayPoint place, double speed, double short_of,
                     double seconds)
{
    if (walker_is_startled(walker))
        return;
    Vec2 way = vec2_sub(place.position, walker->pose.position);
    double distance = vec2_length(way);
    double share =
        distance > short_of ? fmin(speed, (distance - short_of) / seconds) / distance : 0;
    walker->velocity = vec2_scale(way, share);
    walker->climb = (float)(((double)place.height - walker->y) * share);
}

static void advance(Walker *walker, double seconds)
{
    walker->age += (float)seconds;
    walker->pose.position = vec2_add_scaled(walker->pose.position, walker->velocity, seconds);
    walker->pose.heading += (double)walker->turn_rate * seconds;
    walker->y += (double)walker->climb * seconds;
    walker->walked += (float)(vec2_length(walker->velocity) * seconds);
}

Walker walker_after(Walker walker, double seconds)
{
    advance(&walker, seconds);
    return walker;
}

void walker_step(Walker *walker)
{
    advance(walker, TICK);
    if (walker->state == WALKER_DIVING && walker->age >= walker->dive_time) {
        enter(walker, WALKER_PROTESTING);
        walker->velocity = (Vec2){0};
        walker->climb = 0;
    } else if (walker->state == WALKER_PROTESTING && (double)walker->age > WALKER_PROTEST_TIME) {
        enter(walker, WALKER_ON_FOOT);
    }
}

Danger danger_of(const Car *car, const CarSpec *spec, bool is_wild)
{
    double reach = (spec->length + spec->width) / 2 + DIVE.close +
                   vec2_length(car->velocity) * (is_wild ? DIVE.warning : DIVE.orderly);
    return (Danger){car_obb(car->pose, spec), car->velocity, car->y, spec->height, is_wild, reach};
}

// Metres by which going there is worse than its distance alone.
static double drawback(World *world, const Walker *walker, Vec2 place)
{
    const double wall = 100, road = 0.5;
    Solid *solids = NULL;
    world_find_solids(world, aabb_around(place, WALKER_RADIUS), &solids);
    world_find_kerbside_blocks(world, aabb_around(place, WALKER_RADIUS), &solids);
    Ground ground = ground_at(world, place, walker->y);
    bool is_blocked =
        ground.material == GROUND_WATER || fabs(ground.height - walker->y) > GROUND_STEP;
    list_each (solid, solids)
        is_blocked |= solid->base < walker->y + 1 && solid->base + solid->height > walker->y &&
                      vec2_distance(solid_nearest(solid, place), place) < WALKER_RADIUS;
    arrfree(solids);
    return is_blocked * wall + (ground.material == GROUND_ROAD) * road;
}

static Vec2 best_of(World *world, const Walker *walker, const Vec2 *places, int count)
{
    Vec2 best = places[0];
    double least = INFINITY;
    for (const Vec2 *place = places; place < places + count; place++) {
        double cost = vec2_distance(*place, walker->pose.position);
        cost += cost < least ? drawback(world, walker, *place) : 0;
        best = cost < least ? *place : best;
        least = fmin(least, cost);
    }
    return best;
}

// Half of a box's extent along a direction.
static double extent(Obb obb, Vec2 direction)
{
    return obb.half_length * fabs(vec2_dot(obb.forward, direction)) +
           obb.half_width * fabs(vec2_cross(obb.forward, direction));
}

static bool try_dive(Walker *walker, const Danger *danger, World *world)
{
    double speed = vec2_length(danger->velocity);
    if (speed < DIVE.speed || walker->state == WALKER_DIVING)
        return false;
    Vec2 forward = vec2_scale(danger->velocity, 1 / speed), right = vec2_right(forward);
    Vec2 position = walker->pose.position, offset = vec2_sub(position, danger->obb.centre);
    double ahead = vec2_dot(offset, forward), aside = vec2_dot(offset, right);
    double half_width = extent(danger->obb, right);
    double seconds = (ahead - extent(danger->obb, forward)) / speed;
    if (ahead < 0 || seconds > (danger->is_wild ? DIVE.warning : DIVE.orderly) ||
        fabs(aside) > half_width + (danger->is_wild ? DIVE.close : WALKER_RADIUS))
        return false;

    // Against a wall it settles for less room.
    Vec2 places[4];
    for (int i = 0; i < 4; i++)
        places[i] = vec2_add_scaled(
            position, right,
            (i % 2 ? -1 : 1) * (half_width + (i < 2 ? DIVE.clear : DIVE.close + 0.1)) - aside);
    Vec2 landing = best_of(world, walker, places, 2);
    if (drawback(world, walker, landing) > 1)
        landing = best_of(world, walker, places, 4);
    double time = clamp(DIVE.spare * seconds, DIVE.shortest, DIVE.longest);
    double rise = ground_top(ground_at(world, landing, walker->y)) - walker->y;
    enter(walker, WALKER_DIVING);
    walker->dive_time = (float)time;
    walker->velocity = vec2_scale(vec2_sub(landing, position), 1 / time);
    walker->climb = (float)(clamp(rise, -GROUND_STEP, GROUND_STEP) / time);
    walker->pose.heading = vec2_heading(walker->velocity);
    walker->turn_rate = 0;
    walker->is_exposed = true;
    return true;
}

static void squeeze_out(Walker *walker, Obb obb, World *world)
{
    Vec2 position = walker->pose.position, offset = vec2_sub(position, obb.centre);
    Vec2 right = vec2_right(obb.forward);
    double ahead = vec2_dot(offset, obb.forward), aside = vec2_dot(offset, right);
    double length = obb.half_length + WALKER_RADIUS, width = obb.half_width + WALKER_RADIUS;
    if (fabs(ahead) >= length || fabs(aside) >= width)
        return;
    const Vec2 places[] = {vec2_add_scaled(position, right, width - aside),
                           vec2_add_scaled(position, right, -width - aside),
                           vec2_add_scaled(position, obb.forward, length - ahead),
                           vec2_add_scaled(position, obb.forward, -length - ahead)};
    walker->pose.position = best_of(world, walker, places, 4);
    walker->was_pushed = true;
    if (walker->state == WALKER_SITTING)
        enter(walker, WALKER_ON_FOOT);
}

bool walker_avoid(Walker *walker, const Danger *danger, World *world)
{
    const double tall = 2; // metres
    if (danger->y > walker->y + tall || danger->y + danger->height < walker->y)
        return false;
    bool dives = (danger->is_wild || walker->is_exposed) && try_dive(walker, danger, world);
    squeeze_out(walker, danger->obb, world);
    return dives;
}
