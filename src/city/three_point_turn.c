#include "city/three_point_turn.h"

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "physics/collision.h"
#include "road/driver.h"
#include "traffic/lanes.h"

static const struct {
    double speed;    // m/s
    double pedal;    // throttle for each m/s too slow
    double braking;  // m/s² that it counts on
    double margin;   // metres kept from a wall
    double aligned;  // radians from its heading, within which it has turned
    double opposite; // radians from it, beyond which either way round is as short
    double run_back; // metres of road that it needs behind its middle
} TURN = {.run_back = 2.5,
          .speed = 2.5,
          .pedal = 0.8,
          .braking = 8,
          .margin = 0.2,
          .aligned = 0.35,
          .opposite = 2.6};

// Of the part of a road that is clear of other roads' traffic; negative within it.
static double metres_outside(World *world, FeatureId id, Vec2 point)
{
    const Road *road = world_road(world, id);
    double outside = polyline_distance(road->points, point) - road->width / 2;
    for (int reversed = 0; reversed < 2; reversed++) {
        DirectedRoad leaving = {id, reversed};
        const Junction *junction = world_road_start(world, leaving);
        if (arrlen(junction->arms) > 1)
            outside = fmax(outside, junction_arm(junction, leaving)->setback -
                                        vec2_distance(junction->position, point));
    }
    return outside;
}

bool three_point_turn_begin(ThreePointTurn *turn, World *world, FeatureId road, const Car *car,
                            double heading)
{
    if (metres_outside(world, road, car->pose.position) > 0 ||
        metres_outside(world, road, pose_point(car->pose, -TURN.run_back, 0)) > 0)
        return false;
    double angle = angle_between(car->pose.heading, heading);
    double lock = fabs(angle) > TURN.opposite ? -kerb_side(world) : copysign(1, angle);
    *turn = (ThreePointTurn){road, heading, lock, .direction = 1};
    return true;
}

static bool is_aligned(const ThreePointTurn *turn, const Car *car)
{
    return fabs(angle_between(car->pose.heading, turn->heading)) < TURN.aligned;
}

bool three_point_turn_is_done(const ThreePointTurn *turn, const Car *car)
{
    return is_aligned(turn, car) && car_speed(car) >= 0;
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
static bool has_room(const ThreePointTurn *turn, World *world, const Car *car, const CarSpec *spec,
                     double travel)
{
    Car moved = *car;
    moved.pose = driver_predict_pose(car, spec, travel);
    Vec2 leading = pose_point(moved.pose, copysign(spec->wheelbase / 4, travel), 0);
    return metres_outside(world, turn->road, leading) <=
               fmax(0, metres_outside(world, turn->road, car->pose.position)) &&
           !touches_solid(world, &moved, spec);
}

CarControls three_point_turn_step(ThreePointTurn *turn, World *world, const Car *car,
                                  const CarSpec *spec)
{
    turn->seconds += TICK;
    if (is_aligned(turn, car))
        turn->direction = 1;
    double speed = car_speed(car), steering = turn->lock * turn->direction;
    // It stops and winds the lock over before it sets off the other way.
    if (speed * turn->direction < -spec->braking * TICK)
        return (CarControls){.throttle = turn->direction, .steering = -steering};
    if (fabs(speed) > 2 * TURN.speed)
        return (CarControls){.throttle = -copysign(1, speed)};
    if (fabs(speed) < TURN.speed / 4 && car->steering != steering)
        return (CarControls){.steering = steering, .handbrake = true};

    double stopping = speed * speed / (2 * TURN.braking) + TURN.margin;
    if (!has_room(turn, world, car, spec, turn->direction * stopping)) {
        turn->direction = -turn->direction;
        return (CarControls){.steering = steering};
    }
    return (CarControls){.throttle =
                             clamp(TURN.pedal * (turn->direction * TURN.speed - speed), -1, 1),
                         .steering = steering};
}
