#include "physics/suspension.h"

static const struct {
    double droop;    // metres that the wheels reach down after ground that falls away
    double lean_lag; // seconds for the body to take up a new slope
    double steepest; // slope to which it leans, so that it stays on its wheels
    double jolt;     // m/s into the ground from which it counts as a landing
    double nod;      // radians a second of pitch for each m/s of a landing
} WHEELS = {.droop = 0.32, .lean_lag = 0.05, .steepest = 1.1, .jolt = 2.5, .nod = 0.045};

// For show only.
static const struct {
    double frequency; // radians a second
    double damping;   // 1 would not overshoot
    double share;     // of a jolt's speed that the body keeps
    double lowest;    // metres: the bump stops
    double highest;
    double hanging; // metres, with the wheels off the ground
} HEAVE = {.frequency = 13,
           .damping = 0.32,
           .share = 0.5,
           .lowest = -0.15,
           .highest = 0.1,
           .hanging = 0.08};

static const struct {
    double most_climb; // m/s with which it leaves the ground
    double follow;     // share of the path's slope that the nose takes
    double steepest;   // slope of the nose
    double slowest;    // m/s: at less, the nose follows as if it went this fast
    double lag;        // seconds
    double fastest;    // m/s that a landing on a slope can turn a fall into
    double flare;      // seconds before a landing in which it lines up with the ground
} FLIGHT = {.most_climb = 15,
            .follow = 0.75,
            .steepest = 0.55,
            .slowest = 14,
            .lag = 0.22,
            .fastest = 58,
            .flare = 0.3};

static Vec2 limited(Vec2 vector, double longest)
{
    double length = vec2_length(vector);
    return length > longest ? vec2_scale(vector, longest / length) : vector;
}

// M/s by which the car sinks towards ground of a slope.
static double closing_speed(const Car *car, Vec2 slope)
{
    return vec2_dot(slope, car->velocity) - car->climb;
}

// The ground pushes along its normal, so a car pays for a sudden climb with speed.
static void touch_down(Car *car, Support support)
{
    double closing = closing_speed(car, support.slope);
    double push = closing / (1 + vec2_dot(support.slope, support.slope));
    if (push > 0)
        car->velocity = limited(vec2_add_scaled(car->velocity, support.slope, -push),
                                fmax(vec2_length(car->velocity), FLIGHT.fastest));
    if (push > WHEELS.jolt) {
        car->landing = push;
        car->pitch.rate -= WHEELS.nod * fmin(push, FLIGHT.most_climb);
    }
    car->heave.rate -= HEAVE.share * push;
    car->y = support.height;
    double rise = fmax(vec2_dot(support.slope, car->velocity), car->climb - GRAVITY * TICK);
    car->climb = fmin(rise, FLIGHT.most_climb);
    car->airborne = false;
}

static void step_heave(Heave *heave, double rest)
{
    double pull = HEAVE.frequency * (rest - heave->offset) - 2 * HEAVE.damping * heave->rate;
    heave->rate += HEAVE.frequency * pull * TICK;
    double next = heave->offset + heave->rate * TICK;
    heave->offset = clamp(next, HEAVE.lowest, HEAVE.highest);
    if (heave->offset != next)
        heave->rate = 0;
}

static void lean(Car *car)
{
    Vec2 target = limited(car->ground_slope, WHEELS.steepest);
    double lag = WHEELS.lean_lag;
    if (car->airborne) {
        double speed = fmax(vec2_length(car->velocity), FLIGHT.slowest);
        Vec2 path = vec2_scale(car->velocity, FLIGHT.follow * car->climb / (speed * speed));
        double closing = closing_speed(car, car->ground_slope);
        double aloft = closing > 0 ? smoothstep(0, FLIGHT.flare, car->air_gap / closing) : 1;
        target = vec2_lerp(target, limited(path, FLIGHT.steepest), aloft);
        lag = lerp(lag, FLIGHT.lag, aloft);
    }
    car->slope = vec2_lerp(car->slope, target, ease(0, 1, lag));
}

void suspension_step(Car *car, const CarSpec *spec, Support support)
{
    double next = car->y + (car->climb - GRAVITY * TICK / 2) * TICK;
    double highest = support.ceiling - spec->height; // it ducks under the edge of a deck
    car->landing = 0;
    if (fmin(next, highest) <= support.height) {
        touch_down(car, support);
    } else {
        car->y = fmin(next, highest);
        car->climb = next > highest ? 0 : car->climb - GRAVITY * TICK;
    }
    car->air_gap = car->y - support.height;
    car->airborne |= car->air_gap > WHEELS.droop;
    car->ground_slope = support.slope;
    lean(car);
    step_heave(&car->heave, car->airborne ? HEAVE.hanging : 0);
}

Car suspension_stand(Pose pose, Support support, Surface surface)
{
    return (Car){.pose = pose,
                 .y = support.height,
                 .slope = limited(support.slope, WHEELS.steepest),
                 .ground_slope = support.slope,
                 .surface = surface,
                 .off_road = surface_is_off_road(surface)};
}
