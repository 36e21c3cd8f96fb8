// What each land shows from a race track, beyond what its own tables say.
#pragma once

#include "world/lands/land_spec.h"

#define LANDSCAPE_SIGHTS 10
#define HAMLET_ROWS 3

typedef struct {
    LandmarkKind kind;
    double size; // a monument's scale, or else metres: a tower's height, or a radius. 0 ends them
    bool by_water;
} LandscapeSight;

typedef struct {
    uint64_t seed;  // of the land: it sets the landform, the season and the colours
    double water;   // the share of the circuit's surroundings that should be wet
    bool has_bay;   // of open sea
    double skyline; // metres up for each along, to which the hills should rise
    LandscapeSight sights[LANDSCAPE_SIGHTS]; // in order round the lap
    LotKind rows[HAMLET_ROWS];               // from the road outwards
    TreeSpecies roadside[TREE_CHOICES];
    int boats;
} LandscapeSpec;

// Of any but classic.
const LandscapeSpec *landscape_spec(Land land);
