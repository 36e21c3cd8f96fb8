// What the loop runs: something that ticks, draws and describes itself.
#pragma once

#include <jansson.h>

#include "draw/frame.h"
#include "input/input.h"

// How fast the last few seconds were drawn. All zero until something has been.
typedef struct {
    double median_ms, p99_ms;
    int triangles, draw_calls; // medians too
    const char *renderer;      // the driver's name for the device; never NULL
} FrameFigures;

// What the application and its screens share. It outlives them all.
typedef struct {
    // A screen sets this.
    bool cursor_captured; // the application clears it on Esc and on losing focus

    // A screen only reads these.
    bool paused; // the window has lost focus: it is still drawn, but nothing ticks
    FrameFigures figures;
} Shell;

// The first member of each screen's own struct.
typedef struct Screen Screen;
struct Screen {
    // Advances by one TICK.
    void (*tick)(Screen *screen, const Input *input);

    // Fills a frame that has been begun, `blend` of the way (0 to 1) from the last tick but one to
    // the last. May come before the first tick. The input is for the labels of keys.
    void (*draw)(Screen *screen, const Input *input, double blend, Frame *frame);

    // A new object: what a script's `state` prints, less the time.
    json_t *(*describe)(const Screen *screen);

    void (*destroy)(Screen *screen);
};
