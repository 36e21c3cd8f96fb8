// Turns a moment of an accident into a frame. A picture depends on its time alone, and not on
// which were drawn before it.
#pragma once

#include "accident/layout.h"
#include "accident/playback.h"
#include "draw/frame.h"

// What stands still in a scene.
typedef struct Diorama Diorama;

typedef struct {
    const Scene *scene;
    const Playback *playback;
    const Scene *ghost_scene; // whose cars are shown as ghosts, or NULL
    const Playback *ghost;
    double time; // seconds into the scene
    double hour;
    Viewpoint viewpoint;
    int seat; // the car that the eye is in, or SCENE_NONE
} DioramaPicture;

// Copies what it needs. Make another after roads, signs or buildings change.
Diorama *diorama_new(const Scene *scene, const Layout *layout);
void diorama_free(Diorama *diorama);

void diorama_draw(Diorama *diorama, const DioramaPicture *picture, Frame *frame);

// The driver's eye, on the left and turned by their gaze.
Viewpoint diorama_seat(const SceneCar *car, CarMoment moment);
