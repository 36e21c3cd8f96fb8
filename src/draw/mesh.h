// Triangles as plain data. The renderer uploads a mesh when it first draws it, and again after a
// change.
#pragma once

#include <stdbool.h>

#include "draw/colour.h"

// Beyond position, normal and colour, each shader gives the fields its own meaning and lists it in
// its source. A vertex with no position yet serves as a brush: a material to build shapes with.
typedef struct {
    vec3s position;
    vec2s uv;
    int8_t normal[3];
    int8_t backdrop; // above 0, it lies behind all else, and behind any with a higher number
    Colour colour;
    uint8_t finish[4];
    uint8_t detail[4];
    Colour accent;
} Vertex;

// A run of a mesh's indices.
typedef struct {
    int first, count;
} Span;

// `(Mesh){0}` is empty.
typedef struct {
    Vertex *vertices;
    uint32_t *indices;
    int id;       // unique, once there is a vertex
    int revision; // counts clearings
} Mesh;

static inline vec3s v3(double x, double y, double z)
{
    return (vec3s){{(float)x, (float)y, (float)z}};
}

static inline vec2s v2(double x, double y)
{
    return (vec2s){{(float)x, (float)y}};
}

// A number that no mesh or texture has had.
int resource_id(void);

void mesh_free(Mesh *mesh);

// A mesh that has been drawn must be cleared before it is added to.
void mesh_clear(Mesh *mesh);

// Gives back the room that was kept for growth.
void mesh_shrink(Mesh *mesh);

// Returns the new vertex's index.
uint32_t mesh_vertex(Mesh *mesh, Vertex brush, vec3s position, vec3s normal);

// Corners go anticlockwise, as seen from the front.
void mesh_triangle(Mesh *mesh, uint32_t a, uint32_t b, uint32_t c);
void mesh_quad(Mesh *mesh, uint32_t a, uint32_t b, uint32_t c, uint32_t d);

// Moves and turns every vertex from `first` on.
void mesh_transform(Mesh *mesh, size_t first, mat4s transform);

// From an index to the end.
Span mesh_span_from(const Mesh *mesh, int first);
