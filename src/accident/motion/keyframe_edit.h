// What an editor can do to a scene. Each edit leaves it valid, within its limits, and with a
// selection that exists. One that cannot returns false and changes nothing.
// Cars, keyframes, roads, points and captions go by their numbers, which must exist.
#pragma once

#include "accident/scene/scene.h"

#define EDIT_DEFAULT_SPEED (30 / 3.6) // m/s: for a car that has not been given one

// Keyframes

// Its time follows from the speed of the car's last keyframe; on the same spot, the car stops and
// waits. It is selected.
bool edit_append_keyframe(Scene *scene, int car, Vec2 position);

// Between two others, on the path, which keeps its shape (a twist-bender only nearly). It is
// selected.
bool edit_insert_keyframe(Scene *scene, int car, double time);

// False for a car's only one.
bool edit_remove_keyframe(Scene *scene, int car, int keyframe);

// Kept between its neighbours' times.
void edit_set_time(Scene *scene, int car, int keyframe, double time);

// Timing. Times follow from the speeds and the length of the path. The first keyframe keeps its
// time, a wait on one spot keeps its length, and so do the intervals that an edit has no bearing
// on. Speeds are in m/s, and negative in reverse.

bool edit_set_speed(Scene *scene, int car, int keyframe, double speed);

// Above zero. The car still stops where it stopped, and reverses where it reversed. Slowing it
// speeds up no part of its path.
bool edit_set_car_speed(Scene *scene, int car, double speed);

bool edit_set_heading(Scene *scene, int car, int keyframe, double heading);

// Moves a keyframe, and makes the times follow at the speeds that the car had.
bool edit_move_keyframe(Scene *scene, int car, int keyframe, Vec2 position);

// Never before 0 or past the limit. Returns the seconds by which it did move.
double edit_shift_car(Scene *scene, int car, double seconds);

// Slows the car for bends, and leaves it room to brake and to pick up speed again.
bool edit_retime_by_curvature(Scene *scene, int car);
