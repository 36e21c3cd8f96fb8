#include "draw/shaper.h"

#include "core/list.h"
#include "draw/pangocairo/loader.h"

#define INK_MARGIN 1 // pixels by which hinting and emboldening may overrun a glyph's extents

// Kept until the program ends.
static PangoContext *context;
static PangoFont **faces; // a list; face 1 is its first

static bool start(void)
{
    if (!context && pangocairo_load())
        context = pangocairo_context_new(CAIRO_HINT_STYLE_SLIGHT);
    return context;
}

static int face_number(PangoFont *font)
{
    for (int i = 0; i < arrlen(faces); i++)
        if (faces[i] == font)
            return i + 1;
    arrput(faces, pc.g_object_ref(font));
    return (int)arrlen(faces);
}

static PangoLayout *layout_new(FontStyle style, const char *text)
{
    pc.pango_context_set_base_dir(
        context, style.direction == TEXT_RIGHT_TO_LEFT ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
    PangoLayout *layout =
        pangocairo_layout_new(context, style.bold ? "Sans Bold" : "Sans Medium", style.size);
    pc.pango_layout_set_auto_dir(layout, style.direction == TEXT_BY_FIRST_LETTER);
    pc.pango_layout_set_single_paragraph_mode(layout, true);
    pc.pango_layout_set_text(layout, text, -1);
    return layout;
}

// The cluster of a run's glyphs from `first` up to `end`. Its text lasts until that of the cluster
// which is read next.
static GlyphCluster cluster_of(const PangoGlyphItem *run, int first, int end)
{
    const PangoItem *item = run->item;
    const int *starts = run->glyphs->log_clusters;
    bool right_to_left = item->analysis.level % 2;
    int next = right_to_left ? first - 1 : end;
    bool last = next < 0 || next == run->glyphs->num_glyphs;
    return (GlyphCluster){.start = (size_t)item->offset + (size_t)starts[first],
                          .end =
                              (size_t)item->offset + (size_t)(last ? item->length : starts[next]),
                          .glyph_count = end - first,
                          .right_to_left = right_to_left,
                          .missing = !item->analysis.font};
}

static void add_run(Shaping *shaping, const PangoGlyphItem *run)
{
    const PangoGlyphString *string = run->glyphs;
    int face = run->item->analysis.font ? face_number(run->item->analysis.font) : FACE_INTER;
    for (int first = 0, end = 0; first < string->num_glyphs; first = end) {
        while (end < string->num_glyphs && string->log_clusters[end] == string->log_clusters[first])
            end++;
        GlyphCluster cluster = cluster_of(run, first, end);
        cluster.first_glyph = (int)arrlen(shaping->glyphs);
        for (const PangoGlyphInfo *info = &string->glyphs[first]; info < &string->glyphs[end];
             info++) {
            cluster.missing |= (info->glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0;
            // Whole pixels, so that joined letters meet wherever the line starts.
            LineGlyph glyph = {.face = face,
                               .code = info->glyph,
                               .x_offset = PANGO_PIXELS(info->geometry.x_offset),
                               .y_offset = PANGO_PIXELS(info->geometry.y_offset),
                               .advance = PANGO_PIXELS(info->geometry.width)};
            arrput(shaping->glyphs, glyph);
        }
        arrput(shaping->clusters, cluster);
    }
}

static CaretStop *caret_stops(PangoLayout *layout, const char *text)
{
    CaretStop *stops = NULL;
    int count = 0; // one more than there are characters
    const PangoLogAttr *places = pc.pango_layout_get_log_attrs_readonly(layout, &count);
    const char *at = text;
    for (int i = 0; i < count; i++, at = g_utf8_next_char(at))
        if (places[i].is_cursor_position || i == 0 || i == count - 1)
            arrput(stops, ((CaretStop){.offset = (size_t)(at - text),
                                       .may_wrap = places[i].is_line_break}));
    return stops;
}

bool shaper_shape(FontStyle style, const char *text, Shaping *shaping)
{
    if (!start())
        return false;
    PangoLayout *layout = layout_new(style, text);
    const PangoLayoutLine *line = pc.pango_layout_get_line_readonly(layout, 0);
    *shaping = (Shaping){.stops = caret_stops(layout, text),
                         .right_to_left = line->resolved_dir == PANGO_DIRECTION_RTL};
    for (const GSList *run = line->runs; run; run = run->next)
        add_run(shaping, run->data);
    pc.g_object_unref(layout);
    return true;
}

void shaping_free(Shaping *shaping)
{
    arrfree(shaping->glyphs);
    arrfree(shaping->clusters);
    arrfree(shaping->stops);
}

// In white, unless it has colours of its own. The caller frees the pixels.
static uint32_t *paint_glyph(PangoFont *font, uint32_t code, PangoRectangle box)
{
    uint32_t *pixels = g_new0(uint32_t, (size_t)box.width * (size_t)box.height);
    cairo_surface_t *surface = pc.cairo_image_surface_create_for_data(
        (uint8_t *)pixels, CAIRO_FORMAT_ARGB32, box.width, box.height, 4 * box.width);
    cairo_t *cairo = pc.cairo_create(surface);
    pc.cairo_set_source_rgb(cairo, 1, 1, 1);
    pc.cairo_move_to(cairo, -box.x, -box.y);
    PangoGlyphString string = {
        .num_glyphs = 1, .glyphs = &(PangoGlyphInfo){.glyph = code}, .log_clusters = &(int){0}};
    pc.pango_cairo_show_glyph_string(cairo, font, &string);
    pc.cairo_destroy(cairo);
    pc.cairo_surface_destroy(surface);
    return pixels;
}

GlyphImage shaper_draw(int face, uint32_t code)
{
    PangoRectangle box = {0};
    pc.pango_font_get_glyph_extents(faces[face - 1], code, &box, NULL);
    pc.pango_extents_to_pixels(&box, NULL);
    if (box.width <= 0 || box.height <= 0)
        return (GlyphImage){0};
    box = (PangoRectangle){.x = box.x - INK_MARGIN,
                           .y = box.y - INK_MARGIN,
                           .width = box.width + 2 * INK_MARGIN,
                           .height = box.height + 2 * INK_MARGIN};
    g_autofree uint32_t *pixels = paint_glyph(faces[face - 1], code, box);
    Texture coverage = texture_new(box.width, box.height, 1);
    // Brightness, as opacity would leave only an emoji's outline.
    for (int i = 0; i < box.width * box.height; i++)
        coverage.pixels[i] =
            MAX(MAX((uint8_t)pixels[i], (uint8_t)(pixels[i] >> 8)), (uint8_t)(pixels[i] >> 16));
    return (GlyphImage){.coverage = coverage, .left = box.x, .top = box.y};
}
