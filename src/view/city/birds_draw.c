#include "view/city/birds_draw.h"

#include "core/geometry/cell_range.h"
#include "draw/sprites.h"
#include "view/city/flocks.h"
#include "view/daylight.h"

#define RANGE 380.0   // metres, at which a bird has faded out
#define DETAILED 11.0 // pixels of wingspan, from which it has a body and jointed wings
#define THINNEST 0.9  // pixels: the least radius of a stroke, or it would twinkle
#define HARDNESS 150  // of a stroke's edge

// They are larger than life, like all the world's creatures.
static const struct {
    double span;  // metres
    double chord; // of a wing, as a share of the span
    uint32_t body, wing, tip;
} LOOKS[BIRD_KIND_COUNT] = {
    [BIRD_GULL] = {.span = 2.4, .chord = 0.13, .body = 0xffffff, .wing = 0xf4f6fa, .tip = 0xc0c6d0},
    [BIRD_PIGEON] =
        {.span = 1.4, .chord = 0.2, .body = 0x485064, .wing = 0x5c647c, .tip = 0x303442},
    [BIRD_ROOK] = {.span = 1.5, .chord = 0.19, .body = 0x20222c, .wing = 0x282a36, .tip = 0x20222c},
    [BIRD_BUZZARD] =
        {.span = 3, .chord = 0.17, .body = 0x4c3628, .wing = 0x644630, .tip = 0x34261e},
};

typedef struct {
    Frame *frame;
    double pixel;   // metres that one covers at the bird
    double opacity; // 0 to 1
} Brush;

// One that is thinner than a pixel is drawn wider and fainter.
static void stroke(const Brush *brush, uint32_t colour, vec3s from, vec3s to, double radius)
{
    double drawn = fmax(radius, THINNEST * brush->pixel);
    Colour lit = daylight_tint(&brush->frame->daylight, colour_hex(colour));
    sprite_streak(
        brush->frame,
        material_sprite(colour_faded(lit, brush->opacity * sqrt(radius / drawn)), 0, HARDNESS),
        from, to, drawn);
}

static void draw_bird(Frame *frame, BirdKind kind, Bird bird)
{
    double distance = frustum_apparent_distance(frame, bird.pose.position, bird.height);
    // They go to roost as the lamps are lit, and in foul weather.
    Brush brush = {frame, distance * frame_pixel_angle(frame),
                   smoothstep(RANGE, 0.6 * RANGE, distance) * (1 - frame->daylight.lamps) *
                       (1 - fmax(frame->weather.fog, frame->weather.rain))};
    if (brush.opacity <= 0)
        return;
    double span = LOOKS[kind].span, radius = LOOKS[kind].chord * span / 2;
    bool detailed = span > DETAILED * brush.pixel;
    // The tip of a wing lags behind its wrist. Both are radians above level.
    double inner = lerp(0.3, 0.2 + 0.7 * sin(bird.beat), bird.effort);
    double outer = lerp(-0.1, 0.85 * sin(bird.beat - 0.9), bird.effort);
    mat4s place = glms_rotate_z(frame_placement(frame, bird.pose, bird.height), (float)-bird.bank);
    place = glms_scale_uni(place, (float)span);
    vec3s root = glms_mat4_mulv3(place, v3(0, 0, 0), 1);
    for (int side = -1; side <= 1; side += 2) {
        vec3s joint = v3(side * 0.22 * cos(inner), 0.22 * sin(inner), -0.04);
        vec3s end = glms_vec3_add(joint, v3(side * 0.26 * cos(outer), 0.26 * sin(outer), 0.1));
        vec3s wrist = glms_mat4_mulv3(place, joint, 1), tip = glms_mat4_mulv3(place, end, 1);
        if (detailed)
            stroke(&brush, LOOKS[kind].tip, wrist, tip, 0.65 * radius);
        stroke(&brush, LOOKS[kind].wing, root, detailed ? wrist : tip,
               (detailed ? 1 : 0.8) * radius);
    }
    if (detailed)
        stroke(&brush, LOOKS[kind].body, glms_mat4_mulv3(place, v3(0, 0, -0.14), 1),
               glms_mat4_mulv3(place, v3(0, -0.01, 0.2), 1), 0.9 * radius);
}

static void draw_cell(const DrawContext *context, World *world, Vec2i cell, const Frustum *frustum,
                      const Horizon *horizon)
{
    Frame *frame = context->frame;
    Vec2 centre = flock_cell_centre(cell);
    Aabb reach = aabb_around(centre, FLOCK_REACH);
    if (vec2_distance(centre, frame->viewpoint.pose.position) > RANGE + FLOCK_REACH ||
        !frustum_touches(frustum,
                         (CullBounds){reach, frame->ground + RANGE, frame->ground - RANGE}) ||
        (frame->may_defer && !world_is_ready(world, reach)))
        return;
    Flock flock = flock_in(world, cell);
    double span = LOOKS[flock.kind].span;
    CullBounds bounds = {aabb_around(flock.pose.position, flock.half_length + span),
                         flock.height + flock.rise + span, flock.height - span};
    if (flock.count == 0 || !is_box_visible(frustum, horizon, bounds))
        return;
    for (int i = 0; i < flock.count; i++)
        draw_bird(frame, flock.kind, flock_bird(&flock, i, context->time));
}

void birds_draw(const DrawContext *context, World *world, const Horizon *horizon)
{
    if (context->frame->daylight.lamps >= 1)
        return;
    Frustum frustum = frustum_of(context->frame);
    Aabb area = aabb_around(context->frame->viewpoint.pose.position, RANGE + FLOCK_REACH);
    CellRange range = cells_covering(area, FLOCK_CELL);
    cells_each (cell, range)
        draw_cell(context, world, cell, &frustum, horizon);
}
