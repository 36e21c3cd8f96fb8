// A scene as it plays, in ASAM OpenSCENARIO 1.2, for other simulators.
#pragma once

#include "accident/playback.h"

// Each road user follows a timed polyline, so the file needs no road network. The playback must be
// the scene's.
GBytes *scene_to_openscenario(const Scene *scene, const Playback *playback);
