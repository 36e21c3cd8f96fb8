// Triangles as plain data. The renderer uploads a mesh when it first draws it, and again after a
// change.
#pragma once

#include <stdbool.h>

#include "draw/colour.h"

// Each shader reads eight bytes of a vertex in its own way. Unless a field says otherwise, 0 to 255
// stands for 0 to 1 (see `unit_byte`). Every struct names all eight, so initialisers zero the rest.

// For models and solids. Only models have a reflection, or any glow but `night_glow`.
typedef struct {
    uint8_t specular;
    uint8_t shininess; // the Phong exponent, less 4
    uint8_t reflection;
    uint8_t ribs; // of a solid over terrain: the contrast of the tiles that run down its slope
    uint8_t night_glow, steady_glow, brake_glow, reverse_glow;
} PhongParams;

// For facades and shops. Lengths are fractions of a bay's width or a storey's height.
typedef struct {
    uint8_t frame_width, frame_lightness;
    uint8_t mortar_depth; // how dark the joints between courses of masonry are; a shop's Wares
    uint8_t reflection;
    uint8_t half_width, half_height; // of the glass
    uint8_t drop;                    // from the top of the storey to the middle of the glass
    uint8_t panes;                   // a count, across
} WindowParams;

// The alpha of a facade's colour holds these flags. Only the shaders for terrain read them.
#define WINDOW_SHUTTERED 1 // the accent is then the colour of the shutters
#define WINDOW_ARCHED 2

// For SHADER_ROAD. Flags are 0 or 255. The accent's red is decimetres from the middle of a zebra to
// where uv.y is 0, and its green half the length of each dash of a stop line there; or 0 for none.
typedef struct {
    uint8_t edges[2];    // where uv.x is negative, and positive: 0 or one of the two below
    uint8_t racing_kerb; // red and white, in step with the dashes
    uint8_t double_line; // along the divider: 0, or one of the colours below
    uint8_t half_width;  // decimetres
    uint8_t lane_width;  // twentieths of a metre between dashed lines
    uint8_t lines_reach; // decimetres from the centre within which those show
    int8_t divider;      // half lanes from the centre to the line between the two directions
} RoadParams;

#define ROAD_EDGE_LINE 128
#define ROAD_EDGE_GRAVEL 255 // beyond the line
#define ROAD_LINE_WHITE 254  // so near to the next that the shader can take either as a set flag
#define ROAD_LINE_YELLOW 255

// For SHADER_PAVING.
typedef struct {
    uint8_t pavement_width; // decimetres
    uint8_t wall_shade;     // darkening along the pavement's inner edge, and beyond it
    uint8_t unused[6];
} PavingParams;

typedef enum { TERRAIN_GRASS, TERRAIN_PAVED, TERRAIN_LEAVES, TERRAIN_SOIL } TerrainPattern;

// For SHADER_TERRAIN. The colour's alpha is the density of wood, and the accent is the colour at
// the next coarser level. uv is the metres up to that level, and the heading of any rows.
typedef struct {
    uint8_t rock, coarse_rock; // above a half, rock shows
    uint8_t beach;             // how high up the shore sand lies
    uint8_t pattern;           // a TerrainPattern; rows are slabs where it is paved
    uint8_t coarse_normal[2];  // x and z, plus 128
    uint8_t row_spacing;       // decimetres
    uint8_t row_contrast;
} TerrainParams;

// Metres at which water over terrain is darkest. For SHADER_WATER, uv is the metres by which the
// bed rises to the next coarser level, and the depth less this. With a depth layer, it is draped.
#define WATER_FULL_DEPTH 14.0

// For SHADER_GRASS. Unless they are zero, it is a crop, which fades to these tones of the meadow.
typedef struct {
    Colour lush, dry;
} GrassParams;

// For SHADER_SPRITE.
typedef struct {
    uint8_t additive; // 0 covers what is behind it, and 255 adds to it
    uint8_t hardness; // of its edge
    uint8_t unused[6];
} SpriteParams;

// The source of each shader says what it makes of `uv` and `accent`. A vertex without a position
// serves as a material: meshers copy it into every vertex of a shape.
typedef struct {
    vec3s position;
    float ground; // metres: the height of the foot of whatever it is part of
    vec2s uv;
    int8_t normal[3];
    // 0 for true depth, and below that a little nearer for each step. Above 0 it is behind all
    // else, the lowest number furthest.
    int8_t depth_layer;
    Colour colour;
    union {
        uint8_t params[2][4]; // as the vertex shader takes them
        PhongParams phong;
        WindowParams window;
        RoadParams road;
        PavingParams paving;
        TerrainParams terrain;
        GrassParams grass;
        SpriteParams sprite;
    };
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
    int revision; // raised by `mesh_clear`
} Mesh;

static inline vec3s v3(double x, double y, double z)
{
    return (vec3s){{(float)x, (float)y, (float)z}};
}

static inline vec4s v4(double x, double y, double z, double w)
{
    return (vec4s){{(float)x, (float)y, (float)z, (float)w}};
}

static inline vec2s v2(double x, double y)
{
    return (vec2s){{(float)x, (float)y}};
}

// A new id, never 0, that no other resource has.
int resource_id(void);

void mesh_free(Mesh *mesh);

// A mesh that has been drawn must be cleared before it is added to.
void mesh_clear(Mesh *mesh);

// Frees spare capacity.
void mesh_shrink(Mesh *mesh);

// Returns the new vertex's index.
uint32_t mesh_vertex(Mesh *mesh, Vertex material, vec3s position, vec3s normal);

// Corners go anticlockwise, as seen from the front.
void mesh_triangle(Mesh *mesh, uint32_t a, uint32_t b, uint32_t c);
void mesh_quad(Mesh *mesh, uint32_t a, uint32_t b, uint32_t c, uint32_t d);

// Moves, turns and evenly scales every vertex from `first` on.
void mesh_transform(Mesh *mesh, size_t first, mat4s transform);

// From an index to the end.
Span mesh_span_from(const Mesh *mesh, int first);
