// A BuildingPlan made ready to mesh: turned so that its front faces north, and with each wall
// compared with the buildings round it.
#pragma once

#include "view/buildings/roof.h"
#include "world/ground.h"

typedef struct {
    Wall wall;
    double bottom, top; // metres
    double neighbour;   // metres: the eaves of the building that stands against most of it, or 0
    bool hidden;        // by that building, entirely
    bool in_passage;    // another of the building's parts stands against it, or spans from it
    bool in_courtyard;
    bool starts_ring; // otherwise its left end is the right end of the wall before it
} OuterWall;

// Whether it reaches the ground and nothing stands against it, so that it could have a door.
static inline bool outer_wall_is_clear(const OuterWall *outer)
{
    return !outer->hidden && outer->neighbour == 0 && outer->bottom <= 0 && !outer->in_passage;
}

typedef struct {
    const BuildingPlan *plan;
    World *world;                   // or NULL, for a building that is paved all round
    const WorldObject **neighbours; // a list: the buildings that may touch it
    Pose pose;    // where its frame is in the world; what follows is in that frame
    double floor; // metres: the height of the ground floor, which is 0 in that frame

    Aabb plot;
    double area;            // square metres
    HoledPolygon *parts;    // a list, in the plan's order; a sliver has no corners
    HoledPolygon *roofs;    // a list: the union of the parts
    OuterWall *walls;       // a list
    const OuterWall *front; // the one for its door, or NULL if none will do
} Footprint;

// `buildings` is a list of those with plans that are near, and may include this one. No wall is
// moved by more than `tolerance` metres to save a corner. With no world, the ground is level.
Footprint footprint_new(World *world, const WorldObject *object,
                        const WorldObject *const *buildings, double tolerance);
void footprint_free(Footprint *footprint);

// From the world to the footprint's frame, and back.
Vec2 footprint_local(const Footprint *footprint, Vec2 position);
Vec2 footprint_world(const Footprint *footprint, Vec2 point);

// What the ground is, so far along a wall and in front of it.
GroundMaterial footprint_ground(const Footprint *footprint, Wall wall, double along, double out);

// Metres by which the terrain there is above the ground floor.
double footprint_ground_height(const Footprint *footprint, Wall wall, double along, double out);

// Returns a new list, for `roof_add`. Party walls get gables, and the ends of wings too if
// `gabled`.
RoofEdge *footprint_roof_edges(const Footprint *footprint, const HoledPolygon *roof, bool gabled);
