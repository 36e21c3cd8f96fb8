#include "accident/impact/trajectory.h"

#include <float.h>

#include "accident/impact/hulls.h"
#include "core/list.h"

// A car sliding and spinning to rest on locked wheels, in closed form.
struct Skid {
    double time; // seconds, at its start
    DynamicState start;
    double coast;   // seconds before the tyres grip
    double braking; // seconds from then until it stops
};

static const struct {
    double deceleration; // m/s²: 0.7 g, for locked wheels on a dry road
    double max_time;     // seconds; only a speed of over 200 m/s reaches it
} TYRES = {.deceleration = 0.7 * 9.81, .max_time = 30};

static const struct {
    double frequency;     // radians a second
    double decay;         // of the amplitude, each second
    double settling_time; // seconds after which the oscillation is too small to see
} SPRING = {.frequency = 30, .decay = 9, .settling_time = 1};

// Friction opposes sliding and spinning in proportion, so the two end together. `gyration` is the
// radius of gyration, in metres.
static Skid skid_new(double time, DynamicState start, double gyration, double coast)
{
    double slip =
        hypot(vec2_length(start.kinematics.velocity), start.kinematics.yaw_rate * gyration);
    return (Skid){.time = time,
                  .start = start,
                  .coast = coast,
                  .braking = fmin(slip / TYRES.deceleration, TYRES.max_time)};
}

static bool oscillates(const Skid *skid)
{
    return skid->start.extension != 0 || skid->start.extension_rate != 0;
}

// A damped oscillator.
static void set_spring(DynamicState *state, const DynamicState *start, double elapsed)
{
    double cosine = cos(SPRING.frequency * elapsed), sine = sin(SPRING.frequency * elapsed);
    double fade = exp(-SPRING.decay * elapsed);
    double lag = (start->extension_rate + SPRING.decay * start->extension) / SPRING.frequency;
    state->extension = fade * (start->extension * cosine + lag * sine);
    state->extension_rate = fade * SPRING.frequency * (lag * cosine - start->extension * sine) -
                            SPRING.decay * state->extension;
}

static DynamicState skid_at(const Skid *skid, double time)
{
    double elapsed = time - skid->time;
    double braked = clamp(elapsed - skid->coast, 0, skid->braking);
    bool stopped = time >= skid->time + skid->coast + skid->braking;
    double remaining =
        stopped ? 0 : 1 - braked / fmax(skid->braking, DBL_MIN); // fraction of its starting speed
    double travel =
        fmin(elapsed, skid->coast) + braked * (1 + remaining) / 2; // seconds at full speed

    const Kinematics *start = &skid->start.kinematics;
    DynamicState state = {
        .kinematics = {
            .pose = {vec2_add_scaled(start->pose.position, start->velocity, travel),
                     start->pose.heading + start->yaw_rate * travel},
            .velocity = vec2_scale(start->velocity, remaining),
            .yaw_rate = start->yaw_rate * remaining,
        }};
    if (oscillates(skid) && time < skid->time + SPRING.settling_time)
        set_spring(&state, &skid->start, elapsed);
    return state;
}

// When both the car and its spring have come to rest.
static double skid_end(const Skid *skid)
{
    return fmax(skid->time + skid->coast + skid->braking,
                skid->time + (oscillates(skid) ? SPRING.settling_time : 0));
}

Trajectory trajectory_new(const SceneCar *car, ImpactModel model)
{
    Trajectory trajectory = {
        .motion = motion_new(car),
        .keyframe_count = arrlen(car->keyframes),
        .path_end = arrlast(car->keyframes).time,
        .half_length = car->length / 2,
        .half_width = car->width / 2,
        .mass = car->mass,
        .inertia = scene_car_inertia(car),
    };
    if (model == IMPACT_HULLS)
        trajectory.inertia =
            car->mass * pow(hulls_lever_arm(trajectory.half_length, trajectory.half_width), 2);
    return trajectory;
}

void trajectory_free(Trajectory *trajectory)
{
    motion_free(trajectory->motion);
    arrfree(trajectory->skids);
}

DynamicState trajectory_at(const Trajectory *trajectory, double time)
{
    if (!trajectory->skids || time < trajectory_first_hit(trajectory))
        return (DynamicState){.kinematics = motion_at(trajectory->motion, time)};

    ptrdiff_t low = 0, high = arrlen(trajectory->skids);
    while (high - low > 1) {
        ptrdiff_t middle = (low + high) / 2;
        if (trajectory->skids[middle].time <= time)
            low = middle;
        else
            high = middle;
    }
    return skid_at(&trajectory->skids[low], time);
}

Collider trajectory_collider(const Trajectory *trajectory, DynamicState state)
{
    Pose pose = state.kinematics.pose;
    Obb obb = {.centre = pose.position,
               .forward = vec2_from_heading(pose.heading),
               .half_length = trajectory->half_length,
               .half_width = trajectory->half_width};
    return (Collider){
        .state = state, .obb = obb, .mass = trajectory->mass, .inertia = trajectory->inertia};
}

void trajectory_add_hit(Trajectory *trajectory, double time, DynamicState state, double coast)
{
    g_assert(time >= trajectory_last_hit(trajectory));
    Skid skid = skid_new(time, state, sqrt(trajectory->inertia / trajectory->mass), coast);
    if (trajectory->skids && time == trajectory_last_hit(trajectory))
        arrlast(trajectory->skids) = skid;
    else
        arrput(trajectory->skids, skid);
}

double trajectory_first_hit(const Trajectory *trajectory)
{
    return trajectory->skids ? trajectory->skids[0].time : INFINITY;
}

double trajectory_last_hit(const Trajectory *trajectory)
{
    return trajectory->skids ? arrlast(trajectory->skids).time : -INFINITY;
}

double trajectory_end(const Trajectory *trajectory)
{
    return trajectory->skids ? skid_end(&arrlast(trajectory->skids)) : trajectory->path_end;
}
