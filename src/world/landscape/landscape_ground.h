// Finds a fine place for a circuit in a land, and levels the ground there.
#pragma once

#include "world/landscape/circuit_site.h"
#include "world/landscape/landscape_spec.h"

typedef struct {
    CircuitSite circuit;
    Landform landform;
    Vec2 offset;     // from the circuit's coordinates to the land's
    double altitude; // metres, of the level ground above the sea

    // The land is sunk under open sea beyond a line, so that part of the lap runs by the water.
    bool has_bay;
    Vec2 seaward;    // a unit vector
    double bay_from; // metres along that, from the circuit's origin
} LandscapeGround;

LandscapeGround landscape_ground_new(Land land, CircuitSite circuit, Random random);

TerrainPoint landscape_ground_at(const LandscapeGround *ground, Vec2 position);
Vegetation landscape_ground_vegetation(const LandscapeGround *ground, Vec2 position);

// Whether there is dry land with a little height above the water.
bool landscape_ground_is_dry(const LandscapeGround *ground, Vec2 position);
