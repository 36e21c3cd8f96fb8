// Sets when a scene's traffic lights change.
#pragma once

#include "accident/scene/scene.h"

// Shifts a light's cycle so that at a time it has just turned red or green. The other lights of
// its junction shift by as much.
void edit_turn_light(Scene *scene, int light, SignalLight colour, double time);
