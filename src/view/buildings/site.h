// What the meshers of buildings share. A building is made about its own centre, facing north.
#pragma once

#include "draw/font.h"
#include "view/buildings/wall.h"
#include "view/horizon.h"
#include "view/palette.h"

typedef enum {
    LAYER_WALLS,   // for SHADER_FACADE
    LAYER_SHOPS,   // for SHADER_SHOP
    LAYER_SHELL,   // the rest of its outline
    LAYER_TRIM,    // cornices, awnings, tanks: left out from afar
    LAYER_FINE,    // doors and stripes: seen only from nearby
    LAYER_LETTERS, // for SHADER_LETTERS
    LAYER_COUNT,
} BuildingLayer;

#define MAX_OCCLUDERS 2

typedef struct {
    Mesh *layers;
    Aabb plot;
    double height;
    unsigned fronts; // a bit for each Direction in which it faces a street
    // Whether to go on past the shell. Draw every random choice that shapes the shell before
    // looking at this, so that the building is the same from near and far.
    bool detailed;
    Random random;
    unsigned number; // one more than the building before it, so that neighbours' names differ
    const Town *town;
    const Palette *palette;
    Font *font;

    Occluder occluders[MAX_OCCLUDERS];
    int occluder_count;
} BuildingSite;

// A door with a frame, centred so far along a wall.
void site_add_door(BuildingSite *site, Wall wall, double along, Vec2 size, Colour colour,
                   Colour behind);

// Centred in a panel, as large as fits.
void site_add_lettering(BuildingSite *site, Wall wall, WallRect panel, double out, Colour colour,
                        const char *text);

// Bakes all that lettering needs, so that the font's atlas never changes afterwards.
void site_prepare_font(Font *font);

// Likewise for a text that may go beyond ASCII.
void site_prepare_text(Font *font, const char *text);

static inline void site_add_occluder(BuildingSite *site, Aabb box, double height)
{
    site->occluders[site->occluder_count++] = (Occluder){box, height};
}

static inline bool site_fronts(const BuildingSite *site, Direction side)
{
    return site->fronts >> side & 1;
}
