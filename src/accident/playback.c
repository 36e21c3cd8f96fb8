#include "accident/playback.h"

#include "accident/impact/hulls.h"
#include "accident/impact/simulation.h"
#include "core/list.h"

static const double ODOMETER_STEP = 0.25; // seconds between readings

// For the head, the front wheels and the brake lights.
static const struct {
    double glance_time;  // seconds that a turn of the head takes
    double wheelbase;    // as a fraction of the length
    double max_steering; // radians: the most that the wheels steer
    double crawl_speed;  // m/s below which a car is held on its brakes
    double braking;      // m/s² from which the brake lights show
    double look_ahead;   // seconds over which the deceleration is measured
} DRIVER = {.glance_time = 0.4,
            .wheelbase = 0.6,
            .max_steering = 0.6,
            .crawl_speed = 0.1,
            .braking = 0.8,
            .look_ahead = 0.1};

struct PlaybackCar {
    Trajectory trajectory;
    double *odometer; // a list of the metres that it has rolled along its path
};

// The metres from one pose to the next; negative in reverse.
static double signed_distance(Pose from, Pose to)
{
    Vec2 moved = vec2_sub(to.position, from.position);
    return copysign(vec2_length(moved), vec2_dot(moved, vec2_from_heading(from.heading)));
}

// The time at which its wheels stop turning.
static double rolling_end(const Trajectory *trajectory)
{
    double locked =
        trajectory->braking ? braking_stop(trajectory->braking)->braked : trajectory->path_end;
    return fmax(0, fmin(locked, trajectory_first_hit(trajectory)));
}

static double *odometer_new(const Trajectory *trajectory)
{
    double *readings = NULL, metres = 0;
    Pose last = trajectory_driven_at(trajectory, 0).pose;
    for (int i = 0; i <= (int)(rolling_end(trajectory) / ODOMETER_STEP); i++) {
        Pose pose = trajectory_driven_at(trajectory, i * ODOMETER_STEP).pose;
        metres += signed_distance(last, pose);
        arrput(readings, metres);
        last = pose;
    }
    return readings;
}

Playback playback_new(const Scene *scene)
{
    Trajectory *trajectories = NULL;
    list_each (car, scene->cars)
        arrput(trajectories, trajectory_new(scene, car));
    SimulationResult result = simulation_run(scene, trajectories);

    Playback playback = {
        .duration = result.duration, .collisions = result.collisions, .closest = result.closest};
    list_each (trajectory, trajectories)
        arrput(playback.cars,
               ((PlaybackCar){.trajectory = *trajectory, .odometer = odometer_new(trajectory)}));
    arrfree(trajectories);
    return playback;
}

void playback_free(Playback *playback)
{
    list_each (car, playback->cars) {
        trajectory_free(&car->trajectory);
        arrfree(car->odometer);
    }
    arrfree(playback->cars);
    arrfree(playback->collisions);
    *playback = (Playback){0};
}

static double travelled(const Trajectory *trajectory, const double *odometer, double time)
{
    time = clamp(time, 0, rolling_end(trajectory));
    int reading = (int)(time / ODOMETER_STEP);
    return odometer[reading] +
           signed_distance(trajectory_driven_at(trajectory, reading * ODOMETER_STEP).pose,
                           trajectory_driven_at(trajectory, time).pose);
}

// The last keyframe that has been reached, or else the first.
static int keyframe_at(const Trajectory *trajectory, double time)
{
    int reached = 0, later = trajectory->keyframe_count;
    while (later - reached > 1) {
        int middle = (reached + later) / 2;
        if (motion_keyframe(trajectory->motion, middle).time <= time)
            reached = middle;
        else
            later = middle;
    }
    return reached;
}

// Each keyframe's turn of the head starts at its time, and may overlap the next one's.
static double gaze_at(const Trajectory *trajectory, int reached, double time)
{
    Keyframe keyframe = motion_keyframe(trajectory->motion, reached);
    double gaze = keyframe.gaze;
    while (reached > 0 && time < keyframe.time + DRIVER.glance_time) {
        Keyframe earlier = motion_keyframe(trajectory->motion, --reached);
        gaze -= (keyframe.gaze - earlier.gaze) *
                (1 - smoothstep(0, DRIVER.glance_time, time - keyframe.time));
        keyframe = earlier;
    }
    return gaze;
}

// After a hit the controls stay as they were, except for the brakes.
static void set_controls(CarSnapshot *snapshot, const Trajectory *trajectory, double time)
{
    time = fmin(time, trajectory_first_hit(trajectory));
    int reached = keyframe_at(trajectory, time);
    snapshot->indicator = motion_keyframe(trajectory->motion, reached).indicator;
    snapshot->gaze = gaze_at(trajectory, reached, time);

    Kinematics path = trajectory_driven_at(trajectory, time);
    double speed = vec2_length(path.velocity);
    double slowing =
        speed - vec2_length(trajectory_driven_at(trajectory, time + DRIVER.look_ahead).velocity);
    snapshot->braking = snapshot->off_path ? snapshot->sliding && !trajectory->tyres.is_unbraked
                                           : speed < DRIVER.crawl_speed ||
                                                 slowing > DRIVER.braking * DRIVER.look_ahead;

    double ahead = vec2_dot(path.velocity, vec2_from_heading(path.pose.heading));
    double curvature = path.yaw_rate / copysign(fmax(speed, DRIVER.crawl_speed), ahead);
    snapshot->steering = clamp(atan(curvature * DRIVER.wheelbase * 2 * trajectory->half_length),
                               -DRIVER.max_steering, DRIVER.max_steering);
}

CarSnapshot playback_car(const Playback *playback, int car, double time)
{
    const Trajectory *trajectory = &playback->cars[car].trajectory;
    Collider collider = trajectory_collider(trajectory, trajectory_at(trajectory, time));
    CarSnapshot snapshot = {
        .kinematics = collider.state.kinematics,
        .obb = collider.obb,
        .hulls = {hull_centre(&collider, 0), hull_centre(&collider, 1)},
        .travelled = travelled(trajectory, playback->cars[car].odometer, time),
        .off_path = trajectory_has_hit(trajectory) && time >= trajectory_first_hit(trajectory),
        .sliding = trajectory_is_sliding(trajectory, time),
    };
    if (snapshot.off_path && trajectory->falls)
        snapshot.fallen = fmin((time - trajectory_first_hit(trajectory)) / FALL_TIME, 1);
    if (snapshot.off_path && trajectory->tyres.is_unbraked)
        snapshot.travelled +=
            signed_distance(trajectory->skids->start.kinematics.pose, snapshot.kinematics.pose);
    set_controls(&snapshot, trajectory, time);
    return snapshot;
}

const Motion *playback_motion(const Playback *playback, int car)
{
    return playback->cars[car].trajectory.motion;
}

double playback_hit_time(const Playback *playback, int car)
{
    return trajectory_first_hit(&playback->cars[car].trajectory);
}

double playback_rest_time(const Playback *playback, int car)
{
    return trajectory_end(&playback->cars[car].trajectory);
}

const EmergencyStop *playback_stop(const Playback *playback, int car)
{
    const Braking *braking = playback->cars[car].trajectory.braking;
    return braking ? braking_stop(braking) : NULL;
}

Kinematics playback_driven(const Playback *playback, int car, double time)
{
    return trajectory_driven_at(&playback->cars[car].trajectory, time);
}

double playback_thrown(const Playback *playback, int car)
{
    const Trajectory *trajectory = &playback->cars[car].trajectory;
    if (!trajectory->falls || !trajectory_has_hit(trajectory))
        return -1;
    return vec2_distance(
        trajectory->skids->start.kinematics.pose.position,
        trajectory_at(trajectory, trajectory_end(trajectory)).kinematics.pose.position);
}

const Collision *playback_first_collision(const Playback *playback, int car)
{
    list_each (hit, playback->collisions)
        if (hit->cars[0] == car || hit->cars[1] == car)
            return hit;
    return NULL;
}

bool collision_involves_person(const Collision *hit, const Scene *scene)
{
    return vehicle_is_vulnerable(scene->cars[hit->cars[0]].body) ||
           (hit->cars[1] != STRUCK_SOLID && vehicle_is_vulnerable(scene->cars[hit->cars[1]].body));
}

bool playback_skid_times(const Playback *playback, int car, double *from, double *to)
{
    const Trajectory *trajectory = &playback->cars[car].trajectory;
    const EmergencyStop *stop = playback_stop(playback, car);
    bool brakes = stop && stop->speed > 0;
    if (!brakes && !trajectory_has_hit(trajectory))
        return false;
    *from = fmin(brakes ? stop->braked : INFINITY,
                 trajectory->brakes_late ? INFINITY : trajectory_first_hit(trajectory));
    *from = fmin(*from, trajectory_end(trajectory));
    bool rolls_out = trajectory_has_hit(trajectory) && arrlast(trajectory->skids).rolls;
    *to = rolls_out ? arrlast(trajectory->skids).time : trajectory_end(trajectory);
    return true;
}
