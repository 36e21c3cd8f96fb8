// What the screens that fill the window with a map share: its zoom, its style and its scale bar.
#pragma once

#include "screens/map/map_painter.h"
#include "screens/shell/shell.h"

// A copy that fills the painter's picture, for a ScreenKind's `canvas`.
Canvas map_view_placed(Canvas canvas, Painter painter);

// Begins the canvas over the whole picture, and returns what the player did on it.
CanvasEvent map_view_input(Canvas *canvas, Ui *ui);

MapStyle map_view_style(const Canvas *canvas);

// Whether the view is so wide that names should be small.
bool map_view_is_crowded(const Canvas *canvas);

void map_view_paint_scale(const Canvas *canvas);

// A panel in the bottom right corner with the zoom buttons. Returns room for so many more rows.
ScreenRect map_view_buttons(Canvas *canvas, Ui *ui, int more_rows);

// For a script's `state`: that of the level beneath the screen, with the view as its "map".
json_t *map_view_describe(const Screen *screen);
