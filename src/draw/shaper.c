#include "draw/shaper.h"

#include <dlfcn.h>
#include <pango/pangocairo.h>

#include "core/list.h"

#define LIBRARY "libpangocairo-1.0.so.0"
#define INK_MARGIN 1 // pixels by which hinting and emboldening may overrun a glyph's extents

// All that is called in that library, and in those that it loads.
#define FUNCTIONS(X)                                                                               \
    X(cairo_create)                                                                                \
    X(cairo_destroy)                                                                               \
    X(cairo_font_options_create)                                                                   \
    X(cairo_font_options_destroy)                                                                  \
    X(cairo_font_options_set_antialias)                                                            \
    X(cairo_font_options_set_hint_style)                                                           \
    X(cairo_image_surface_create_for_data)                                                         \
    X(cairo_move_to)                                                                               \
    X(cairo_set_source_rgb)                                                                        \
    X(cairo_surface_destroy)                                                                       \
    X(g_object_ref)                                                                                \
    X(g_object_unref)                                                                              \
    X(pango_cairo_context_set_font_options)                                                        \
    X(pango_cairo_font_map_get_default)                                                            \
    X(pango_cairo_show_glyph_string)                                                               \
    X(pango_context_set_base_dir)                                                                  \
    X(pango_context_set_language)                                                                  \
    X(pango_extents_to_pixels)                                                                     \
    X(pango_font_description_free)                                                                 \
    X(pango_font_description_from_string)                                                          \
    X(pango_font_description_set_absolute_size)                                                    \
    X(pango_font_get_glyph_extents)                                                                \
    X(pango_font_map_create_context)                                                               \
    X(pango_language_from_string)                                                                  \
    X(pango_layout_get_line_readonly)                                                              \
    X(pango_layout_get_log_attrs_readonly)                                                         \
    X(pango_layout_new)                                                                            \
    X(pango_layout_set_auto_dir)                                                                   \
    X(pango_layout_set_font_description)                                                           \
    X(pango_layout_set_single_paragraph_mode)                                                      \
    X(pango_layout_set_text)

#undef g_object_ref // a macro that only adds a cast

#define DECLARE(name) __typeof__(name) *(name);
static struct {
    FUNCTIONS(DECLARE)
} lib;

// Kept until the program ends.
static PangoContext *context;
static PangoFont **faces; // a list; face 1 is its first

static bool load_library(void)
{
    void *library = dlopen(LIBRARY, RTLD_LAZY);
    bool whole = library;
#define LOAD(name) whole = whole && (*(void **)&lib.name = dlsym(library, #name));
    FUNCTIONS(LOAD)
    return whole;
}

static PangoContext *context_new(void)
{
    PangoContext *made = lib.pango_font_map_create_context(lib.pango_cairo_font_map_get_default());
    // The player's language chooses between the Chinese, Japanese and Korean forms of a character.
    lib.pango_context_set_language(made, lib.pango_language_from_string(g_get_language_names()[0]));
    cairo_font_options_t *options = lib.cairo_font_options_create();
    lib.cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    lib.cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    lib.pango_cairo_context_set_font_options(made, options);
    lib.cairo_font_options_destroy(options);
    return made;
}

static bool start(void)
{
    static bool tried;
    if (!tried && load_library())
        context = context_new();
    tried = true;
    return context;
}

static int face_number(PangoFont *font)
{
    for (int i = 0; i < arrlen(faces); i++)
        if (faces[i] == font)
            return i + 1;
    arrput(faces, lib.g_object_ref(font));
    return (int)arrlen(faces);
}

static PangoLayout *layout_new(FontStyle style, const char *text)
{
    lib.pango_context_set_base_dir(
        context, style.direction == TEXT_RIGHT_TO_LEFT ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
    PangoFontDescription *font =
        lib.pango_font_description_from_string(style.bold ? "Sans Bold" : "Sans Medium");
    lib.pango_font_description_set_absolute_size(font, style.size * PANGO_SCALE);
    PangoLayout *layout = lib.pango_layout_new(context);
    lib.pango_layout_set_font_description(layout, font);
    lib.pango_font_description_free(font);
    lib.pango_layout_set_auto_dir(layout, style.direction == TEXT_BY_FIRST_LETTER);
    lib.pango_layout_set_single_paragraph_mode(layout, true);
    lib.pango_layout_set_text(layout, text, -1);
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
    const PangoLogAttr *places = lib.pango_layout_get_log_attrs_readonly(layout, &count);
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
    const PangoLayoutLine *line = lib.pango_layout_get_line_readonly(layout, 0);
    *shaping = (Shaping){.stops = caret_stops(layout, text),
                         .right_to_left = line->resolved_dir == PANGO_DIRECTION_RTL};
    for (const GSList *run = line->runs; run; run = run->next)
        add_run(shaping, run->data);
    lib.g_object_unref(layout);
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
    cairo_surface_t *surface = lib.cairo_image_surface_create_for_data(
        (uint8_t *)pixels, CAIRO_FORMAT_ARGB32, box.width, box.height, 4 * box.width);
    cairo_t *cairo = lib.cairo_create(surface);
    lib.cairo_set_source_rgb(cairo, 1, 1, 1);
    lib.cairo_move_to(cairo, -box.x, -box.y);
    PangoGlyphString string = {
        .num_glyphs = 1, .glyphs = &(PangoGlyphInfo){.glyph = code}, .log_clusters = &(int){0}};
    lib.pango_cairo_show_glyph_string(cairo, font, &string);
    lib.cairo_destroy(cairo);
    lib.cairo_surface_destroy(surface);
    return pixels;
}

GlyphImage shaper_draw(int face, uint32_t code)
{
    PangoRectangle box = {0};
    lib.pango_font_get_glyph_extents(faces[face - 1], code, &box, NULL);
    lib.pango_extents_to_pixels(&box, NULL);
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
