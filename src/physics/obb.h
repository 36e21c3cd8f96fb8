// A turned rectangle, and how it overlaps a box or another: the separating axis test.
#pragma once

#include "core/geometry.h"

typedef struct {
    Vec2 centre;
    Vec2 forward; // unit length
    double half_length, half_width;
} Obb;

// One way out of a box.
typedef struct {
    Vec2 normal;  // unit length, away from the box
    double depth; // metres to move along it; negative if they are already apart
    Vec2 point;   // where the two press on each other
} Contact;

#define OBB_AXES 4

// The smallest axis-aligned box round it.
Aabb obb_bounds(Obb obb);

// The ways out along the box's two axes and the outline's two. They overlap if all are deep.
void obb_aabb_contacts(Obb obb, Aabb box, Contact contacts[OBB_AXES]);

// The shallowest of those.
Contact obb_aabb_contact(Obb obb, Aabb box);

// The shortest way out of another outline. They press at the centre of their overlap, or midway
// between their centres if they have none.
Contact obb_contact(Obb obb, Obb other);

// The least distance between two outlines. If they overlap, minus the depth of that.
double obb_gap(Obb obb, Obb other);
