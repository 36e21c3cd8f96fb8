// What stands in a place of its own: signals, lamps, street trees, and whatever was mapped. It
// needs all the buildings and zones, and whatever is added first keeps its place.
#pragma once

#include "world/layout/site.h"

#define TREE_MAX_HEIGHT 15.0 // metres
#define PROP_REACH 4.0       // metres from the middle of the widest prop to its side
#define GREETERS_REACH 90.0  // metres from the start, within which they nearly always find room

// Signals and street lamps.
void furniture_add_posts(Site *site, const Tile *roads);

// The creatures at the start.
void furniture_add_greeters(Site *site);

void furniture_add_mapped(Site *site, const TownFeatures *features);
void furniture_add_street_trees(Site *site, const Tile *roads);

// Adds it if it fits.
bool furniture_place(Site *site, SiteProp prop);

// Whether a thing would be clear of roads, water, steep ground, buildings and the furniture so far.
bool furniture_fits(const Site *site, SolidKind kind, Vec2 position);

// A tree is as high as is usual for its species; TREE_ANY is within `heights`.
SiteProp furniture_tree(Pose pose, TreeSpecies species, const double heights[2], Random *random);

// It stands on the pavement or the ground.
WorldObject furniture_object(const Site *site, const SiteProp *prop);
