// Smooth-edged shapes painted straight into an image. Units are pixels; what falls outside is cut.
#pragma once

#include "core/image.h"
#include "draw/font.h"
#include "draw/mesh.h"

void raster_box(Image *image, vec2s min, vec2s max, Colour colour);

// With round ends, so one of no length is a disc.
void raster_line(Image *image, vec2s from, vec2s to, double width, Colour colour);

// From its left end on the baseline.
void raster_text(Image *image, Font *font, FontStyle type, vec2s pen, Colour colour,
                 const char *text);
