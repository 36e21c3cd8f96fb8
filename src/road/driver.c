#include "road/driver.h"

const DriverSpec DRIVER_SPEC_DEFAULT = {
    .cornering = 8,
    .braking = 6,
    .look_ahead = 0.35,
    .rejoin_speed = 6,
    .patience = 12,
    .pace = 1,
};

static const struct {
    double window;      // metres either side of its progress in which it looks for itself
    double least_aim;   // metres to the point that it steers for, at a crawl
    double facing_away; // radians off that point at which it counts as facing away
    double reaction;    // seconds ahead at which it reads the planned speed
    double pedal;       // throttle for each m/s too slow
    double arrival;     // metres from the end at which it parks
    double crawl;       // m/s under which slowing down hardly tightens a turn
} FOLLOWING = {.window = 10,
               .least_aim = 3.2,
               .facing_away = 0.7,
               .reaction = 0.15,
               .pedal = 0.8,
               .arrival = 1,
               .crawl = 5};

static const struct {
    double speed;     // m/s under which the car is not moving
    double wait;      // seconds of that before it backs up
    double back_up;   // seconds for which it does
    double throttle;  // while backing up
    double milestone; // metres along the path that count as getting somewhere
} STUCK = {.speed = 0.7, .wait = 0.6, .back_up = 1.3, .throttle = -0.7, .milestone = 5};

Pose driver_predict_pose(const Car *car, const CarSpec *spec, double travel)
{
    double swing = car->steering * car_full_curvature(spec, car_speed(car)) * travel;
    double rear = spec->wheelbase / 2;
    Pose chord = {pose_point(car->pose, -rear, 0), car->pose.heading + swing / 2};
    Pose axle = {pose_point(chord, travel, 0), car->pose.heading + swing};
    return (Pose){pose_point(axle, rear, 0), axle.heading};
}

void driver_change_path(Driver *driver, double progress)
{
    // Carried over, or a stuck car would be forgiven with each fresh path.
    driver->milestone += progress - driver->progress;
    driver->progress = progress;
}

static void watch_progress(Driver *driver, const DriverSpec *spec, double speed)
{
    driver->stalled_for += TICK;
    if (driver->progress > driver->milestone + STUCK.milestone) {
        driver->milestone = driver->progress;
        driver->stalled_for = 0;
    }
    driver->gave_up = driver->stalled_for > spec->patience;

    driver->reversing = fmax(0, driver->reversing - TICK);
    bool blocked = driver->reversing == 0 && fabs(speed) < STUCK.speed;
    driver->blocked = blocked ? driver->blocked + TICK : 0;
    if (driver->blocked > STUCK.wait)
        driver->reversing = STUCK.back_up;
}

// From the rear axle, which is the part of a car that travels the way it points.
static Vec2 towards_aim(const Path *path, const Car *car, const CarSpec *car_spec, double distance,
                        double offset)
{
    double rear = car_spec->wheelbase / 2;
    double beyond = path->closed ? 0 : fmax(0, distance - rear - path_length(path));
    Vec2 aim = pose_point(path_pose(path, distance - rear), beyond, offset);
    return vec2_sub(aim, pose_point(car->pose, -rear, 0));
}

static double planned_speed(const Path *path, PathPoint here, double speed)
{
    double soon = here.distance + FOLLOWING.reaction * fmax(0, speed);
    return fmin(here.speed, path_at(path, soon).speed);
}

// Pure pursuit: the arc that leaves along the heading and meets the bearing after `distance`.
static double curvature_for(double bearing, double distance)
{
    return 2 * sin(clamp(bearing, -M_PI / 2, M_PI / 2)) / distance;
}

CarControls driver_step_overridden(Driver *driver, const DriverSpec *spec, const Path *path,
                                   const Car *car, const CarSpec *car_spec,
                                   DriverOverride overrides)
{
    driver->progress = path_project(path, car->pose.position, driver->progress - FOLLOWING.window,
                                    driver->progress + FOLLOWING.window);
    double speed = car_speed(car);
    bool arrived = !path->closed && driver->progress > path_length(path) - FOLLOWING.arrival;
    if (arrived || (overrides.speed_limit < STUCK.speed && fabs(speed) < STUCK.speed))
        return (CarControls){.handbrake = true};
    watch_progress(driver, spec, speed);

    PathPoint here = path_at(path, driver->progress);
    double off_path =
        fabs(vec2_distance(here.position, car->pose.position) - fabs(overrides.offset));
    double reach = fmax(FOLLOWING.least_aim, spec->look_ahead * speed);
    // Aiming further on when far away makes it merge with the path and not cross it.
    Vec2 aim =
        towards_aim(path, car, car_spec, driver->progress + reach + off_path, overrides.offset);
    double bearing = angle_between(car->pose.heading, vec2_heading(aim));
    double curvature = curvature_for(bearing, reach);
    double steering = clamp(curvature / car_full_curvature(car_spec, speed), -1, 1);
    // Opposite lock in reverse keeps the nose swinging the same way, as in a three-point turn.
    if (speed < 0)
        steering = -steering;
    if (driver->reversing > 0)
        return (CarControls){.throttle = STUCK.throttle, .steering = steering};

    double wanted = fmin(spec->pace * planned_speed(path, here, speed), overrides.speed_limit);
    if (off_path > here.width / 2 || fabs(bearing) > FOLLOWING.facing_away)
        wanted = fmin(wanted, spec->rejoin_speed);
    // With no steering left, only slowing down can tighten the turn.
    if (fabs(steering) == 1)
        wanted = fmin(wanted, fmax(FOLLOWING.crawl, car_cornering_speed(car_spec, curvature)));
    double throttle =
        clamp(FOLLOWING.pedal * (wanted - speed), -1, car_steady_throttle(car_spec, steering));
    bool boost = spec->boost && (throttle == 1 || (throttle > 0 && speed > car_spec->top_speed));
    return (CarControls){.throttle = throttle, .steering = steering, .boost = boost};
}

CarControls driver_step(Driver *driver, const DriverSpec *spec, const Path *path, const Car *car,
                        const CarSpec *car_spec)
{
    return driver_step_overridden(driver, spec, path, car, car_spec,
                                  (DriverOverride){.speed_limit = INFINITY});
}
