// An editor's changes to a scene's cars, roads and captions. Each leaves the scene valid, within
// its limits, and with a selection that exists, or else returns false and changes nothing. Cars,
// roads, points and captions are given by index, and must exist.
#pragma once

#include "accident/scene/scene.h"

// Cars

// Appends a car with an unused name and colour, and selects its one keyframe.
bool edit_add_car(Scene *scene, VehicleKind body, Vec2 position);
void edit_remove_car(Scene *scene, int car);

// Also resets its size and mass to that body's defaults.
void edit_set_body(Scene *scene, int car, VehicleKind body);

// The name is trimmed. False for a blank name, another car's, or "building". A name such as Red
// also sets the colour, unless one had been chosen.
bool edit_rename_car(Scene *scene, int car, const char *name);

// Makes every car a rocket ship, and the model `hulls`.
void edit_use_rockets(Scene *scene);

// Roads. A point is an index into a road's `points`, and every third is an anchor.

// Appends a straight road with one lane each way.
bool edit_add_road(Scene *scene, Vec2 from, Vec2 to);
void edit_remove_road(Scene *scene, int road);

// Keeps its width and, as nearly as it can, its lanes in all.
void edit_set_one_way(Scene *scene, int road, bool one_way);

// Turns a one-way road's traffic round.
void edit_reverse_road(Scene *scene, int road);

// The name is trimmed, and a blank one is none.
void edit_rename_road(Scene *scene, int road, const char *name);

// The rest are false for a locked road.

typedef enum { ROAD_START, ROAD_END } RoadEnd;

// Adds a segment with no kink. The rest of the road keeps its shape.
bool edit_extend_road(Scene *scene, int road, RoadEnd end, Vec2 to);

// Sets an anchor's handles so that its two sides share the bend. False at an end, unless the road
// is a ring.
bool edit_round_anchor(Scene *scene, int road, int point);

// An anchor takes its handles with it. A handle turns the one opposite, so that there is no kink.
// A one-way ring stays closed.
bool edit_move_road_point(Scene *scene, int road, int point, Vec2 to);

// Lays every point on the line between its two ends.
bool edit_straighten_road(Scene *scene, int road);

// False if the road has only two anchors.
bool edit_remove_anchor(Scene *scene, int road, int point);

// Captions. They are kept in order of time, so the first two return the caption's new index.

// It lasts long enough to be read.
int edit_add_caption(Scene *scene, double time, const char *text);
int edit_retime_caption(Scene *scene, int caption, double time, double duration);
void edit_remove_caption(Scene *scene, int caption);
