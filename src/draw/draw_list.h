// What to draw in one pass, gathered into as few batches as it can be.
#pragma once

#include "draw/mesh.h"

// In drawing order: what occludes most comes first, since a hidden pixel is not shaded.
// With the sun behind the eye, the renderer swaps the two pairs of wall shaders.
typedef enum {
    SHADER_MODEL,
    SHADER_DISTANT_MODEL, // cheaper: lit per vertex
    SHADER_SOLID,         // untextured shapes, such as trim
    SHADER_DISTANT_SOLID,
    SHADER_SHOP,
    SHADER_FACADE,
    SHADER_SUNLESS_SHOP, // cheaper, for walls that face away from the sun by day
    SHADER_SUNLESS_FACADE,
    SHADER_ROAD,
    SHADER_PAVING,
    SHADER_SHELL,         // as SHADER_SOLID, for roofs and decks, which lie behind all of those
    SHADER_PLAIN_TERRAIN, // cheaper: grass and cover, with no rock, sand or canopy
    SHADER_TERRAIN,
    SHADER_DISTANT_TERRAIN,
    SHADER_WATER,
    SHADER_PHOTO, // a picture on the ground
    SHADER_GRASS,
    SHADER_SKY,
    // These blend with what is already there.
    SHADER_CLOUD,
    SHADER_LETTERS,
    SHADER_RAILING,
    SHADER_BLOB_SHADOW,
    SHADER_GLASS, // a model that is seen through
    SHADER_SPRITE,
    SHADER_COUNT,
} Shader;

#define FIRST_BLENDED_SHADER SHADER_CLOUD

// The shader whose program draws it.
static inline Shader shader_program(Shader shader)
{
    return shader == SHADER_SHELL ? SHADER_SOLID : shader;
}

// The tint and lights of one instance of a model. 0 to 255 stands for 0 to 1.
typedef struct {
    Colour tint;                  // its alpha scales the lamps that are lit at night
    uint8_t gloss;                // scales the shine of tinted surfaces; terrain's level of detail
    uint8_t brake, reverse, glow; // brightness of its lamps, and of its whole surface
} Paint;

// Positions are in metres: x and z from the eye, so that floats suffice, and y from height 0.
typedef struct {
    float placement[3][4]; // the top rows of its matrix
    Paint paint;
} Instance;

// Every span is drawn for every instance. One of the two lists has a single item.
typedef struct {
    const Mesh *mesh;
    Span *spans;
    Instance *instances;
} Batch;

// `(DrawList){0}` is empty. It borrows its meshes until it is drawn.
typedef struct {
    Batch *batches[SHADER_COUNT]; // those past the count are kept for their memory
    int counts[SHADER_COUNT];
} DrawList;

#define PAINT_PLAIN ((Paint){.tint = {255, 255, 255, 255}})

Instance instance_at(mat4s placement, Paint paint);

void draw_list_free(DrawList *list);
void draw_list_clear(DrawList *list);

// For instanced models: adds an instance to the batch that draws this span.
void draw_list_add_instance(DrawList *list, Shader shader, const Mesh *mesh, Span span,
                            const Instance *instance);

// For a mesh with one instance: adds a span to its batch. Add all its spans before another mesh's.
void draw_list_add_span(DrawList *list, Shader shader, const Mesh *mesh, Span span,
                        const Instance *instance);

// Adds the whole of a mesh, moved by an offset.
void draw_list_add_mesh(DrawList *list, Shader shader, const Mesh *mesh, vec3s offset);
