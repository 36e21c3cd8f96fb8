// The car controller: a bicycle model tuned for a keyboard.
#pragma once

#include <stdint.h>

#include "physics/obb.h"

#define GRAVITY 9.81 // m/s²

// Metres up for each along. Tyres get no hold on steeper ground, and it stops a car like a wall.
#define CLIFF_SLOPE 0.9

typedef enum { SURFACE_ROAD, SURFACE_GRASS, SURFACE_SAND, SURFACE_WATER, SURFACE_DIRT } Surface;

// A dirt track is a road, though a loose one.
static inline bool surface_is_off_road(Surface surface)
{
    return surface != SURFACE_ROAD && surface != SURFACE_DIRT;
}

// Keys give -1, 0 or +1; a pad or a computer driver gives anything between.
typedef struct {
    double throttle; // -1 brakes, then reverses; +1 is full power
    double steering; // -1 left to +1 right
    bool boost;
    bool handbrake;
} CarControls;

// For show, but for `landing`.
typedef struct {
    double softness; // multiplies how far the body leans and sinks, and slows its rebound
    double landing;  // m/s of a fall that they soak up; from any more, it bounces and loses speed
} Springs;

typedef struct {
    double length, width, height;                 // metres
    double mass;                                  // kg
    double wheelbase, wheel_radius;               // metres
    double top_speed, boost_speed, reverse_speed; // m/s, on the road
    double acceleration, boost_acceleration;      // m/s², from rest
    double braking;                               // m/s²
    double cornering;                             // m/s² sideways, at full steering
    double steering_lock;                         // radians, of the front wheels at a crawl
    double steering_rate;                         // full locks a second; it returns twice as fast
    double yaw_lag;   // seconds for the body to answer the steering: this is its weight
    double swing;     // radians a second at which the handbrake brings it round
    double oversteer; // 0 to 1: how far full power and full steering let the rear go
    double off_road;  // 0 to 1: the share of what loose ground takes away that it keeps
    Springs springs;
} CarSpec;

// The tilt of the body on its springs about one axis.
typedef struct {
    double angle; // radians
    double rate;  // radians a second
} Tilt;

// The rise and fall of the body on its springs.
typedef struct {
    double offset; // metres above its place at rest
    double rate;   // m/s
} Heave;

#define DENT_ZONES 8

// For show. Each zone is an eighth of the car's outline, clockwise from the middle of its nose, and
// runs from 0, unmarked, to 255.
typedef struct {
    uint8_t dents[DENT_ZONES];
} Damage;

// `(Car){.pose = pose}` is an undamaged car at rest.
typedef struct {
    Pose pose;             // the centre of the footprint
    Vec2 velocity;         // m/s
    double yaw_rate;       // radians a second; positive turns right
    double steering;       // the steering control after its ramp, -1 to +1
    double power;          // the throttle that reaches the wheels, -1 to +1
    double rear_grip_loss; // how much grip the handbrake or the engine has taken, 0 to 1
    double wheelspin;      // the part of that which is the engine's doing
    double wheel_angle;    // radians that the front wheels point to the right
    double wheel_spin;     // radians rolled forwards, from -pi to pi
    Tilt roll;             // positive dips the right side
    Tilt pitch;            // positive lifts the nose
    Tilt tumble;           // a whole roll through the air, after a hard hit; for show
    double slide;          // how hard the tyres slide, 0 to 1
    double y;              // metres: the height of its wheels
    double climb;          // m/s upwards
    Vec2 slope;            // of the plane of its wheels: metres up for each along x, and along z
    Vec2 ground_slope;     // likewise, of the ground under it
    double air_gap;        // metres from its wheels down to the ground
    Heave heave;
    double landing;  // m/s at which it hit the ground in the last tick, or 0
    Surface surface; // that it last drove on
    Damage damage;
    bool braking, reversing, boosting, off_road;
    bool airborne; // every wheel is off the ground
} Car;

// Whether any is away from rest.
bool car_controls_touched(CarControls controls);

// Advances one tick. Knows nothing of obstacles: `car_collide` runs afterwards.
void car_step(Car *car, const CarSpec *spec, CarControls controls, Surface surface);

// Advances one tick with every wheel locked, losing `deceleration` in m/s² until it is at rest.
void car_skid(Car *car, const CarSpec *spec, double deceleration, Surface surface);

// The m/s² that a hill takes from the car's speed; negative downhill.
double car_grade_resistance(const Car *car, const CarSpec *spec);

// The most throttle that keeps the rear tyres gripping, with so much steering.
double car_steady_throttle(const CarSpec *spec, double steering);

// Call after a collision. A car that is stopped on a hill would otherwise go on rising.
static inline void car_limit_climb(Car *car)
{
    if (!car->airborne)
        car->climb = fmin(car->climb, fmax(0, vec2_dot(car->ground_slope, car->velocity)));
}

// Metres: the height of a point on the plane of its wheels.
double car_plane_height(const Car *car, Vec2 position);

// Whether the heights of two cars overlap, so that they could touch.
bool car_shares_level(const Car *a, const CarSpec *a_spec, const Car *b, const CarSpec *b_spec);

// Puts a car that no physics moves at its next pose, going at a speed and gaining on it in m/s²,
// with its wheels and springs as if it had driven there in one tick.
void car_move_kinematic(Car *car, const CarSpec *spec, Pose pose, double speed,
                        double acceleration);

// Along the car's heading in m/s, so negative in reverse.
double car_speed(const Car *car);

// m/s over the ground, even in a slide. Negative in reverse.
static inline double car_ground_speed(const Car *car)
{
    return vec2_length(car->velocity) * (car->reversing ? -1 : 1);
}

// Radians by which the nose points to the right of the line of travel, or of its reverse.
double car_slip_angle(const Car *car);

// One over the radius that full steering gives at this speed.
double car_full_curvature(const CarSpec *spec, double speed);

// The inverse: the highest speed that holds a bend, or 0 if it is too tight at any.
double car_cornering_speed(const CarSpec *spec, double curvature);

Obb car_obb(Pose pose, const CarSpec *spec);

// The moment of inertia of a uniform slab, for each kilogram.
double car_inertia(const CarSpec *spec);

// For drawing between two ticks; `t` runs from 0 to 1.
Car car_lerp(const Car *from, const Car *to, double t);
