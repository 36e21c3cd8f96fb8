// The gantry over the start line. Both functions take its left post and its right.
#pragma once

#include "race/fixture.h"
#include "view/scenery/chunk.h"

#define GANTRY_LAMPS 3

void gantry_build(Chunk *chunk, Font *font, const Fixture posts[2], const char *title);

// Lights so many of its lamps in one colour.
void gantry_light(const DrawContext *context, const Fixture posts[2], int lit, Colour colour);
