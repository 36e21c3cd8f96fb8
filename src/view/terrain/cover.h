// What covers the meadow: lawns, woods, fields, yards, squares, car parks and water.
#pragma once

#include "draw/draw_list.h"
#include "view/terrain/ground_palette.h"
#include "world/streets/parking_bays.h"

#define COVER_DEPTH_LAYERS (2 * COVER_COUNT + 1) // after DEPTH_MEADOW

// The meshes of a piece of ground, one for each shader. `(GroundMeshes){0}` is empty.
typedef struct {
    Mesh paving, tarmac, grass, water;
} GroundMeshes;

// Adds all of a parcel's areas. `origin` is that of the meshes. A detailed one has shores too.
// Small areas with less than `grain` square metres to a corner are left out.
void cover_add(GroundMeshes *meshes, const Parcel *parcel, Vec2 origin, bool detailed,
               double grain);

// Adds one area, which lies over any of a lesser order. The order is below COVER_COUNT.
void cover_add_area(GroundMeshes *meshes, const CoverArea *area, Vec2 origin, int order);

// For SHADER_TERRAIN, where it is draped over hills.
Vertex cover_terrain_material(const CoverArea *area, const GroundPalette *palette);
Vertex cover_bay_line_material(void);
Vertex cover_row_material(const CoverArea *area, const GroundPalette *palette); // vines or a hedge

// A short part of a row of vines, or of a hedge.
typedef struct {
    Vec2 ends[2];
    double growth[2]; // about 1, or 0 where the row ends
} RowSpan;

// Each returns a list of at least those that are in a box. The lines are between the bays of a car
// park that has no roads for its aisles.
ConvexPolygon *cover_bay_lines(const Parcel *parcel, const CoverArea *area, Aabb near);
RowSpan *cover_vines(const Parcel *parcel, const CoverArea *area, Aabb near);

// Returns a list, and sets the hedge's width in metres.
RowSpan *cover_hedge(const CoverArea *area, double *width);

// Paints a row of bays over its car park.
void cover_add_bays(GroundMeshes *meshes, BayRow row, Vec2 origin);

void ground_meshes_draw(const GroundMeshes *meshes, DrawList *list, vec3s origin);
void ground_meshes_free(GroundMeshes *meshes);
