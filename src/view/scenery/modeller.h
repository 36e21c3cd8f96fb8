// Shapes for landmarks, at a level of detail that is set by the size of a pixel. A landmark is
// meshed about its own foot, facing north.
#pragma once

#include "draw/shapes.h"
#include "view/scenery/rigging.h"

#define LANDMARK_WHITE 0xf6f2e8
#define LANDMARK_DARK 0x2c3644
#define LANDMARK_LAMPLIGHT 0xffdc9c
#define WARNING_LIGHT 0xff3828

typedef struct {
    Mesh *mesh;
    Rigging *rigging;
    double gauge; // metres: about a pixel, from as far as the mesh is seen
} Modeller;

// Whether something of a size, in metres, is worth its triangles.
static inline bool model_shows(const Modeller *modeller, double size)
{
    return size >= modeller->gauge;
}

// One of an array of colours.
#define PICK_COLOUR(colours, number) ((colours)[(number) % (sizeof(colours) / sizeof *(colours))])

Vertex material_paint(uint32_t colour);
Vertex material_floodlit(uint32_t colour); // it stands out of the dark

// Once all is meshed: makes floodlit faces brighter low down and on two sides, so that they keep
// their form. `height` is that of the whole.
void model_aim_floodlights(const Modeller *modeller, double height);

// Enough for a circle to look round, up to `most`.
int model_sides(const Modeller *modeller, double radius, int most);

// A box that stands on a point, with `size` metres along x, y and z.
void model_box(const Modeller *modeller, Vertex material, vec3s foot, vec3s size);

// Likewise, with an underside.
void model_hanging_box(const Modeller *modeller, Vertex material, vec3s foot, vec3s size);

// A square bar with open ends. It is made thicker than `width` if it would shimmer.
void model_beam(const Modeller *modeller, Vertex material, vec3s from, vec3s to, double width);

// The faces between two rings of corners, which run clockwise as seen from above.
void model_loft(const Modeller *modeller, Vertex material, const vec3s *lower, const vec3s *upper,
                int count);

// The face on top of such a ring, which must be convex.
void model_lid(const Modeller *modeller, Vertex material, const vec3s *ring, int count);

// Part of a cone, about an upright axis. Each end is a radius and a height.
void model_drum(const Modeller *modeller, Vertex material, Vec2 axis, int sides, vec2s from,
                vec2s to);

// A door or a window, drawn flat, with a round or a pointed head.
typedef struct {
    vec3s sill;           // its middle
    int side;             // quarter turns from north, that it faces
    double width, height; // metres
    bool is_pointed;
} Opening;

void model_opening(const Modeller *modeller, Vertex material, Opening opening);

void model_wire(const Modeller *modeller, uint32_t colour, vec3s from, vec3s to, double radius);
void model_light(const Modeller *modeller, uint32_t colour, vec3s position, double radius);
