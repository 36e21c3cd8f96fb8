// The names of a map's towns, and the icons and names of its landmarks.
#pragma once

#include "ui/canvas/canvas.h"
#include "view/map/map_shapes.h"

// On a canvas with north up. The style is that of towns, and a landmark's is smaller. A label that
// would cover another is left out. It takes over `taken`, a list of areas to keep clear of.
void map_paint_names(const Canvas *canvas, MapCache *cache, TextStyle style, ScreenRect *taken);

// The icons alone, on a round canvas. Their radius is in points.
void map_paint_icons(const Canvas *canvas, MapCache *cache, double radius);
