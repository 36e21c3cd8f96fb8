// What to draw in one pass, gathered into as few batches as it can be.
#pragma once

#include "draw/mesh.h"

// In the order of drawing. What hides most comes first, since a hidden pixel costs almost nothing.
// With the sun behind the eye, the sunless walls go before the others.
typedef enum {
    SHADER_MODEL,
    SHADER_DISTANT_MODEL, // cheaper, since it is lit at its corners
    SHADER_SOLID,
    SHADER_DISTANT_SOLID,
    SHADER_SHOP,
    SHADER_FACADE,
    SHADER_SUNLESS_SHOP, // cheaper, for walls that face away from the sun by day
    SHADER_SUNLESS_FACADE,
    SHADER_PAVING,
    SHADER_ROAD,
    SHADER_GRASS,
    SHADER_SKY,
    // These blend with what is already there.
    SHADER_CLOUD,
    SHADER_LETTERS,
    SHADER_BLOB_SHADOW,
    SHADER_SPRITE,
    SHADER_COUNT,
} Shader;

#define FIRST_BLENDED_SHADER SHADER_CLOUD

// What one copy of a model makes of its materials.
typedef struct {
    Colour tint;
    uint8_t gloss;                // of what is tinted
    uint8_t brake, reverse, glow; // lights
} Paint;

// Positions are in metres: x and z from the eye, so that floats suffice, and y from the ground.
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

#define PAINT_PLAIN ((Paint){{255, 255, 255, 255}})

Instance instance_at(mat4s placement, Paint paint);

void draw_list_free(DrawList *list);
void draw_list_clear(DrawList *list);

// Adds one more copy of a span that may stand in many places.
void draw_list_add_copy(DrawList *list, Shader shader, const Mesh *mesh, Span span,
                        const Instance *instance);

// Adds one more span of a mesh that stands in one place. Add a mesh's spans one after another.
void draw_list_add_span(DrawList *list, Shader shader, const Mesh *mesh, Span span,
                        const Instance *instance);

// Adds the whole of a mesh, moved by an offset.
void draw_list_add_mesh(DrawList *list, Shader shader, const Mesh *mesh, vec3s offset);
