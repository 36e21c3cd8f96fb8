// Flat shapes and text over the scene, in pixels from the top left corner.
#pragma once

#include "draw/font.h"
#include "draw/mesh.h"

#define MAX_OVERLAY_PICTURES 24

typedef struct {
    Span span;
    bool untextured; // it can be drawn without the glyph atlas, which is much cheaper in software
    const Texture *picture; // that it shows in place of glyphs, or NULL
} OverlayRun;

typedef struct {
    Mesh mesh;
    Font *font;
    OverlayRun pictures[MAX_OVERLAY_PICTURES]; // in the order of their triangles
    int picture_count;
} Overlay;

typedef struct {
    double x, y, width, height;
} ScreenRect;

// A filled rectangle with round corners, snapped to whole pixels.
void overlay_panel(Overlay *overlay, ScreenRect rect, double radius, Colour colour);

// One line of UTF-8, from its left end on the baseline. Returns its width.
double overlay_text(Overlay *overlay, double x, double y, FontStyle style, Colour colour,
                    const char *text);

// A smooth line through two or more points.
void overlay_line(Overlay *overlay, const vec2s *points, int count, double width, Colour colour);

// A picture with round corners, which must last until the frame is drawn. Any past the limit are
// left out.
void overlay_picture(Overlay *overlay, ScreenRect rect, double radius, const Texture *picture);

// The same for a whole picture at any angle, by its corners, clockwise from its top left.
void overlay_picture_quad(Overlay *overlay, const vec2s corners[4], double opacity,
                          const Texture *picture);

// The run of triangles, starting at an index, that one draw call should take.
OverlayRun overlay_run_from(const Overlay *overlay, int first);
