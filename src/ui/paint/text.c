#include "ui/paint/text.h"

#include <glib.h>
#include <string.h>

#include "core/list.h"

#define LONGEST_LINE 2048 // bytes that are laid out to see what fits, however long the text
#define SHORTEST_FOLDER 4 // bytes before a slash for a line to break there; spares "km/h"
#define TOLERANCE 0.01    // points by which text may overrun and still fit
#define LEADING 1.4       // line spacing, as a multiple of the font size

static const TextLine *layout_start(const Painter *painter, TextStyle style, const char *text)
{
    if (strnlen(text, LONGEST_LINE + 1) <= LONGEST_LINE)
        return text_layout(painter, style, text);
    g_autofree char *start =
        g_strndup(text, (size_t)(g_utf8_prev_char(text + LONGEST_LINE) - text));
    return text_layout(painter, style, start);
}

TextStyle text_directed(const Painter *painter, TextStyle style, const char *text)
{
    style.direction =
        layout_start(painter, style, text)->right_to_left ? TEXT_RIGHT_TO_LEFT : TEXT_LEFT_TO_RIGHT;
    return style;
}

// The offset up to which a line's text fits, counting from another offset.
static size_t fit_end(const Painter *painter, const TextLine *line, size_t from, double width)
{
    size_t end = from;
    list_each (grapheme, line->graphemes) {
        if (grapheme->end <= from)
            continue;
        width -= (grapheme->right - grapheme->left) / painter->scale;
        if (width < -TOLERANCE)
            break;
        end = grapheme->end;
    }
    return end;
}

size_t text_fit_length(const Painter *painter, TextStyle style, const char *text, double width)
{
    return fit_end(painter, layout_start(painter, style, text), 0, width);
}

// The caller frees it.
static char *elide(const Painter *painter, TextStyle style, const char *text, double width)
{
    size_t length = text_fit_length(painter, style, text, width - text_width(painter, style, "…"));
    for (;;) {
        char *shortened = g_strdup_printf("%.*s…", (int)length, text);
        if (length == 0 || text_width(painter, style, shortened) <= width + TOLERANCE)
            return shortened;
        // An Arabic letter may grow when it becomes the last.
        g_free(shortened);
        length = text_line_step(layout_start(painter, style, text), length, false);
    }
}

void paint_label(const Painter *painter, ScreenRect area, Align align, TextStyle style,
                 Colour colour, const char *text)
{
    if (painter->opacity == 0)
        return;
    g_autofree char *shortened = NULL;
    if (text[text_fit_length(painter, style, text, area.width)])
        shortened = elide(painter, style, text, area.width);
    paint_text(painter, area.x + area.width * align / 2, area_centre(area).y, align, style, colour,
               shortened ? shortened : text);
}

// The last place between two offsets where a script that needs no spaces may wrap, or else `from`.
static size_t last_wrap(const TextLine *line, const char *text, size_t from, size_t to)
{
    size_t last = from;
    list_each (grapheme, line->graphemes) {
        size_t at = grapheme->start;
        if (grapheme->may_wrap && at > from && at <= to && !strchr(" /", text[at - 1]))
            last = at;
    }
    return last;
}

// Where the row that starts at an offset ends: at a space, where the script allows, after the slash
// of a path, or within a word that is wider than a row.
static const char *row_end(const Painter *painter, const TextLine *line, const char *text,
                           size_t from, double width)
{
    size_t to = fit_end(painter, line, from, width);
    const char *row = text + from, *newline = memchr(row, '\n', to - from);
    if (newline || !text[to])
        return newline ? newline : text + to;
    const char *space = g_strrstr_len(row, (gssize)(to - from) + 1, " ");
    const char *slash = g_strrstr_len(row, (gssize)(to - from), "/");
    const char *wrap = text + last_wrap(line, text, from, to);
    if (wrap > (space ? space : row))
        return wrap;
    if (slash && (!space || slash > space + SHORTEST_FOLDER))
        return slash + 1;
    return space ? space : text + MAX(to, text_line_step(line, from, true));
}

// One layout serves many rows, since shaping is slow.
TextRow *text_wrap(const Painter *painter, TextStyle style, const char *text, double width)
{
    TextRow *rows = NULL;
    TextStyle directed = style;
    const TextLine *line = NULL;
    for (const char *rest = text, *laid_out = text; *rest;) {
        bool new_paragraph = rest == text || rest[-1] == '\n';
        if (new_paragraph)
            directed = text_directed(painter, style, rest);
        if (new_paragraph || rest - laid_out > LONGEST_LINE / 2) {
            laid_out = rest;
            line = layout_start(painter, directed, rest);
        }
        const char *end = row_end(painter, line, laid_out, (size_t)(rest - laid_out), width);
        arrput(rows, ((TextRow){.start = rest, .end = end, .style = directed}));
        rest = end + (*end == ' ' || *end == '\n');
    }
    return rows;
}

static double flow_text(const Painter *painter, ScreenRect area, Align align, TextStyle style,
                        Colour colour, const char *text)
{
    double height = 0, step = LEADING * style.size;
    TextRow *rows = text_wrap(painter, style, text, area.width);
    list_each (row, rows) {
        Align side = row->style.direction == TEXT_RIGHT_TO_LEFT ? ALIGN_RIGHT - align : align;
        g_autofree char *words = g_strndup(row->start, (size_t)(row->end - row->start));
        paint_text(painter, area.x + area.width * side / 2, area.y + height + step / 2, side,
                   row->style, colour, words);
        height += step;
    }
    arrfree(rows);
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
