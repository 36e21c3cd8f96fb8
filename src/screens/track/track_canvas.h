// The track editor's canvas: the picture of the track, and the handles that shape it.
#pragma once

#include "screens/track/track_edit.h"

// The ground, the road and its markings: all that stays in view under a menu.
void track_canvas_paint(const TrackEditor *editor, const Canvas *canvas);

// What the colours and marks mean, and the scale, along the bottom of an area.
void track_canvas_legend(const TrackEditor *editor, Ui *ui, ScreenRect room);

// Shows the control polygon, and applies drags and clicks to it.
void track_canvas_handles(TrackEditor *editor, Ui *ui, ScreenRect area);
void track_canvas_context_menu(TrackEditor *editor, Ui *ui);

// Where the start line's handle is: beside the road, clear of any vertex on the line.
Vec2 track_canvas_start_handle(const TrackEditor *editor, const Canvas *canvas);
