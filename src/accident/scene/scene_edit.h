// What an editor can do to a scene. Each edit leaves it valid, within its limits, and with a
// selection that exists. One that cannot returns false and changes nothing.
// Cars, keyframes, roads, points and captions go by their numbers, which must exist.
#pragma once

#include "accident/scene/scene.h"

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
void edit_use_rockets(Scene *scene);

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
