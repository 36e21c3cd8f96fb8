// Runs a scene from time 0 until all is at rest. Only neighbours are tested against each other.
#pragma once

#include "accident/impact/trajectory.h"
#include "accident/playback.h"

// Knocks the cars' fates as they collide, and fills in the duration, collisions and closest gap.
void play_out(const Scene *scene, Fate *fates, Playback *playback);
