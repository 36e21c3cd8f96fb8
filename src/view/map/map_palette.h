// The colours of a map's country, for each biome.
#pragma once

#include <stdint.h>

#include "world/model/terrain.h"

// Each is 0xRRGGBB.
typedef struct {
    uint32_t grass, dry_grass, upland, wood, rock, sand, town;
    uint32_t shallows, sea, deep_sea, shoreline, contour;
    uint32_t low_roof, high_roof;
    uint32_t main_road;   // an avenue or a country road
    double upland_height; // metres at which the grass has given way to upland
} MapPalette;

static const MapPalette MAP_PALETTES[BIOME_COUNT] = {
    [BIOME_TEMPERATE] = {.grass = 0xc4dca4,
                         .dry_grass = 0xd8dca4,
                         .upland = 0xd8d0b0,
                         .wood = 0x88bc7c,
                         .rock = 0xc0b8b0,
                         .sand = 0xf0e4b8,
                         .town = 0xecdcc8,
                         .low_roof = 0xc49c84,
                         .high_roof = 0x3c4c78,
                         .shallows = 0xb8e0ec,
                         .sea = 0x94c8e8,
                         .deep_sea = 0x74acdc,
                         .shoreline = 0x5890b8,
                         .contour = 0x786840,
                         .main_road = 0xfffdf6,
                         .upland_height = 400},
    [BIOME_MEDITERRANEAN] = {.grass = 0xbcd896,
                             .dry_grass = 0xe0dca4,
                             .upland = 0xe8d4b0,
                             .wood = 0x84b47c,
                             .rock = 0xd4bca4,
                             .sand = 0xfaecbc,
                             .town = 0xe0d4c0,
                             .low_roof = 0xe89c70,
                             .high_roof = 0x84405c,
                             .shallows = 0xb8ece4,
                             .sea = 0x74c4e0,
                             .deep_sea = 0x488cc8,
                             .shoreline = 0x3c84a8,
                             .contour = 0x806038,
                             .main_road = 0xffe49c,
                             .upland_height = 380},
};
