// The colours of a town.
#pragma once

#include "core/random.h"
#include "draw/colour.h"
#include "view/season.h"

#define SWATCH_SIZE 6

typedef uint32_t Swatch[SWATCH_SIZE];

typedef struct {
    Swatch brick, plaster, glass, roof, shopfront, foliage;
    Swatch shutters, blossom; // where the biome has any
    Biome biome;              // which decides its buildings and plants
    Season season;
} Palette;

// One of a biome's. The number wraps.
const Palette *palette_numbered(Biome biome, uint64_t number);

// The same, with snow on its roofs and no flowers in winter.
Palette palette_in_season(const Palette *palette, Season season);

// One of a swatch, a little lighter or darker.
Colour swatch_pick(const Swatch swatch, Random *random);
