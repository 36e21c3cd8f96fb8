#include "world/landscape/landscape_spec.h"

// clang-format off
static const LandscapeSpec SPECS[LAND_COUNT] = {
    [LAND_COAST] = {
        .seed = 1, .water = 0.4, .has_bay = true, .skyline = 0.07, .boats = 18,
        .sights = {{LANDMARK_BIG_WHEEL, 30}, {LANDMARK_LIGHTHOUSE, 46, .by_water = true},
            {LANDMARK_FORT, 52}, {LANDMARK_GIANT_BUNNY, 1.4},
            {LANDMARK_LIGHTHOUSE, 30, .by_water = true}},
        .rows = {LOT_HIGH_STREET, LOT_FLATS, LOT_VILLAS},
        .roadside = {TREE_PALM, TREE_PALM, TREE_PALM, TREE_CYPRESS}},
    [LAND_RIVER] = {
        .seed = 1, .water = 0.25, .skyline = 0.05, .boats = 6,
        .sights = {{LANDMARK_WINDMILL, 1.3}, {LANDMARK_CATHEDRAL, 0.9}, {LANDMARK_WINDMILL, 1.2},
            {LANDMARK_IRON_TOWER, 0.8}, {LANDMARK_WINDMILL, 1.1, .by_water = true},
            {LANDMARK_FORT, 48}},
        .rows = {LOT_HIGH_STREET, LOT_SHOPS, LOT_OUTSKIRTS},
        .roadside = {TREE_POPLAR, TREE_POPLAR, TREE_APPLE, TREE_WILLOW}},
    [LAND_ALPINE] = {
        .seed = 1, .water = 0.25, .skyline = 0.3, .boats = 6,
        .sights = {{LANDMARK_ONION_SPIRE, 0.9}, {LANDMARK_FORT, 42}, {LANDMARK_GIANT_ROBOT, 1.2},
            {LANDMARK_ONION_SPIRE, 0.7, .by_water = true}},
        .rows = {LOT_TERRACES, LOT_HIGH_STREET, LOT_OUTSKIRTS},
        .roadside = {TREE_SPRUCE, TREE_SPRUCE, TREE_LARCH, TREE_BIRCH}},
    [LAND_DESERT] = {
        .seed = 1, .skyline = 0.11,
        .sights = {{LANDMARK_ROCK_ARCH, 1.1}, {LANDMARK_HOODOOS, 1.3}, {LANDMARK_COWBOY, 0.9},
            {LANDMARK_WATER_TANK, 1.2}, {LANDMARK_RADIO_DISH, 1.2}, {LANDMARK_PYRAMID, 0.9},
            {LANDMARK_HOODOOS, 1.1}, {LANDMARK_WIND_TURBINE, 1}, {LANDMARK_WIND_TURBINE, 1}},
        .rows = {LOT_HIGH_STREET, LOT_TERRACES, LOT_OUTSKIRTS},
        .roadside = {TREE_JOSHUA, TREE_SAGUARO, TREE_SAGUARO, TREE_SAGUARO}},
};
// clang-format on

const LandscapeSpec *landscape_spec(Land land)
{
    return &SPECS[land];
}
