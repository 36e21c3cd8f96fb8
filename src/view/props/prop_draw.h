// Draws a prop in as much detail as it deserves.
#pragma once

#include "view/frustum.h"
#include "view/props/props.h"

// Metres beyond which it is left out.
double prop_range(const Prop *prop, Quality quality);

// A box and height that hold it.
CullBounds prop_bounds(const Prop *prop);

// As it should look from so many metres away.
void prop_draw(const DrawContext *context, const Prop *prop, double distance);

// Its shadow's shape, if it has one worth a map of this many metres to the texel.
void prop_cast_shadow(const DrawContext *context, const Prop *prop, double texel);

// Where the light of a lamp falls.
Vec2 prop_lamp_pool(const Prop *prop);
