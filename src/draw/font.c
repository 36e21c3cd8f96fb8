#include "draw/font.h"

#include <glib.h>
#include <string.h>

#include "core/cache.h"
#include "core/random.h"
#include "core/scalar.h"

#define ATLAS_WIDTH 1024
#define INITIAL_HEIGHT 128
#define TRIM_HEIGHT 2048
#define MAX_HEIGHT 16384 // what graphics cards take
#define MAX_GLYPHS 32768
#define MAX_SHAPED_LINES 512
#define DISC (-1) // in a cache key, in place of a face

struct Font {
    Texture atlas; // its open rows are the shelf that is being filled
    Cache *glyphs;
    int padding;
    int pen_x;

    Cache *shaped_lines;
    TextLine plain_line;
};

static void atlas_init(Font *font, bool mipmapped)
{
    font->atlas = texture_new(ATLAS_WIDTH, INITIAL_HEIGHT, 1);
    font->atlas.mipmapped = mipmapped;
    font->glyphs = cache_new(MAX_GLYPHS, g_free);
    font->padding = mipmapped ? 8 : 1;
    font->pen_x = font->atlas.open_top = font->atlas.open_bottom = font->padding;
}

static void atlas_free(Font *font)
{
    texture_free(&font->atlas);
    cache_free(font->glyphs);
}

static void drop_line(void *line)
{
    text_line_free(line);
    g_free(line);
}

Font *font_new(bool mipmapped)
{
    Font *font = g_new0(Font, 1);
    font->shaped_lines = cache_new(MAX_SHAPED_LINES, drop_line);
    atlas_init(font, mipmapped);
    return font;
}

void font_free(Font *font)
{
    atlas_free(font);
    cache_free(font->shaped_lines);
    text_line_free(&font->plain_line);
    g_free(font);
}

const Texture *font_atlas(const Font *font)
{
    return &font->atlas;
}

void font_trim_atlas(Font *font)
{
    bool mipmapped = font->atlas.mipmapped;
    if (font->atlas.height > TRIM_HEIGHT) {
        atlas_free(font);
        atlas_init(font, mipmapped);
    }
}

// ---- Lines

static CacheKey line_key(FontStyle style, const char *text)
{
    uint64_t hash = hash_combine(style.bold, style.direction);
    for (; *text; text++)
        hash = hash_combine(hash, (uint8_t)*text);
    return (CacheKey){.x = style.size, .z = (int)(hash >> 32), .index = (int)hash};
}

const TextLine *font_line(Font *font, FontStyle style, const char *text)
{
    TextLine *line = &font->plain_line;
    if (text_needs_shaping(style, text)) {
        CacheKey key = line_key(style, text);
        line = cache_find(font->shaped_lines, key);
        if (line)
            return line;
        line = cache_add(font->shaped_lines, key, g_new0(TextLine, 1));
    }
    text_line_set(line, style, text);
    return line;
}

// ---- Glyphs

// Finds the glyph a place on a shelf. False if the atlas is full.
static bool reserve(Font *font, Glyph *glyph)
{
    Texture *atlas = &font->atlas;
    bool next_shelf = font->pen_x + glyph->width + font->padding > ATLAS_WIDTH;
    glyph->x = next_shelf ? font->padding : font->pen_x;
    glyph->y = next_shelf ? atlas->open_bottom + font->padding : atlas->open_top;
    int bottom = glyph->y + glyph->height;
    if (bottom + font->padding > MAX_HEIGHT)
        return false;
    while (bottom + font->padding > atlas->height) {
        size_t used = (size_t)atlas->height * ATLAS_WIDTH;
        atlas->pixels = g_realloc(atlas->pixels, 2 * used);
        memset(atlas->pixels + used, 0, used);
        atlas->height *= 2;
    }
    font->pen_x = glyph->x + glyph->width + font->padding;
    atlas->open_top = glyph->y;
    atlas->open_bottom = MAX(atlas->open_bottom, bottom);
    atlas->revision++;
    return true;
}

// Frees the image.
static const Glyph *bake(Font *font, CacheKey key, GlyphImage image)
{
    Glyph glyph = {.width = MIN(image.coverage.width, ATLAS_WIDTH - 2 * font->padding),
                   .height = image.coverage.height,
                   .left = image.left,
                   .top = image.top};
    if (!reserve(font, &glyph))
        glyph = (Glyph){0};
    for (int y = 0; y < glyph.height && glyph.width > 0; y++)
        memcpy(font->atlas.pixels + (size_t)(glyph.y + y) * ATLAS_WIDTH + glyph.x,
               image.coverage.pixels + (size_t)y * (size_t)image.coverage.width,
               (size_t)glyph.width);
    texture_free(&image.coverage);
    return cache_add(font->glyphs, key, g_memdup2(&glyph, sizeof glyph));
}

Glyph font_glyph(Font *font, FontStyle style, const LineGlyph *wanted)
{
    CacheKey key = {
        .x = wanted->face, .z = 2 * style.size + style.bold, .index = (int)wanted->code};
    const Glyph *baked = cache_find(font->glyphs, key);
    if (!baked)
        baked = bake(font, key,
                     wanted->face == FACE_INTER ? typeface_draw(style, wanted->code)
                                                : shaper_draw(wanted->face, wanted->code));
    Glyph glyph = *baked;
    glyph.left += wanted->x_offset;
    glyph.top += wanted->y_offset;
    return glyph;
}

static GlyphImage draw_disc(int radius)
{
    Texture disc = texture_new(2 * radius + 1, 2 * radius + 1, 1);
    for (int y = 0; y < disc.height; y++) {
        for (int x = 0; x < disc.width; x++) {
            // The middle row and column are solid, to be stretched along a panel's sides.
            double reach = hypot(fmax(abs(x - radius) - 0.5, 0), fmax(abs(y - radius) - 0.5, 0));
            bool solid = x == radius || y == radius;
            disc.pixels[y * disc.width + x] =
                solid ? 255 : (uint8_t)(255 * clamp(radius + 0.5 - reach, 0, 1));
        }
    }
    return (GlyphImage){.coverage = disc};
}

Glyph font_disc(Font *font, int radius)
{
    CacheKey key = {.x = DISC, .z = radius};
    const Glyph *baked = cache_find(font->glyphs, key);
    return baked ? *baked : *bake(font, key, draw_disc(radius));
}
