#include "city/three_point_turn.h"

#include "core/list.h"
#include "physics/collision.h"
#include "traffic/lanes.h"
#include "world/ground.h"

static const struct {
    double speed;    // m/s
    double pedal;    // throttle for each m/s too slow
    double braking;  // m/s² that it counts on
    double margin;   // metres kept from a wall
    double aligned;  // radians from its heading, within which it has turned
    double opposite; // radians from it, beyond which either way round is as short
} TURN = {
    .speed = 2.5, .pedal = 0.8, .braking = 8, .margin = 0.2, .aligned = 0.35, .opposite = 2.6};

ThreePointTurn three_point_turn_new(const World *world, const Car *car, double heading)
{
    double angle = angle_between(car->pose.heading, heading);
    return (ThreePointTurn){heading,
                            fabs(angle) > TURN.opposite ? -kerb_side(world) : copysign(1, angle),
                            .direction = 1};
}

bool three_point_turn_is_done(const ThreePointTurn *turn, const Car *car)
{
    return fabs(angle_between(car->pose.heading, turn->heading)) < TURN.aligned &&
           car_speed(car) >= 0;
}

static bool touches_solid(World *world, const Car *car, const CarSpec *spec)
{
    Solid *solids = NULL;
    world_find_solids(world, car_query_box(car->pose, spec), &solids);
    bool touches = car_touches(car, spec, (Solids){solids, arrlenu(solids)});
    arrfree(solids);
    return touches;
}

// Whether it may go so many metres on its present lock; they are negative in reverse. Its leading
// wheels may just leave the road, since a driveway is hardly wider than they are apart.
static bool has_room(World *world, const Car *car, const CarSpec *spec, double travel)
{
    double swing = car->steering * car_full_curvature(spec, 0) * travel;
    Car moved = *car;
    moved.pose = (Pose){pose_point(car->pose, travel, swing * (spec->wheelbase + travel) / 2),
                        car->pose.heading + swing};
    Vec2 leading = pose_point(moved.pose, copysign(spec->wheelbase / 4, travel), 0);
    bool leaves_road = ground_at(world, leading, car->y).material != GROUND_ROAD &&
                       ground_at(world, car->pose.position, car->y).material == GROUND_ROAD;
    return !leaves_road && !touches_solid(world, &moved, spec);
}

CarControls three_point_turn_step(ThreePointTurn *turn, World *world, const Car *car,
                                  const CarSpec *spec)
{
    turn->seconds += TICK;
    double speed = car_speed(car), steering = turn->lock * turn->direction;
    // It stops and winds the lock over before it sets off the other way.
    if (speed * turn->direction < -spec->braking * TICK)
        return (CarControls){.throttle = turn->direction, .steering = -steering};
    if (fabs(speed) > 2 * TURN.speed)
        return (CarControls){.throttle = -copysign(1, speed)};
    if (fabs(speed) < TURN.speed / 4 && car->steering != steering)
        return (CarControls){.steering = steering, .handbrake = true};

    double stopping = speed * speed / (2 * TURN.braking) + TURN.margin;
    if (!has_room(world, car, spec, turn->direction * stopping)) {
        turn->direction = -turn->direction;
        return (CarControls){.steering = steering};
    }
    return (CarControls){.throttle =
                             clamp(TURN.pedal * (turn->direction * TURN.speed - speed), -1, 1),
                         .steering = steering};
}
