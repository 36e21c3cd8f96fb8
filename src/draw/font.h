// Lays out lines of text, and bakes their glyphs on demand, at their real size in pixels, into one
// atlas.
#pragma once

#include "draw/text_line.h"

typedef struct Font Font;

typedef struct {
    int x, y, width, height; // in the atlas
    int left, top;           // from the pen on the baseline; y runs down
} Glyph;

// A mipmapped atlas, for lettering in the world, leaves more room round each glyph.
Font *font_new(bool mipmapped);
void font_free(Font *font);

// It grows downwards as it fills, so glyphs keep their places. At its largest it holds over 4000
// Chinese characters of 48 pixels, and any more are blank.
const Texture *font_atlas(const Font *font);

// Empties the atlas if it has grown too large, which invalidates every earlier glyph.
void font_trim_atlas(Font *font);

// Valid until the font lays out or measures another.
const TextLine *font_line(Font *font, FontStyle style, const char *text);

// One of the glyphs of a line in that style.
Glyph font_glyph(Font *font, FontStyle style, const LineGlyph *wanted);

// A smooth disc, for round corners.
Glyph font_disc(Font *font, int radius);
