// Shaders, models, textures and fonts, embedded when the game is built.
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;           // its path in the source tree, or "font" or "bold_font"
    const unsigned char *bytes; // followed by a zero
    size_t size;
} Asset;

extern const Asset ASSETS[]; // the last has no name

// Asking for one that does not exist is a bug.
const Asset *asset_find(const char *name);

static inline const char *asset_text(const char *name)
{
    return (const char *)asset_find(name)->bytes;
}
