#include "view/effects/precipitation.h"

#include "core/random.h"
#include "draw/sprites.h"
#include "view/daylight.h"

// Drops repeat in a lattice of boxes that is fixed in the world, so the eye moves through them. One
// box's worth is drawn. Metres.
static const struct {
    double side, height;
    double ahead, above; // from the eye to its middle
    double nearest;      // to the eye, which keeps them out of a cockpit
} BOX = {.side = 20, .height = 10, .ahead = 9, .above = 1.8, .nearest = 1.4};

typedef struct {
    double speed;    // m/s downwards, on average
    Vec2 wind;       // m/s
    double flutter;  // metres from side to side
    double radius;   // metres
    double exposure; // seconds of its path that it is drawn along
    double opacity;
    double plenty; // times the quality's number of drops
    uint8_t hardness;
} Fall;

static const Fall RAIN = {.speed = 11,
                          .wind = {1.6, 0.7},
                          .radius = 0.007,
                          .exposure = 0.04,
                          .opacity = 0.55,
                          .plenty = 1};
static const Fall SNOW = {.speed = 1.3,
                          .wind = {0.7, 0.3},
                          .flutter = 0.25,
                          .radius = 0.028,
                          .exposure = 0.012,
                          .opacity = 0.95,
                          .plenty = 1.25,
                          .hardness = 30};

#define LEAST_PIXELS 1.1  // of a drop's radius, or it would flicker
#define FELT_VELOCITY 0.4 // of the eye's; with all of it, rain would fly level

static Vec2 box_middle(const Frame *frame)
{
    return pose_point(frame->viewpoint.pose, BOX.ahead * cos(frame->viewpoint.pitch), 0);
}

Aabb precipitation_area(const Frame *frame)
{
    return aabb_around(box_middle(frame), BOX.side / 2);
}

static bool is_sheltered(Solids shelters, Vec2 place, double height)
{
    for (size_t i = 0; i < shelters.count; i++) {
        const Solid *solid = &shelters.items[i];
        if (height < solid->base + solid->height && aabb_distance(solid->box, place) == 0 &&
            vec2_distance(solid_nearest(solid, place), place) == 0)
            return true;
    }
    return false;
}

// From -1/2 to 1/2.
static double wrapped(double boxes)
{
    return boxes - floor(boxes) - 0.5;
}

// Snow is bright in any light, and by night lamps catch both.
static Colour drop_colour(const Frame *frame, const Fall *fall)
{
    Colour lit = daylight_tint(&frame->daylight, colour_hex(0xffffff));
    return colour_mix(lit, colour_hex(0xf4f4ff), fall == &SNOW ? 0.7 : 0.5);
}

static void draw_fall(Frame *frame, const Fall *fall, double amount, Solids shelters, Vec2 velocity,
                      double time)
{
    const Viewpoint *eye = &frame->viewpoint;
    Vec2 middle = box_middle(frame), forward = vec2_from_heading(eye->pose.heading);
    double level = eye->height + BOX.above + BOX.ahead * sin(eye->pitch);
    double pixel = frame_pixel_angle(frame);
    Vec2 drift = vec2_add_scaled(fall->wind, velocity, -FELT_VELOCITY);
    Colour colour = drop_colour(frame, fall);
    // Where there are more, each is finer, so that they hide no more of the view.
    int drops = QUALITIES[frame->quality].drops;
    double fineness = cbrt((double)QUALITIES[QUALITY_LOW].drops / drops);
    Random random = {fall == &SNOW};
    for (int i = 0; i < amount * fall->plenty * drops; i++) {
        double x = random_real(&random, 0, 1), y = random_real(&random, 0, 1);
        double z = random_real(&random, 0, 1), size = random_real(&random, 0.7, 1.3);
        double swing = time * (1 + x) + i;
        x = wrapped(x + (fall->wind.x * time + fall->flutter * sin(swing) - middle.x) / BOX.side);
        z = wrapped(z +
                    (fall->wind.z * time + fall->flutter * cos(0.7 * swing) - middle.z) / BOX.side);
        y = wrapped(y - (fall->speed * size * time + level) / BOX.height);
        Vec2 place = {middle.x + x * BOX.side, middle.z + z * BOX.side};
        double height = level + y * BOX.height;
        vec3s point = frame_point(frame, place, height);
        double distance = glms_vec3_distance(point, v3(0, eye->height, 0));
        double depth = vec2_dot((Vec2){point.x, point.z}, forward) * cos(eye->pitch) +
                       (height - eye->height) * sin(eye->pitch);
        if (distance < BOX.nearest || depth < 0.4 * distance ||
            is_sheltered(shelters, place, height))
            continue;

        double own = fall->radius * size * fineness;
        double radius = fmax(own, LEAST_PIXELS * pixel * distance);
        double opacity = fall->opacity * sqrt(own / radius) *
                         smoothstep(0.5, 0.42, fmax(fabs(y), fmax(fabs(x), fabs(z)))) *
                         smoothstep(BOX.nearest, 2 * BOX.nearest, distance);
        vec3s tail = glms_vec3_muladds(v3(-drift.x, fall->speed * size, -drift.z),
                                       (float)fall->exposure, point);
        sprite_streak(frame, material_sprite(colour_faded(colour, opacity), 0, fall->hardness),
                      tail, point, radius);
    }
}

void precipitation_draw(Frame *frame, Solids shelters, Vec2 velocity, double time)
{
    if (frame->weather.rain > 0)
        draw_fall(frame, &RAIN, frame->weather.rain, shelters, velocity, time);
    if (frame->weather.snow > 0)
        draw_fall(frame, &SNOW, frame->weather.snow, shelters, velocity, time);
}
