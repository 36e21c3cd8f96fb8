// Turns a moment of an accident into a frame. A picture depends on its time alone, and not on
// which were drawn before it.
#pragma once

#include "accident/stop_marks.h"
#include "draw/frame.h"

// Holds the meshes of a scene's scenery.
typedef struct AccidentView AccidentView;

typedef struct {
    const Scene *scene;
    const Playback *playback;
    const Scene *ghost_scene; // whose cars are shown as ghosts, or NULL
    const Playback *ghost;
    const StopMark *stop_marks; // a list
    double time;                // seconds into the scene
    double hour;                // of the day
    Weather weather;
    Viewpoint viewpoint;
    int seat; // the car that the eye is in, or SCENE_NONE
} AccidentDrawParams;

// Copies what it needs. Make another after roads, signs or buildings change.
AccidentView *accident_view_new(const Scene *scene);
void accident_view_free(AccidentView *view);

void accident_view_draw(AccidentView *view, const AccidentDrawParams *picture, Frame *frame);

// The eye of a driver, a rider or someone on foot, turned by their gaze.
Viewpoint accident_seat_viewpoint(const Scene *scene, const Playback *playback, int car,
                                  double time);

// The weather that leaves a road in that state.
Weather accident_weather(RoadSurface surface);
