#include "draw/print/page.h"

#include <string.h>

#include "core/asset.h"
#include "core/error.h"
#include "core/geometry/polygon.h"
#include "draw/pangocairo/loader.h"
#include "store/scratch_file.h"

#define LINE_GAP 0.16 // ems between lines, beyond the font's own

struct Page {
    cairo_surface_t *surface;
    cairo_t *cairo;
    PangoContext *context;
    GString *file;     // what Cairo has written
    GString *svg_text; // Cairo's SVG has only outlines, so the words are laid over them; or NULL
    Texture preview;
};

// ---- Starting and finishing

// Fontconfig reads only files, and opens them again later, so these stay open. If one cannot be
// made, text is set in an installed font.
static void add_embedded_font(const char *name)
{
    const Asset *font = asset_find(name);
    int file = scratch_file_new(font->bytes, font->size, NULL);
    g_autofree char *path = scratch_file_path(file);
    if (file >= 0)
        pc.FcConfigAppFontAddFile(NULL, (const FcChar8 *)path);
}

// Unhinted, so that text takes the same room on any device. Kept until the program ends.
static PangoContext *shared_context(GError **error)
{
    static PangoContext *context;
    if (context)
        return context;
    if (!pangocairo_load()) {
        error_set(error, ERROR_FAILURE,
                  "printing needs Pango and Cairo, which are not installed (try: sudo apt install "
                  "libpangocairo-1.0-0)");
        return NULL;
    }
    add_embedded_font("font");
    add_embedded_font("bold_font");
    context = pangocairo_context_new(CAIRO_HINT_STYLE_NONE);
    pc.pango_context_set_base_dir(context, PANGO_DIRECTION_LTR);
    pc.pango_context_set_round_glyph_positions(context, false);
    return context;
}

// Neither a font nor XML has control characters. The caller frees it.
static char *printable(const char *text, bool keeps_lines)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *plain = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool is_blank = g_unichar_iscntrl(character) || character == 0xFFFE || character == 0xFFFF;
        g_string_append_unichar(plain, is_blank && !(keeps_lines && *at == '\n') ? ' ' : character);
    }
    return g_string_free(plain, false);
}

static cairo_status_t append_output(void *file, const unsigned char *bytes, unsigned count)
{
    g_string_append_len(file, (const char *)bytes, count);
    return CAIRO_STATUS_SUCCESS;
}

static Page *start_drawing(Page page)
{
    page.cairo = pc.cairo_create(page.surface);
    pc.cairo_set_line_join(page.cairo, CAIRO_LINE_JOIN_ROUND);
    return g_memdup2(&page, sizeof page);
}

static void append_escaped(GString *xml, const char *text, int length)
{
    g_autofree char *escaped = g_markup_escape_text(text, length);
    g_string_append(xml, escaped);
}

Page *page_new(PageFormat format, Vec2 size, const char *title, GError **error)
{
    Page page = {.context = shared_context(error)};
    if (!page.context)
        return NULL;
    page.file = g_string_new(NULL);
    g_autofree char *line = printable(title, false);
    if (format == PAGE_PDF) {
        page.surface =
            pc.cairo_pdf_surface_create_for_stream(append_output, page.file, size.x, size.z);
        pc.cairo_pdf_surface_set_metadata(page.surface, CAIRO_PDF_METADATA_TITLE, line);
    } else {
        page.surface =
            pc.cairo_svg_surface_create_for_stream(append_output, page.file, size.x, size.z);
        pc.cairo_svg_surface_set_document_unit(page.surface, CAIRO_SVG_UNIT_PT);
        page.svg_text = g_string_new("<title>");
        append_escaped(page.svg_text, line, -1);
        g_string_append(page.svg_text,
                        "</title>\n<g fill-opacity=\"0\" font-family=\"Inter, sans-serif\">\n");
    }
    return start_drawing(page);
}

Page *page_new_preview(Vec2 size, int height, GError **error)
{
    Page page = {.context = shared_context(error)};
    if (!page.context)
        return NULL;
    int width = (int)ceil(height * size.x / size.z);
    page.preview = texture_new(width, height, 4);
    page.surface = pc.cairo_image_surface_create_for_data(page.preview.pixels, CAIRO_FORMAT_RGB24,
                                                          width, height, 4 * width);
    Page *started = start_drawing(page);
    pc.cairo_scale(started->cairo, width / size.x, height / size.z);
    return started;
}

static cairo_status_t stop_drawing(Page *page)
{
    cairo_status_t drawn = pc.cairo_status(page->cairo);
    pc.cairo_destroy(page->cairo);
    pc.cairo_surface_finish(page->surface);
    cairo_status_t written = pc.cairo_surface_status(page->surface);
    pc.cairo_surface_destroy(page->surface);
    return drawn ? drawn : written;
}

GBytes *page_finish(Page *page, GError **error)
{
    cairo_status_t status = stop_drawing(page);
    g_autoptr(GString) text = page->svg_text;
    const char *end = text ? g_strrstr(page->file->str, "</svg>") : NULL;
    if (end)
        g_string_insert(page->file, end - page->file->str, g_string_append(text, "</g>\n")->str);
    g_autoptr(GBytes) file = g_string_free_to_bytes(page->file);
    g_free(page);
    if (status == CAIRO_STATUS_SUCCESS)
        return g_steal_pointer(&file);
    error_set(error, ERROR_FAILURE, "the page could not be drawn: %s",
              pc.cairo_status_to_string(status));
    return NULL;
}

Texture page_finish_preview(Page *page)
{
    stop_drawing(page);
    Texture preview = page->preview;
    g_free(page);
    for (size_t i = 0; i < (size_t)preview.width * (size_t)preview.height; i++) {
        uint32_t rgb;
        memcpy(&rgb, preview.pixels + 4 * i, 4);
        memcpy(preview.pixels + 4 * i, (uint8_t[]){rgb >> 16, rgb >> 8, rgb, 255}, 4);
    }
    return preview;
}

// ---- Shapes

void page_add_line(Page *page, const Vec2 *points, int count)
{
    pc.cairo_new_sub_path(page->cairo);
    for (int i = 0; i < count; i++)
        pc.cairo_line_to(page->cairo, points[i].x, points[i].z);
}

// Always clockwise, or an overlap would be a hole.
void page_add_polygon(Page *page, const Vec2 *corners, int count)
{
    bool clockwise = polygon_area(corners, count) >= 0;
    pc.cairo_new_sub_path(page->cairo);
    for (int i = 0; i < count; i++) {
        Vec2 corner = corners[clockwise ? i : count - 1 - i];
        pc.cairo_line_to(page->cairo, corner.x, corner.z);
    }
    pc.cairo_close_path(page->cairo);
}

void page_add_box(Page *page, Aabb box)
{
    page_add_polygon(page, convex_from_aabb(box).corners, 4);
}

void page_add_circle(Page *page, Vec2 centre, double radius)
{
    pc.cairo_new_sub_path(page->cairo);
    pc.cairo_arc(page->cairo, centre.x, centre.z, radius, 0, TAU);
}

static void set_colour(Page *page, Colour colour)
{
    pc.cairo_set_source_rgba(page->cairo, colour.r / 255.0, colour.g / 255.0, colour.b / 255.0,
                             colour.a / 255.0);
}

void page_paint(Page *page, Colour fill, Pen pen)
{
    if (fill.a > 0) {
        set_colour(page, fill);
        pc.cairo_fill_preserve(page->cairo);
    }
    if (pen.width > 0) {
        set_colour(page, pen.colour);
        pc.cairo_set_line_width(page->cairo, pen.width);
        pc.cairo_set_dash(page->cairo, (double[]){pen.dash, pen.gap}, pen.gap > 0 ? 2 : 0, 0);
        pc.cairo_stroke_preserve(page->cairo);
    }
    pc.cairo_new_path(page->cairo);
}

void page_clip(Page *page, Aabb box)
{
    pc.cairo_save(page->cairo);
    page_add_box(page, box);
    pc.cairo_clip(page->cairo);
}

void page_unclip(Page *page)
{
    pc.cairo_restore(page->cairo);
}

// ---- Pictures

static cairo_surface_t *image_surface(const Image *image, GBytes *file)
{
    cairo_surface_t *surface =
        pc.cairo_image_surface_create(CAIRO_FORMAT_RGB24, image->width, image->height);
    uint32_t *pixel = (void *)pc.cairo_image_surface_get_data(surface);
    const uint8_t *end = image_pixel(image, 0, image->height);
    for (const uint8_t *rgb = image->pixels; pixel && rgb < end; rgb += 3)
        *pixel++ = (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
    pc.cairo_surface_mark_dirty(surface);

    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(file, &size);
    if (size > 2 && bytes[0] == 0xFF && bytes[1] == 0xD8)
        pc.cairo_surface_set_mime_data(surface, CAIRO_MIME_TYPE_JPEG, bytes, size,
                                       (cairo_destroy_func_t)g_bytes_unref, g_bytes_ref(file));
    return surface;
}

void page_image(Page *page, const Image *image, GBytes *file, Pose pose, Vec2 size)
{
    cairo_surface_t *surface = image_surface(image, file);
    pc.cairo_save(page->cairo);
    pc.cairo_translate(page->cairo, pose.position.x, pose.position.z);
    pc.cairo_rotate(page->cairo, pose.heading);
    pc.cairo_scale(page->cairo, size.x / image->width, size.z / image->height);
    pc.cairo_set_source_surface(page->cairo, surface, -image->width / 2.0, -image->height / 2.0);
    pc.cairo_paint(page->cairo);
    pc.cairo_restore(page->cairo);
    pc.cairo_surface_destroy(surface);
}

// ---- Text

static PangoLayout *layout_new(const Page *page, PageFont font, const char *text)
{
    PangoLayout *layout = pangocairo_layout_new(
        page->context, font.bold ? "Inter, Sans Bold" : "Inter, Sans Medium", font.size);
    bool wraps = font.width > 0 && !font.one_line;
    g_autofree char *plain = printable(text, wraps);
    pc.pango_layout_set_text(layout, plain, -1);
    pc.pango_layout_set_auto_dir(layout, wraps); // a single line starts on the left in any script
    pc.pango_layout_set_width(layout, font.width > 0 ? (int)(font.width * PANGO_SCALE) : -1);
    pc.pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pc.pango_layout_set_ellipsize(layout, wraps ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
    pc.pango_layout_set_spacing(layout, (int)(LINE_GAP * font.size * PANGO_SCALE));
    return layout;
}

static Vec2 layout_size(PangoLayout *layout)
{
    int width = 0, height = 0;
    pc.pango_layout_get_size(layout, &width, &height);
    return vec2_scale((Vec2){width, height}, 1.0 / PANGO_SCALE);
}

Vec2 page_text_size(Page *page, PageFont font, const char *text)
{
    PangoLayout *layout = layout_new(page, font, text);
    Vec2 size = layout_size(layout);
    pc.g_object_unref(layout);
    return size;
}

// In Pango's units, which are whole numbers, and so the same in any locale.
static void add_svg_text(GString *svg, PangoLayout *layout, Vec2 corner, double angle, double size)
{
    const char *text = pc.pango_layout_get_text(layout);
    char scale[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(
        svg, "<text transform=\"scale(%s) translate(%ld %ld) rotate(%ld)\" font-size=\"%ld\">",
        g_ascii_dtostr(scale, sizeof scale, 1.0 / PANGO_SCALE), lround(corner.x * PANGO_SCALE),
        lround(corner.z * PANGO_SCALE), lround(angle * 360 / TAU), lround(size * PANGO_SCALE));
    PangoLayoutIter *lines = pc.pango_layout_get_iter(layout);
    do {
        const PangoLayoutLine *line = pc.pango_layout_iter_get_line_readonly(lines);
        PangoRectangle box = {0};
        pc.pango_layout_iter_get_line_extents(lines, NULL, &box);
        g_string_append_printf(svg, "<tspan x=\"%d\" y=\"%d\" textLength=\"%d\">", box.x,
                               pc.pango_layout_iter_get_baseline(lines), box.width);
        append_escaped(svg, text + line->start_index, line->length);
        g_string_append(svg,
                        text[line->start_index + line->length] == '\n' ? "</tspan>\n" : "</tspan>");
    } while (pc.pango_layout_iter_next_line(lines));
    pc.pango_layout_iter_free(lines);
    g_string_append(svg, "</text>\n");
}

// Frees the layout.
static void show(Page *page, PangoLayout *layout, Vec2 corner, double angle, PageFont font)
{
    pc.cairo_save(page->cairo);
    pc.cairo_translate(page->cairo, corner.x, corner.z);
    pc.cairo_rotate(page->cairo, angle);
    set_colour(page, font.colour);
    pc.pango_cairo_show_layout(page->cairo, layout);
    pc.cairo_new_path(page->cairo);
    pc.cairo_restore(page->cairo);
    if (page->svg_text)
        add_svg_text(page->svg_text, layout, corner, angle, font.size);
    pc.g_object_unref(layout);
}

double page_text(Page *page, Vec2 corner, PageFont font, const char *text)
{
    PangoLayout *layout = layout_new(page, font, text);
    double height = layout_size(layout).z;
    show(page, layout, corner, 0, font);
    return height;
}

void page_text_along(Page *page, Vec2 middle, Vec2 along, PageFont font, const char *text)
{
    PangoLayout *layout = layout_new(page, font, text);
    Vec2 size = layout_size(layout);
    Vec2 corner = vec2_add_scaled(vec2_add_scaled(middle, along, -size.x / 2), vec2_right(along),
                                  -size.z / 2);
    show(page, layout, corner, atan2(along.z, along.x), font);
}
