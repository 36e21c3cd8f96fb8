// Changes the side of the road that a scene's traffic keeps to.
#pragma once

#include "accident/scene/scene.h"

// Signs cross to the other kerb, roundabouts turn the other way, and a slip road that comes from
// nowhere joins from the other side, unless it is locked or the scene is from a map or a picture.
// Nothing else moves, paths included.
void scene_switch_side(Scene *scene);
