#include "ui/paint/painter.h"

#include <glib.h>

// The scale is one pixel per point from this picture size down to the size of a page.
#define NORMAL_WIDTH 900.0
#define NORMAL_HEIGHT 720.0

// The smallest picture, in points, that the HUD fits in.
#define MIN_WIDTH 640.0
#define LOWEST 480.0

// Without a limit, a very thin window would be millions of points long, all to be painted.
#define MAX_ASPECT 16.0

#define ARC_POINTS 33
#define CORNER_POINTS 7

Painter painter_new(Overlay *overlay, Size picture, double zoom)
{
    Painter painter = {
        .overlay = overlay,
        .scale = 1,
        .width = fmin(picture.width, MAX_ASPECT * picture.height),
        .height = fmin(picture.height, MAX_ASPECT * picture.width),
        .opacity = 1,
    };
    double page = fmin(painter.width / UI_PAGE_WIDTH, painter.height / UI_PAGE_HEIGHT);
    double normal = fmin(painter.width / NORMAL_WIDTH, painter.height / NORMAL_HEIGHT);
    painter.scale = zoom * fmax(normal, fmin(page, 1));
    painter.width /= painter.scale;
    painter.height /= painter.scale;
    painter_fit(&painter, MIN_WIDTH, LOWEST);
    return painter;
}

void painter_fit(Painter *painter, double width, double height)
{
    double shrink = fmin(1, fmin(painter->width / width, painter->height / height));
    painter->scale *= shrink;
    painter->width /= shrink;
    painter->height /= shrink;
}

Painter painter_faded(const Painter *painter, double opacity)
{
    Painter faded = *painter;
    faded.opacity *= opacity;
    return faded;
}

static FontStyle type_of(const Painter *painter, TextStyle style)
{
    return (FontStyle){.size = (int)fmax(1, round(style.size * painter->scale)),
                       .bold = style.bold,
                       .direction = style.direction};
}

void paint_panel(const Painter *painter, ScreenRect area, double radius, Colour colour)
{
    double scale = painter->scale;
    overlay_panel(
        painter->overlay,
        (ScreenRect){area.x * scale, area.y * scale, area.width * scale, area.height * scale},
        radius * scale, colour_faded(colour, painter->opacity));
}

void paint_picture(const Painter *painter, ScreenRect area, double radius, const Texture *picture)
{
    if (painter->opacity == 0)
        return;
    double scale = painter->scale;
    overlay_picture(
        painter->overlay,
        (ScreenRect){area.x * scale, area.y * scale, area.width * scale, area.height * scale},
        radius * scale, picture);
}

void paint_outline(const Painter *painter, ScreenRect area, double radius, double width,
                   Colour colour)
{
    ScreenRect centres = area_inset(area, radius, radius);
    vec2s top = v2(area_centre(area).x, area.y + width / 2);
    vec2s points[4 * CORNER_POINTS + 2] = {top, [4 * CORNER_POINTS + 1] = top};
    for (int corner = 0; corner < 4; corner++) {
        double x = centres.x + (corner < 2) * centres.width;
        double y = centres.y + (corner == 1 || corner == 2) * centres.height;
        for (int i = 0; i < CORNER_POINTS; i++) {
            double angle = (corner + i / (CORNER_POINTS - 1.0)) * TAU / 4;
            points[1 + corner * CORNER_POINTS + i] =
                v2(x + (radius - width / 2) * sin(angle), y - (radius - width / 2) * cos(angle));
        }
    }
    paint_line(painter, points, G_N_ELEMENTS(points), width, colour);
}

void paint_dot(const Painter *painter, vec2s centre, double radius, Colour colour)
{
    // A whole number of pixels across, so that it keeps its shape as it moves.
    double side = 2 * round(radius * painter->scale) / painter->scale;
    paint_panel(painter, area_around(centre, side, side), side, colour);
}

void paint_line(const Painter *painter, const vec2s *points, int count, double width, Colour colour)
{
    if (painter->opacity == 0 || count < 2)
        return;
    vec2s *pixels = g_new(vec2s, (size_t)count);
    for (int i = 0; i < count; i++)
        pixels[i] = glms_vec2_scale(points[i], (float)painter->scale);
    overlay_line(painter->overlay, pixels, count, fmax(1, width * painter->scale),
                 colour_faded(colour, painter->opacity));
    g_free(pixels);
}

const TextLine *text_layout(const Painter *painter, TextStyle style, const char *text)
{
    return font_line(painter->overlay->font, type_of(painter, style), text);
}

double text_width(const Painter *painter, TextStyle style, const char *text)
{
    return text_layout(painter, style, text)->width / painter->scale;
}

void paint_text(const Painter *painter, double x, double y, Align align, TextStyle style,
                Colour colour, const char *text)
{
    if (painter->opacity == 0)
        return;
    FontStyle type = type_of(painter, style);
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
    paint_panel(painter, (ScreenRect){x, y - KEY_HEIGHT / 2, width, KEY_HEIGHT}, UI_RADIUS / 2,
                colour_faded(UI_INK, 0.92));
    paint_text(painter, x + width / 2, y, ALIGN_CENTRE, TEXT_KEY, UI_DARK_INK, label);
}

void paint_pad_key(const Painter *painter, double x, double y, const char *label)
{
    ScreenRect cap = {x, y - KEY_HEIGHT / 2, key_width(painter, label), KEY_HEIGHT};
    paint_panel(painter, cap, KEY_HEIGHT, UI_POPUP);
    paint_outline(painter, cap, KEY_HEIGHT / 2, 1.5, UI_ACCENT);
    paint_text(painter, x + cap.width / 2, y, ALIGN_CENTRE, TEXT_KEY, UI_INK, label);
}

void paint_arc(const Painter *painter, vec2s centre, double radius, double from, double to,
               double width, Colour colour)
{
    vec2s points[ARC_POINTS];
    for (int i = 0; i < ARC_POINTS; i++) {
        double angle = lerp(from, to, i / (ARC_POINTS - 1.0));
        points[i] = v2(centre.x + radius * sin(angle), centre.y - radius * cos(angle));
    }
    paint_line(painter, points, ARC_POINTS, width, colour);
}
