// Something that the player did, whether it came from a window or a script.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "input/key.h"

// In framebuffer pixels: x runs right and y down.
typedef struct {
    double x, y;
} Pointer;

// In framebuffer pixels. Either side is 0 while a window is minimised.
typedef struct {
    int width, height;
} Size;

typedef enum {
    EVENT_KEY_DOWN, // never repeats
    EVENT_KEY_UP,
    EVENT_POINTER,
    EVENT_SCROLL,
    EVENT_TEXT,
    EVENT_RESIZE,
    EVENT_FOCUS,
} EventKind;

typedef struct {
    EventKind kind;
    union {
        Key key;
        Pointer pointer;
        double scroll;      // notches; positive is away from the player
        uint32_t character; // a Unicode code point
        Size size;
        bool focused;
    };
} Event;
