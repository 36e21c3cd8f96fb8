#include "camera/boom.h"

static const struct {
    double pivot;     // metres above the ground at which it joins the car
    double preferred; // metres: it starts to rise when a wall leaves it less than this
    double shortest;  // metres: it rises at once to keep this, which is outside the car
    double rise_step; // radians between the rises that it tries
    double rise_lag;  // seconds
    double fall_lag;  // seconds
    double out_lag;   // seconds, growing
    double in_lag;    // seconds, shrinking when the player zooms in
} ARM = {.pivot = 1.3,
         .preferred = 4.5,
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
    double over;       // metres above a bridge from which it looks through it
    double slowdown;   // multiplies the lags of rising and falling
} LONG = {.from = 14, .full = 30, .swing = 0.7, .rise_step = 0.04, .over = 2, .slowdown = 2.5};

static const struct {
    double step; // radians between the dips that it tries
    double lead; // metres ahead of the car
} DUCK = {.step = 0.03, .lead = 6};

static const struct {
    double spacing; // metres between the points at which the terrain is sampled
    int most;       // points
    double reach;   // share of the clearance that is wanted at the car's end
} TERRAIN = {.spacing = 1, .most = 32, .reach = 0.3};

// How far above the pivot it looks, as a share of the field of view.
static const struct {
    double level;
    double risen; // more for each radian of rise, to keep the road ahead in the picture
} LOOK = {.level = 0.125, .risen = 0.25};

static double elevation(BoomAim aim, double rise)
{
    return clamp(aim.elevation + rise, aim.lowest, M_PI / 2);
}

static EyePoint tip(EyePoint car, BoomAim aim, Boom boom)
{
    double angle = elevation(aim, boom.rise);
    return (EyePoint){pose_point((Pose){car.position, aim.heading}, -boom.length * cos(angle), 0),
                      car.height + ARM.pivot + boom.length * sin(angle)};
}

static bool is_overhead(const Solid *solid, EyePoint car)
{
    return solid->base > car.height + ARM.pivot + EYE_RADIUS;
}

// How many metres of the boom are clear of the solids that are overhead, or of the others. A long
// boom looks down through a bridge, as it would otherwise dive at each one.
static double length_clear_of(EyePoint car, BoomAim aim, Boom boom, Solids solids, bool overhead)
{
    EyePoint pivot = {car.position, car.height + ARM.pivot}, eye = tip(car, aim, boom);
    double share = 1;
    for (size_t i = 0; i < solids.count; i++) {
        const Solid *solid = &solids.items[i];
        bool far_above = overhead && solid->kind == SOLID_PARAPET && boom.length > LONG.from &&
                         eye.height > solid->base + solid->height + LONG.over;
        if (is_overhead(solid, car) == overhead && !far_above)
            share = fmin(share, sweep_eye(pivot, eye, (Solids){solid, 1}));
    }
    return boom.length * share;
}

// Walls come first, since a boom that they shorten is no longer above a bridge. Only what is
// overhead can leave it less than its shortest.
static double clear_length(EyePoint car, BoomAim aim, Boom boom, Solids solids)
{
    boom.length = fmax(length_clear_of(car, aim, boom, solids, false), ARM.shortest);
    return fmax(length_clear_of(car, aim, boom, solids, true), EYE_RADIUS);
}

// The least rise, from the boom's own, at which no wall is in its way. Straight up none ever is.
static double clear_rise(EyePoint car, BoomAim aim, Boom boom, Solids solids, double step)
{
    while (aim.elevation + boom.rise < M_PI / 2 &&
           length_clear_of(car, aim, boom, solids, false) < boom.length)
        boom.rise += step;
    return boom.rise;
}

// The rise, at most 0, that takes it under whatever is overhead. It starts to duck a little early.
static double ducking_rise(EyePoint car, BoomAim aim, Solids solids)
{
    EyePoint ahead = {pose_point((Pose){car.position, aim.heading}, DUCK.lead, 0), car.height};
    Boom boom = {.length = aim.length};
    while (aim.elevation + boom.rise > DUCK.step &&
           fmin(length_clear_of(car, aim, boom, solids, true),
                length_clear_of(ahead, aim, boom, solids, true)) < boom.length)
        boom.rise -= DUCK.step;
    return boom.rise;
}

static double preferred_rise(EyePoint car, BoomAim aim, Solids solids)
{
    Boom preferred = {.length = fmin(ARM.preferred, aim.length)}, whole = {.length = aim.length};
    double weight = smoothstep(LONG.from, LONG.full, aim.length);
    for (int i = -2; i <= 2 && weight > 0; i++) {
        BoomAim swung = {.heading = aim.heading + i * LONG.swing / 2,
                         .elevation = aim.elevation,
                         .length = aim.length,
                         .lowest = aim.lowest};
        whole.rise = clear_rise(car, swung, whole, solids, LONG.rise_step);
    }
    double rise = fmax(clear_rise(car, aim, preferred, solids, ARM.rise_step), whole.rise * weight);
    return rise > 0 ? rise : ducking_rise(car, aim, solids);
}

Boom boom_settled(EyePoint car, BoomAim aim, Solids solids)
{
    Boom boom = {.length = aim.length, .rise = preferred_rise(car, aim, solids)};
    boom.length = clear_length(car, aim, boom, solids);
    return boom;
}

bool boom_step(Boom *boom, EyePoint car, BoomAim aim, Solids solids)
{
    double rise = preferred_rise(car, aim, solids);
    double slowdown = lerp(1, LONG.slowdown, smoothstep(LONG.from, LONG.full, boom->length));
    // It gets out of the way quickly, and returns slowly.
    bool avoiding = rise > boom->rise ? rise > 0 : rise < 0;
    boom->rise = ease(boom->rise, rise, slowdown * (avoiding ? ARM.rise_lag : ARM.fall_lag));
    Boom shortest = {.length = ARM.shortest, .rise = boom->rise};
    double eased_rise = boom->rise;
    while (elevation(aim, shortest.rise) > aim.lowest &&
           length_clear_of(car, aim, shortest, solids, true) < shortest.length)
        shortest.rise -= DUCK.step;
    boom->rise = clear_rise(car, aim, shortest, solids, ARM.rise_step);

    double lag = aim.length > boom->length ? ARM.out_lag : ARM.in_lag;
    double wanted = ease(boom->length, aim.length, lag);
    Boom extended = {.length = wanted, .rise = boom->rise};
    boom->length = clear_length(car, aim, extended, solids);
    return fmax(wanted - boom->length, fabs(boom->rise - eased_rise) * boom->length) > EYE_RADIUS;
}

double boom_clear_elevation(EyePoint car, BoomAim aim, Solids solids)
{
    Boom whole = {.length = aim.length};
    return aim.elevation + clear_rise(car, aim, whole, solids, ARM.rise_step);
}

double boom_terrain_elevation(EyePoint car, BoomAim aim, HeightField terrain, double clearance)
{
    Vec2 back = vec2_scale(vec2_from_heading(aim.heading), -1);
    int count = (int)fmin(ceil(aim.length / TERRAIN.spacing), TERRAIN.most);
    double least = -M_PI / 2;
    for (int i = 1; i <= count; i++) {
        double share = (double)i / count, distance = share * aim.length;
        double above = height_field_at(terrain, vec2_add_scaled(car.position, back, distance)) +
                       lerp(TERRAIN.reach, 1, share) * clearance - car.height - ARM.pivot;
        // A boom that is steep enough ends short of the point.
        least = fmax(least, fmin(atan2(above, distance), acos(share - 1.0 / count)));
    }
    return least;
}

Viewpoint boom_viewpoint(Boom boom, EyePoint car, BoomAim aim, double field_of_view)
{
    EyePoint eye = tip(car, aim, boom);
    double cramped = 1 - smoothstep(ARM.preferred, LONG.from, boom.length);
    double over = field_of_view * (LOOK.level + LOOK.risen * fmax(0, boom.rise) * cramped);
    return (Viewpoint){
        .pose = {eye.position, aim.heading},
        .height = eye.height,
        .pitch = over - elevation(aim, boom.rise),
        .field_of_view = field_of_view,
    };
}
