#include "draw/pangocairo/loader.h"

#include "store/library.h"

#define LIBRARY "libpangocairo-1.0.so.0"

PangoCairo pc;

bool pangocairo_load(void)
{
    static bool tried, whole;
    if (tried)
        return whole;
    Library *library = library_open(LIBRARY);
    tried = true;
    whole = library;
#define LOAD(name) whole = whole && (*(void **)&pc.name = library_symbol(library, #name));
    PANGOCAIRO_FUNCTIONS(LOAD)
    return whole;
}

PangoContext *pangocairo_context_new(cairo_hint_style_t hinting)
{
    PangoFontMap *fonts = pc.pango_cairo_font_map_new();
    PangoContext *context = pc.pango_font_map_create_context(fonts);
    pc.g_object_unref(fonts);
    // The player's language chooses between the Chinese, Japanese and Korean forms of a character.
    pc.pango_context_set_language(context,
                                  pc.pango_language_from_string(g_get_language_names()[0]));
    cairo_font_options_t *options = pc.cairo_font_options_create();
    pc.cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pc.cairo_font_options_set_hint_style(options, hinting);
    if (hinting == CAIRO_HINT_STYLE_NONE)
        pc.cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pc.pango_cairo_context_set_font_options(context, options);
    pc.cairo_font_options_destroy(options);
    return context;
}

PangoLayout *pangocairo_layout_new(PangoContext *context, const char *font, double size)
{
    PangoFontDescription *description = pc.pango_font_description_from_string(font);
    pc.pango_font_description_set_absolute_size(description, size * PANGO_SCALE);
    PangoLayout *layout = pc.pango_layout_new(context);
    pc.pango_layout_set_font_description(layout, description);
    pc.pango_font_description_free(description);
    return layout;
}
