#include "camera/boom.h"

static const struct {
    double pivot;     // metres above the ground at which it joins the car
    double roomy;     // metres: it starts to rise when a wall leaves it less than this
    double shortest;  // metres: it rises at once to keep this, which is outside the car
    double rise_step; // radians between the rises that it tries
    double rise_lag;  // seconds
    double fall_lag;  // seconds
    double out_lag;   // seconds, growing
    double in_lag;    // seconds, shrinking at the player's wish
} ARM = {.pivot = 1.3,
         .roomy = 4.5,
         .shortest = 2.6,
         .rise_step = 0.01,
         .rise_lag = 0.12,
         .fall_lag = 0.4,
         .out_lag = 0.4,
         .in_lag = 0.15};

// A long boom would jump tens of metres at a corner, so it rises over what it might swing into.
static const struct {
    double from, full; // metres of boom
    double swing;      // radians to each side
    double rise_step;  // radians
    double heft;       // times as slowly as a short one, it rises and falls
} LONG = {.from = 14, .full = 30, .swing = 0.7, .rise_step = 0.04, .heft = 2.5};

// How far above the pivot it looks, as a share of the field of view.
static const struct {
    double level;
    double risen; // more for each radian of rise, to keep the road ahead in the picture
} LOOK = {.level = 0.125, .risen = 0.25};

static double elevation(Aim aim, double rise)
{
    return clamp(aim.elevation + rise, 0, M_PI / 2);
}

static Eye tip(Vec2 car, Aim aim, Boom boom)
{
    double angle = elevation(aim, boom.rise);
    return (Eye){pose_point((Pose){car, aim.heading}, -boom.length * cos(angle), 0),
                 ARM.pivot + boom.length * sin(angle)};
}

// How many metres of the boom are clear.
static double room(Vec2 car, Aim aim, Boom boom, Solids solids)
{
    return boom.length * sight_sweep((Eye){car, ARM.pivot}, tip(car, aim, boom), solids);
}

// The least rise, from the boom's own, at which all of it is clear. Straight up always is.
static double clear_rise(Vec2 car, Aim aim, Boom boom, Solids solids, double step)
{
    while (aim.elevation + boom.rise < M_PI / 2 && room(car, aim, boom, solids) < boom.length)
        boom.rise += step;
    return boom.rise;
}

static double roomy_rise(Vec2 car, Aim aim, Solids solids)
{
    Boom roomy = {.length = fmin(ARM.roomy, aim.length)}, whole = {aim.length};
    double weight = smoothstep(LONG.from, LONG.full, aim.length);
    for (int i = -2; i <= 2 && weight > 0; i++) {
        Aim swung = {aim.heading + i * LONG.swing / 2, aim.elevation, aim.length};
        whole.rise = clear_rise(car, swung, whole, solids, LONG.rise_step);
    }
    return fmax(clear_rise(car, aim, roomy, solids, ARM.rise_step), whole.rise * weight);
}

Boom boom_settled(Vec2 car, Aim aim, Solids solids)
{
    Boom boom = {aim.length, roomy_rise(car, aim, solids)};
    boom.length = fmax(room(car, aim, boom, solids), ARM.shortest);
    return boom;
}

bool boom_step(Boom *boom, Vec2 car, Aim aim, Solids solids)
{
    double rise = roomy_rise(car, aim, solids);
    double heft = lerp(1, LONG.heft, smoothstep(LONG.from, LONG.full, boom->length));
    boom->rise = ease(boom->rise, rise, heft * (rise > boom->rise ? ARM.rise_lag : ARM.fall_lag));
    boom->rise = clear_rise(car, aim, (Boom){ARM.shortest, boom->rise}, solids, ARM.rise_step);

    double lag = aim.length > boom->length ? ARM.out_lag : ARM.in_lag;
    double wanted = ease(boom->length, aim.length, lag);
    boom->length = fmax(room(car, aim, (Boom){wanted, boom->rise}, solids), ARM.shortest);
    return wanted - boom->length > SIGHT_MARGIN;
}

Viewpoint boom_viewpoint(Boom boom, Vec2 car, Aim aim, double field_of_view)
{
    Eye eye = tip(car, aim, boom);
    double cramped = 1 - smoothstep(ARM.roomy, LONG.from, boom.length);
    double over = field_of_view * (LOOK.level + LOOK.risen * boom.rise * cramped);
    return (Viewpoint){
        .pose = {eye.position, aim.heading},
        .height = eye.height,
        .pitch = over - elevation(aim, boom.rise),
        .field_of_view = field_of_view,
    };
}
