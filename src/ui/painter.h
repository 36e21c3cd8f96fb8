// Draws the interface in points, crisply at whatever size the picture is.
#pragma once

#include "draw/frame.h"
#include "ui/theme.h"

typedef struct {
    Overlay *overlay;
    double scale;         // pixels to the point
    double width, height; // of the picture
    double opacity;       // of all that is drawn
} Painter;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

#define KEY_HEIGHT 22.0

Painter painter_of(Frame *frame);

void paint_panel(const Painter *painter, Area area, double radius, Colour colour);

// Capitals are centred on `y`.
void paint_text(const Painter *painter, double x, double y, Align align, TextStyle style,
                Colour colour, const char *text);
double text_width(const Painter *painter, TextStyle style, const char *text);

// A key's cap, from its left edge and centred on `y`.
void paint_key(const Painter *painter, double x, double y, const char *label);
double key_width(const Painter *painter, const char *label);

// Part of a ring. Angles are in radians, clockwise from the top.
void paint_arc(const Painter *painter, vec2s centre, double radius, double from, double to,
               double width, Colour colour);
