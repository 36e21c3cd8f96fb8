#include "physics/car.h"

static const struct {
    double speed;     // share of the top speed on the road
    double grip;      // share of the grip on the road
    double drag;      // m/s² as soon as the car is over the top speed
    double drag_rate; // further m/s² for each m/s over it
} SURFACES[] = {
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

// The tyres when they grip, and when the handbrake has let the rear go.
static const struct {
    double yaw_lag; // seconds for the body to answer the steering: this is its weight
    double grip;    // the most sideways acceleration, as a share of `cornering`
    double carry;   // share of the speed lost to sliding that is given back forwards
} GRIPPING = {.yaw_lag = 0.07, .grip = 1.3, .carry = 1},
  LOOSE = {.yaw_lag = 0.13, .grip = 0.7, .carry = 0.75};

// Steering chooses the angle of a slide, not a rate of spin, so that the car cannot spin out.
static const struct {
    double angle;     // radians between nose and travel at full steering
    double stiffness; // radians a second of yaw for each radian away from that
    double speed;     // m/s under which slides fade out
    double onset;     // looseness gained a second under the handbrake
    double held;      // looseness lost a second while powering on round the bend
    double caught;    // looseness lost a second otherwise
} SLIDE = {.angle = 0.8, .stiffness = 3.2, .speed = 9, .onset = 8, .held = 1.1, .caught = 3.5};

static const struct {
    double lag;         // seconds to soak up a small sideways slip
    double quiet, loud; // m/s of slip at which `slide` leaves 0 and reaches 1
    double locked_slip; // share of the forward speed that counts as slip under the handbrake
    double least_shown; // radians that the front wheels show at full steering and any speed
} TYRES = {.lag = 0.06, .quiet = 1, .loud = 7, .locked_slip = 0.3, .least_shown = 0.2};

static const struct {
    double roll, pitch; // radians for each m/s²
    double frequency;   // radians a second
    double damping;     // 1 would not overshoot
} SPRINGS = {.roll = 0.0032, .pitch = 0.0026, .frequency = 11, .damping = 0.55};

static const struct {
    double weight;  // multiplies gravity along the road, or so strong an engine would hide a hill
    double hold;    // m/s under which a car with no throttle is held by its brakes
    double sliding; // share of its speed lost in a second on a cliff
} HILLS = {.weight = 1.5, .hold = 0.8, .sliding = 0.7};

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

double car_grade_resistance(const Car *car)
{
    double grade = vec2_dot(car->slope, vec2_from_heading(car->pose.heading));
    return HILLS.weight * GRAVITY * grade / (1 + grade * grade);
}

double car_plane_height(const Car *car, Vec2 position)
{
    return car->y + vec2_dot(car->slope, vec2_sub(position, car->pose.position));
}

// Radians by which the nose points to the right of the line of travel.
static double slip_angle(const Car *car)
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

static void loosen_rear(Car *car, CarControls controls)
{
    double limit = smoothstep(0, SLIDE.speed, car_speed(car));
    bool held = controls.throttle > 0 && controls.steering * slip_angle(car) > 0;
    if (controls.handbrake && car->rear_grip_loss <= limit)
        car->rear_grip_loss = approach(car->rear_grip_loss, limit, SLIDE.onset * TICK);
    else
        car->rear_grip_loss =
            approach(car->rear_grip_loss, 0, (held ? SLIDE.held : SLIDE.caught) * TICK);
}

static void turn(Car *car, const CarSpec *spec, Surface surface)
{
    double speed = car_speed(car);
    double curvature = car_full_curvature(spec, speed / sqrt(SURFACES[surface].grip));
    double gripping = car->steering * curvature * speed;
    double angle = car->steering * SLIDE.angle * smoothstep(0, SLIDE.speed, speed);
    double loose = gripping * LOOSE.grip + SLIDE.stiffness * (angle - slip_angle(car));
    car->yaw_rate = ease(car->yaw_rate, lerp(gripping, loose, car->rear_grip_loss),
                         lerp(GRIPPING.yaw_lag, LOOSE.yaw_lag, car->rear_grip_loss));
    car->pose.heading = remainder(car->pose.heading + car->yaw_rate * TICK, TAU);
}

// Bends the velocity towards the heading, as far as the tyres can. Returns the slip in m/s.
static double grip(Car *car, const CarSpec *spec, Surface surface)
{
    Vec2 forward = vec2_from_heading(car->pose.heading), right = vec2_right(forward);
    double ahead = vec2_dot(car->velocity, forward), aside = vec2_dot(car->velocity, right);
    // It is the rear axle that follows the heading, and the nose that swings.
    double slip = aside - car->yaw_rate * spec->wheelbase / 2;
    double most = spec->cornering * SURFACES[surface].grip *
                  lerp(GRIPPING.grip, LOOSE.grip, car->rear_grip_loss);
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
static double top_speed(const Car *car, const CarSpec *spec, Surface surface)
{
    double forwards = car->boosting ? spec->boost_speed : spec->top_speed;
    forwards *= SURFACES[surface].speed;
    return car->reversing ? fmin(forwards, spec->reverse_speed) : forwards;
}

// Everything that slows the car, in m/s².
static double resistance(const Car *car, const CarSpec *spec, CarControls controls, Surface surface)
{
    double speed = fabs(car_speed(car)), pedal = fabs(controls.throttle);
    double total = (RESISTANCE.rolling + RESISTANCE.air * speed) * (1 - pedal);
    double excess = speed - top_speed(car, spec, surface);
    if (excess > 0)
        total += SURFACES[surface].drag * fmin(excess, 1) + SURFACES[surface].drag_rate * excess;
    if (car->braking)
        total += spec->braking * pedal * SURFACES[surface].grip;
    if (controls.handbrake)
        total += RESISTANCE.handbrake;
    return total;
}

static void drive(Car *car, const CarSpec *spec, CarControls controls, Surface surface)
{
    double speed = car_speed(car), next = speed;
    car->braking = controls.throttle * speed < -RESISTANCE.rest;
    bool powered = !car->braking && !controls.handbrake;
    car->reversing = speed < -RESISTANCE.rest || (powered && controls.throttle < 0);
    car->boosting = powered && controls.boost && controls.throttle > 0;
    car->power = powered ? controls.throttle : 0;
    if (powered) {
        double share = fmin(fabs(speed) / top_speed(car, spec, surface), 1);
        double pull = car->boosting ? spec->boost_acceleration : spec->acceleration;
        double load =
            fmin(fabs(car->yaw_rate * speed) / spec->cornering, 1) * (1 - car->rear_grip_loss);
        pull *= 1 - RESISTANCE.bend * load * load;
        next += car->power * pull * (1 - share * share * share) * TICK;
    }
    // Over a gap the car is falling, and gravity has its effect when the springs take the weight.
    if (car->air_gap == 0 && (car->power != 0 || fabs(speed) > HILLS.hold))
        next -= car_grade_resistance(car) * TICK;
    next = approach(next, 0, resistance(car, spec, controls, surface) * TICK);
    car->velocity =
        vec2_add_scaled(car->velocity, vec2_from_heading(car->pose.heading), next - speed);

    if (car->power == 0 && vec2_length(car->velocity) < RESISTANCE.rest) {
        car->velocity = (Vec2){0};
        car->yaw_rate = 0;
    }
}

static void spring(Tilt *tilt, double target)
{
    double pull = SPRINGS.frequency * (target - tilt->angle) - 2 * SPRINGS.damping * tilt->rate;
    tilt->rate += SPRINGS.frequency * pull * TICK;
    tilt->angle += tilt->rate * TICK;
}

// For show only: nothing here feeds back into the handling.
static void move_body_and_wheels(Car *car, const CarSpec *spec, Vec2 acceleration)
{
    Vec2 forward = vec2_from_heading(car->pose.heading);
    spring(&car->roll, -SPRINGS.roll * vec2_cross(forward, acceleration));
    spring(&car->pitch, SPRINGS.pitch * vec2_dot(forward, acceleration));

    double speed = car_speed(car);
    double full = fmax(atan(car_full_curvature(spec, speed) * spec->wheelbase), TYRES.least_shown);
    car->wheel_angle = clamp(car->steering * full - car->rear_grip_loss * slip_angle(car),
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
                   AIR.aligning * slip_angle(car) * smoothstep(0, SLIDE.speed, car_speed(car));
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
    loosen_rear(car, controls);
    turn(car, spec, surface);
    double slip = grip(car, spec, surface);
    drive(car, spec, controls, surface);
    car->pose.position = vec2_add_scaled(car->pose.position, car->velocity, TICK);

    double locked = controls.handbrake ? TYRES.locked_slip * car_speed(car) : 0;
    car->slide = smoothstep(TYRES.quiet, TYRES.loud, hypot(slip, locked));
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
    car->yaw_rate = lerp(car->yaw_rate, turn / TICK, TICK / GRIPPING.yaw_lag);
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
    spring(&car->roll, -SPRINGS.roll * car->yaw_rate * speed);
    spring(&car->pitch, SPRINGS.pitch * acceleration);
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
    car->power = car->rear_grip_loss = 0;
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
    car.roll.angle = lerp(from->roll.angle, to->roll.angle, t);
    car.pitch.angle = lerp(from->pitch.angle, to->pitch.angle, t);
    return car;
}
