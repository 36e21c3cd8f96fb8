// Draws frames with OpenGL 3.3. Every call needs the context that the renderer was made in.
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "core/image.h"
#include "draw/frame.h"

typedef struct Renderer Renderer;

typedef void (*GlFunction)(void);
typedef GlFunction (*GlLoader)(const char *name);

typedef struct {
    int triangles;
    int draw_calls;
    int uploads;  // of buffers: one for all the instances, and two for each new or changed mesh
    bool warming; // shaders were being compiled, so the frame was slow and may be a draft
} RenderCost;

Renderer *renderer_new(GlLoader loader, GError **error);
void renderer_free(Renderer *renderer);

// The driver's name for the device, and whether that is a processor standing in for a GPU.
const char *renderer_name(const Renderer *renderer);
bool renderer_is_software(const Renderer *renderer);

// Draws to the window, whose framebuffer needs a 24-bit depth buffer and the frame's size.
RenderCost renderer_draw(Renderer *renderer, const Frame *frame);

// Draws to a target of the renderer's own, so the context needs no surface. It waits for every
// shader to compile.
RenderCost renderer_draw_offscreen(Renderer *renderer, const Frame *frame);

// Fails if OpenGL has reported any error, such as a target too large for the device.
bool renderer_check(Renderer *renderer, GError **error);

// The last frame drawn offscreen, if it passes that check.
bool renderer_read(Renderer *renderer, Image *image, GError **error);

// Waits until everything drawn so far is done.
void renderer_finish(Renderer *renderer);
