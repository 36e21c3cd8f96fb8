#include "ui/painter.h"

// The smallest picture, in points, that every screen fits in.
#define NARROWEST 900.0
#define LOWEST 720.0

#define ARC_POINTS 33

Painter painter_of(Frame *frame)
{
    double scale = fmin(frame->width / NARROWEST, frame->height / LOWEST);
    return (Painter){&frame->overlay, scale, frame->width / scale, frame->height / scale, 1};
}

static Type type_of(const Painter *painter, TextStyle style)
{
    return (Type){(int)fmax(1, round(style.size * painter->scale)), style.bold};
}

void paint_panel(const Painter *painter, Area area, double radius, Colour colour)
{
    double scale = painter->scale;
    overlay_panel(painter->overlay,
                  (Area){area.x * scale, area.y * scale, area.width * scale, area.height * scale},
                  radius * scale, colour_faded(colour, painter->opacity));
}

double text_width(const Painter *painter, TextStyle style, const char *text)
{
    return font_width(painter->overlay->font, type_of(painter, style), text) / painter->scale;
}

void paint_text(const Painter *painter, double x, double y, Align align, TextStyle style,
                Colour colour, const char *text)
{
    Type type = type_of(painter, style);
    if (align != ALIGN_LEFT)
        x -= text_width(painter, style, text) / (align == ALIGN_CENTRE ? 2 : 1);
    overlay_text(painter->overlay, x * painter->scale,
                 y * painter->scale + type.size * FONT_CAP_HEIGHT / 2, type,
                 colour_faded(colour, painter->opacity), text);
}

double key_width(const Painter *painter, const char *label)
{
    return fmax(KEY_HEIGHT, text_width(painter, TEXT_KEY, label) + 1.5 * UI_GRID);
}

void paint_key(const Painter *painter, double x, double y, const char *label)
{
    double width = key_width(painter, label);
    paint_panel(painter, (Area){x, y - KEY_HEIGHT / 2, width, KEY_HEIGHT}, UI_RADIUS / 2,
                colour_faded(UI_INK, 0.92));
    paint_text(painter, x + width / 2, y, ALIGN_CENTRE, TEXT_KEY, UI_DARK_INK, label);
}

void paint_arc(const Painter *painter, vec2s centre, double radius, double from, double to,
               double width, Colour colour)
{
    vec2s points[ARC_POINTS];
    for (int i = 0; i < ARC_POINTS; i++) {
        double angle = lerp(from, to, i / (ARC_POINTS - 1.0));
        points[i] = v2((centre.x + radius * sin(angle)) * painter->scale,
                       (centre.y - radius * cos(angle)) * painter->scale);
    }
    overlay_line(painter->overlay, points, ARC_POINTS, width * painter->scale,
                 colour_faded(colour, painter->opacity));
}
