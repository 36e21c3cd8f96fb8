// Glyphs baked on demand, at their real size in pixels, into one atlas.
#pragma once

#include <stdint.h>

#include "draw/texture.h"

typedef struct Font Font;

typedef struct {
    int size; // pixels to the em
    bool bold;
} FontStyle;

typedef struct {
    int x, y, width, height; // in the atlas
    int left, top;           // from the pen on the baseline; y runs down
    double advance;          // the same for every digit, so that a changing number does not jitter
} Glyph;

// Capitals are this tall, in ems.
#define FONT_CAP_HEIGHT 0.727

// A mipmapped atlas, for lettering in the world, leaves more room round each glyph.
Font *font_new(bool mipmapped);
void font_free(Font *font);

// It grows downwards as it fills, so glyphs keep their places.
const Texture *font_atlas(const Font *font);

// Empties the atlas if it has grown too large, which invalidates every earlier glyph.
void font_trim_atlas(Font *font);

Glyph font_glyph(Font *font, FontStyle style, uint32_t character);

// A smooth disc, for round corners.
Glyph font_disc(Font *font, int radius);

// Decodes one character of UTF-8, moves past it, and gives its glyph.
Glyph font_next_glyph(Font *font, FontStyle style, const char **text);

double font_width(Font *font, FontStyle style, const char *text);
