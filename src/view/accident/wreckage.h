// What a scene's crashes have left by the stage's time: skid marks, smoke, sparks and debris.
#pragma once

#include "accident/playback.h"
#include "view/stage.h"

void wreckage_draw(const Stage *stage, const Scene *scene, const Playback *playback);
