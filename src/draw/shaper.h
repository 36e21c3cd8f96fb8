// Shapes text that Inter lacks, with Pango and the system's fonts. The first call loads both, so a
// player who sees no such text pays for neither. For the main thread only.
#pragma once

#include <stddef.h>

#include "draw/typeface.h"

#define FACE_INTER 0

typedef struct {
    int face;               // FACE_INTER, or one of the system's at one size
    uint32_t code;          // a character in Inter; in another face, its own number for the glyph
    int x_offset, y_offset; // pixels from the pen; y runs down
    double advance;
} LineGlyph;

// Characters that are drawn as one: a letter with its marks, a ligature or a syllable.
typedef struct {
    size_t start, end; // bytes of the text
    int first_glyph, glyph_count;
    bool right_to_left;
    bool missing; // no font has it
} GlyphCluster;

// A place where the caret may stand.
typedef struct {
    size_t offset;
    bool may_wrap;
} CaretStop;

// Three lists.
typedef struct {
    LineGlyph *glyphs;
    GlyphCluster *clusters; // from left to right
    CaretStop *stops;       // in the order of the text, with both of its ends
    bool right_to_left;
} Shaping;

// One line of valid UTF-8. False if Pango is not installed.
bool shaper_shape(FontStyle style, const char *text, Shaping *shaping);
void shaping_free(Shaping *shaping);

// For a face and a code that `shaper_shape` gave.
GlyphImage shaper_draw(int face, uint32_t code);
