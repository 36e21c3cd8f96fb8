// Pango and Cairo, loaded on first need, so that a player who prints nothing and sees no text that
// Inter lacks pays for neither. For the main thread only.
#pragma once

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>
#include <stdbool.h>

#undef g_object_ref // a macro that only adds a cast

// All that is called in that library, and in those that it loads.
#define PANGOCAIRO_FUNCTIONS(X)                                                                    \
    X(FcConfigAppFontAddFile)                                                                      \
    X(cairo_arc)                                                                                   \
    X(cairo_clip)                                                                                  \
    X(cairo_close_path)                                                                            \
    X(cairo_create)                                                                                \
    X(cairo_destroy)                                                                               \
    X(cairo_fill_preserve)                                                                         \
    X(cairo_font_options_create)                                                                   \
    X(cairo_font_options_destroy)                                                                  \
    X(cairo_font_options_set_antialias)                                                            \
    X(cairo_font_options_set_hint_metrics)                                                         \
    X(cairo_font_options_set_hint_style)                                                           \
    X(cairo_image_surface_create)                                                                  \
    X(cairo_image_surface_create_for_data)                                                         \
    X(cairo_image_surface_get_data)                                                                \
    X(cairo_line_to)                                                                               \
    X(cairo_move_to)                                                                               \
    X(cairo_new_path)                                                                              \
    X(cairo_new_sub_path)                                                                          \
    X(cairo_paint)                                                                                 \
    X(cairo_pdf_surface_create_for_stream)                                                         \
    X(cairo_pdf_surface_set_metadata)                                                              \
    X(cairo_restore)                                                                               \
    X(cairo_rotate)                                                                                \
    X(cairo_save)                                                                                  \
    X(cairo_scale)                                                                                 \
    X(cairo_set_dash)                                                                              \
    X(cairo_set_line_join)                                                                         \
    X(cairo_set_line_width)                                                                        \
    X(cairo_set_source_rgb)                                                                        \
    X(cairo_set_source_rgba)                                                                       \
    X(cairo_set_source_surface)                                                                    \
    X(cairo_status)                                                                                \
    X(cairo_status_to_string)                                                                      \
    X(cairo_stroke_preserve)                                                                       \
    X(cairo_surface_destroy)                                                                       \
    X(cairo_surface_finish)                                                                        \
    X(cairo_surface_mark_dirty)                                                                    \
    X(cairo_surface_set_mime_data)                                                                 \
    X(cairo_surface_status)                                                                        \
    X(cairo_svg_surface_create_for_stream)                                                         \
    X(cairo_svg_surface_set_document_unit)                                                         \
    X(cairo_translate)                                                                             \
    X(g_object_ref)                                                                                \
    X(g_object_unref)                                                                              \
    X(pango_cairo_context_set_font_options)                                                        \
    X(pango_cairo_font_map_new)                                                                    \
    X(pango_cairo_show_glyph_string)                                                               \
    X(pango_cairo_show_layout)                                                                     \
    X(pango_context_set_base_dir)                                                                  \
    X(pango_context_set_language)                                                                  \
    X(pango_context_set_round_glyph_positions)                                                     \
    X(pango_extents_to_pixels)                                                                     \
    X(pango_font_description_free)                                                                 \
    X(pango_font_description_from_string)                                                          \
    X(pango_font_description_set_absolute_size)                                                    \
    X(pango_font_get_glyph_extents)                                                                \
    X(pango_font_map_create_context)                                                               \
    X(pango_language_from_string)                                                                  \
    X(pango_layout_get_iter)                                                                       \
    X(pango_layout_get_line_readonly)                                                              \
    X(pango_layout_get_log_attrs_readonly)                                                         \
    X(pango_layout_get_size)                                                                       \
    X(pango_layout_get_text)                                                                       \
    X(pango_layout_iter_free)                                                                      \
    X(pango_layout_iter_get_baseline)                                                              \
    X(pango_layout_iter_get_line_extents)                                                          \
    X(pango_layout_iter_get_line_readonly)                                                         \
    X(pango_layout_iter_next_line)                                                                 \
    X(pango_layout_new)                                                                            \
    X(pango_layout_set_auto_dir)                                                                   \
    X(pango_layout_set_ellipsize)                                                                  \
    X(pango_layout_set_font_description)                                                           \
    X(pango_layout_set_single_paragraph_mode)                                                      \
    X(pango_layout_set_spacing)                                                                    \
    X(pango_layout_set_text)                                                                       \
    X(pango_layout_set_width)                                                                      \
    X(pango_layout_set_wrap)

#define PANGOCAIRO_DECLARE(name) __typeof__(name) *(name);
typedef struct {
    PANGOCAIRO_FUNCTIONS(PANGOCAIRO_DECLARE)
} PangoCairo;

extern PangoCairo pc;

// Fills in `pc`, which the rest need. False if the libraries are not installed.
bool pangocairo_load(void);

// With the fonts that Fontconfig has now.
PangoContext *pangocairo_context_new(cairo_hint_style_t hinting);

// `font` is as in "Sans Bold", and `size` is in the device's units to the em.
PangoLayout *pangocairo_layout_new(PangoContext *context, const char *font, double size);
