// A scene simulated to its end, with its impacts, so that any time can be sampled in any order.
#pragma once

#include "accident/impact/result.h"
#include "accident/motion/motion.h"
#include "physics/obb.h"

typedef struct PlaybackCar PlaybackCar;

typedef struct {
    double duration;       // seconds, until all are at rest
    Collision *collisions; // a list, in order of time
    ClosestApproach closest;
    PlaybackCar *cars; // a list
} Playback;

// One car at one time.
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

// The car must be one of the scene's. Any time is valid.
CarSnapshot playback_car(const Playback *playback, int car, double time);

// The path that it would have followed without a hit.
const Motion *playback_motion(const Playback *playback, int car);

// The times of its first hit and of its coming to rest. False if it is never hit.
bool playback_skid_times(const Playback *playback, int car, double *from, double *to);

// Whether it touches anything, even if it drives on.
bool playback_is_involved(const Playback *playback, int car);
