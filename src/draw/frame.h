// Everything that one picture needs, as plain data. Screens fill it and the renderer draws it.
#pragma once

#include "draw/quality.h"

typedef struct Frame Frame;

Frame *frame_new(void);
void frame_free(Frame *frame);

// Empties the frame for a picture of so many pixels.
void frame_begin(Frame *frame, int width, int height, Quality quality);
