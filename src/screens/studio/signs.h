// Keeps lights and stop signs with their roads.
#pragma once

#include "accident/streets/street_layout.h"

// For when roads have changed shape or width, and none has come or gone. A sign keeps its place
// along its road, or its arm of a junction. One that stands by no road stays.
void signs_follow(SceneSign *signs, const StreetLayout *before, const StreetLayout *after);
