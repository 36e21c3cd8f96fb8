// The one piece of a photograph's metadata that matters: which way up it is.
#pragma once

#include <glib.h>
#include <stdbool.h>

// How to find the stored pixel for one that is shown: swap x and y, and then flip either.
typedef struct {
    bool transposed, flips_x, flips_y;
} ImageOrientation;

// Of a JPEG or PNG file. Missing or damaged metadata means upright.
ImageOrientation exif_orientation(GBytes *file);
