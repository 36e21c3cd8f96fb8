#include "view/city/route_markers.h"

#include "draw/shapes.h"
#include "draw/sprites.h"
#include "world/ground.h"
#include "world/terrain.h"

#define ABOVE_GROUND 0.045 // metres
#define RING_SIDES 36
#define RING_HALF_WIDTH 0.3 // metres
#define PULSE_RATE 4.0      // radians a second

// Metres. It widens with distance, so that it is never less than a few pixels across.
static const struct {
    double foot, top, radius, widening;
    double faint_within, full_beyond; // close up it would fill the picture
} COLUMN = {.foot = 1.6,
            .top = 420,
            .radius = 0.55,
            .widening = 0.013,
            .faint_within = 6,
            .full_beyond = 45};

// A bunny's is a steady shaft. A burrow's is a string of beads that sink into it, over a broken
// ring.
static const struct {
    uint32_t colour;
    int beads;
} BEACONS[] = {
    [BEACON_BUNNY] = {.colour = 0xff58a8}, [BEACON_BURROW] = {.colour = 0x38f088, .beads = 12}};

// Metres.
static const struct {
    double spacing, nearest, furthest, half_width, depth, half_stroke;
    uint32_t colour;
} CHEVRON = {.spacing = 8,
             .nearest = 2,
             .furthest = 105,
             .half_width = 1.15,
             .depth = 1.7,
             .half_stroke = 0.8,
             .colour = 0xff9420};

static Vertex material_marker(uint32_t colour, double opacity, uint8_t hardness)
{
    return material_sprite(colour_faded(colour_hex(colour), opacity), 50, hardness);
}

// One end of a band of light, which is soft towards both edges.
typedef struct {
    vec3s middle, across;
    float fade; // 0 is full strength, and 1 or -1 nothing
} BandEnd;

static void add_band(Frame *frame, Vertex material, BandEnd from, BandEnd to)
{
    uint32_t last = 0;
    for (int corner = 0; corner < 4; corner++) {
        BandEnd end = corner < 2 ? from : to;
        material.uv = v2(corner % 3 ? 1 : -1, end.fade);
        last = mesh_vertex(&frame->sprites, material,
                           glms_vec3_add(end.middle, glms_vec3_scale(end.across, material.uv.x)),
                           v3(0, 1, 0));
    }
    mesh_quad(&frame->sprites, last - 3, last - 2, last - 1, last);
}

static BandEnd column_at(const Frame *frame, Vec2 position, double height, float fade)
{
    Vec2 away = vec2_sub(position, frame->viewpoint.pose.position);
    double radius = COLUMN.radius + COLUMN.widening * vec2_length(away);
    Vec2 across = vec2_scale(vec2_right(vec2_unit(away)), radius);
    return (BandEnd){frame_point(frame, position, height), v3(across.x, 0, across.z), fade};
}

static void draw_column(const DrawContext *context, Beacon beacon, Vec2 position, double ground,
                        double strength)
{
    Frame *frame = context->frame;
    double distance = vec2_distance(position, frame->viewpoint.pose.position);
    strength *= lerp(0.3, 0.9, smoothstep(COLUMN.faint_within, COLUMN.full_beyond, distance));
    int beads = BEACONS[beacon].beads;
    Vertex material = material_marker(BEACONS[beacon].colour, strength * (beads ? 0.5 : 1), 20);
    BandEnd full = column_at(frame, position, ground + 3 * COLUMN.foot, 0);
    add_band(frame, material, column_at(frame, position, ground + COLUMN.foot, -1), full);
    add_band(frame, material, full, column_at(frame, position, ground + COLUMN.top, 1));

    double radius = 1.7 * glms_vec3_norm(full.across);
    for (int i = 0; i < beads; i++) {
        double place = i + 1 - fmod(context->time, 1);
        double opacity = strength * smoothstep(0, 1, place) * smoothstep(beads, beads / 2.0, place);
        sprite_blob(frame, material_marker(BEACONS[beacon].colour, opacity, 110),
                    frame_point(frame, position, ground + COLUMN.foot + 4 * radius * place),
                    radius);
    }
}

// It lies on the hills, but a flat world's ramps pass through it.
static BandEnd ring_at(const Frame *frame, World *world, Vec2 centre, double radius, double bearing)
{
    Vec2 out = vec2_from_heading(bearing), position = vec2_add_scaled(centre, out, radius);
    Ground ground = world_has_terrain(world) ? ground_at(world, position, -INFINITY) : (Ground){0};
    Vec2 across = vec2_scale(out, RING_HALF_WIDTH);
    return (BandEnd){frame_point(frame, position, ground.height + KERB_HEIGHT + ABOVE_GROUND),
                     at_height(across, vec2_dot(ground.slope, across))};
}

void route_markers_draw_beacon(const DrawContext *context, World *world, Beacon beacon,
                               Vec2 position, double radius, double strength)
{
    draw_column(context, beacon, position, ground_at(world, position, -INFINITY).height, strength);
    Vertex material = material_marker(
        BEACONS[beacon].colour, strength * (0.8 + 0.15 * sin(PULSE_RATE * context->time)), 90);
    double step = TAU / RING_SIDES, turned = BEACONS[beacon].beads ? 0.2 * context->time : 0;
    BandEnd from = ring_at(context->frame, world, position, radius, turned);
    for (int i = 0; i < RING_SIDES; i++) {
        BandEnd to = ring_at(context->frame, world, position, radius, turned + (i + 1) * step);
        if (!BEACONS[beacon].beads || i % 3 > 0)
            add_band(context->frame, material, from, to);
        from = to;
    }
}

static void draw_chevron(Frame *frame, const Path *lane, double along, double opacity)
{
    Pose pose = path_pose(lane, along);
    double height = path_at(lane, along).height + ABOVE_GROUND;
    double grade =
        (height - ABOVE_GROUND - path_at(lane, along - CHEVRON.depth).height) / CHEVRON.depth;
    Vertex material = material_marker(CHEVRON.colour, opacity, 160);
    Vec2 stroke = vec2_scale(vec2_from_heading(pose.heading), CHEVRON.half_stroke);
    BandEnd tip = {frame_point(frame, pose.position, height),
                   at_height(stroke, grade * CHEVRON.half_stroke)};
    for (int side = -1; side <= 1; side += 2) {
        Vec2 tail = pose_point(pose, -CHEVRON.depth, side * CHEVRON.half_width);
        add_band(frame, material, tip,
                 (BandEnd){frame_point(frame, tail, height - grade * CHEVRON.depth), tip.across});
    }
}

// They keep their places on the road, and a swell of light runs along them.
void route_markers_draw_chevrons(const DrawContext *context, const Guide *guide)
{
    if (!guide->lane.points)
        return;
    double end = fmin(guide->to, guide->from + CHEVRON.furthest);
    for (int i = (int)(guide->from / CHEVRON.spacing) + 1; i * CHEVRON.spacing < end; i++) {
        double along = i * CHEVRON.spacing, ahead = along - guide->from;
        double opacity = smoothstep(CHEVRON.nearest, 2 * CHEVRON.nearest, ahead) *
                         smoothstep(CHEVRON.furthest, 0.7 * CHEVRON.furthest, ahead) *
                         (0.86 + 0.14 * sin(PULSE_RATE * context->time - 0.9 * i));
        draw_chevron(context->frame, &guide->lane, along, opacity);
    }
}
