#include "draw/brush.h"

#include <glib.h>

#include "core/geometry/polygon.h"

#define RAILS 4 // vertices across a stroke; the outer two are transparent, for antialiasing

// The clip polygon. A side spans a sixteenth of a turn.
#define CLIP_SIDES 16
#define COS_HALF_SIDE 0.9807852804032304
#define COS_SIDE 0.9238795325112867
#define SIN_SIDE 0.3826834323650898

static const Vec2 CLIP_NORMALS[CLIP_SIDES] = {
    {1, 0},  {COS_SIDE, SIN_SIDE},   {M_SQRT1_2, M_SQRT1_2},   {SIN_SIDE, COS_SIDE},
    {0, 1},  {-SIN_SIDE, COS_SIDE},  {-M_SQRT1_2, M_SQRT1_2},  {-COS_SIDE, SIN_SIDE},
    {-1, 0}, {-COS_SIDE, -SIN_SIDE}, {-M_SQRT1_2, -M_SQRT1_2}, {-SIN_SIDE, -COS_SIDE},
    {0, -1}, {SIN_SIDE, -COS_SIDE},  {M_SQRT1_2, -M_SQRT1_2},  {COS_SIDE, -SIN_SIDE},
};

// Opacity that changes linearly across a polygon, so that it is known at any clipped corner.
typedef struct {
    Colour colour;
    Vec2 origin;
    double opacity; // at the origin
    Vec2 slope;     // per pixel
} Gradient;

Brush brush_new(Mesh *mesh, Font *font)
{
    Glyph solid = font_disc(font, 0);
    return (Brush){.mesh = mesh, .texel = v2(solid.x + 0.5, solid.y + 0.5)};
}

uint32_t brush_vertex(const Brush *brush, Vec2 position, Colour colour)
{
    return mesh_vertex(brush->mesh, (Vertex){.uv = brush->texel, .colour = colour},
                       v3(position.x, position.z, 0), v3(0, 0, 1));
}

// ---- Polygons

static void add_fan(const Brush *brush, const Vec2 *corners, int count, const Gradient *gradient)
{
    for (int i = 0; i < count; i++) {
        double opacity =
            gradient->opacity + vec2_dot(vec2_sub(corners[i], gradient->origin), gradient->slope);
        uint32_t last = brush_vertex(brush, corners[i], colour_faded(gradient->colour, opacity));
        if (i >= 2)
            mesh_triangle(brush->mesh, last - (uint32_t)i, last - 1, last);
    }
}

static bool needs_clipping(const Brush *brush, const Vec2 *corners, int count)
{
    double inner = brush->clip_radius * COS_HALF_SIDE;
    for (int i = 0; i < count && inner > 0; i++) {
        Vec2 offset = vec2_sub(corners[i], brush->clip_centre);
        if (vec2_dot(offset, offset) > inner * inner)
            return true;
    }
    return false;
}

static void clip_to_side(const Brush *brush, ConvexPolygon *polygon, int side)
{
    Vec2 normal = CLIP_NORMALS[side];
    double limit = vec2_dot(brush->clip_centre, normal) + brush->clip_radius * COS_HALF_SIDE;
    int outside = 0;
    for (int i = 0; i < polygon->count; i++)
        outside += vec2_dot(polygon->corners[i], normal) > limit;
    if (outside == polygon->count)
        polygon->count = 0;
    else if (outside > 0)
        *polygon = convex_clip(polygon, normal, limit);
}

// Each side may add a corner, so the polygon goes in slices that have room for one more.
static void add_clipped(const Brush *brush, const Vec2 *corners, int count, int first_side,
                        const Gradient *gradient)
{
    for (int first = 1; first + 1 < count; first += CONVEX_MAX_CORNERS - 3) {
        ConvexPolygon slice = {.corners = {corners[0]}, .count = 1};
        for (int i = first; i < count && slice.count < CONVEX_MAX_CORNERS - 1; i++)
            slice.corners[slice.count++] = corners[i];
        int side = first_side;
        while (side < CLIP_SIDES && slice.count > 0 && slice.count < CONVEX_MAX_CORNERS)
            clip_to_side(brush, &slice, side++);
        if (side == CLIP_SIDES)
            add_fan(brush, slice.corners, slice.count, gradient);
        else
            add_clipped(brush, slice.corners, slice.count, side, gradient);
    }
}

void brush_fill(const Brush *brush, const Vec2 *corners, int count, Colour colour)
{
    Gradient flat = {.colour = colour, .opacity = 1};
    if (needs_clipping(brush, corners, count))
        add_clipped(brush, corners, count, 0, &flat);
    else
        add_fan(brush, corners, count, &flat);
}

void brush_fill_shaded(const Brush *brush, ShadedTriangles triangles, Aabb box)
{
    // For each corner, one more than its index in the mesh once it is there.
    uint32_t *added = g_new0(uint32_t, (size_t)triangles.corner_count);
    const Colour *colours = triangles.colours;
    for (int first = 0; first < triangles.index_count; first += 3) {
        const int *at = &triangles.indices[first];
        const Vec2 corners[] = {triangles.corners[at[0]], triangles.corners[at[1]],
                                triangles.corners[at[2]]};
        if (!aabb_touches(points_bounds(corners, 3), box))
            continue;
        if (needs_clipping(brush, corners, 3)) {
            brush_fill(brush, corners, 3,
                       colour_mix(colour_mix(colours[at[0]], colours[at[1]], 0.5), colours[at[2]],
                                  1.0 / 3));
            continue;
        }
        for (int i = 0; i < 3; i++)
            if (added[at[i]] == 0)
                added[at[i]] = brush_vertex(brush, corners[i], colours[at[i]]) + 1;
        mesh_triangle(brush->mesh, added[at[0]] - 1, added[at[1]] - 1, added[at[2]] - 1);
    }
    g_free(added);
}

void brush_fill_clip(const Brush *brush, Colour colour)
{
    Vec2 corners[CLIP_SIDES];
    for (int i = 0; i < CLIP_SIDES; i++) {
        Vec2 between = vec2_add(CLIP_NORMALS[i], CLIP_NORMALS[(i + 1) % CLIP_SIDES]);
        corners[i] = vec2_add_scaled(brush->clip_centre, vec2_unit(between), brush->clip_radius);
    }
    add_fan(brush, corners, CLIP_SIDES, &(Gradient){.colour = colour, .opacity = 1});
}

// ---- Strokes

static void place_rails(StrokeSection section, Vec2 rails[RAILS])
{
    double half = fmax(1, section.width) / 2;
    const double offsets[RAILS] = {-half - 0.5, 0.5 - half, half - 0.5, half + 0.5};
    for (int i = 0; i < RAILS; i++)
        rails[i] = vec2_add_scaled(section.centre, section.across, offsets[i]);
}

// Returns the index of the first.
static uint32_t add_rails(const Brush *brush, const Vec2 rails[RAILS], Colour colour)
{
    Colour clear = {colour.r, colour.g, colour.b, 0};
    uint32_t last = 0;
    for (int i = 0; i < RAILS; i++)
        last = brush_vertex(brush, rails[i], i == 0 || i == RAILS - 1 ? clear : colour);
    return last + 1 - RAILS;
}

// One edge of a stroke, which fades in from an outer rail to the inner rail beside it.
static void add_clipped_edge(const Brush *brush, const Vec2 from[RAILS], const Vec2 to[RAILS],
                             int outer, int inner, Colour colour)
{
    Vec2 normal = vec2_right(vec2_sub(to[outer], from[outer]));
    double depth = vec2_dot(vec2_sub(from[inner], from[outer]), normal);
    if (depth == 0)
        return;
    Gradient fade = {
        .colour = colour, .origin = from[outer], .slope = vec2_scale(normal, 1 / depth)};
    add_clipped(brush, (Vec2[]){from[outer], from[inner], to[inner], to[outer]}, 4, 0, &fade);
}

void brush_move_to(Brush *brush, StrokeSection section)
{
    brush->last = section;
    brush->last_is_meshed = false;
}

void brush_stroke_to(Brush *brush, StrokeSection section)
{
    Vec2 from[RAILS], to[RAILS];
    place_rails(brush->last, from);
    place_rails(section, to);
    bool has_core = brush->last.width > 1 || section.width > 1;
    if (needs_clipping(brush, from, RAILS) || needs_clipping(brush, to, RAILS)) {
        add_clipped_edge(brush, from, to, 0, 1, section.colour);
        if (has_core)
            brush_fill(brush, (Vec2[]){from[1], from[2], to[2], to[1]}, 4, section.colour);
        add_clipped_edge(brush, from, to, 3, 2, section.colour);
        brush_move_to(brush, section);
        return;
    }
    if (!brush->last_is_meshed)
        add_rails(brush, from, brush->last.colour);
    uint32_t first = add_rails(brush, to, section.colour);
    for (uint32_t left = first; left < first + RAILS - 1; left++)
        if (has_core || left != first + 1)
            mesh_quad(brush->mesh, left, left + 1, left + 1 - RAILS, left - RAILS);
    brush->last = section;
    brush->last_is_meshed = true;
}
