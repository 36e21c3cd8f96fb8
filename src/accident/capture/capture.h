// A recorded clip as a scene of its own, with the crash at its origin.
//
// Begin one, add the level's surroundings in the level's own coordinates, and finish it.
#pragma once

#include "accident/capture/recorder.h"
#include "accident/scene/scene.h"

#define CAPTURE_REACH 80.0     // metres round the cars' paths that a level should fill
#define CAPTURE_LEAST_LEAD 0.5 // seconds before a crash, within which a touch is part of it
#define CAPTURE_TOUCH 0.1      // metres within which two points are one

typedef struct {
    const Clip *clip;
    Scene scene;
    Vec2 origin;       // in the level
    double start;      // on the level's clock, of the scene's time 0
    double crash_time; // seconds into the scene; 0 with no crash
    Aabb area;         // of the level, to fill
} Capture;

// Names a car by its id. The result is freed.
typedef char *CarNamer(const void *level, int id);

// The clip needs a trace.
Capture capture_begin(const Clip *clip, CarNamer *name, const void *level);

// A centre line of two or more points. A straight one that carries on another is joined to it.
void capture_road(Capture *capture, const Vec2 *points, int count, double width, int lanes);

void capture_solids(Capture *capture, Solids solids);

// Leaves out any bystander or solid that would spoil the crash by being hit before it, as one that
// was missed by less than the keyframes' error may be. The caller then owns the scene.
Scene capture_finish(Capture *capture);
