#include "view/props/prop_draw.h"

#include "draw/sprites.h"
#include "view/props/bunny.h"
#include "view/props/robot.h"

#define GROW_IN 0.2        // the fraction of its range over which a prop grows from nothing
#define LOD_BLEND 0.2      // the fraction of `near` over which a tree changes model
#define CROWD_DISTANCE 2.5 // a bunny in a crowd takes the model for so many times its distance
#define EYE_CLEARANCE 1.0  // metres
#define POOL_AHEAD 1.8     // metres from a lamp to the middle of its light
#define FINE_TEXEL 0.3     // metres; coarser maps take the simple models
#define SHARP_TEXEL 0.1    // metres; only finer maps show the limbs of a bunny or a robot in full

// Metres, at low quality and at a scale of 1.
typedef struct {
    double radius, height;
    double near;  // beyond this it has its simpler model; 0 if there is none
    double range; // beyond this it is culled
    bool is_tree;
    int lens_count; // of a lamp
    vec3s lenses[2];
} PropSpec;

static const PropSpec SPECS[PART_COUNT] = {
    [PART_BUNNY] = {.radius = 0.9, .height = 2.8, .range = 240},
    [PART_ROBOT_HIPS] = {.radius = 5, .height = 9.5, .near = 100, .range = 620},
    [PART_TREE_ROUND] = {.radius = 2.7, .height = 8, .near = 95, .range = 430, .is_tree = true},
    [PART_TREE_TALL] = {.radius = 2.7, .height = 8, .near = 95, .range = 430, .is_tree = true},
    [PART_TREE_PINE] = {.radius = 2.7, .height = 8, .near = 95, .range = 430, .is_tree = true},
    [PART_TREE_PALM] = {.radius = 3, .height = 8.2, .near = 66, .range = 430, .is_tree = true},
    [PART_TREE_CYPRESS] = {.radius = 1, .height = 8, .near = 50, .range = 430, .is_tree = true},
    [PART_TREE_STONE_PINE] =
        {.radius = 3.7, .height = 8, .near = 70, .range = 430, .is_tree = true},
    [PART_TREE_OLIVE] = {.radius = 4.1, .height = 8.3, .near = 85, .range = 540, .is_tree = true},
    [PART_TREE_ORANGE] = {.radius = 2.7, .height = 8.2, .near = 85, .range = 540, .is_tree = true},
    [PART_TREE_POPLAR] = {.radius = 1.4, .height = 8.3, .near = 60, .range = 430, .is_tree = true},
    [PART_TREE_WILLOW] = {.radius = 3.9, .height = 8.3, .near = 80, .range = 430, .is_tree = true},
    [PART_TREE_OAK] = {.radius = 4.1, .height = 8.3, .near = 80, .range = 430, .is_tree = true},
    [PART_TREE_APPLE] = {.radius = 2.7, .height = 8.3, .near = 85, .range = 600, .is_tree = true},
    [PART_TREE_SPRUCE] = {.radius = 2, .height = 8.3, .near = 48, .range = 430, .is_tree = true},
    [PART_TREE_BIRCH] = {.radius = 2, .height = 8.3, .near = 70, .range = 430, .is_tree = true},
    [PART_TREE_SAGUARO] = {.radius = 1.9, .height = 8.3, .near = 90, .range = 520, .is_tree = true},
    [PART_TREE_JOSHUA] = {.radius = 3.2, .height = 8.3, .near = 90, .range = 560, .is_tree = true},
    [PART_LAMP] = {.radius = 2.3,
                   .height = 7,
                   .near = 70,
                   .range = 300,
                   .lens_count = 1,
                   .lenses = {{{0, 6.35F, -1.8F}}}},
    [PART_TWIN_LAMP] = {.radius = 1.2,
                        .height = 6.4,
                        .near = 70,
                        .range = 300,
                        .lens_count = 2,
                        .lenses = {{{0, 5.5F, -0.72F}}, {{0, 5.5F, 0.72F}}}},
    [PART_SIGNAL] = {.radius = 4.6, .height = 6, .range = 240},
    [PART_SIGNAL_LEFT] = {.radius = 4.6, .height = 6, .range = 240},
    [PART_FOUNTAIN] = {.radius = 4, .height = 4.2, .range = 300},
    [PART_BENCH] = {.radius = 1, .height = 1, .range = 130},
    [PART_FLOWERS] = {.radius = 0.4, .height = 0.5, .range = 42},
    [PART_BUSH] = {.radius = 0.7, .height = 1, .range = 100},
    [PART_OLEANDER] = {.radius = 0.8, .height = 1.3, .range = 80},
    [PART_AGAVE] = {.radius = 0.8, .height = 0.8, .range = 60},
    [PART_LAVENDER] = {.radius = 0.5, .height = 0.5, .range = 55},
    [PART_SCRUB] = {.radius = 1.3, .height = 0.7, .range = 75},
    [PART_ROCK] = {.radius = 1.1, .height = 0.5, .range = 75},
    [PART_PRICKLY_PEAR] = {.radius = 0.7, .height = 1, .range = 65},
    [PART_BARREL_CACTUS] = {.radius = 0.4, .height = 0.7, .range = 55},
    [PART_GIVE_WAY_SIGN] = {.radius = 0.6, .height = 2.9, .range = 240},
    [PART_STOP_SIGN] = {.radius = 0.5, .height = 2.9, .range = 240},
};

// Where the model has its lights.
static const struct {
    float height;
    uint32_t colour;
} SIGNAL_LENSES[] = {
    [LIGHT_RED] = {.height = 5.65F, .colour = 0xff3020},
    [LIGHT_YELLOW] = {.height = 5.25F, .colour = 0xffb020},
    [LIGHT_GREEN] = {.height = 4.85F, .colour = 0x30f080},
};

double prop_range(const Prop *prop, Quality quality)
{
    return SPECS[prop->part].range * prop->scale * QUALITIES[quality].detail;
}

CullBounds prop_bounds(const Prop *prop)
{
    const PropSpec *spec = &SPECS[prop->part];
    return (CullBounds){aabb_around(prop->pose.position, spec->radius * prop->scale),
                        prop->ground + spec->height * prop->scale, prop->ground};
}

static mat4s placement(const DrawContext *context, const Prop *prop, double size)
{
    return glms_scale_uni(frame_placement(context->frame, prop->pose, prop->ground),
                          prop->scale * (float)size);
}

static Posture posture_of(const DrawContext *context, const Prop *prop)
{
    Posture posture = posture_hopping(
        posture_idle(context->time + prop->phase),
        stimulus_hop_progress(context->stimulus, prop->pose.position, context->time));
    return posture_wobbling(
        posture, stimulus_since_bump(context->stimulus, prop->pose.position, context->time));
}

static void draw_lod(const DrawContext *context, const Prop *prop, mat4s matrix, bool far)
{
    if (prop->part != PART_ROBOT_HIPS) {
        draw_model(context, prop->part + far, matrix, prop->paint);
        return;
    }
    mat4s head = robot_draw(context, matrix, prop->paint, context->time + prop->phase,
                            robot_attention(context->stimulus, prop->pose), (RobotAction){0}, far);
    if (prop->wears_hat)
        draw_model(context, PART_ROBOT_HAT, head, prop->paint);
}

static void draw_signal_light(const DrawContext *context, const Prop *prop, mat4s matrix)
{
    SignalLight light =
        context->signals.light(context->signals.level, prop->number, prop->pose, context->time);
    Colour colour = colour_hex(SIGNAL_LENSES[light].colour);
    mat4s lens = glms_translate(
        matrix, v3(prop->part == PART_SIGNAL_LEFT ? 4.1 : -4.1, SIGNAL_LENSES[light].height, 0.33));
    draw_model(context, PART_SIGNAL_LENS, lens, (Paint){.tint = colour, .glow = 255});

    Vec2 to_eye = vec2_sub(context->frame->viewpoint.pose.position, prop->pose.position);
    double facing = -vec2_dot(vec2_unit(to_eye), vec2_from_heading(prop->pose.heading));
    if (facing > 0)
        sprite_lamp(context->frame,
                    colour_faded(colour, facing * (0.4 + 0.4 * context->frame->daylight.lamps)),
                    glms_mat4_mulv3(lens, v3(0, 0, 0.3), 1), 0.55);
}

bool prop_is_tree(ModelPart part)
{
    return SPECS[part].is_tree;
}

bool prop_is_lamp(ModelPart part)
{
    return SPECS[part].lens_count > 0;
}

bool prop_breaks(ModelPart part)
{
    return prop_is_lamp(part) || part == PART_SIGNAL || part == PART_SIGNAL_LEFT ||
           part == PART_BENCH;
}

// Narrows a tree as the eye passes, so that the eye is never inside its branches.
static mat4s narrow_near_eye(const DrawContext *context, const Prop *prop, mat4s matrix)
{
    const Viewpoint *eye = &context->frame->viewpoint;
    CullBounds bounds = prop_bounds(prop);
    double apart = vec2_distance(eye->pose.position, prop->pose.position) +
                   fmax(0, eye->height - bounds.height);
    double width = fmax(
        0.01, smoothstep(EYE_CLEARANCE, 1.5 * EYE_CLEARANCE + aabb_size(bounds.box).x / 2, apart));
    return glms_scale(matrix, v3(width, 1, width));
}

void prop_draw(const DrawContext *context, const Prop *prop, double distance)
{
    Frame *frame = context->frame;
    double range = prop_range(prop, frame->quality);
    double near = range * SPECS[prop->part].near / SPECS[prop->part].range;
    double size = smoothstep(range, range * (1 - GROW_IN), distance);
    mat4s matrix = placement(context, prop, size);
    if (prop_is_tree(prop->part))
        matrix = narrow_near_eye(context, prop, matrix);

    // A tree's two models differ enough to see, so one swells as the other shrinks inside it.
    double swap = prop_is_tree(prop->part) ? (distance / near - 1) / LOD_BLEND : 0;
    if (swap > 0 && swap < 1) {
        draw_lod(context, prop, placement(context, prop, 1 - 0.3 * swap * swap), false);
        draw_lod(context, prop, placement(context, prop, 1 - 0.3 * (1 - swap) * (1 - swap)), true);
    } else if (prop->part == PART_BUNNY) {
        double scale = SPECS[PART_BUNNY].range / range * (prop->in_crowd ? CROWD_DISTANCE : 1);
        bunny_draw(context, matrix, prop->paint, posture_of(context, prop),
                   bunny_model(distance * scale));
    } else {
        draw_lod(context, prop, matrix, near > 0 && distance > near);
    }

    if ((prop->part == PART_SIGNAL || prop->part == PART_SIGNAL_LEFT) && context->signals.light)
        draw_signal_light(context, prop, matrix);
    for (int i = 0; i < SPECS[prop->part].lens_count && frame->daylight.lamps > 0; i++)
        sprite_lamp(frame, colour_faded(colour_hex(0xffcc88), 0.7 * frame->daylight.lamps),
                    glms_mat4_mulv3(matrix, SPECS[prop->part].lenses[i], 1),
                    (0.9 + distance * 0.005) * size);
}

void prop_cast_shadow(const DrawContext *context, const Prop *prop, double texel)
{
    bool fine = texel < FINE_TEXEL, sharp = texel < SHARP_TEXEL;
    mat4s matrix = placement(context, prop, 1);
    if (prop_is_tree(prop->part))
        draw_lod(context, prop, matrix, !fine);
    else if (prop->part == PART_ROBOT_HIPS)
        draw_lod(context, prop, matrix, !sharp);
    else if (fine && prop->part == PART_BUNNY)
        bunny_draw(context, matrix, prop->paint, posture_of(context, prop),
                   sharp && !prop->in_crowd ? PART_BUNNY_FAR : PART_BUNNY_SPECK);
    else if (fine && prop->part != PART_FLOWERS)
        draw_lod(context, prop, matrix, SPECS[prop->part].near > 0);
}

Vec2 prop_lamp_pool(const Prop *prop)
{
    return pose_point(prop->pose, POOL_AHEAD * prop->scale, 0);
}
