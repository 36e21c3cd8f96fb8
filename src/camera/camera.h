// The camera that follows a car: a fly-in, then locked behind it, free to orbit it, overhead, on
// its bonnet or cinematic.
#pragma once

#include "camera/boom.h"
#include "camera/director.h"
#include "camera/fly_in.h"
#include "camera/hill_follow.h"
#include "camera/overhead.h"
#include "camera/shake.h"
#include "core/viewpoint.h"
#include "physics/collision.h"
#include "vehicle/vehicles.h"

typedef enum {
    CAMERA_FLY_IN,
    CAMERA_LOCKED,
    CAMERA_FREE,
    CAMERA_OVERHEAD,
    CAMERA_BONNET,
    CAMERA_CINEMATIC
} CameraMode;

typedef struct {
    double field_of_view; // radians from the bottom of the picture to its top, at rest
    double shake;         // 1 is normal; 0 stops all shake and the zoom with speed
    bool speed_effects;   // the view widens and drops at speed
    VehicleKind vehicle;
} CameraSettings;

extern const CameraSettings CAMERA_SETTINGS_DEFAULT;

// What the player asks for in one tick. During a fly-in only `cancel_fly_in` counts.
typedef struct {
    double orbit_right; // radians to turn the view to the right, when free
    double orbit_up;    // radians to raise the camera over the car, when free
    bool free_look;     // frees a locked camera for this tick
    double distance;    // held: -1 nearer to +1 further
    double angle;       // held: -1 lower to +1 higher
    bool switch_mode;   // between locked and free
    bool next_view;     // locked, bonnet, cinematic, and round again
    bool reset_view;    // to the usual distance and angle; or go far out, if it is there already
    bool reset_angle;
    bool cancel_fly_in; // harmless when there is none
} CameraControls;

// Owns no memory. Callers read `mode` and `distance`, and set `terrain` unless it is flat.
typedef struct {
    CameraSettings settings;
    HeightField terrain;
    CameraMode mode;
    double distance; // metres, as the player chose it
    double angle;    // radians above the car when locked, as the player chose it
    double lift;     // radians added to see over other vehicles
    double clearing; // radians added to see over the terrain behind the car
    double zoom;     // how far speed has widened the view, 0 to 1
    BoomAim aim;     // where the boom would point with no walls and no shake
    Boom boom;
    HillFollow hills;
    Overhead overhead;
    Shake shake;
    FlyIn fly_in;
    Director director;
    Viewpoint previous, current;
} Camera;

// Locked behind the car. Call `camera_snap` next, to take account of solids.
Camera camera_new(CameraSettings settings, const Car *car);

// Changes the settings. They show in the next frame, even if no tick comes first.
void camera_set_settings(Camera *camera, CameraSettings settings);

// `camera_snap` and `camera_step` need every solid that touches this box. It reaches about 12 m
// from the car, and more as the player moves the camera out.
Aabb camera_query_box(const Camera *camera, const Car *car);

// Jumps behind a car that has been moved, with no swing. Ends a fly-in.
void camera_snap(Camera *camera, const Car *car, Solids nearby);

// Cuts to the view from above with north at the top, or back to the locked one.
void camera_set_overhead(Camera *camera, bool overhead, const Car *car, Solids nearby);

// `camera_fly_in` needs every solid that touches this box.
Aabb camera_fly_in_query_box(const Camera *camera, FlyInShot shot, const Car *car);

// Starts a shot that flies to the locked view, over whatever lies between. A straight one looks
// best from behind the car, facing it. From over 400 m away it begins with a slow, low glide.
// Under a bridge or an arch it only cuts to the locked view.
void camera_fly_in(Camera *camera, FlyInShot shot, const Car *car, Solids corridor);

// `camera_find_opening` needs every solid that touches this box.
Aabb camera_opening_query_box(const Car *car);

// For a place with no avenue to fly along: an opening with the clearest way down to the car.
Pose camera_find_opening(const Camera *camera, const Car *car, Solids around);

// Returns to the usual angle above the car.
void camera_reset_angle(Camera *camera);

// Call before `camera_step`, with the vehicles in its box that are tall enough to hide the car. The
// camera rises smoothly over them, where a solid would shorten its boom.
void camera_avoid_vehicles(Camera *camera, const Car *car, Solids vehicles);

// Advances one tick, after the car has moved and collided.
void camera_step(Camera *camera, CameraControls controls, const Car *car, Impact impact,
                 Solids nearby);

// Whether it looks along the car's way from close by, so that streaks would make sense.
bool camera_shows_speed(const Camera *camera);

// For drawing between the last two ticks; `t` runs from 0 to 1.
Viewpoint camera_viewpoint(const Camera *camera, double t);

// "fly-in", "locked", "free", "overhead", "bonnet" or "cinematic".
const char *camera_mode_name(CameraMode mode);
