// The colours of a town.
#pragma once

#include "core/random.h"
#include "draw/colour.h"
#include "world/model/terrain.h"

#define SWATCH_SIZE 6

typedef uint32_t Swatch[SWATCH_SIZE];

typedef struct {
    Swatch brick, plaster, glass, roof, shopfront, foliage;
    Swatch shutters, blossom; // where the biome has any
    Biome biome;              // which decides its buildings and plants
} Palette;

// One of a biome's. The number wraps.
const Palette *palette_numbered(Biome biome, uint64_t number);

// One of a swatch, a little lighter or darker.
Colour swatch_pick(const Swatch swatch, Random *random);
