#include "view/effects/markers.h"

#include "draw/shapes.h"
#include "draw/sprites.h"
#include "world/ground.h"

// Metres.
static const struct {
    double radius, widening; // the second for each metre away
    double fade_in;          // above its foot
    double faint_within, full_beyond;
} COLUMN = {
    .radius = 0.55, .widening = 0.013, .fade_in = 3.2, .faint_within = 6, .full_beyond = 45};

static const struct {
    int sides;
    double half_width; // metres
    double steepest;   // the grade beyond which ground belongs to another level
    double turn_rate;  // radians a second
} RING = {.sides = 36, .half_width = 0.3, .steepest = 0.35, .turn_rate = 0.2};

// Metres.
static const struct {
    double half_width, depth, half_stroke;
} CHEVRON = {.half_width = 1.15, .depth = 1.7, .half_stroke = 0.8};

#define SOFT_EDGE 1.06 // a sharp sprite seems smaller than it is, by this factor

Vertex material_marker(uint32_t colour, double opacity, uint8_t hardness)
{
    return material_sprite(colour_faded(colour_hex(colour), opacity), 50, hardness);
}

Vertex material_sign(uint32_t colour, double opacity)
{
    return material_sprite(colour_faded(colour_hex(colour), opacity), 0, 255);
}

void marker_band(Frame *frame, Vertex material, BandEnd from, BandEnd to)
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

double marker_column_radius(const Frame *frame, Vec2 position)
{
    return COLUMN.radius +
           COLUMN.widening * vec2_distance(position, frame->viewpoint.pose.position);
}

double marker_column_strength(const Frame *frame, Vec2 position)
{
    return lerp(0.3, 0.9,
                smoothstep(COLUMN.faint_within, COLUMN.full_beyond,
                           vec2_distance(position, frame->viewpoint.pose.position)));
}

void marker_column(Frame *frame, Vertex material, Vec2 position, double foot, double top)
{
    vec3s across = sign_facing_eye(frame, position, 0, marker_column_radius(frame, position)).right;
    BandEnd full = {frame_point(frame, position, foot + COLUMN.fade_in), across};
    marker_band(frame, material, (BandEnd){frame_point(frame, position, foot), across, -1}, full);
    marker_band(frame, material, full, (BandEnd){frame_point(frame, position, top), across, 1});
}

// It lies on the hills, but stays level where it overhangs a deck.
static BandEnd ring_at(const Frame *frame, World *world, MarkerRing ring, double bearing)
{
    Vec2 out = vec2_from_heading(bearing), across = vec2_scale(out, RING.half_width);
    Vec2 position = vec2_add_scaled(ring.centre, out, ring.radius);
    double reach = RING.steepest * ring.radius;
    Ground ground = ground_at(world, position, ring.height + fmin(reach, 2));
    if (fabs(ground.height - ring.height) > reach)
        ground = (Ground){.height = ring.height};
    return (BandEnd){frame_point(frame, position, ground.height + KERB_HEIGHT + MARKER_LIFT),
                     at_height(across, vec2_dot(ground.slope, across))};
}

void marker_ring(Frame *frame, World *world, Vertex material, MarkerRing ring)
{
    double step = TAU / RING.sides, turned = ring.is_broken ? RING.turn_rate * frame->time : 0;
    BandEnd from = ring_at(frame, world, ring, turned);
    for (int i = 0; i < RING.sides; i++) {
        BandEnd to = ring_at(frame, world, ring, turned + (i + 1) * step);
        if (!ring.is_broken || i % 3 > 0)
            marker_band(frame, material, from, to);
        from = to;
    }
}

void marker_chevron(Frame *frame, Vertex material, Pose pose, double height, Vec2 slope,
                    double size)
{
    Vec2 stroke = vec2_scale(vec2_from_heading(pose.heading), size * CHEVRON.half_stroke);
    BandEnd tip = {frame_point(frame, pose.position, height + MARKER_LIFT),
                   at_height(stroke, vec2_dot(slope, stroke))};
    for (int side = -1; side <= 1; side += 2) {
        Vec2 tail = pose_point(pose, -size * CHEVRON.depth, side * size * CHEVRON.half_width);
        double rise = vec2_dot(slope, vec2_sub(tail, pose.position));
        marker_band(frame, material, tip,
                    (BandEnd){frame_point(frame, tail, height + MARKER_LIFT + rise), tip.across});
    }
}

SignPlane sign_facing_eye(const Frame *frame, Vec2 position, double height, double size)
{
    Pose pose = {position, vec2_heading(vec2_sub(position, frame->viewpoint.pose.position))};
    return sign_across(frame, pose, height, size);
}

SignPlane sign_across(const Frame *frame, Pose pose, double height, double size)
{
    Vec2 right = vec2_scale(vec2_right(vec2_from_heading(pose.heading)), size);
    return (SignPlane){frame_point(frame, pose.position, height), at_height(right, 0),
                       v3(0, -size, 0)};
}

static vec3s sign_vector(SignPlane plane, Vec2 vector)
{
    return glms_vec3_add(glms_vec3_scale(plane.right, (float)vector.x),
                         glms_vec3_scale(plane.down, (float)vector.z));
}

vec3s sign_point(SignPlane plane, Vec2 point)
{
    return glms_vec3_add(plane.origin, sign_vector(plane, point));
}

void sign_disc(Frame *frame, SignPlane plane, Vertex material, Vec2 centre, double radius)
{
    sprite_add(&frame->sprites, material, sign_point(plane, centre),
               sign_vector(plane, (Vec2){SOFT_EDGE * radius, 0}),
               sign_vector(plane, (Vec2){0, SOFT_EDGE * radius}));
}

void sign_line(Frame *frame, SignPlane plane, Vertex material, Vec2 from, Vec2 to, double width)
{
    Vec2 cap = vec2_scale(vec2_unit(vec2_sub(to, from)), SOFT_EDGE * width / 2);
    vec3s across = sign_vector(plane, vec2_right(cap));
    BandEnd ends[] = {{sign_point(plane, vec2_sub(from, cap)), across, -1},
                      {sign_point(plane, from), across},
                      {sign_point(plane, to), across},
                      {sign_point(plane, vec2_add(to, cap)), across, 1}};
    for (int i = 0; i < 3; i++)
        marker_band(frame, material, ends[i], ends[i + 1]);
}

void sign_fill(Frame *frame, SignPlane plane, Vertex material, const Vec2 *corners, int count)
{
    for (int i = 0; i < count; i++) {
        uint32_t last =
            mesh_vertex(&frame->sprites, material, sign_point(plane, corners[i]), v3(0, 1, 0));
        if (i >= 2)
            mesh_triangle(&frame->sprites, last - i, last - 1, last);
    }
}

void sign_box(Frame *frame, SignPlane plane, Vertex material, Aabb box)
{
    Vec2 corners[] = {box.min, {box.max.x, box.min.z}, box.max, {box.min.x, box.max.z}};
    sign_fill(frame, plane, material, corners, 4);
}

void sign_icon(Frame *frame, SignPlane plane, Vertex material, const Icon *icon)
{
    for (const IconStroke *listed = icon->strokes; listed->count > 0; listed++) {
        IconStroke stroke = icon_stroke_points(listed);
        const Vec2 *points = stroke.points;
        if (stroke.count == 1)
            sign_disc(frame, plane, material, *points, stroke.width / 2);
        if (stroke.is_filled)
            sign_fill(frame, plane, material, points, stroke.count);
        for (int i = 0; i < stroke.count - !stroke.is_filled; i++)
            sign_line(frame, plane, material, points[i], points[(i + 1) % stroke.count],
                      stroke.width);
    }
}
