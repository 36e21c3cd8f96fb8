#include "view/props/prop_draw.h"

#include "draw/sprites.h"
#include "view/props/bunny.h"
#include "view/props/robot.h"

#define GROWING 0.2     // the share of its range over which a prop grows from nothing
#define SWAPPING 0.2    // likewise, over which its two models trade places
#define CROWD_NEAR 0.5  // the share of the usual distance at which one of a crowd gains detail
#define CROWD_SPECK 0.2 // the share of its range beyond which it is a speck
#define EYE_ROOM 1.0    // metres
#define FINE_TEXEL 0.3  // metres; coarser maps take the simple models

// Metres, at low quality and at a scale of 1.
typedef struct {
    double radius, height;
    double near; // 0 if there is no simpler model
    double range;
} PropSpec;

static const PropSpec SPECS[PART_COUNT] = {
    [PART_BUNNY] = {0.9, 2.8, 42, 240},    [PART_ROBOT_LEGS] = {5, 9.5, 100, 620},
    [PART_TREE_ROUND] = {2.7, 8, 95, 430}, [PART_TREE_TALL] = {2.7, 8, 95, 430},
    [PART_TREE_PINE] = {2.7, 8, 95, 430},  [PART_LAMP] = {2.3, 7, 70, 300},
    [PART_SIGNAL] = {4.6, 6, 0, 240},      [PART_FOUNTAIN] = {4, 4.2, 0, 300},
    [PART_BENCH] = {1, 1, 0, 130},         [PART_FLOWERS] = {0.4, 0.5, 0, 42},
    [PART_BUSH] = {0.7, 1, 0, 100},        [PART_STOP_SIGN] = {0.5, 2.9, 0, 240},
};

// Where the models have their lights.
static const vec3s LAMP_LENS = {{0, 6.35F, -1.8F}};
static const struct {
    float height;
    uint32_t colour;
} SIGNAL_LENSES[] = {
    [LIGHT_RED] = {5.65F, 0xff3020},
    [LIGHT_YELLOW] = {5.25F, 0xffb020},
    [LIGHT_GREEN] = {4.85F, 0x30f080},
};

double prop_range(const Prop *prop, Quality quality)
{
    return SPECS[prop->part].range * prop->scale * QUALITIES[quality].detail;
}

CullBounds prop_bounds(const Prop *prop)
{
    const PropSpec *spec = &SPECS[prop->part];
    return (CullBounds){aabb_around(prop->pose.position, spec->radius * prop->scale),
                        prop->ground + spec->height * prop->scale};
}

static mat4s placement(const DrawContext *context, const Prop *prop, double size)
{
    return glms_scale_uni(frame_placement(context->frame, prop->pose, prop->ground),
                          prop->scale * (float)size);
}

static Posture posture_of(const DrawContext *context, const Prop *prop)
{
    return posture_hopping(
        posture_idle(context->time + prop->phase),
        stimulus_hop_progress(context->stimulus, prop->pose.position, context->time));
}

static void put(const DrawContext *context, const Prop *prop, mat4s place, bool far)
{
    if (prop->part == PART_ROBOT_LEGS)
        robot_draw(context, place, prop->paint, context->time + prop->phase,
                   robot_attention(context->stimulus, prop->pose), far);
    else if (prop->part == PART_BUNNY)
        bunny_draw(context, place, prop->paint, posture_of(context, prop), far);
    else
        draw_model(context, prop->part + far, place, prop->paint);
}

static void draw_signal_light(const DrawContext *context, const Prop *prop, mat4s place)
{
    SignalLight light =
        context->signals.light(context->signals.level, prop->number, prop->pose, context->time);
    Colour colour = colour_hex(SIGNAL_LENSES[light].colour);
    mat4s lens = glms_translate(place, v3(-4.1, SIGNAL_LENSES[light].height, 0.33));
    draw_model(context, PART_SIGNAL_LENS, lens, (Paint){colour, .glow = 255});

    Vec2 to_eye = vec2_sub(context->frame->viewpoint.pose.position, prop->pose.position);
    double facing = -vec2_dot(vec2_unit(to_eye), vec2_from_heading(prop->pose.heading));
    if (facing > 0)
        sprite_blob(context->frame,
                    material_additive(colour_faded(
                        colour, facing * (0.4 + 0.4 * context->frame->daylight.lamps))),
                    glms_mat4_mulv3(lens, v3(0, 0, 0.3), 1), 0.55);
}

static bool is_tree(ModelPart part)
{
    return part == PART_TREE_ROUND || part == PART_TREE_TALL || part == PART_TREE_PINE;
}

// A tree draws in its branches as the eye passes, which would otherwise be inside them.
static mat4s making_way(const DrawContext *context, const Prop *prop, mat4s place)
{
    const Viewpoint *eye = &context->frame->viewpoint;
    CullBounds bounds = prop_bounds(prop);
    double apart = vec2_distance(eye->pose.position, prop->pose.position) +
                   fmax(0, eye->height - bounds.height);
    double width =
        fmax(0.01, smoothstep(EYE_ROOM, 1.5 * EYE_ROOM + aabb_size(bounds.box).x / 2, apart));
    return glms_scale(place, v3(width, 1, width));
}

void prop_draw(const DrawContext *context, const Prop *prop, double distance)
{
    Frame *frame = context->frame;
    double range = prop_range(prop, frame->quality);
    double near = range * SPECS[prop->part].near / SPECS[prop->part].range;
    if (prop->in_crowd)
        near *= CROWD_NEAR;
    double size = smoothstep(range, range * (1 - GROWING), distance);
    mat4s place = placement(context, prop, size);
    if (is_tree(prop->part))
        place = making_way(context, prop, place);

    // A tree's two models differ enough to see, so one swells as the other shrinks inside it.
    double swap = is_tree(prop->part) ? (distance / near - 1) / SWAPPING : 0;
    if (swap > 0 && swap < 1) {
        put(context, prop, placement(context, prop, 1 - 0.3 * swap * swap), false);
        put(context, prop, placement(context, prop, 1 - 0.3 * (1 - swap) * (1 - swap)), true);
    } else if (prop->in_crowd && distance > range * CROWD_SPECK) {
        draw_model(context, PART_BUNNY_SPECK, bunny_placement(place, posture_of(context, prop)),
                   prop->paint);
    } else {
        put(context, prop, place, near > 0 && distance > near);
    }

    if (prop->part == PART_SIGNAL && context->signals.light)
        draw_signal_light(context, prop, place);
    if (prop->part == PART_LAMP && frame->daylight.lamps > 0)
        sprite_blob(
            frame,
            material_additive(colour_faded(colour_hex(0xffcc88), 0.7 * frame->daylight.lamps)),
            glms_mat4_mulv3(place, LAMP_LENS, 1), (0.9 + distance * 0.005) * size);
}

void prop_cast_shadow(const DrawContext *context, const Prop *prop, double texel)
{
    const PropSpec *spec = &SPECS[prop->part];
    bool fine = texel < FINE_TEXEL, bulky = is_tree(prop->part) || prop->part == PART_ROBOT_LEGS;
    if (prop->in_crowd && fine)
        draw_model(context, PART_BUNNY_SPECK, placement(context, prop, 1), prop->paint);
    else if (prop->part != PART_FLOWERS && (fine || bulky))
        put(context, prop, placement(context, prop, 1), spec->near > 0 && !(fine && bulky));
}

Vec2 prop_lamp_pool(const Prop *prop)
{
    return pose_point(prop->pose, -LAMP_LENS.z * prop->scale, 0);
}
