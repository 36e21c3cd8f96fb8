#include "draw/font.h"

#include <glib.h>
#include <stb_truetype.h>
#include <string.h>

#include "core/asset.h"
#include "core/cache.h"
#include "core/scalar.h"

#define ATLAS_WIDTH 1024
#define INITIAL_HEIGHT 128
#define MAX_HEIGHT 2048
#define MAX_GLYPHS 4096
#define DISC 2 // in a cache key, beside regular and bold

struct Font {
    stbtt_fontinfo faces[2]; // regular, bold
    Texture atlas;
    Cache *glyphs;
    int padding;
    int pen_x, pen_y, shelf_height;
};

static void atlas_init(Font *font, bool mipmapped)
{
    font->atlas = texture_new(ATLAS_WIDTH, INITIAL_HEIGHT, 1);
    font->atlas.mipmapped = mipmapped;
    font->glyphs = cache_new(MAX_GLYPHS, g_free);
    font->padding = mipmapped ? 8 : 1;
    font->pen_x = font->pen_y = font->padding;
    font->shelf_height = 0;
}

static void atlas_free(Font *font)
{
    texture_free(&font->atlas);
    cache_free(font->glyphs);
}

Font *font_new(bool mipmapped)
{
    Font *font = g_new0(Font, 1);
    stbtt_InitFont(&font->faces[0], asset_find("font")->bytes, 0);
    stbtt_InitFont(&font->faces[1], asset_find("bold_font")->bytes, 0);
    atlas_init(font, mipmapped);
    return font;
}

void font_free(Font *font)
{
    atlas_free(font);
    g_free(font);
}

const Texture *font_atlas(const Font *font)
{
    return &font->atlas;
}

void font_trim_atlas(Font *font)
{
    bool mipmapped = font->atlas.mipmapped;
    if (font->atlas.height > MAX_HEIGHT) {
        atlas_free(font);
        atlas_init(font, mipmapped);
    }
}

// Finds the glyph a place on a shelf, and returns its first pixel.
static uint8_t *reserve(Font *font, Glyph *glyph)
{
    Texture *atlas = &font->atlas;
    glyph->width = MIN(glyph->width, ATLAS_WIDTH - 2 * font->padding);
    if (font->pen_x + glyph->width + font->padding > ATLAS_WIDTH) {
        font->pen_x = font->padding;
        font->pen_y += font->shelf_height + font->padding;
        font->shelf_height = 0;
    }
    while (font->pen_y + glyph->height + font->padding > atlas->height) {
        size_t used = (size_t)atlas->height * ATLAS_WIDTH;
        atlas->pixels = g_realloc(atlas->pixels, 2 * used);
        memset(atlas->pixels + used, 0, used);
        atlas->height *= 2;
    }
    glyph->x = font->pen_x;
    glyph->y = font->pen_y;
    font->pen_x += glyph->width + font->padding;
    font->shelf_height = MAX(font->shelf_height, glyph->height);
    atlas->revision++;
    return atlas->pixels + (size_t)glyph->y * ATLAS_WIDTH + glyph->x;
}

static Glyph bake_character(Font *font, FontStyle style, int character)
{
    const stbtt_fontinfo *face = &font->faces[style.bold];
    float scale = stbtt_ScaleForMappingEmToPixels(face, (float)style.size);
    Glyph glyph = {0};
    int right = 0, bottom = 0, own_advance = 0, advance = 0;
    stbtt_GetCodepointBitmapBox(face, character, scale, scale, &glyph.left, &glyph.top, &right,
                                &bottom);
    glyph.width = right - glyph.left;
    glyph.height = bottom - glyph.top;
    uint8_t *pixels = reserve(font, &glyph);
    stbtt_MakeCodepointBitmap(face, pixels, glyph.width, glyph.height, ATLAS_WIDTH, scale, scale,
                              character);

    bool digit = character >= '0' && character <= '9';
    stbtt_GetCodepointHMetrics(face, character, &own_advance, NULL);
    stbtt_GetCodepointHMetrics(face, digit ? '0' : character, &advance, NULL);
    glyph.left += (int)lround((double)scale * (advance - own_advance) / 2);
    glyph.advance = (double)scale * advance;
    return glyph;
}

static Glyph bake_disc(Font *font, int radius)
{
    Glyph glyph = {.width = 2 * radius + 1, .height = 2 * radius + 1};
    uint8_t *pixels = reserve(font, &glyph);
    for (int y = 0; y < glyph.height; y++) {
        for (int x = 0; x < glyph.width; x++) {
            // The middle row and column are solid, to be stretched along a panel's sides.
            double reach = hypot(fmax(abs(x - radius) - 0.5, 0), fmax(abs(y - radius) - 0.5, 0));
            bool solid = x == radius || y == radius;
            pixels[y * ATLAS_WIDTH + x] =
                solid ? 255 : (uint8_t)(255 * clamp(radius + 0.5 - reach, 0, 1));
        }
    }
    return glyph;
}

static Glyph cache_glyph(Font *font, CacheKey key, Glyph glyph)
{
    cache_add(font->glyphs, key, g_memdup2(&glyph, sizeof glyph));
    return glyph;
}

Glyph font_glyph(Font *font, FontStyle style, uint32_t character)
{
    CacheKey key = {style.bold, style.size, (int)character};
    const Glyph *cached = cache_find(font->glyphs, key);
    return cached ? *cached : cache_glyph(font, key, bake_character(font, style, (int)character));
}

Glyph font_disc(Font *font, int radius)
{
    CacheKey key = {DISC, radius};
    const Glyph *cached = cache_find(font->glyphs, key);
    return cached ? *cached : cache_glyph(font, key, bake_disc(font, radius));
}

Glyph font_next_glyph(Font *font, FontStyle style, const char **text)
{
    gunichar character = g_utf8_get_char(*text);
    *text = g_utf8_next_char(*text);
    return font_glyph(font, style, character);
}

double font_width(Font *font, FontStyle style, const char *text)
{
    double width = 0;
    while (*text)
        width += font_next_glyph(font, style, &text).advance;
    return width;
}
