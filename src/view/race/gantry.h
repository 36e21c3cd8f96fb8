// The gantry over the start line. Both functions take its left post and its right.
#pragma once

#include "race/trackside/track_props.h"
#include "view/scenery/chunk.h"

#define GANTRY_LAMPS 3

void gantry_build(Chunk *chunk, Font *font, const TrackProp posts[2], const char *title);

// Lights so many of its lamps in one colour.
void gantry_draw_lamps(const DrawContext *context, const TrackProp posts[2], int lit,
                       Colour colour);
