// Inter, the embedded typeface, in which all text is set that can be.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "draw/texture.h"

// Capitals are this tall, in ems.
#define FONT_CAP_HEIGHT 0.727

// The way that a line reads as a whole. Unless it is given, the first letter decides.
typedef enum { TEXT_BY_FIRST_LETTER, TEXT_LEFT_TO_RIGHT, TEXT_RIGHT_TO_LEFT } TextDirection;

typedef struct {
    int size; // pixels to the em
    bool bold;
    TextDirection direction;
} FontStyle;

typedef struct {
    Texture coverage; // one channel; the caller frees it
    int left, top;    // from the pen on the baseline; y runs down
} GlyphImage;

// False if another font might do better. Whatever Inter lacks, it draws as a striped box.
bool typeface_covers(FontStyle style, uint32_t character);

// In pixels, and the same for every digit, so that a changing number does not jitter.
double typeface_advance(FontStyle style, uint32_t character);

GlyphImage typeface_draw(FontStyle style, uint32_t character);
