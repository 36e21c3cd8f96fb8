// Draws a prop, and its shadow, at a level of detail that suits its distance.
#pragma once

#include "view/props/props.h"
#include "view/visibility.h"

// Metres beyond which it is left out.
double prop_range(const Prop *prop, Quality quality);

bool prop_is_tree(ModelPart part);
bool prop_is_lamp(ModelPart part);
bool prop_breaks(ModelPart part);

static inline bool prop_stands(const DrawContext *context, const Prop *prop)
{
    return !prop_breaks(prop->part) || !is_broken(context, prop->pose.position);
}

// A box and height that hold it.
CullBounds prop_bounds(const Prop *prop);

// As it should look from so many metres away.
void prop_draw(const DrawContext *context, const Prop *prop, double distance);

// For a shadow pass with `texel` metres to a texel. A prop too small for that is left out.
void prop_cast_shadow(const DrawContext *context, const Prop *prop, double texel);

// Where the light of a lamp falls.
Vec2 prop_lamp_pool(const Prop *prop);
