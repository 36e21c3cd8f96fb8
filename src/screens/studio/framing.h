// Where the studio's views look, until the player moves them.
#pragma once

#include "screens/studio/studio.h"

// Round the first collision, or else round where the cars go.
Aabb framing_focus(const Studio *studio);

// Round the player's car in a scene from a drive, and where it is about to be.
Aabb framing_visit(const Studio *studio);

// Takes in a box, from a side on which buildings leave the first collision and its approach in
// sight.
Orbit framing_orbit(const Studio *studio, Aabb focus);
