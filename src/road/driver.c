#include "road/driver.h"

const DriverSpec DRIVER_SPEC_DEFAULT = {
    .cornering = 8,
    .braking = 6,
    .look_ahead = 0.35,
    .rejoin_speed = 6,
    .patience = 12,
};

static const struct {
    double window;    // metres either side of its progress in which it looks for itself
    double join;      // metres of a fresh path in which it does
    double least_aim; // metres to the point that it steers for, at a crawl
    double astray;    // radians off that point at which it counts as facing away
    double reaction;  // seconds ahead at which it reads the planned speed
    double pedal;     // throttle for each m/s too slow
    double arrival;   // metres from the end at which it parks
} FOLLOWING = {.window = 10,
               .join = 100,
               .least_aim = 3.2,
               .astray = 0.7,
               .reaction = 0.15,
               .pedal = 0.8,
               .arrival = 1};

static const struct {
    double speed;     // m/s under which the car is not moving
    double wait;      // seconds of that before it backs up
    double back_up;   // seconds for which it does
    double throttle;  // while backing up
    double milestone; // metres along the path that count as getting somewhere
} STUCK = {.speed = 0.7, .wait = 0.6, .back_up = 1.3, .throttle = -0.7, .milestone = 5};

void driver_join(Driver *driver, const Path *path, const Car *car)
{
    double progress = path_nearest(path, car->pose.position, 0, FOLLOWING.join);
    // Carried over, or a stuck car would be forgiven with each fresh path.
    driver->milestone += progress - driver->progress;
    driver->progress = progress;
}

static void watch_progress(Driver *driver, const DriverSpec *spec, const Car *car)
{
    driver->delayed += TICK;
    if (driver->progress > driver->milestone + STUCK.milestone) {
        driver->milestone = driver->progress;
        driver->delayed = 0;
    }
    driver->gave_up = driver->delayed > spec->patience;

    driver->reversing = fmax(0, driver->reversing - TICK);
    bool blocked = driver->reversing == 0 && fabs(car_speed(car)) < STUCK.speed;
    driver->blocked = blocked ? driver->blocked + TICK : 0;
    if (driver->blocked > STUCK.wait)
        driver->reversing = STUCK.back_up;
}

// From the rear axle, which is the part of a car that travels the way it points.
static Vec2 towards_aim(const Driver *driver, const Path *path, const Car *car,
                        const CarSpec *car_spec, double reach)
{
    Vec2 here = path_at(path, driver->progress).position;
    // Aiming further on when far away makes it merge with the path and not cross it.
    double ahead = driver->progress + reach - car_spec->wheelbase / 2 +
                   vec2_distance(here, car->pose.position);
    Vec2 aim = pose_point(path_pose(path, ahead), fmax(0, ahead - path_length(path)), 0);
    return vec2_sub(aim, pose_point(car->pose, -car_spec->wheelbase / 2, 0));
}

static double wanted_speed(const Driver *driver, const DriverSpec *spec, const Path *path,
                           const Car *car, double bearing)
{
    PathPoint here = path_at(path, driver->progress);
    double soon = driver->progress + FOLLOWING.reaction * fmax(0, car_speed(car));
    double planned = fmin(here.speed, path_at(path, soon).speed);
    bool astray = vec2_distance(here.position, car->pose.position) > here.width / 2 ||
                  fabs(bearing) > FOLLOWING.astray;
    return astray ? fmin(planned, spec->rejoin_speed) : planned;
}

// Pure pursuit: the arc that leaves along the heading and meets the bearing after `distance`.
static double steering_for(double bearing, double distance, double full_curvature)
{
    if (fabs(bearing) > M_PI / 2)
        return copysign(1, bearing);
    return clamp(2 * sin(bearing) / (distance * full_curvature), -1, 1);
}

CarControls driver_step(Driver *driver, const DriverSpec *spec, const Path *path, const Car *car,
                        const CarSpec *car_spec)
{
    driver->progress = path_nearest(path, car->pose.position, driver->progress - FOLLOWING.window,
                                    driver->progress + FOLLOWING.window);
    if (driver->progress > path_length(path) - FOLLOWING.arrival)
        return (CarControls){.handbrake = true};
    watch_progress(driver, spec, car);

    double speed = car_speed(car);
    double reach = fmax(FOLLOWING.least_aim, spec->look_ahead * speed);
    Vec2 aim = towards_aim(driver, path, car, car_spec, reach);
    double bearing = angle_between(car->pose.heading, vec2_heading(aim));
    double steering = steering_for(bearing, reach, car_full_curvature(car_spec, speed));
    // Opposite lock in reverse keeps the nose swinging the same way, as in a three-point turn.
    if (speed < 0)
        steering = -steering;
    if (driver->reversing > 0)
        return (CarControls){.throttle = STUCK.throttle, .steering = steering};

    double lacking = wanted_speed(driver, spec, path, car, bearing) - speed;
    return (CarControls){.throttle = clamp(FOLLOWING.pedal * lacking, -1, 1), .steering = steering};
}
