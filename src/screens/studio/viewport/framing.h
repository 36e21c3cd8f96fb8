// Chooses what the studio's cameras look at, until the player moves them.
#pragma once

#include "camera/orbit.h"
#include "screens/studio/state/scene_document.h"

#define SHOT_MAX_POINTS 32

// The 3D camera. Until the player moves it, it shifts and backs off from its orbit to keep the
// crash in the picture.
typedef struct {
    Orbit orbit;
    bool moved; // by the player, so that the rest is unused

    Vec2 points[SHOT_MAX_POINTS]; // that stay in the picture
    int point_count;
    int cars[2]; // that stay in the picture too
    int car_count;
    bool follows_fix; // they are the scene's own, and not those of the accident that is its ghost
    double until;     // the time after which they may leave
} Shot;

// The part of the picture that no panel hides, as tangents of the angles from its middle.
typedef struct {
    double left, right, down, up;
} ViewWindow;

// The ground round the first collision and any emergency stops, or else round the cars' paths.
Aabb framing_action(const SceneDocument *document);

// For a scene captured from a drive: the ground round the player's car at a time, and just ahead.
Aabb framing_drive(const SceneDocument *document, double time);

// A shot of the whole box, from a side where no building hides the first collision or the cars'
// approach to it.
Shot framing_shot(const SceneDocument *document, Aabb focus);

// Where the camera is at a time.
Orbit shot_orbit(const Shot *shot, const SceneDocument *document, ViewWindow window, double time);
