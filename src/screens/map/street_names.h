// The names of streets, written along them on a map that has north up.
#pragma once

#include "ui/canvas/canvas.h"
#include "view/map/map_shapes.h"

// Names each street once, where it has room. From far off, it names none.
void map_paint_street_names(const Canvas *canvas, MapCache *cache);
