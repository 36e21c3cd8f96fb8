// Turns a recorded clip into a scene, with the crash at its origin.
//
// Begin one, add the level's surroundings in the level's own coordinates, and finish it.
#pragma once

#include "accident/capture/recorder.h"
#include "accident/scene/scene.h"
#include "core/geometry/height_field.h"

typedef struct {
    const Clip *clip; // NULL in the capture of a place, which is neither begun nor finished
    double level;     // metres: the height of such a place
    Scene scene;
    Vec2 origin;         // in the level
    double start;        // on the level's clock, of the scene's time 0
    double crash_time;   // seconds into the scene; 0 with no crash
    Aabb area;           // of the level, whose roads and solids should be added
    HeightField terrain; // set it before adding those, unless the level is flat
} Capture;

// Names a car by its id. The capture frees the result.
typedef char *CarNamer(const void *level, int id);

// The clip must have at least one trace.
Capture capture_begin(const Clip *clip, CarNamer *name, const void *level);

// A scene is flat, so it shows only the player's own level. This is its height in metres near a
// point: that of the player, where it came nearest. If it was on the terrain there, the level
// rises and falls with that.
double capture_level_at(const Capture *capture, Vec2 point);

// Adds a road by its centre line, a list of two or more points. The result lasts until the next.
SceneRoad *capture_road(Capture *capture, const Vec2 *line, double width, int lanes);

// Adds ground by its outline, whose corners run clockwise.
void capture_ground(Capture *capture, PatchKind kind, const Vec2 *outline, int count);

// Adds those that stand on the player's level, or rise through it.
void capture_solids(Capture *capture, Solids solids);

// Removes any bystander or solid that would be hit before the crash, as one can be that was missed
// by less than the keyframes' error. The caller then owns the scene.
Scene capture_finish(Capture *capture);
