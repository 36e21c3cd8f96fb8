// A scene simulated to its end, with its impacts, so that any time can be sampled in any order.
#pragma once

#include "accident/impact/result.h"
#include "accident/motion/braking.h"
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
    bool sliding;  // its tyres are, after a hit or in an emergency stop
    double fallen; // of someone knocked down: rises evenly from 0 at the hit to 1 on the ground
} CarSnapshot;

// Copies what it needs. Quick enough to call on every frame of a drag, for a scene of a few cars.
Playback playback_new(const Scene *scene);
void playback_free(Playback *playback);

// The car must be one of the scene's. Any time is valid.
CarSnapshot playback_car(const Playback *playback, int car, double time);

// The path that it would have followed without a hit.
const Motion *playback_motion(const Playback *playback, int car);

// Seconds: when a hit takes it off its path, or INFINITY.
double playback_hit_time(const Playback *playback, int car);

// Seconds: when it comes to rest for good.
double playback_rest_time(const Playback *playback, int car);

// NULL if it has no hazard.
const EmergencyStop *playback_stop(const Playback *playback, int car);

// Where it would be without a hit: on its path, or braking along it.
Kinematics playback_driven(const Playback *playback, int car, double time);

// Metres from where a person or rider was hit to where they lie. Negative for anyone else.
double playback_thrown(const Playback *playback, int car);

// The first collision that it is in, even if it drives on; or NULL.
const Collision *playback_first_collision(const Playback *playback, int car);

// Whether either party is a rider or someone on foot.
bool collision_involves_person(const Collision *hit, const Scene *scene);

// From when its tyres first slide, under the brakes or at a hit, until they last do. False if
// never.
bool playback_skid_times(const Playback *playback, int car, double *from, double *to);

static inline bool playback_is_involved(const Playback *playback, int car)
{
    return playback_first_collision(playback, car) != NULL;
}
