#include "accident/impact/skid.h"

#include <float.h>

#include "core/list.h"

#define MAX_SLIP (30 * 0.7 * GRAVITY) // m/s: anything faster stops in the same time

static const struct {
    double resistance; // m/s²: 0.05 g, in high gear (Day, SAE 2004-01-1207)
    double settled;    // m/s of sideways slip that count as none
    double min_step;   // seconds
    int steps;         // that a long slide is cut into, roughly
    int max_steps, solver_rounds;
} ROLLING = {.resistance = 0.05 * GRAVITY,
             .settled = 0.02,
             .min_step = 1.0 / 30,
             .steps = 24,
             .max_steps = 96,
             .solver_rounds = 4};

static const struct {
    double frequency;     // radians a second
    double decay;         // of the amplitude, each second
    double settling_time; // seconds after which the oscillation is too small to see
} SPRING = {.frequency = 30, .decay = 9, .settling_time = 1};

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

DynamicState skid_at(const Skid *skid, double time)
{
    double elapsed = time - skid->time;
    double gripped = clamp(elapsed - skid->coast, 0, skid->duration);
    bool has_ended = time >= skid->time + skid->coast + skid->duration;
    double fraction = has_ended ? 1 : gripped / fmax(skid->duration, DBL_MIN);
    // The seconds at its first velocity and at its last that would take it as far.
    double at_end = gripped * fraction / 2,
           at_start = fmin(elapsed, skid->coast) + gripped - at_end;

    const Kinematics *start = &skid->start.kinematics;
    Vec2 moved = vec2_add_scaled(vec2_scale(start->velocity, at_start), skid->end_velocity, at_end);
    DynamicState state = {
        .kinematics = {
            .pose = {vec2_add(start->pose.position, moved), start->pose.heading +
                                                                start->yaw_rate * at_start +
                                                                skid->end_yaw_rate * at_end},
            .velocity = vec2_add_scaled(vec2_scale(start->velocity, 1 - fraction),
                                        skid->end_velocity, fraction),
            .yaw_rate = start->yaw_rate * (1 - fraction) + skid->end_yaw_rate * fraction,
        }};
    if (oscillates(skid) && time < skid->time + SPRING.settling_time)
        set_spring(&state, &skid->start, elapsed);
    return state;
}

double skid_end(const Skid *skid)
{
    return fmax(skid->time + skid->coast + skid->duration,
                skid->time + (oscillates(skid) ? SPRING.settling_time : 0));
}

static double slip_of(const Kinematics *kinematics, const Tyres *tyres)
{
    return fmin(hypot(vec2_length(kinematics->velocity), kinematics->yaw_rate * tyres->gyration),
                MAX_SLIP);
}

// Friction opposes sliding and spinning in proportion, so the two end together.
static void slide_to_rest(Skid *skid, const Tyres *tyres)
{
    Kinematics *start = &skid->start.kinematics;
    double max_rate = 2 * tyres->max_turn * tyres->grip / fmax(vec2_length(start->velocity), 1);
    start->yaw_rate = clamp(start->yaw_rate, -max_rate, max_rate);
    skid->duration = slip_of(start, tyres) / tyres->grip;
}

// In m/s, of the axle that slides faster.
static double side_slip(const Kinematics *kinematics, const Tyres *tyres)
{
    return fabs(vec2_cross(vec2_from_heading(kinematics->pose.heading), kinematics->velocity)) +
           fabs(kinematics->yaw_rate) * tyres->half_wheelbase;
}

// One step on free wheels. Each axle resists sliding sideways with up to half of the car's grip.
static void slide_sideways(Skid *skid, const Tyres *tyres)
{
    const Kinematics *start = &skid->start.kinematics;
    Vec2 forward =
        vec2_from_heading(start->pose.heading + start->yaw_rate * (skid->coast + skid->duration));
    double ahead = vec2_dot(forward, start->velocity), right = vec2_cross(forward, start->velocity);
    double yaw_rate = start->yaw_rate, limit = tyres->grip * skid->duration / 2, applied[2] = {0};
    for (int i = 0; i < 2 * ROLLING.solver_rounds; i++) {
        double arm = i % 2 ? -tyres->half_wheelbase : tyres->half_wheelbase;
        double leverage = arm / (tyres->gyration * tyres->gyration);
        double total =
            clamp(applied[i % 2] - (right + yaw_rate * arm) / (1 + arm * leverage), -limit, limit);
        right += total - applied[i % 2];
        yaw_rate += (total - applied[i % 2]) * leverage;
        applied[i % 2] = total;
    }
    ahead -= copysign(fmin(fabs(ahead), ROLLING.resistance * skid->duration), ahead);
    skid->end_velocity = vec2_add_scaled(vec2_scale(forward, ahead), vec2_right(forward), right);
    skid->end_yaw_rate = yaw_rate;
}

// The tyres stop any spin and sideways slide, and then the car rolls straight on.
static void append_rolling(Skid **skids, const Tyres *tyres, Skid skid)
{
    const Kinematics *now = &skid.start.kinematics;
    double step =
        fmax(fmin(side_slip(now, tyres), MAX_SLIP) / tyres->grip / ROLLING.steps, ROLLING.min_step);
    for (int i = 0; i < ROLLING.max_steps && side_slip(now, tyres) > ROLLING.settled; i++) {
        skid.duration = step;
        slide_sideways(&skid, tyres);
        arrput(*skids, skid);
        double end = skid.time + skid.coast + step;
        skid = (Skid){.time = end, .start = skid_at(&skid, end)};
    }
    skid.rolls = side_slip(now, tyres) <= ROLLING.settled;
    if (skid.rolls)
        skid.start.kinematics.yaw_rate = 0;
    skid.duration = slip_of(now, tyres) / (skid.rolls ? ROLLING.resistance : tyres->grip);
    arrput(*skids, skid);
}

void skids_append(Skid **skids, const Tyres *tyres, double time, DynamicState state, double coast)
{
    Skid skid = {.time = time, .start = state, .coast = coast};
    if (tyres->is_unbraked) {
        append_rolling(skids, tyres, skid);
        return;
    }
    slide_to_rest(&skid, tyres);
    arrput(*skids, skid);
}
