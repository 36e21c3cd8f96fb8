// Where a loop's pictures go: a window or an offscreen context, and the renderer in it.
#pragma once

#include "app/cli/options.h"
#include "app/runtime/auto_quality.h"
#include "app/runtime/loop.h"
#include "platform/offscreen.h"
#include "platform/window.h"
#include "render/renderer.h"

// Zero-initialised, it is closed.
typedef struct {
    Window *window;       // one of these two,
    Offscreen *offscreen; // as the options say
    Renderer *renderer;
    Frame *frame;
    AutoQuality tuner;
    bool is_tunable;   // a GPU draws to a window, for a player and not a script
    bool hides_drafts; // the last picture stays up while Auto's new quality is compiled
    bool has_unpresented_frame;
} Display;

// Close it whether or not this succeeds.
bool display_open(Display *display, const Options *options, const Shell *shell, GError **error);
void display_close(Display *display);

// As the player set it, or else as Auto has it at present.
Quality display_quality(const Display *display, const Shell *shell);

// Updates the window from the shell's settings, title and cursor.
void display_sync_window(Display *display, const Shell *shell);

// Draws the loop's screen as it is at present, and shows it if there is a window. A software
// renderer's frame is shown once the next has been filled, so that both cores keep busy.
RenderCost display_draw(Display *display, const Loop *loop, Size size);

// Gives Auto the time of a frame in the window, and whether it `counts`: that is, whether the game
// ran freely. Until this is called, the scene is drawn at full size.
void display_tune(Display *display, const Shell *shell, double seconds, bool counts);

// Presents the last frame if it has not been shown. Call before waiting for events.
void display_present(Display *display);

// A picture of a level's scene, with no interface. It leaves slow meshing undone.
bool display_capture_scene(Display *display, Screen *level, Size size, Image *image);

// A picture of the loop's screen at its last tick.
bool display_capture(Display *display, const Loop *loop, Size size, Image *image, GError **error);
