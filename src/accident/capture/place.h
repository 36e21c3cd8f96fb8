// A spot in a real town that a new scene can be made of.
#pragma once

#include "world/world.h"

typedef struct {
    Vec2 centre;
    double height;  // metres: the level of its roads
    Aabb area;      // that the scene takes
    double span;    // metres across its roundabout or its cluster of junctions
    bool has_roads; // in that area
    bool is_at_junction;
    char title[256]; // such as "High Street and Mill Lane"; valid UTF-8
} Place;

// Round a point, and named after a junction near it or else after its road.
Place place_at(World *world, Vec2 point);

// The same, but centred on any junction or roundabout within so many metres.
Place place_near(World *world, Vec2 point, double reach);
