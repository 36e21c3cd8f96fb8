// What an editor can do to a scene. Each edit leaves it valid, within its limits, and with a
// selection that exists. One that cannot returns false and changes nothing.
// Cars, keyframes, roads, points and captions go by their numbers, which must exist.
#pragma once

#include "accident/motion.h"

#define EDIT_TOWN_SPEED (30 / 3.6) // m/s: for a car that has not been given one

// Cars

// Comes last, with a fresh name and colour and one keyframe, which is selected.
bool edit_add_car(Scene *scene, Vec2 position);
void edit_remove_car(Scene *scene, int car);

// Also gives it that body's usual size and mass.
void edit_set_body(Scene *scene, int car, VehicleKind body);

// Outer spaces are dropped. False for a blank name, another car's, or "building". A name such as
// Red brings its colour, unless the car had been painted.
bool edit_rename_car(Scene *scene, int car, const char *name);

// Makes every car a rocket ship, and the model `hulls`.
void scene_use_rockets(Scene *scene);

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

// Roads. A point is a number in a road's `points`, and every third is an anchor.

// Straight, with one lane each way. It comes last.
bool edit_add_road(Scene *scene, Vec2 from, Vec2 to);
void edit_remove_road(Scene *scene, int road);

// The rest are false for a locked road.

// Adds a segment, with no kink, at whichever end is nearer.
bool edit_extend_road(Scene *scene, int road, Vec2 to);

// An anchor takes its handles with it. A handle turns the one opposite, so that there is no kink.
bool edit_move_road_point(Scene *scene, int road, int point, Vec2 to);

// Lays every point on the line between its two ends.
bool edit_straighten_road(Scene *scene, int road);

// False if it has only two.
bool edit_remove_anchor(Scene *scene, int road, int point);

// Captions. Each returns the caption's number, in order of time.

// It lasts long enough to be read.
int edit_add_caption(Scene *scene, double time, const char *text);
int edit_retime_caption(Scene *scene, int caption, double time, double duration);
void edit_remove_caption(Scene *scene, int caption);
