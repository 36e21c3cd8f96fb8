// Primitive shapes to add to a mesh, and plain materials for them.
#pragma once

#include "core/geometry.h"
#include "draw/mesh.h"

// Materials for SHADER_SOLID.
Vertex material_matte(Colour colour);
Vertex material_gloss(Colour colour);
Vertex material_lamp(Colour colour); // glows at night

// The same material, glowing at night with a strength from 0 to 255.
Vertex material_night_glow(Vertex material, uint8_t glow);

// Against popping: before distance culls it, it fades to the colour behind it, or sinks by so many
// metres.
Vertex material_fading(Vertex material, Colour behind);
Vertex material_sinking(Vertex material, double depth);

// The same for a whole building: it sinks into the ground by so many times the range of trim.
Vertex material_vanishing(Vertex material, double range);

// A flat convex face, its corners anticlockwise as seen from the front.
void shape_face(Mesh *mesh, Vertex material, const vec3s *corners, int count);
void shape_quad(Mesh *mesh, Vertex material, vec3s a, vec3s b, vec3s c, vec3s d);

// A level rectangle that faces up.
void shape_floor(Mesh *mesh, Vertex material, Aabb area, double height);

// The same for a polygon whose corners run clockwise, in a mesh that has its origin at `origin`.
void shape_polygon(Mesh *mesh, Vertex material, const Vec2 *corners, int count, Vec2 origin,
                   double height);

// The four sides that join one rectangle to another above it: walls, or a hipped roof.
void shape_sides(Mesh *mesh, Vertex material, Aabb bottom, double from, Aabb top, double to);

// Sides and a lid.
void shape_block(Mesh *mesh, Vertex material, Aabb area, double from, double to);

// Spins a profile of (radius, height) points, listed from the bottom, about an upright axis.
void shape_lathe(Mesh *mesh, Vertex material, Vec2 axis, int sides, const vec2s *profile,
                 int count);

// A box's corner on the ground: 0 to 3 are north-west, north-east, south-east, south-west. So the
// side that faces quarter-turn `n` from north runs from corner n + 1 to corner n, left to right.
Vec2 shape_corner(Aabb box, int corner);

// A point of the ground plane, raised to a height.
static inline vec3s at_height(Vec2 point, double height)
{
    return v3(point.x, height, point.z);
}
