// A turned rectangle, and how it overlaps a box or another: the separating axis test.
#pragma once

#include "core/ground.h"

typedef struct {
    Vec2 centre;
    Vec2 forward; // unit length
    double half_length, half_width;
} Outline;

// One way out of a box.
typedef struct {
    Vec2 normal;  // unit length, away from the box
    double depth; // metres to move along it; negative if they are already apart
    Vec2 point;   // where the two press on each other
} Contact;

#define OUTLINE_CONTACTS 4

// The smallest axis-aligned box round it.
Box outline_bounds(Outline outline);

// The ways out along the box's two axes and the outline's two. They overlap if all are deep.
void outline_contacts(Outline outline, Box box, Contact contacts[OUTLINE_CONTACTS]);

// The shallowest of those.
Contact outline_contact(Outline outline, Box box);

// The shortest way out of another outline. They press at the centre of their overlap, or midway
// between their centres if they have none.
Contact outline_meet(Outline outline, Outline other);

// The least distance between two outlines. If they overlap, minus the depth of that.
double outline_gap(Outline outline, Outline other);
