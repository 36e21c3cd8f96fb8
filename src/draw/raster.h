// Draws an overlay into an image on the processor, for pictures that are made without OpenGL.
#pragma once

#include "core/image.h"
#include "draw/overlay.h"

// Blends it over an area of the image, multisampled. The overlay's origin is the area's top left
// corner, which must be a whole pixel, and nothing outside the area is changed.
void raster_overlay(Image *image, const Overlay *overlay, ScreenRect area);
