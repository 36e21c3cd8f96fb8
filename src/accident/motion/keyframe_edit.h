// An editor's changes to a car's keyframes and their timing. Each leaves the scene valid, within
// its limits, and with a selection that exists, or else returns false and changes nothing. Cars and
// keyframes are given by index, and must exist.
#pragma once

#include "accident/scene/scene.h"

#define EDIT_DEFAULT_SPEED (30 / 3.6) // m/s: for a car that has not been given one

// That, or the pace of a slower road user.
double edit_default_speed(VehicleKind body);

// Adds a keyframe and selects it. Its time follows from the speed of the car's last keyframe. At
// the same position, the car stops and waits.
bool edit_append_keyframe(Scene *scene, int car, Vec2 position);

// Adds a keyframe between two others and selects it. The path keeps its shape, though a
// twist-bender only nearly.
bool edit_insert_keyframe(Scene *scene, int car, double time);

// False for a car's only keyframe.
bool edit_remove_keyframe(Scene *scene, int car, int keyframe);

// The time is clamped between its neighbours'.
void edit_set_time(Scene *scene, int car, int keyframe, double time);

// Shifts all of a car's times, its hazard's too, but not before 0 or past the limit. Returns the
// seconds shifted.
double edit_shift_car(Scene *scene, int car, double seconds);

// Starts a path of two or more keyframes at an earlier time and another pose, at the speed that it
// started with. On a straight and steady run, this moves the first keyframe and adds none.
bool edit_prepend_keyframe(Scene *scene, int car, Pose pose, double time);

// Slows a car that starts late, so that it starts at 0 and is in the same place at `time`.
bool edit_start_at_once(Scene *scene, int car, double time);

// The rest retime the path: times follow from the speeds and its length. The first keyframe keeps
// its time. Waits, and legs that the edit does not affect, keep their durations. Speeds are in m/s,
// and negative in reverse.

bool edit_set_speed(Scene *scene, int car, int keyframe, double speed);

// The speed must be above zero. The car still stops and reverses where it did. Slowing it speeds
// up no part of its path.
bool edit_set_car_speed(Scene *scene, int car, double speed);

bool edit_set_heading(Scene *scene, int car, int keyframe, double heading);
bool edit_move_keyframe(Scene *scene, int car, int keyframe, Vec2 position);

// Slows the car for bends, and leaves it room to brake and to pick up speed again.
bool edit_retime_by_curvature(Scene *scene, int car);
