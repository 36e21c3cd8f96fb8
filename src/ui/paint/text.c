#include "ui/paint/text.h"

#include <glib.h>
#include <string.h>

#define SHORTEST_FOLDER 4 // bytes before a slash for a line to break there; spares "km/h"
#define LEADING 1.4       // line spacing, as a multiple of the font size

size_t text_fit_length(const Painter *painter, TextStyle style, const char *text, double width)
{
    const char *end = text;
    for (; *end; end = g_utf8_next_char(end)) {
        char character[8] = "";
        g_utf8_strncpy(character, end, 1);
        width -= text_width(painter, style, character);
        if (width < -0.01)
            break;
    }
    return (size_t)(end - text);
}

void paint_label(const Painter *painter, ScreenRect area, Align align, TextStyle style,
                 Colour colour, const char *text)
{
    if (painter->opacity == 0)
        return;
    g_autofree char *shortened = NULL;
    if (text[text_fit_length(painter, style, text, area.width)]) {
        double room = area.width - text_width(painter, style, "…");
        shortened =
            g_strdup_printf("%.*s…", (int)text_fit_length(painter, style, text, room), text);
    }
    paint_text(painter, area.x + area.width * align / 2, area_centre(area).y, align, style, colour,
               shortened ? shortened : text);
}

// Breaks at a space, after the slash of a path, or within a word that is wider than a line.
static size_t line_length(const Painter *painter, TextStyle style, const char *text, double width)
{
    size_t fitting = text_fit_length(painter, style, text, width);
    const char *newline = memchr(text, '\n', fitting);
    if (newline || !text[fitting])
        return newline ? (size_t)(newline - text) : fitting;
    const char *space = g_strrstr_len(text, (gssize)fitting + 1, " ");
    const char *slash = g_strrstr_len(text, (gssize)fitting, "/");
    if (slash && (!space || slash > space + SHORTEST_FOLDER))
        return (size_t)(slash + 1 - text);
    return space ? (size_t)(space - text) : MAX(fitting, (size_t)(g_utf8_next_char(text) - text));
}

static double flow_text(const Painter *painter, ScreenRect area, Align align, TextStyle style,
                        Colour colour, const char *text)
{
    double height = 0, step = LEADING * style.size;
    while (*text) {
        size_t length = line_length(painter, style, text, area.width);
        g_autofree char *line = g_strndup(text, length);
        paint_text(painter, area.x + area.width * align / 2, area.y + height + step / 2, align,
                   style, colour, line);
        text += length + (text[length] == ' ' || text[length] == '\n');
        height += step;
    }
    return height;
}

void paint_paragraph(const Painter *painter, ScreenRect area, Align align, TextStyle style,
                     Colour colour, const char *text)
{
    if (painter->opacity > 0)
        flow_text(painter, area, align, style, colour, text);
}

double paragraph_height(const Painter *painter, double width, TextStyle style, const char *text)
{
    Painter measurer = painter_faded(painter, 0);
    return flow_text(&measurer, (ScreenRect){.width = width}, ALIGN_LEFT, style, UI_INK, text);
}
