#include "physics/suspension.h"

static const struct {
    double droop;    // metres that the wheels reach down after ground that falls away
    double lean_lag; // seconds for the body to take up a new slope
    double steepest; // slope to which it leans, so that it stays on its wheels
    double jolt;     // m/s into the ground from which it counts as a landing
    double nod;      // radians a second of pitch for each m/s of a landing
} WHEELS = {.droop = 0.32, .lean_lag = 0.05, .steepest = 1.1, .jolt = 2.5, .nod = 0.045};

// For each m/s of a fall that the springs cannot soak up.
static const struct {
    double loss, most_loss;     // shares of the speed
    double bounce, most_bounce; // m/s
} HARD_LANDING = {.loss = 0.03, .most_loss = 0.3, .bounce = 0.55, .most_bounce = 3.2};

// Of the change in speed that a hit gives a car.
static const struct {
    double mass;        // kg, from which nothing is thrown
    double least;       // m/s that leave it on the ground
    double lift, climb; // m/s upwards for each one more, and at most
    double slowed;      // share of that, for a car that the hit only slows down
    double tilt;        // radians a second of roll and pitch for each m/s upwards
    double rolls;       // m/s upwards from which it rolls right over
    double lag;         // seconds in which it rights itself, if it lands early
} THROW = {.mass = 2000,
           .least = 8,
           .lift = 0.5,
           .climb = 7,
           .slowed = 0.62,
           .tilt = 0.7,
           .rolls = 5,
           .lag = 0.06};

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
static void touch_down(Car *car, const CarSpec *spec, Support support)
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
    double excess = car->airborne ? push - spec->springs.landing : 0;
    if (excess > 0) {
        car->velocity =
            vec2_scale(car->velocity, 1 - fmin(HARD_LANDING.loss * excess, HARD_LANDING.most_loss));
        car->climb = vec2_dot(support.slope, car->velocity) +
                     fmin(HARD_LANDING.bounce * excess, HARD_LANDING.most_bounce);
    }
    car->airborne = false;
}

static void step_tumble(Car *car)
{
    Tilt *tumble = &car->tumble;
    tumble->angle += tumble->rate * TICK;
    if (fabs(tumble->angle) >= TAU || (car->air_gap == 0 && tumble->rate != 0))
        *tumble = (Tilt){remainder(tumble->angle, TAU)};
    if (tumble->rate == 0)
        tumble->angle = ease(tumble->angle, 0, THROW.lag);
}

static void step_heave(Heave *heave, double softness, double rest)
{
    double frequency = HEAVE.frequency / sqrt(softness);
    double pull = frequency * (softness * rest - heave->offset) - 2 * HEAVE.damping * heave->rate;
    heave->rate += frequency * pull * TICK;
    double next = heave->offset + heave->rate * TICK;
    heave->offset = clamp(next, HEAVE.lowest, softness * HEAVE.highest);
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
        touch_down(car, spec, support);
    } else {
        car->y = fmin(next, highest);
        car->climb = next > highest ? 0 : car->climb - GRAVITY * TICK;
    }
    car->air_gap = car->y - support.height;
    car->airborne |= car->air_gap > WHEELS.droop;
    car->ground_slope = support.slope;
    lean(car);
    step_heave(&car->heave, spec->springs.softness, car->airborne ? HEAVE.hanging : 0);
    step_tumble(car);
}

void suspension_throw(Car *car, const CarSpec *spec, Vec2 jolt)
{
    Vec2 forward = vec2_from_heading(car->pose.heading), push = vec2_unit(jolt);
    double climb = fmin(THROW.lift * (vec2_length(jolt) - THROW.least), THROW.climb) *
                   (vec2_dot(push, car->velocity) > 0 ? 1 : THROW.slowed);
    if (climb <= 0 || spec->mass >= THROW.mass || car->airborne)
        return;
    double aside = vec2_cross(forward, push);
    car->climb += climb;
    car->airborne = true;
    car->roll.rate += THROW.tilt * climb * aside;
    car->pitch.rate -= THROW.tilt * climb * vec2_dot(forward, push);
    // It is done just before it lands, on level ground.
    if (climb > THROW.rolls)
        car->tumble.rate = copysign(1.1 * TAU * GRAVITY / (2 * climb), aside);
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
