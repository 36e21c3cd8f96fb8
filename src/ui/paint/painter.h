// Draws the interface in points, crisply at whatever size the picture is.
#pragma once

#include "input/event.h"
#include "ui/paint/area.h"

typedef struct {
    Overlay *overlay;
    double scale;         // pixels to the point
    double width, height; // of the picture
    double opacity;       // of all that is drawn; at 0 a painter only measures
} Painter;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

#define KEY_HEIGHT 22.0

// `zoom` is the player's interface scale; 1 is normal.
Painter painter_new(Overlay *overlay, Size picture, double zoom);

// Shrinks the scale, if need be, until the picture is at least so many points across and down.
void painter_fit(Painter *painter, double width, double height);

Painter painter_faded(const Painter *painter, double opacity);

static inline ScreenRect painter_area(const Painter *painter)
{
    return (ScreenRect){0, 0, painter->width, painter->height};
}

void paint_panel(const Painter *painter, ScreenRect area, double radius, Colour colour);
void paint_outline(const Painter *painter, ScreenRect area, double radius, double width,
                   Colour colour);
void paint_picture(const Painter *painter, ScreenRect area, double radius, const Texture *picture);
void paint_dot(const Painter *painter, vec2s centre, double radius, Colour colour);
void paint_line(const Painter *painter, const vec2s *points, int count, double width,
                Colour colour);

// Part of a ring. Angles are in radians, clockwise from the top.
void paint_arc(const Painter *painter, vec2s centre, double radius, double from, double to,
               double width, Colour colour);

// Capitals are centred on `y`.
void paint_text(const Painter *painter, double x, double y, Align align, TextStyle style,
                Colour colour, const char *text);
double text_width(const Painter *painter, TextStyle style, const char *text);

// In pixels, not points, and valid until other text is measured or painted.
const TextLine *text_layout(const Painter *painter, TextStyle style, const char *text);

// A key's cap, from its left edge and centred on `y`.
void paint_key(const Painter *painter, double x, double y, const char *label);
// The same for a pad's control, which is round and dark so that its A is not the keyboard's.
void paint_pad_key(const Painter *painter, double x, double y, const char *label);
double key_width(const Painter *painter, const char *label);
