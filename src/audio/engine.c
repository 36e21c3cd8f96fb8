#include "audio/engine.h"

#include <glib.h>

#include "audio/step.h"

// m/s at the red line, for the coupe. A car flat out cruises in fifth, short of a shift; sixth is
// for the boost.
static const double GEARS[] = {11, 18, 26, 35, 47, 62};

static const struct {
    double up, down; // revs of the lower gear; the gap stops it hunting
    double seconds;  // off the throttle
} SHIFT = {.up = 0.95, .down = 0.76, .seconds = 0.13};

static const struct {
    double slip;          // revs that full throttle gives at a standstill
    double max;           // revs at the limiter
    double flare;         // revs with the wheels spinning in the air
    double lag, load_lag; // seconds
} MOTOR = {.slip = 0.28, .max = 1.05, .flare = 1.22, .lag = 0.08, .load_lag = 0.05};

static const struct {
    double idle, red_line; // firings a second
    double gearing;        // multiplies the speed of every gear
} RANGES[ENGINE_KIND_COUNT] = {
    [ENGINE_FOUR] = {.idle = 52, .red_line = 205, .gearing = 1},
    [ENGINE_V8] = {.idle = 40, .red_line = 150, .gearing = 1.2},
    [ENGINE_TURBO] = {.idle = 72, .red_line = 285, .gearing = 0.9},
    [ENGINE_DIESEL] = {.idle = 42, .red_line = 128, .gearing = 0.78},
    [ENGINE_BUS] = {.idle = 32, .red_line = 92, .gearing = 0.66},
    [ENGINE_LORRY] = {.idle = 30, .red_line = 104, .gearing = 0.6},
    [ENGINE_TRACTOR] = {.idle = 22, .red_line = 72, .gearing = 0.34},
};

static double geared_speed(const CarSound *car)
{
    return car->speed / RANGES[car->engine].gearing;
}

static int gear_for(int gear, double speed)
{
    while (gear + 1 < (int)G_N_ELEMENTS(GEARS) && speed > SHIFT.up * GEARS[gear])
        gear++;
    while (gear > 0 && speed < SHIFT.down * GEARS[gear - 1])
        gear--;
    return gear;
}

static double revs_for(int gear, const CarSound *car)
{
    double geared = fabs(geared_speed(car)) / GEARS[gear];
    double slip = MOTOR.slip * car->throttle * fmax(1 - geared, 0);
    double revs = fmin(hypot(geared, slip), MOTOR.max);
    return lerp(revs, MOTOR.flare, car->throttle * (car->airborne ? 1 : car->wheelspin / 2));
}

Engine engine_new(const CarSound *car)
{
    int gear = gear_for(0, geared_speed(car));
    return (Engine){
        .kind = car->engine, .gear = gear, .revs = revs_for(gear, car), .load = car->throttle};
}

void engine_step(Engine *engine, const CarSound *car)
{
    int gear = gear_for(engine->gear, geared_speed(car));
    engine->shifting = gear > engine->gear ? SHIFT.seconds : approach(engine->shifting, 0, STEP);
    engine->gear = gear;
    engine->revs = smooth_towards(engine->revs, revs_for(gear, car), MOTOR.lag);
    engine->load =
        smooth_towards(engine->load, engine->shifting > 0 ? 0 : car->throttle, MOTOR.load_lag);
}

double engine_hertz(const Engine *engine)
{
    return lerp(RANGES[engine->kind].idle, RANGES[engine->kind].red_line, engine->revs);
}
