#include "physics/car.h"

typedef struct {
    double speed;     // share of the top speed on the road
    double grip;      // share of the grip on the road
    double drag;      // m/s² as soon as the car is over the top speed
    double drag_rate; // further m/s² for each m/s over it
} Traction;

static const Traction SURFACES[] = {
    [SURFACE_ROAD] = {.speed = 1, .grip = 1, .drag = 1, .drag_rate = 0.2},
    [SURFACE_GRASS] = {.speed = 0.25, .grip = 0.75, .drag = 3, .drag_rate = 0.3},
    [SURFACE_DIRT] = {.speed = 0.8, .grip = 0.78, .drag = 1.5, .drag_rate = 0.25},
    [SURFACE_SAND] = {.speed = 0.55, .grip = 0.55, .drag = 3, .drag_rate = 0.3},
    [SURFACE_WATER] = {.speed = 0.25, .grip = 0.75, .drag = 3, .drag_rate = 0.3},
};

static const struct {
    double rolling;   // m/s² lost while coasting
    double air;       // further m/s² for each m/s
    double handbrake; // m/s²
    double bend; // share of the power lost at full cornering, so a held throttle runs less wide
    double rest; // m/s under which a coasting car stands quite still
} RESISTANCE = {.rolling = 1.3, .air = 0.03, .handbrake = 5.5, .bend = 0.75, .rest = 0.05};

// The tyres when they grip, and when the rear has let go.
static const struct {
    double yaw_lag; // seconds added to the car's own
    double grip;    // the most sideways acceleration, as a share of `cornering`
    double carry;   // share of the speed lost to sliding that is given back forwards
} GRIPPING = {.grip = 1.3, .carry = 1}, LOOSE = {.yaw_lag = 0.06, .grip = 0.7, .carry = 0.75};

// Steering chooses the angle of a slide, not a rate of spin, so that the car cannot spin out.
static const struct {
    double angle;     // radians between nose and travel at full steering
    double stiffness; // radians a second of yaw for each radian away from that
    double speed;     // m/s under which slides fade out
    double held;      // looseness lost a second while powering on round the bend
    double caught;    // looseness lost a second otherwise
} SLIDE = {.angle = 0.8, .stiffness = 3.2, .speed = 9, .held = 1.1, .caught = 3.5};

// Under the handbrake, steering does choose a rate of spin, so that a turn is one swing.
static const struct {
    double onset;      // looseness gained a second
    double slow, fast; // m/s between which it swings at its full rate
} HANDBRAKE = {.onset = 8, .slow = 5, .fast = 24};

// A drift on the throttle, for a car that oversteers.
static const struct {
    double throttle, steering; // from which each begins to spin the wheels
    double fast, too_fast;     // m/s over which the engine runs out of the power for it
    double onset, fading;      // looseness gained a second, and lost with the steering let go
    double catching;           // radians of slide that opposite lock must meet, to catch it
    double angle;              // in place of the handbrake's
    double bias;               // share of full steering with which the throttle holds the tail out
    double grip;               // in place of LOOSE's, so that a drift runs no wider
    double waste;              // share of the power that goes up in smoke
    double launch;             // m/s up to which the wheels spin in a straight line, for show
} DRIFT = {.throttle = 0.85,
           .steering = 0.7,
           .fast = 36,
           .too_fast = 50,
           .onset = 2.4,
           .fading = 0.6,
           .catching = 0.05,
           .angle = 0.6,
           .bias = 0.55,
           .grip = 1,
           .waste = 0.5,
           .launch = 13};

// A drift at a walking pace pivots about the front wheels.
static const struct {
    double slow, fast; // m/s between which it opens into a drift
    double yaw_rate;   // radians a second
    double speed, lag; // m/s forwards, and the seconds in which it settles to that
} DOUGHNUT = {.slow = 6, .fast = 10, .yaw_rate = 2.3, .speed = 1.2, .lag = 0.3};

static const struct {
    double lag;         // seconds to soak up a small sideways slip
    double quiet, loud; // m/s of slip at which `slide` leaves 0 and reaches 1
    double locked_slip; // share of the forward speed that counts as slip under the handbrake
    double least_shown; // radians that the front wheels show at full steering and any speed
} TYRES = {.lag = 0.06, .quiet = 1, .loud = 7, .locked_slip = 0.3, .least_shown = 0.2};

static const struct {
    double roll;      // radians for each m/s²
    double pitch;     // the same, times the wheelbase
    double frequency; // radians a second
    double damping;   // 1 would not overshoot
} SPRINGS = {.roll = 0.0032, .pitch = 0.007, .frequency = 11, .damping = 0.55};

static const struct {
    double weight; // times the engine's pull, in place of gravity, which so strong a one would hide
    double hold;   // m/s under which a car with no throttle is held by its brakes
    double sliding; // share of its speed lost in a second on a cliff
} HILLS = {.weight = 1.911, .hold = 0.8, .sliding = 0.7};

// The nose turns a little with the steering and back to the line of flight, so landings are easy.
static const struct {
    double steering; // radians a second at full steering
    double aligning; // radians a second for each radian between nose and travel
    double lag;      // seconds
} AIR = {.steering = 0.6, .aligning = 1.2, .lag = 0.3};

bool car_controls_touched(CarControls controls)
{
    return controls.throttle != 0 || controls.steering != 0 || controls.boost || controls.handbrake;
}

double car_speed(const Car *car)
{
    return vec2_dot(car->velocity, vec2_from_heading(car->pose.heading));
}

double car_full_curvature(const CarSpec *spec, double speed)
{
    double at_lock = tan(spec->steering_lock) / spec->wheelbase;
    return at_lock / hypot(1, at_lock * speed * speed / spec->cornering);
}

double car_cornering_speed(const CarSpec *spec, double curvature)
{
    double tightest = spec->wheelbase / tan(spec->steering_lock);
    double spare = 1 / (curvature * curvature) - tightest * tightest;
    return sqrt(spec->cornering * sqrt(fmax(0, spare)));
}

Obb car_obb(Pose pose, const CarSpec *spec)
{
    return (Obb){pose.position, vec2_from_heading(pose.heading), spec->length / 2, spec->width / 2};
}

double car_inertia(const CarSpec *spec)
{
    return (spec->length * spec->length + spec->width * spec->width) / 12;
}

double car_grade_resistance(const Car *car, const CarSpec *spec)
{
    double grade = vec2_dot(car->slope, vec2_from_heading(car->pose.heading));
    return HILLS.weight * spec->acceleration * grade / (1 + grade * grade);
}

double car_plane_height(const Car *car, Vec2 position)
{
    return car->y + vec2_dot(car->slope, vec2_sub(position, car->pose.position));
}

double car_steady_throttle(const CarSpec *spec, double steering)
{
    return spec->oversteer > 0 && fabs(steering) > DRIFT.steering ? DRIFT.throttle : 1;
}

static Traction traction_on(const CarSpec *spec, Surface surface)
{
    Traction traction = SURFACES[surface];
    if (surface != SURFACE_WATER) {
        traction.speed = lerp(traction.speed, 1, spec->off_road);
        traction.grip = lerp(traction.grip, 1, spec->off_road);
    }
    return traction;
}

double car_slip_angle(const Car *car)
{
    Vec2 forward = vec2_from_heading(car->pose.heading);
    return atan2(vec2_cross(car->velocity, forward), fabs(car_speed(car)));
}

static void ramp_steering(Car *car, const CarSpec *spec, double wanted)
{
    bool returning = (wanted - car->steering) * car->steering < 0;
    double rate = spec->steering_rate * (returning ? 2 : 1);
    car->steering = approach(car->steering, wanted, rate * TICK);
}

// From 0 to 1: how far the engine would spin the wheels, if this went on.
static double provocation(const Car *car, const CarSpec *spec, CarControls controls)
{
    return spec->oversteer * smoothstep(DRIFT.throttle, 1, controls.throttle) *
           smoothstep(DRIFT.steering, 1, fabs(car->steering)) *
           smoothstep(DRIFT.too_fast, DRIFT.fast, car_speed(car)) * !car->braking;
}

// As `car_slip_angle`, but of the rear axle, which has none in a bend while it grips.
static double rear_slip_angle(const Car *car, const CarSpec *spec)
{
    Vec2 forward = vec2_from_heading(car->pose.heading);
    return atan2(vec2_cross(car->velocity, forward) + car->yaw_rate * spec->wheelbase / 2,
                 fabs(car_speed(car)));
}

static void loosen_rear(Car *car, const CarSpec *spec, CarControls controls)
{
    double speed = car->rear_grip_loss > 0 ? vec2_length(car->velocity) : car_speed(car);
    double limit = smoothstep(0, HANDBRAKE.slow, speed);
    double into_slide = controls.steering * rear_slip_angle(car, spec);
    bool powered = controls.throttle > 0 && !controls.handbrake;
    double target = 0, rate = SLIDE.caught;
    if (controls.handbrake && car->rear_grip_loss <= limit) {
        target = limit;
        rate = HANDBRAKE.onset;
    } else if (powered && spec->oversteer > 0 && into_slide > -DRIFT.catching) {
        target = provocation(car, spec, controls);
        rate = target > car->rear_grip_loss ? DRIFT.onset : DRIFT.fading;
    } else if (powered && into_slide > 0) {
        rate = SLIDE.held;
    }
    car->rear_grip_loss = approach(car->rear_grip_loss, target, rate * TICK);
    car->wheelspin = approach(car->wheelspin, powered * spec->oversteer * car->rear_grip_loss,
                              HANDBRAKE.onset * TICK);
}

// From 0 to 1.
static double doughnut_share(const Car *car)
{
    return car->wheelspin * smoothstep(DOUGHNUT.fast, DOUGHNUT.slow, vec2_length(car->velocity));
}

static double loose_grip(const Car *car)
{
    return lerp(LOOSE.grip, DRIFT.grip, car->wheelspin);
}

// The yaw rate that a loose car settles to. `full` is that of a gripping one at full steering.
static double sliding_yaw_rate(const Car *car, const CarSpec *spec, CarControls controls,
                               double full)
{
    double speed = car_speed(car), slip = car_slip_angle(car), travel = vec2_length(car->velocity);
    double steering = lerp(car->steering, clamp(slip / 0.2, -1, 1), DRIFT.bias * car->wheelspin);
    double angle = steering * lerp(SLIDE.angle, DRIFT.angle, spec->oversteer) *
                   smoothstep(0, SLIDE.speed, speed) * (controls.throttle > 0);
    double rate =
        steering * full * loose_grip(car) + SLIDE.stiffness * (angle - (speed < 0 ? -slip : slip));
    rate = lerp(rate, DOUGHNUT.yaw_rate * car->steering, doughnut_share(car));
    if (!controls.handbrake)
        return rate;
    double swing = spec->swing * fmin(fmin(travel / HANDBRAKE.slow, 1), HANDBRAKE.fast / travel);
    return lerp(rate, copysign(swing, car->steering), fabs(car->steering));
}

static void turn(Car *car, const CarSpec *spec, CarControls controls, Traction traction)
{
    double speed = car_speed(car), looseness = car->rear_grip_loss;
    double full = car_full_curvature(spec, speed / sqrt(traction.grip)) * speed;
    double wanted = car->steering * full;
    if (looseness > 0)
        wanted = lerp(wanted, sliding_yaw_rate(car, spec, controls, full), looseness);
    car->yaw_rate = ease(car->yaw_rate, wanted, spec->yaw_lag + LOOSE.yaw_lag * looseness);
    car->pose.heading = remainder(car->pose.heading + car->yaw_rate * TICK, TAU);
}

// Bends the velocity towards the heading, as far as the tyres can. Returns the slip in m/s.
static double grip(Car *car, const CarSpec *spec, Traction traction)
{
    Vec2 forward = vec2_from_heading(car->pose.heading), right = vec2_right(forward);
    double ahead = vec2_dot(car->velocity, forward), aside = vec2_dot(car->velocity, right);
    // It is the rear axle that follows the heading, and the nose that swings.
    double slip = aside - car->yaw_rate * spec->wheelbase * (0.5 - doughnut_share(car));
    double most =
        spec->cornering * traction.grip * lerp(GRIPPING.grip, loose_grip(car), car->rear_grip_loss);
    double soaked = clamp(slip / TYRES.lag, -most, most) * TICK;
    car->velocity = vec2_add_scaled(car->velocity, right, -soaked);

    double squared = ahead * ahead + aside * aside;
    if (squared > 0) {
        double carry = lerp(GRIPPING.carry, LOOSE.carry, car->rear_grip_loss);
        car->velocity =
            vec2_add_scaled(car->velocity, forward, carry * soaked * aside * ahead / squared);
    }
    return slip;
}

// In the direction of travel, or of the throttle when at rest.
static double top_speed(const Car *car, const CarSpec *spec, Traction traction)
{
    double forwards = car->boosting ? spec->boost_speed : spec->top_speed;
    forwards *= traction.speed;
    return car->reversing ? fmin(forwards, spec->reverse_speed) : forwards;
}

// Everything that slows the car, in m/s².
static double resistance(const Car *car, const CarSpec *spec, CarControls controls,
                         Traction traction)
{
    double speed = fabs(car_speed(car)), pedal = fabs(controls.throttle);
    double total = (RESISTANCE.rolling + RESISTANCE.air * speed) * (1 - pedal);
    double excess = speed - top_speed(car, spec, traction);
    if (excess > 0)
        total += traction.drag * fmin(excess, 1) + traction.drag_rate * excess;
    if (car->braking)
        total += spec->braking * pedal * traction.grip;
    if (controls.handbrake)
        total += RESISTANCE.handbrake;
    return total;
}

static void drive(Car *car, const CarSpec *spec, CarControls controls, Traction traction)
{
    double speed = car_speed(car), next = speed;
    car->braking = controls.throttle * speed < -RESISTANCE.rest;
    bool powered = !car->braking && !controls.handbrake;
    car->reversing = speed < -RESISTANCE.rest || (powered && controls.throttle < 0);
    car->boosting = powered && controls.boost && controls.throttle > 0;
    car->power = powered ? controls.throttle : 0;
    if (powered) {
        double share = fmin(fabs(speed) / top_speed(car, spec, traction), 1);
        double pull = car->boosting ? spec->boost_acceleration : spec->acceleration;
        double load =
            fmin(fabs(car->yaw_rate * speed) / spec->cornering, 1) * (1 - car->rear_grip_loss);
        pull *= 1 - RESISTANCE.bend * load * load;
        pull *= 1 - DRIFT.waste * car->wheelspin;
        next += car->power * pull * (1 - share * share * share) * TICK;
        next = lerp(next, DOUGHNUT.speed, doughnut_share(car) * TICK / DOUGHNUT.lag);
    }
    // Over a gap the car is falling, and gravity has its effect when the springs take the weight.
    if (car->air_gap == 0 && (car->power != 0 || fabs(speed) > HILLS.hold))
        next -= car_grade_resistance(car, spec) * TICK;
    next = approach(next, 0, resistance(car, spec, controls, traction) * TICK);
    car->velocity =
        vec2_add_scaled(car->velocity, vec2_from_heading(car->pose.heading), next - speed);

    if (car->power == 0 && vec2_length(car->velocity) < RESISTANCE.rest) {
        car->velocity = (Vec2){0};
        car->yaw_rate = 0;
    }
}

static void spring(Tilt *tilt, const CarSpec *spec, double target)
{
    double softness = spec->springs.softness, give = sqrt(softness);
    double frequency = SPRINGS.frequency / give;
    double pull =
        frequency * (softness * target - tilt->angle) - 2 * SPRINGS.damping / give * tilt->rate;
    tilt->rate += frequency * pull * TICK;
    tilt->angle += tilt->rate * TICK;
}

// For show only: nothing here feeds back into the handling.
static void move_body_and_wheels(Car *car, const CarSpec *spec, Vec2 acceleration)
{
    Vec2 forward = vec2_from_heading(car->pose.heading);
    spring(&car->roll, spec, -SPRINGS.roll * vec2_cross(forward, acceleration));
    spring(&car->pitch, spec, SPRINGS.pitch / spec->wheelbase * vec2_dot(forward, acceleration));

    double speed = car_speed(car);
    double full = fmax(atan(car_full_curvature(spec, speed) * spec->wheelbase), TYRES.least_shown);
    car->wheel_angle = clamp(car->steering * full - car->rear_grip_loss * car_slip_angle(car),
                             -spec->steering_lock, spec->steering_lock);
    car->wheel_spin = remainder(car->wheel_spin + speed / spec->wheel_radius * TICK, TAU);
}

static bool has_traction(const Car *car)
{
    return !car->airborne && vec2_length(car->ground_slope) <= CLIFF_SLOPE;
}

// In the air, or down a cliff.
static void coast_freely(Car *car, const CarSpec *spec)
{
    if (!car->airborne) {
        Vec2 slope = car->air_gap == 0 ? car->ground_slope : (Vec2){0};
        car->velocity = vec2_add_scaled(vec2_scale(car->velocity, 1 - HILLS.sliding * TICK), slope,
                                        -GRAVITY * TICK / (1 + vec2_dot(slope, slope)));
    }
    double swing = AIR.steering * car->steering -
                   AIR.aligning * car_slip_angle(car) * smoothstep(0, SLIDE.speed, car_speed(car));
    car->yaw_rate = ease(car->yaw_rate, swing, AIR.lag);
    car->pose.position = vec2_add_scaled(car->pose.position, car->velocity, TICK);
    car->pose.heading = remainder(car->pose.heading + car->yaw_rate * TICK, TAU);
    car->slide = 0;
    move_body_and_wheels(car, spec, (Vec2){0});
}

void car_step(Car *car, const CarSpec *spec, CarControls controls, Surface surface)
{
    controls.throttle = clamp(controls.throttle, -1, 1);
    controls.steering = clamp(controls.steering, -1, 1);
    Vec2 before = car->velocity;

    ramp_steering(car, spec, controls.steering);
    if (!has_traction(car)) {
        car->power = fmax(0, controls.throttle);
        car->braking = controls.throttle < 0;
        car->boosting = controls.boost && controls.throttle > 0;
        coast_freely(car, spec);
        return;
    }
    Traction traction = traction_on(spec, surface);
    loosen_rear(car, spec, controls);
    turn(car, spec, controls, traction);
    double slip = grip(car, spec, traction);
    drive(car, spec, controls, traction);
    car->pose.position = vec2_add_scaled(car->pose.position, car->velocity, TICK);

    double locked = controls.handbrake ? TYRES.locked_slip * car_speed(car) : 0;
    double launch = spec->oversteer * smoothstep(DRIFT.throttle, 1, car->power) *
                    smoothstep(DRIFT.launch, 0, car_speed(car));
    car->slide = fmax(smoothstep(TYRES.quiet, TYRES.loud, hypot(slip, locked)),
                      fmax(car->wheelspin, launch));
    car->surface = surface;
    car->off_road = surface_is_off_road(surface);
    move_body_and_wheels(car, spec, vec2_scale(vec2_sub(car->velocity, before), 1 / TICK));
}

bool car_shares_level(const Car *a, const CarSpec *a_spec, const Car *b, const CarSpec *b_spec)
{
    Vec2 between = vec2_lerp(a->pose.position, b->pose.position, 0.5);
    double above = car_plane_height(a, between) - car_plane_height(b, between);
    return above < b_spec->height && -above < a_spec->height;
}

void car_move_kinematic(Car *car, const CarSpec *spec, Pose pose, double speed, double acceleration)
{
    double turn = pose.heading - car->pose.heading;
    turn = fabs(turn) < M_PI ? turn : remainder(turn, TAU);
    // Smoothed, since a path is made of straight pieces.
    car->yaw_rate = lerp(car->yaw_rate, turn / TICK, TICK / spec->yaw_lag);
    car->pose = pose;
    car->velocity = vec2_scale(vec2_from_heading(pose.heading), speed);
    car->climb = vec2_dot(car->slope, car->velocity);
    car->power = clamp(acceleration / spec->acceleration, 0, 1);
    if (speed > RESISTANCE.rest) {
        car->steering = clamp(car->yaw_rate / speed * spec->wheelbase / spec->steering_lock, -1, 1);
        car->wheel_angle = car->steering * spec->steering_lock;
    }
    car->wheel_spin += speed / spec->wheel_radius * TICK;
    car->wheel_spin -= car->wheel_spin > M_PI ? TAU : 0;
    spring(&car->roll, spec, -SPRINGS.roll * car->yaw_rate * speed);
    spring(&car->pitch, spec, SPRINGS.pitch / spec->wheelbase * acceleration);
}

void car_skid(Car *car, const CarSpec *spec, double deceleration, Surface surface)
{
    Vec2 before = car->velocity;
    if (!has_traction(car)) {
        coast_freely(car, spec);
        return;
    }
    double speed = vec2_length(before), spin = car->wheel_spin;
    double kept = speed > 0 ? approach(speed, 0, deceleration * TICK) / speed : 0;
    car->velocity = vec2_scale(before, kept);
    car->yaw_rate *= kept;
    car->pose.position = vec2_add_scaled(car->pose.position, car->velocity, TICK);
    car->pose.heading = remainder(car->pose.heading + car->yaw_rate * TICK, TAU);

    ramp_steering(car, spec, 0);
    car->power = car->rear_grip_loss = car->wheelspin = 0;
    car->braking = car->reversing = car->boosting = false;
    car->slide = smoothstep(TYRES.quiet, TYRES.loud, speed * kept);
    car->surface = surface;
    car->off_road = surface_is_off_road(surface);
    move_body_and_wheels(car, spec, vec2_scale(vec2_sub(car->velocity, before), 1 / TICK));
    car->wheel_spin = spin;
}

Car car_lerp(const Car *from, const Car *to, double t)
{
    Car car = *to;
    car.pose = pose_lerp(from->pose, to->pose, t);
    car.y = lerp(from->y, to->y, t);
    car.air_gap = lerp(from->air_gap, to->air_gap, t);
    car.heave.offset = lerp(from->heave.offset, to->heave.offset, t);
    car.slope = vec2_lerp(from->slope, to->slope, t);
    car.velocity = vec2_lerp(from->velocity, to->velocity, t);
    car.wheel_angle = lerp(from->wheel_angle, to->wheel_angle, t);
    car.wheel_spin = from->wheel_spin + angle_between(from->wheel_spin, to->wheel_spin) * t;
    car.tumble.angle = from->tumble.angle + angle_between(from->tumble.angle, to->tumble.angle) * t;
    car.roll.angle = lerp(from->roll.angle, to->roll.angle, t);
    car.pitch.angle = lerp(from->pitch.angle, to->pitch.angle, t);
    return car;
}
