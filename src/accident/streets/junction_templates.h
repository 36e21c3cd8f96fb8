// Ready-made junctions, of ordinary roads and signs.
#pragma once

#include "accident/scene/scene.h"

typedef enum {
    TEMPLATE_CROSSROADS,
    TEMPLATE_T_JUNCTION,
    TEMPLATE_ROUNDABOUT,
    TEMPLATE_SLIP_ROAD,
    TEMPLATE_STRAIGHT_ROAD,
    TEMPLATE_COUNT,
} JunctionTemplate;

// Adds one for the scene's side of the road, and gives its bounds. False, with nothing changed, if
// the scene has no room for it.
bool edit_add_junction(Scene *scene, JunctionTemplate kind, Vec2 centre, Aabb *bounds);
