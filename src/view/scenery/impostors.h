// Cheap stand-ins for trees and lights that are too far off for their models. They are meshed into
// a chunk, since a software renderer spends more on an instance than on a few triangles.
#pragma once

#include "view/scenery/chunk.h"

typedef struct {
    int most_trees; // of those that are meshed together; a denser wood has fewer and wider ones
    int sides;      // of a crown, or 0 for a card that faces the eye
    double range;   // times that of trim, by which trees have sunk out of sight; 0 for never
    double glow;    // metres: the radius of a light
} ImpostorSpec;

// Adds a list of trees to the chunk, as one building. `eye` is about where cards are seen from.
void impostors_add_trees(Chunk *chunk, const Prop *trees, const ImpostorSpec *spec, Vec2 eye);

// A point of light that shows by night. With no `eye` it shows from all sides.
void impostors_add_light(Chunk *chunk, Vec2 position, double height, Colour colour, double radius,
                         const Vec2 *eye);
