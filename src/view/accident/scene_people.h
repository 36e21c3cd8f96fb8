// Works out what a scene's people and riders are doing, so that they can be posed.
#pragma once

#include "accident/playback.h"
#include "view/vehicles/figure.h"

// The car must be a vulnerable one.
Activity scene_activity(const Scene *scene, const Playback *playback, int car, double time);

// In the space of its model.
Figure scene_figure(const Scene *scene, const Playback *playback, int car, double time);

// Where its head is, seen from above.
Vec2 figure_head_position(const Figure *figure, Pose pose);
