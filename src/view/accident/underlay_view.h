// The picture under a scene as a texture, and on the ground in 3D.
#pragma once

#include "accident/scene/underlay.h"
#include "draw/frame.h"

// `(UnderlayView){0}` is empty.
typedef struct {
    GBytes *image; // that the texture was decoded from
    Texture texture;
    Mesh ground;
} UnderlayView;

void underlay_view_free(UnderlayView *view);

// Decodes the picture only when it has changed. NULL if there is none.
const Texture *underlay_view_texture(UnderlayView *view, const Underlay *underlay);

// Over the meadow and its patches, and under the streets. Call it once the frame has its viewpoint.
void underlay_view_draw(UnderlayView *view, const Underlay *underlay, Frame *frame);
