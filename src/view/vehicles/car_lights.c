#include "view/vehicles/car_lights.h"

#include <glib.h>

#include "draw/sprites.h"

#define BLINK_RATE 1.5    // a second
#define BLINK_SHARE 0.6   // of the time that it is lit
#define FULL_THRUST 14.0  // m/s, at which a rocket's flame is longest
#define HALO_RADIUS 0.24  // metres, of an indicator's glow close up
#define HALO_GROWTH 0.005 // metres for each metre away, so that it reads from afar

static const vec3s TELL_TALE = {{0.125F, -0.305F, -0.665F}}; // from the eye

static vec3s on_body(mat4s body, vec3s point, float side, double further_back)
{
    return glms_mat4_mulv3(body, v3(point.x * side, point.y, point.z + further_back), 1);
}

// A `size` of 1 is the coupe's.
static void draw_flame(const DrawContext *context, mat4s body, vec3s nozzle, float side,
                       double size)
{
    double length =
        size * (1 + 0.22 * sin(context->time * 71 + side) + 0.14 * sin(context->time * 43 - side));
    vec3s tip = on_body(body, nozzle, side, 0);
    sprite_streak(context->frame, material_smoke(colour_faded(colour_hex(0xff6a14), 0.9)), tip,
                  on_body(body, nozzle, side, 1.15 * length), 0.2 * size);
    sprite_streak(context->frame, material_additive(colour_hex(0xffd060)), tip,
                  on_body(body, nozzle, side, 0.7 * length), 0.13 * size);
    sprite_blob(context->frame, material_additive(colour_hex(0x80b8ff)),
                on_body(body, nozzle, side, 0.1), 0.13 * size);
}

static void draw_glows(const DrawContext *context, const Vehicle *vehicle, mat4s body, float side)
{
    Frame *frame = context->frame;
    const Car *car = &vehicle->car;
    const VehicleSpec *spec = &VEHICLES[vehicle->body];
    double lamps = frame->daylight.lamps;
    double tail = (car->braking ? 0.55 + 0.2 * lamps : 0) + 0.22 * lamps;
    if (tail > 0)
        sprite_blob(frame, material_additive(colour_faded(colour_hex(0xff2a14), tail)),
                    on_body(body, spec->model.tail_lamp, side, 0), 0.46);
    // Seen from behind, their glow would show over the bonnet.
    double facing =
        frame_is_overhead(frame) ? 1 : -cos(frame->viewpoint.pose.heading - car->pose.heading);
    if (lamps > 0 && facing > -0.3)
        sprite_blob(frame,
                    material_additive(colour_faded(colour_hex(0xfff0c8),
                                                   0.8 * lamps * smoothstep(-0.3, 0.4, facing))),
                    on_body(body, spec->model.head_lamp, side, 0), 0.42);
    if (car->boosting)
        draw_flame(context, body, spec->model.exhaust, side, 1);
}

static bool blinks(const Vehicle *vehicle, float side, double time)
{
    bool chosen = vehicle->indicator == INDICATOR_HAZARD ||
                  vehicle->indicator == (side < 0 ? INDICATOR_LEFT : INDICATOR_RIGHT);
    return chosen && time * BLINK_RATE - floor(time * BLINK_RATE) < BLINK_SHARE;
}

static void draw_indicator(const DrawContext *context, vec3s point)
{
    Colour amber = colour_hex(0xff9a10);
    draw_model(context, PART_INDICATOR, glms_translate_make(point), (Paint){amber, .glow = 255});
    Vertex halo = material_glow(colour_faded(amber, 0.95), 70, 30);
    double distance = glms_vec3_distance(point, v3(0, context->frame->viewpoint.height, 0));
    sprite_blob(context->frame, halo, point, HALO_RADIUS + HALO_GROWTH * fmin(distance, 80));
}

void car_lights_draw(const DrawContext *context, const Vehicle *vehicle, mat4s body)
{
    const VehicleSpec *spec = &VEHICLES[vehicle->body];
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        draw_glows(context, vehicle, body, side);
        if (!blinks(vehicle, side, context->time))
            continue;
        for (size_t lamp = 0; lamp < G_N_ELEMENTS(spec->model.indicators); lamp++)
            draw_indicator(context, on_body(body, spec->model.indicators[lamp], side, 0));
    }
    if (vehicle->body == VEHICLE_ROCKET) {
        double thrust = smoothstep(0, FULL_THRUST, vec2_length(vehicle->car.velocity));
        draw_flame(context, body, spec->model.exhaust, 1,
                   vehicle->car.braking ? 0.8 : 0.8 + 1.2 * thrust);
    }
}

void car_tell_tales_draw(const DrawContext *context, const Vehicle *vehicle, mat4s body)
{
    mat4s eye = glms_translate(body, VEHICLES[vehicle->body].model.eye);
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        if (blinks(vehicle, side, context->time))
            sprite_blob(context->frame, material_additive(colour_hex(0x30ff60)),
                        on_body(eye, TELL_TALE, side, 0.02), 0.024);
    }
}
