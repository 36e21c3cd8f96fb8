#include "view/effects/streaks.h"

#include "core/random.h"
#include "draw/shapes.h"
#include "draw/sprites.h"
#include "view/daylight.h"

static const struct {
    int count;
    double from, full;     // m/s
    double boost;          // m/s that boosting counts for
    double life;           // seconds
    double start, end;     // metres ahead of the eye
    double inner, outer;   // metres from its line of travel
    double length, radius; // metres
    double opacity;
} STREAKS = {.count = 30,
             .from = 28,
             .full = 60,
             .boost = 8,
             .life = 0.26,
             .start = 9,
             .end = 2.6,
             .inner = 2.7,
             .outer = 4.4,
             .length = 2.6,
             .radius = 0.016,
             .opacity = 0.7};

void streaks_draw(Frame *frame, const Car *car, double time)
{
    Vec2 ahead = vec2_unit(car->velocity);
    double speed = vec2_length(car->velocity) + car->boosting * STREAKS.boost;
    double strength =
        smoothstep(STREAKS.from, STREAKS.full, speed) *
        smoothstep(0.7, 0.95, vec2_dot(ahead, vec2_from_heading(frame->viewpoint.pose.heading)));
    Colour air = daylight_tint(&frame->daylight, colour_hex(0xffffff));
    for (int i = 0; i < STREAKS.count * strength; i++) {
        double lives = time / STREAKS.life + (double)i * 0.618, age = lives - floor(lives);
        Random random = random_at(0, 0, i, (int64_t)floor(lives));
        double angle = random_real(&random, -0.3, M_PI + 0.3);
        double out = random_real(&random, STREAKS.inner, STREAKS.outer);
        Vec2 aside = vec2_scale(vec2_right(ahead), 1.25 * out * cos(angle));
        double height = frame->viewpoint.height + 0.75 * out * sin(angle) - 0.8;
        double along = lerp(STREAKS.start, STREAKS.end, age);
        double opacity = STREAKS.opacity * sqrt(strength) * smoothstep(0, 0.5, age);
        sprite_streak(frame, material_smoke(colour_faded(air, opacity)),
                      at_height(vec2_add_scaled(aside, ahead, along + STREAKS.length), height),
                      at_height(vec2_add_scaled(aside, ahead, along), height), STREAKS.radius);
    }
}
