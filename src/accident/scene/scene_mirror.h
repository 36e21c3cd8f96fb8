// The mirror image of a scene, as for a country whose traffic keeps to the other side.
#pragma once

#include "accident/scene/scene.h"

// Swaps east with west and left with right, `keeps_left` included. Words stay as they are, and a
// picture under the scene moves but is not flipped.
void scene_mirror(Scene *scene);
