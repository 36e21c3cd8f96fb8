#include "view/vehicles/police_draw.h"

#include "draw/sprites.h"

// In the model; see models/police.py.
static const vec3s HATCH = {{0, 1.45F, 0.55F}}, RIGHT_LENS = {{0.36F, 1.58F, -0.12F}};

// The two lamps take turns, too slowly to trouble those who are sensitive to flashes.
static const struct {
    double rate;           // of both, a second
    double radius, growth; // metres, and for each metre away
    double night_halo;     // radii
    double pool;           // metres: the radius of its light on the road by night
    uint32_t left, right;
} FLASH = {.rate = 1.4,
           .radius = 0.42,
           .growth = 0.007,
           .night_halo = 2.6,
           .pool = 4.5,
           .left = 0xff2818,
           .right = 0x2868ff};

// Off duty, the officer looks about.
static const struct {
    double turn, rate; // radians, and radians a second
    uint32_t colour;
} OFFICER = {.turn = 0.9, .rate = 1.1, .colour = 0xc8d4e4};

static void draw_flash(Frame *frame, mat4s body, float side, double strength)
{
    Colour colour = colour_faded(colour_hex(side < 0 ? FLASH.left : FLASH.right), strength);
    vec3s eye = v3(0, frame->viewpoint.height, 0);
    vec3s lens = glms_mat4_mulv3(body, v3(side * RIGHT_LENS.x, RIGHT_LENS.y, RIGHT_LENS.z), 1);
    double radius = FLASH.radius + FLASH.growth * glms_vec3_distance(lens, eye);
    // Towards the eye, or the bar would hide half of it.
    lens = glms_vec3_muladds(glms_vec3_normalize(glms_vec3_sub(eye, lens)), 0.3F, lens);
    sprite_blob(frame, material_sprite(colour, 60, 40), lens, radius);
    sprite_blob(frame, material_additive(colour_faded(colour_hex(0xffffff), strength)), lens,
                radius / 3);
    double dark = frame->daylight.lamps;
    if (dark == 0)
        return;
    sprite_lamp(frame, colour_faded(colour, 0.6 * dark), lens, FLASH.night_halo * radius);
    sprite_add(&frame->sprites, material_additive(colour_faded(colour, 0.45 * dark)),
               glms_mat4_mulv3(body, v3(side * FLASH.pool / 3, 0.18, 0), 1),
               glms_mat4_mulv3(body, v3(FLASH.pool, 0, 0), 0),
               glms_mat4_mulv3(body, v3(0, 0, FLASH.pool), 0));
}

void police_draw(const DrawContext *context, mat4s body, Paint paint, bool has_siren_on)
{
    draw_model(context, PART_POLICE_LIVERY, body, paint);
    double turn = has_siren_on ? 0 : OFFICER.turn * sin(OFFICER.rate * context->time);
    paint.tint = colour_hex(OFFICER.colour);
    draw_model(context, PART_POLICE_OFFICER,
               glms_rotate_y(glms_translate(body, HATCH), (float)turn), paint);
    if (!has_siren_on || !is_main_pass(context))
        return;
    double swing = sin(TAU * FLASH.rate * context->time);
    draw_flash(context->frame, body, swing < 0 ? -1 : 1, fmin(0.5 + 2 * fabs(swing), 1));
}
