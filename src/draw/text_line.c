#include "draw/text_line.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#include "core/list.h"
#include "core/scalar.h"

#define LONGEST_SHAPED 4096 // bytes; a longer line fits on no screen, and is only ever measured

static bool is_covered(FontStyle style, const char *text, const char *end)
{
    for (; text < end; text = g_utf8_next_char(text))
        if (!typeface_covers(style, g_utf8_get_char(text)))
            return false;
    return true;
}

bool text_needs_shaping(FontStyle style, const char *text)
{
    const char *end = NULL;
    return g_utf8_validate(text, -1, &end) && end - text <= LONGEST_SHAPED &&
           (style.direction == TEXT_RIGHT_TO_LEFT || !is_covered(style, text, end));
}

static void add_glyph(TextLine *line, LineGlyph glyph)
{
    arrput(line->glyphs, glyph);
    line->width += glyph.advance;
}

static void add_character(TextLine *line, FontStyle style, gunichar character)
{
    add_glyph(line, (LineGlyph){.face = FACE_INTER,
                                .code = character,
                                .advance = typeface_advance(style, character)});
}

static void set_plain(TextLine *line, FontStyle style, const char *text)
{
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        Grapheme grapheme = {.start = (size_t)(at - text),
                             .end = (size_t)(g_utf8_next_char(at) - text),
                             .left = line->width};
        add_character(line, style, g_utf8_get_char(at));
        grapheme.right = line->width;
        arrput(line->graphemes, grapheme);
    }
}

static int compare_offset(const void *key, const void *item)
{
    size_t offset = *(const size_t *)key;
    const Grapheme *grapheme = item;
    return (offset >= grapheme->end) - (offset < grapheme->start);
}

// NULL past the end of the text.
static Grapheme *grapheme_at(const TextLine *line, size_t offset)
{
    return line->graphemes ? bsearch(&offset, line->graphemes, arrlenu(line->graphemes),
                                     sizeof(Grapheme), compare_offset)
                           : NULL;
}

// Shares the line from `left` to its present end among a cluster's graphemes. A ligature has
// several, and one grapheme may be drawn as several clusters.
static void place_graphemes(TextLine *line, const GlyphCluster *cluster, double left)
{
    Grapheme *first = grapheme_at(line, cluster->start);
    int count = (int)(grapheme_at(line, cluster->end - 1) - first) + 1;
    for (int i = 0; i < count; i++) {
        Grapheme *grapheme = &first[cluster->right_to_left ? count - 1 - i : i];
        grapheme->left = fmin(grapheme->left, lerp(left, line->width, (double)i / count));
        grapheme->right = fmax(grapheme->right, lerp(left, line->width, (i + 1.0) / count));
        grapheme->right_to_left = cluster->right_to_left;
    }
}

static void add_in_inter(TextLine *line, FontStyle style, const char *text,
                         const GlyphCluster *cluster)
{
    for (const char *at = text + cluster->start; at < text + cluster->end;
         at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (cluster->right_to_left)
            g_unichar_get_mirror_char(character, &character); // brackets face the other way
        add_character(line, style, character);
    }
}

static void set_shaped(TextLine *line, FontStyle style, const char *text, const Shaping *shaping)
{
    line->shaped = true;
    line->right_to_left = shaping->right_to_left;
    for (int i = 1; i < arrlen(shaping->stops); i++)
        arrput(line->graphemes, ((Grapheme){.start = shaping->stops[i - 1].offset,
                                            .end = shaping->stops[i].offset,
                                            .left = INFINITY,
                                            .may_wrap = shaping->stops[i - 1].may_wrap}));
    list_each (cluster, shaping->clusters) {
        double left = line->width;
        if (cluster->missing || is_covered(style, text + cluster->start, text + cluster->end))
            add_in_inter(line, style, text, cluster);
        else
            for (int i = 0; i < cluster->glyph_count; i++)
                add_glyph(line, shaping->glyphs[cluster->first_glyph + i]);
        if (cluster->start < cluster->end)
            place_graphemes(line, cluster, left);
    }
    list_each (grapheme, line->graphemes)
        grapheme->left = fmin(grapheme->left, grapheme->right); // it may have had no glyph
}

void text_line_set(TextLine *line, FontStyle style, const char *text)
{
    list_clear(line->glyphs);
    list_clear(line->graphemes);
    *line = (TextLine){.glyphs = line->glyphs, .graphemes = line->graphemes};
    Shaping shaping = {0};
    if (text_needs_shaping(style, text) && shaper_shape(style, text, &shaping))
        set_shaped(line, style, text, &shaping);
    else
        set_plain(line, style, text);
    shaping_free(&shaping);
}

void text_line_free(TextLine *line)
{
    arrfree(line->glyphs);
    arrfree(line->graphemes);
}

double text_line_caret(const TextLine *line, size_t offset)
{
    bool after = offset > 0;
    const Grapheme *beside = grapheme_at(line, offset - after);
    if (!beside)
        return line->right_to_left ? 0 : line->width;
    return after != beside->right_to_left ? beside->right : beside->left;
}

size_t text_line_offset_at(const TextLine *line, double x)
{
    size_t nearest = 0;
    list_each (grapheme, line->graphemes)
        if (fabs(text_line_caret(line, grapheme->end) - x) <=
            fabs(text_line_caret(line, nearest) - x))
            nearest = grapheme->end;
    return nearest;
}

size_t text_line_step(const TextLine *line, size_t offset, bool after)
{
    const Grapheme *crossed = after || offset > 0 ? grapheme_at(line, offset - !after) : NULL;
    if (!crossed)
        return offset;
    return after ? crossed->end : crossed->start;
}
