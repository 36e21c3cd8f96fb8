// Draws a scene's cars: as vehicles, as the circles of the `hulls` model, and as ghosts.
#pragma once

#include "accident/playback.h"
#include "view/vehicles/vehicle_draw.h"

Vehicle scene_vehicle(const Scene *scene, const Playback *playback, int index, double time);

// Leaves out the car that the eye is in, which may be SCENE_NONE.
void scene_draw_hulls(const DrawContext *context, const Scene *scene, const Playback *playback,
                      int seat);

// A ring on the ground round each person or rider who would otherwise be too small to find.
void scene_draw_person_rings(const DrawContext *context, const Scene *scene,
                             const Playback *playback);

// The cars of `ghost_scene`. Each fades where it overlaps its counterpart in `scene`, or the eye.
void scene_draw_ghosts(const DrawContext *context, const Scene *ghost_scene, const Playback *ghost,
                       const Scene *scene, const Playback *playback);
