#include "accident/playback.h"

#include "accident/impact/hulls.h"
#include "accident/impact/simulation.h"
#include "core/list.h"

static const double ODOMETER_STEP = 0.25; // seconds between readings

// What shows of the driver.
static const struct {
    double glance;    // seconds that a turn of the head takes
    double wheelbase; // as a share of the length
    double lock;      // radians: the most that the wheels steer
    double crawl;     // m/s below which a car is held on its brakes
    double braking;   // m/s² from which the brake lights show
    double foresight; // seconds over which that is judged
} DRIVER = {
    .glance = 0.4, .wheelbase = 0.6, .lock = 0.6, .crawl = 0.1, .braking = 0.8, .foresight = 0.1};

struct Fates {
    Fate *cars;         // a list
    double **odometers; // for each car, a list of the metres that it has rolled along its path
};

// Negative in reverse.
static double rolled(Pose from, Pose to)
{
    Vec2 moved = vec2_sub(to.position, from.position);
    return copysign(vec2_length(moved), vec2_dot(moved, vec2_from_heading(from.heading)));
}

// When its wheels stop turning for good.
static double rolling_end(const Fate *fate)
{
    return fmax(0, fmin(fate->arrival, fate_first_hit(fate)));
}

static double *odometer_new(const Fate *fate)
{
    double *readings = NULL, metres = 0;
    Pose last = motion_at(fate->motion, 0).pose;
    for (int i = 0; i <= (int)(rolling_end(fate) / ODOMETER_STEP); i++) {
        Pose pose = motion_at(fate->motion, i * ODOMETER_STEP).pose;
        metres += rolled(last, pose);
        arrput(readings, metres);
        last = pose;
    }
    return readings;
}

Playback playback_new(const Scene *scene)
{
    Playback playback = {.fates = g_new0(Fates, 1)};
    Fates *fates = playback.fates;
    list_each (car, scene->cars)
        arrput(fates->cars, fate_new(car, scene->impact_model));
    play_out(scene, fates->cars, &playback);
    list_each (fate, fates->cars)
        arrput(fates->odometers, odometer_new(fate));
    return playback;
}

void playback_free(Playback *playback)
{
    Fates *fates = playback->fates;
    if (fates) {
        list_each (fate, fates->cars)
            fate_free(fate);
        list_each (odometer, fates->odometers)
            arrfree(*odometer);
        arrfree(fates->cars);
        arrfree(fates->odometers);
        g_free(fates);
    }
    arrfree(playback->collisions);
    *playback = (Playback){0};
}

static double travelled(const Fate *fate, const double *odometer, double time)
{
    time = clamp(time, 0, rolling_end(fate));
    int reading = (int)(time / ODOMETER_STEP);
    return odometer[reading] + rolled(motion_at(fate->motion, reading * ODOMETER_STEP).pose,
                                      motion_at(fate->motion, time).pose);
}

// The last to have been reached, or else the first.
static int keyframe_at(const Fate *fate, double time)
{
    int reached = 0, later = fate->keyframes;
    while (later - reached > 1) {
        int middle = (reached + later) / 2;
        if (motion_keyframe(fate->motion, middle).time <= time)
            reached = middle;
        else
            later = middle;
    }
    return reached;
}

// Each keyframe's turn of the head starts at its time, and may overlap the next one's.
static double gaze_at(const Fate *fate, int reached, double time)
{
    Keyframe keyframe = motion_keyframe(fate->motion, reached);
    double gaze = keyframe.gaze;
    while (reached > 0 && time < keyframe.time + DRIVER.glance) {
        Keyframe earlier = motion_keyframe(fate->motion, --reached);
        gaze -= (keyframe.gaze - earlier.gaze) *
                (1 - smoothstep(0, DRIVER.glance, time - keyframe.time));
        keyframe = earlier;
    }
    return gaze;
}

// The controls stay as they were at a hit, but for the brakes.
static void add_driver(CarSnapshot *moment, const Fate *fate, double time)
{
    time = fmin(time, fate_first_hit(fate));
    int reached = keyframe_at(fate, time);
    moment->indicator = motion_keyframe(fate->motion, reached).indicator;
    moment->gaze = gaze_at(fate, reached, time);

    Kinematics path = motion_at(fate->motion, time);
    double speed = vec2_length(path.velocity);
    double slowing = speed - vec2_length(motion_at(fate->motion, time + DRIVER.foresight).velocity);
    moment->braking =
        moment->off_path || speed < DRIVER.crawl || slowing > DRIVER.braking * DRIVER.foresight;

    double ahead = vec2_dot(path.velocity, vec2_from_heading(path.pose.heading));
    double curvature = path.yaw_rate / copysign(fmax(speed, DRIVER.crawl), ahead);
    moment->steering = clamp(atan(curvature * DRIVER.wheelbase * 2 * fate->half_length),
                             -DRIVER.lock, DRIVER.lock);
}

CarSnapshot playback_car(const Playback *playback, int car, double time)
{
    const Fate *fate = &playback->fates->cars[car];
    Figure figure = fate_figure(fate, fate_at(fate, time));
    CarSnapshot moment = {
        .kinematics = figure.stance.kinematics,
        .obb = figure.outline,
        .hulls = {hull_centre(&figure, 0), hull_centre(&figure, 1)},
        .travelled = travelled(fate, playback->fates->odometers[car], time),
        .off_path = fate->skids && time >= fate_first_hit(fate),
    };
    add_driver(&moment, fate, time);
    return moment;
}

const Motion *playback_motion(const Playback *playback, int car)
{
    return playback->fates->cars[car].motion;
}

bool playback_skid_times(const Playback *playback, int car, double *from, double *to)
{
    const Fate *fate = &playback->fates->cars[car];
    if (!fate->skids)
        return false;
    *from = fate_first_hit(fate);
    *to = fate_end(fate);
    return true;
}
