// Picks the variant of a seed's landform that has a fine place for a town at its origin.
#pragma once

#include "world/lands/region/sites.h"

// What the country round the home town must have.
typedef struct {
    ValueRange water;   // the share of a square of 3 km
    double relief;      // metres in that square, at least
    double town_relief; // and in the town
    bool needs_strait, needs_pass;
    ValueRange start_water; // wider than `water`, for the square round the start
    double peak_appeal;     // of high ground in the start's view, where that of water is 1
} HomeSpec;

Landform home_choose_landform(const HomeSpec *spec, const LandformSpec *landforms,
                              const SiteSpec *sites, uint64_t seed);

// Replaces a landform with the next that will do. False if there are no more.
bool home_choose_again(const HomeSpec *spec, const SiteSpec *sites, uint64_t seed,
                       Landform *landform);

// Whether the square round a place in the home town has the water that the start's must have.
bool home_suits_start(const HomeSpec *spec, const Landform *landform, Vec2 place);
