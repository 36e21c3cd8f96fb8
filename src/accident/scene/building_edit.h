// Moves, turns and resizes a scene's solids. A building and its further pieces are one thing, which
// is given by the index of its first piece.
#pragma once

#include "accident/scene/scene.h"
#include "physics/obb.h"

// `solids` is a list.
int building_first_piece(const Solid *solids, int piece);
int building_piece_count(const Solid *solids, int first);

// Whether a scene file can hold it as a piece: it is convex, or very nearly, and runs clockwise.
bool building_outline_is_valid(const ConvexPolygon *outline);

// The tightest rectangle round it that lies along one of its walls. A box's faces north.
Obb building_frame(const Solid *solids, int first);

// Trees, posts and the like have no heading.
bool building_can_turn(const Solid *first);

// Fits it to another frame. A rectangle that faces north is a box again. False, with nothing
// changed, if a scene could not hold the result.
bool edit_place_building(Scene *scene, int first, Obb frame);

// Pieces of another height, such as the one over an arch, keep theirs.
void edit_set_building_height(Scene *scene, int first, double height);

void edit_remove_building(Scene *scene, int first);
