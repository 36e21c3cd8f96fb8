// The pieces that the studio's screen is put together from.
#pragma once

#include "screens/studio/studio.h"

// ---- stage.c: where things go, and the picture

typedef struct {
    ScreenRect panel; // empty when presenting
    ScreenRect toolbars, timeline;
    ScreenRect stage; // what is left in view
} StudioAreas;

// Fits the painter too.
StudioAreas studio_areas(const Studio *studio, Painter *painter);

// The `canvas` of its kind of screen.
Canvas studio_canvas(const Screen *screen, Painter painter);

ViewParams studio_shot(const Studio *studio, double time);
void studio_draw(Studio *studio, ViewParams view_params, double time, Frame *frame);

// Drags, keys and sticks move the 3D view.
void studio_steer(Studio *studio, Ui *ui);

// ---- toolbars.c

// They wrap, so their height depends on the width.
double toolbars_height(const Studio *studio, const Painter *painter, double width);
void toolbars(Studio *studio, Ui *ui, ScreenRect area);

// ---- timeline.c and transport.c

double timeline_height(const Studio *studio);
void timeline(Studio *studio, Ui *ui, ScreenRect area);

// Play, step, rate and loop.
void transport(Studio *studio, Ui *ui, ScreenRect row);

// Advances one tick, if it is playing.
void transport_tick(Studio *studio);

// ---- notes.c: what is written over the picture

// At the foot of an area.
void notes_paint_caption(const Studio *studio, const Painter *painter, ScreenRect area,
                         double time);

// At the top right of an area. A click on an impact goes to its time.
void notes_report(Studio *studio, Ui *ui, ScreenRect area);
