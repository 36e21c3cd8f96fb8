// What the building meshers share: their inputs and outputs, walls, doors and signs. A building is
// meshed about its own centre, facing north.
#pragma once

#include "core/compass.h"
#include "core/geometry/polygon.h"
#include "draw/font.h"
#include "draw/shapes.h"
#include "view/palette.h"
#include "view/visibility.h"
#include "world/model/town.h"

// A building's meshes, split by shader and by level of detail.
typedef enum {
    LAYER_WALLS,    // for SHADER_FACADE
    LAYER_SHOPS,    // for SHADER_SHOP
    LAYER_SHELL,    // the rest of its outline
    LAYER_TRIM,     // cornices, awnings, tanks: left out from afar
    LAYER_FINE,     // doors and stripes: seen only from nearby
    LAYER_LETTERS,  // for SHADER_LETTERS
    LAYER_RAILINGS, // for SHADER_RAILING
    LAYER_COUNT,
} BuildingLayer;

#define WINDOW_GLASS 0x34465c
#define WOODWORK 0xf2ece0

// One side of a building, as seen from outside.
typedef struct {
    Vec2 left, along, out;
    double length;
} Wall;

// Part of a wall: metres from its left end, and above the ground.
typedef struct {
    double left, right, bottom, top;
} WallRect;

// One building that is being meshed.
typedef struct {
    Mesh *layers;         // one for each BuildingLayer, to add to
    Occluder **occluders; // a list, to add to
    Aabb plot;            // its footprint
    double height;        // metres
    double altitude;      // metres above the sea
    unsigned fronts;      // a bit for each Direction in which it faces a street
    // Whether to mesh LAYER_TRIM and the layers after it. Make every random choice for the earlier
    // layers before reading this, so that the building is the same from near and far.
    bool detailed;
    bool distant; // so far off that shops and posts are left out
    Random random;
    unsigned number; // one more than the building before it, so that neighbours' names differ
    const Town *town;
    const Palette *palette;
    Font *font;
} BuildingSite;

Wall wall_between(Vec2 left, Vec2 right);
Wall wall_of(Aabb box, Direction side);

// The stretch between two distances from its left end.
Wall wall_part(Wall wall, double from, double to);

// `along` is metres from its left end, and `out` metres in front of it.
Vec2 wall_foot(Wall wall, double along, double out);
vec3s wall_point(Wall wall, double along, double height, double out);

// A flat rectangle, just in front of a wall.
void wall_add_decal(Mesh *mesh, Vertex material, Wall wall, WallRect rect, double out);

// A slab that sticks out of a wall.
void wall_add_ledge(Mesh *mesh, Vertex material, Wall wall, WallRect rect, double out);

// A flat opening with a round head.
void wall_add_arch(Mesh *mesh, Vertex material, Wall wall, WallRect rect, double out);

// A door with a frame, centred so far along a wall.
void site_add_door(BuildingSite *site, Wall wall, double along, Vec2 size, Colour colour,
                   Colour behind);

// A window on its own, such as an attic's. The rectangle is its glass.
void site_add_window(BuildingSite *site, Wall wall, WallRect rect, Colour behind);

// Centred in a rectangle, as large as fits.
void site_add_lettering(BuildingSite *site, Wall wall, WallRect rect, double out, Colour colour,
                        const char *text);

// For `holed_polygon_free`. Its edges are in the order of Direction.
HoledPolygon site_box_polygon(Aabb box);

// The walls of a box hide what is behind them, up to a height.
void site_add_occluder(BuildingSite *site, Aabb box, double height);

static inline bool site_fronts(const BuildingSite *site, Direction side)
{
    return site->fronts >> side & 1;
}
