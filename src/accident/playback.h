// A scene played out to its end, impacts and all, so that any time can be looked at in any order.
#pragma once

#include "accident/motion/motion.h"
#include "physics/obb.h"

#define STRUCK_BUILDING (-1) // in place of a second car

// One spell of contact. Each pair is in the order of `cars`.
typedef struct {
    double time; // of the first touch
    Vec2 point;
    int cars[2];
    double speeds[2];  // m/s, just before
    double delta_v[2]; // m/s, from the impulses alone
    SolidKind solid;   // what STRUCK_BUILDING stands for
} Collision;

typedef struct {
    bool exists; // with two cars or more
    double gap;  // metres
    double time;
    int cars[2];
} ClosestApproach;

typedef struct Fates Fates;

typedef struct {
    double duration;       // seconds, until all are at rest
    Collision *collisions; // a list, in order of time
    ClosestApproach closest;
    Fates *fates;
} Playback;

typedef struct {
    Kinematics kinematics;
    Obb obb;
    Vec2 hulls[2];    // the centres of its front and rear circles, whose radius is half its width
    double travelled; // metres, for turning its wheels
    double steering;  // radians that the front wheels point to the right
    double gaze;      // as in a keyframe, but turning smoothly
    Indicator indicator;
    bool braking;
    bool off_path; // a hit has taken it off its path
} CarSnapshot;

// Copies what it needs. Quick enough to call on every frame of a drag, for a scene of a few cars.
Playback playback_new(const Scene *scene);
void playback_free(Playback *playback);

// The car must be one of the scene's. Takes any time.
CarSnapshot playback_car(const Playback *playback, int car, double time);

// The path that it would have kept to.
const Motion *playback_motion(const Playback *playback, int car);

// From a hit taking it off its path to its coming to rest. False if none does.
bool playback_skid_times(const Playback *playback, int car, double *from, double *to);
