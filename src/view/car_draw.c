#include "view/car_draw.h"

#include "view/sprites.h"

// Metres, as the model is sculpted. Points are on its right side.
#define HALF_TRACK 0.82
#define HALF_WHEELBASE 1.35
#define WHEEL_RADIUS 0.36
static const vec3s EXHAUST = {{0.42F, 0.325F, 2.22F}};
static const vec3s HEAD_LAMP = {{0.60F, 0.675F, -2.25F}};
static const vec3s TAIL_LAMP = {{0.58F, 0.74F, 2.3F}};

#define NIGHT_GLOW 0.07 // keeps it easy to read between lamps

static double side_of(Wheel wheel)
{
    return wheel == WHEEL_FRONT_RIGHT || wheel == WHEEL_REAR_RIGHT ? 1 : -1;
}

static bool is_front(Wheel wheel)
{
    return wheel == WHEEL_FRONT_LEFT || wheel == WHEEL_FRONT_RIGHT;
}

Vec2 car_wheel_position(Pose pose, Wheel wheel)
{
    return pose_point(pose, is_front(wheel) ? HALF_WHEELBASE : -HALF_WHEELBASE,
                      side_of(wheel) * HALF_TRACK);
}

mat4s car_place_wheel(const Frame *frame, const Vehicle *vehicle, Wheel wheel)
{
    const Car *car = &vehicle->car;
    // The model's outer face is on its right, so a left wheel is turned right round.
    double side = side_of(wheel);
    Pose pose = {car_wheel_position(car->pose, wheel),
                 car->pose.heading + (is_front(wheel) ? car->wheel_angle : 0) + (side < 0) * M_PI};
    mat4s hub = frame_placement(frame, pose, vehicle->footing.heights[wheel] + WHEEL_RADIUS);
    return glms_rotate_x(hub, (float)(-side * car->wheel_spin));
}

static mat4s place_body(const Frame *frame, const Car *car, Footing footing)
{
    double height = 0, pitch = car->pitch.angle, roll = car->roll.angle;
    for (Wheel wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        double share = footing.heights[wheel] / WHEEL_COUNT;
        height += share;
        pitch += (is_front(wheel) ? share : -share) / HALF_WHEELBASE;
        roll -= side_of(wheel) * share / HALF_TRACK;
    }
    mat4s axles = frame_placement(frame, car->pose, height + WHEEL_RADIUS);
    axles = glms_rotate_z(glms_rotate_x(axles, (float)pitch), (float)-roll);
    return glms_translate(axles, v3(0, -WHEEL_RADIUS, 0));
}

static vec3s on_body(mat4s body, vec3s point, float side, double further_back)
{
    return glms_mat4_mulv3(body, v3(point.x * side, point.y, point.z + further_back), 1);
}

static void draw_flame(const Stage *stage, mat4s body, float side)
{
    double length = 1 + 0.22 * sin(stage->time * 71 + side) + 0.14 * sin(stage->time * 43 - side);
    vec3s tip = on_body(body, EXHAUST, side, 0);
    sprite_streak(stage->frame, brush_smoke(colour_faded(colour_hex(0xff6a14), 0.9)), tip,
                  on_body(body, EXHAUST, side, 1.15 * length), 0.2);
    sprite_streak(stage->frame, brush_light(colour_hex(0xffd060)), tip,
                  on_body(body, EXHAUST, side, 0.7 * length), 0.13);
    sprite_blob(stage->frame, brush_light(colour_hex(0x80b8ff)), on_body(body, EXHAUST, side, 0.1),
                0.13);
}

static void draw_glows(const Stage *stage, const Car *car, mat4s body, float side)
{
    Frame *frame = stage->frame;
    double lamps = frame->daylight.lamps;
    double tail = (car->braking ? 0.55 + 0.2 * lamps : 0) + 0.22 * lamps;
    if (tail > 0)
        sprite_blob(frame, brush_light(colour_faded(colour_hex(0xff2a14), tail)),
                    on_body(body, TAIL_LAMP, side, 0), 0.46);
    // Seen from behind, their glow would show over the bonnet.
    double facing =
        frame_is_overhead(frame) ? 1 : -cos(frame->viewpoint.pose.heading - car->pose.heading);
    if (lamps > 0 && facing > -0.3)
        sprite_blob(frame,
                    brush_light(colour_faded(colour_hex(0xfff0c8),
                                             0.8 * lamps * smoothstep(-0.3, 0.4, facing))),
                    on_body(body, HEAD_LAMP, side, 0), 0.42);
    if (car->boosting)
        draw_flame(stage, body, side);
}

void car_draw(const Stage *stage, const Vehicle *vehicle, CarDetail detail)
{
    const Car *car = &vehicle->car;
    Paint paint = {vehicle->colour, 255, car->braking ? 255 : 0, car->reversing ? 255 : 0,
                   unit_byte(NIGHT_GLOW * stage->frame->daylight.lamps)};
    mat4s body = place_body(stage->frame, car, vehicle->footing);
    stage_put(stage, PART_CAR_BODY + detail, body, paint);
    for (Wheel wheel = 0; wheel < WHEEL_COUNT && detail != CAR_FAR; wheel++)
        stage_put(stage, PART_CAR_WHEEL + detail, car_place_wheel(stage->frame, vehicle, wheel),
                  paint);
    if (stage_is_scene(stage)) {
        draw_glows(stage, car, body, -1);
        draw_glows(stage, car, body, 1);
    }
}
