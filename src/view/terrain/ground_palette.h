// The colours of a land's ground and water.
#pragma once

#include "draw/frame.h"
#include "view/season.h"

#define CROP_KINDS 6

// A row of the table of biomes. Colours are 0xRRGGBB.
typedef struct {
    uint32_t lush, grass, dry, canopy, rock, sand, shallows, depths;
    uint32_t earth; // of banks
    uint32_t crops[CROP_KINDS], vine;
    uint32_t spring_crops[CROP_KINDS]; // if they differ
    uint32_t lawn, paving;
    uint32_t highland;                 // such as moor
    double highland_from, highland_to; // metres high, over which it takes the place of grass
    double scrub;                      // how much of dry, open ground has bushes, 0 to 1
    double rock_slope; // metres up for each along, at which half of the ground is rock
    double snow_lines[SEASON_COUNT]; // metres high, or 0 for none; winter covers all
    double woods_turn;               // the share of its woods that turn in autumn
    bool is_bare;                    // its `grass` is soil
} BiomeGround;

typedef struct {
    const BiomeGround *biome;
    Season season;
    Colour lawn, crops[CROP_KINDS];
    Colour lush, grass, dry; // as `Vegetation.dryness` rises
    TerrainColours layers;   // what the shaders lay over those
    uint32_t noise;          // seeds the patchiness
} GroundPalette;

// The seed tints it a little.
GroundPalette ground_palette_new(Biome biome, Season season, uint64_t seed);

typedef struct {
    Vec2 position;
    double grain;  // metres: the size of the least detail that the mesh can show
    double height; // metres
    Vec2 slope;
    double convexity; // the mean slope down from it: positive on a ridge, and negative in a hollow
    Vegetation vegetation;
    double rock; // above a half, it shows unless snow lies on it
} GroundSite;

// A material for SHADER_TERRAIN, where no CoverArea lies.
Vertex ground_material(const GroundPalette *palette, const GroundSite *site);
