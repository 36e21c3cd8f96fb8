// Oriented boxes, and how one overlaps a solid or another box: the separating axis test.
#pragma once

#include "core/geometry/solid.h"

typedef struct {
    Vec2 centre;
    Vec2 forward; // unit length
    double half_length, half_width;
} Obb;

// A separating axis, and the penetration along it.
typedef struct {
    Vec2 normal;  // unit length, away from the other shape
    double depth; // metres to move along it; negative if they are already apart
    Vec2 point;   // where the two press on each other
} Contact;

#define OBB_MAX_CONTACTS (CONVEX_MAX_CORNERS + 4)

Aabb obb_bounds(Obb obb);
ConvexPolygon obb_polygon(Obb obb);

// Fills in a contact with a solid's footprint for each side of either shape, and returns how
// many. The two overlap if every depth is positive.
int obb_solid_contacts(Obb obb, const Solid *solid, Contact contacts[OBB_MAX_CONTACTS]);

// The shallowest of those.
Contact obb_solid_contact(Obb obb, const Solid *solid);

// The shallowest contact with another box. They press at the centre of their overlap, or midway
// between their centres if they have none.
Contact obb_contact(Obb obb, Obb other);

// Quicker than `obb_gap`.
bool obb_overlaps(Obb obb, Obb other);

// The least distance between two boxes. If they overlap, minus the depth of that.
double obb_gap(Obb obb, Obb other);
