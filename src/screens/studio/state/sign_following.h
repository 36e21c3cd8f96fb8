// Moves traffic lights and signs with their roads.
#pragma once

#include "accident/streets/street_layout.h"

// Call when roads have changed shape or width, and none has been added or removed. A sign keeps its
// place along its road, or its arm of a junction. One that stands by no road does not move.
void signs_follow_roads(SceneSign *signs, const StreetLayout *before, const StreetLayout *after);
