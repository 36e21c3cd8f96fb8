// The look of a town.
#pragma once

#include "view/season.h"
#include "view/swatch.h"

#define LAWN_GREEN 0x5c9c48

#define PLAIN_PALETTES 4 // the first temperate ones, which suit a real town or a race

// Which families of building a classic town favours.
typedef enum {
    SKYLINE_MIXED,
    SKYLINE_MASONRY, // brick rows, and stepped towers of stone
    SKYLINE_MANSARDS,
    SKYLINE_GABLES,
    SKYLINE_GLASS,
    SKYLINE_COUNT,
} Skyline;

typedef struct {
    Swatch brick, plaster, glass, roof, shopfront, foliage;
    Swatch shutters, blossom; // where the biome has any
    Biome biome;              // which decides its buildings

    // Only `palette_of_town` sets these.
    Biome plants;
    Season season;
    Skyline skyline;
} Palette;

// One of a biome's. The number wraps.
const Palette *palette_numbered(Biome biome, uint64_t number);

Palette palette_of_town(const WorldSource *source, const Town *town);
