#include "camera/overhead.h"

static const struct {
    double field_of_view; // radians; narrow, so that the ground looks flat
    double height;        // metres, at the normal distance
    double growth;        // height grows as the distance to this power
    double lead;          // seconds of travel by which it looks ahead
    double max_lead;      // as a share of its height
    double lag;           // seconds
    double max_tilt;      // radians
    double shake;         // metres on the ground for each radian of shake and metre of height
} OVERHEAD = {.field_of_view = 30 * M_PI / 180,
              .height = 125,
              .growth = 0.5,
              .lead = 0.7,
              .max_lead = 0.15,
              .lag = 0.6,
              .max_tilt = 0.9,
              .shake = 0.5};

void overhead_snap(Overhead *overhead, const Car *car)
{
    overhead->lead = vec2_scale(car->velocity, OVERHEAD.lead);
}

void overhead_step(Overhead *overhead, const Car *car)
{
    overhead->lead = vec2_lerp(overhead->lead, vec2_scale(car->velocity, OVERHEAD.lead),
                               ease(0, 1, OVERHEAD.lag));
}

void overhead_tilt(Overhead *overhead, double radians)
{
    overhead->tilt = clamp(overhead->tilt + radians, 0, OVERHEAD.max_tilt);
}

Viewpoint overhead_viewpoint(const Overhead *overhead, OverheadShot shot)
{
    double range = OVERHEAD.height * pow(shot.distance, OVERHEAD.growth);
    Vec2 middle = vec2_add_scaled(shot.position, vec2_unit(overhead->lead),
                                  fmin(vec2_length(overhead->lead), OVERHEAD.max_lead * range));
    middle =
        vec2_add_scaled(middle, (Vec2){shot.shake.right, shot.shake.up}, OVERHEAD.shake * range);
    return (Viewpoint){
        .pose.position = {middle.x, middle.z + range * sin(overhead->tilt)},
        .height = shot.ground + range * cos(overhead->tilt),
        .pitch = overhead->tilt - M_PI / 2,
        .field_of_view = OVERHEAD.field_of_view * shot.widening,
    };
}
