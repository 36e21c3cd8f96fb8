// Untextured 2D shapes for an overlay's mesh: convex polygons and antialiased strokes. In pixels
// from the top left corner, with a Vec2's z running down.
#pragma once

#include "core/geometry.h"
#include "draw/font.h"
#include "draw/mesh.h"

// A cross-section of a stroke.
typedef struct {
    Vec2 centre;
    Vec2 across;  // to the right: a unit vector, or a longer mitre at a corner
    double width; // a stroke is never painted thinner than one pixel
    Colour colour;
} StrokeSection;

typedef struct {
    Mesh *mesh;
    vec2s texel; // a solid one in the glyph atlas

    // Unless the radius is 0, polygons and strokes are clipped to a polygon just inside this
    // circle.
    Vec2 clip_centre;
    double clip_radius;

    StrokeSection last;  // the end of the stroke in progress
    bool last_is_meshed; // its vertices are the newest in the mesh
} Brush;

Brush brush_new(Mesh *mesh, Font *font);

// Adds one vertex, unclipped, and returns its index.
uint32_t brush_vertex(const Brush *brush, Vec2 position, Colour colour);

// A convex polygon with hard edges. Its corners may run either way round.
void brush_fill(const Brush *brush, const Vec2 *corners, int count, Colour colour);

// Three indices for each triangle, whose corners' colours blend.
typedef struct {
    const Vec2 *corners;
    const Colour *colours;
    const int *indices;
    int corner_count, index_count;
} ShadedTriangles;

// Leaves out those that are outside a box. One that is clipped takes the mean of its colours.
void brush_fill_shaded(const Brush *brush, ShadedTriangles triangles, Aabb box);

// Fills the whole clip polygon.
void brush_fill_clip(const Brush *brush, Colour colour);

// Starts a stroke, and continues it. Add nothing else to the mesh until the stroke is done.
void brush_move_to(Brush *brush, StrokeSection section);
void brush_stroke_to(Brush *brush, StrokeSection section);
