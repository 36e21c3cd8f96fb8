// One thing that the player can be looking at: a level, or a menu over one.
#pragma once

#include <jansson.h>

#include "core/solid.h"
#include "core/soundscape.h"
#include "draw/frame.h"
#include "race/track/track.h"
#include "ui/canvas/canvas.h"
#include "ui/hud.h"
#include "ui/ui.h"

typedef struct Document Document;
typedef struct Screen Screen;
typedef struct Shell Shell;

// How the world is to be pictured.
typedef struct {
    Viewpoint viewpoint;
    double hour;
} Shot;

// What a kind of screen does. Any function may be NULL. `blend` runs from 0 to 1, between the last
// tick but one and the last; a picture may come before the first tick.
typedef struct {
    const char *name;

    // Only the top screen gets these, so all beneath it stand still.
    void (*widgets)(Screen *screen, Ui *ui);
    void (*tick)(Screen *screen, const Input *input); // after the widgets have acted
    void (*hud)(Screen *screen, const Painter *painter, const Input *input); // under the widgets
    void (*listen)(const Screen *screen, Soundscape *sound);

    // The topmost screen that has one frames the picture.
    Shot (*shot)(Screen *screen, double blend);

    // A level has all of these, and hides what is beneath it.
    void (*draw)(Screen *screen, Shot shot, double blend, Frame *frame);
    Solids (*solids)(Screen *screen, Aabb area);
    json_t *(*describe)(const Screen *screen); // a new object, for a script's `state`

    void (*destroy)(Screen *screen); // all but the screen's own memory

    // Of a level with a car to drive: opens its last crash in the studio.
    void (*replay)(Screen *screen);

    // Of one with a plan: a copy of its canvas, placed in the painter's picture. See
    // screen_canvas.h.
    Canvas (*canvas)(const Screen *screen, Painter painter);
} ScreenKind;

// The first member of each screen's own struct.
struct Screen {
    const ScreenKind *kind;
    Shell *shell;
    bool closed;    // it goes at the end of the tick
    Screen *parked; // one that it had over it, kept to come back to; freed with it
    bool parks;     // on closing, it becomes the `parked` of the screen beneath
    bool captures_cursor;
    bool takes_drops; // or else a dropped file opens in its own level
    Focus focus;      // kept while another screen is on top

    // Of a level.
    char *title;            // for the window and for pictures: "seed 1841"; freed with the screen
    unsigned groups;        // a bit for each ActionGroup that applies
    const Action *commands; // that the menu offers, or NULL; ACTION_COUNT ends them
    const HelpLine *help;   // what no binding gives, or NULL; an empty line ends it
    bool is_flat;           // it draws a plan, and no scene to photograph
    Document *document;     // what it edits, or NULL
    const Track *track;     // the track editor's, which need not pass `track_check`; or NULL
};

// `size` is that of the screen's own struct, the rest of which starts at zero.
static inline void *screen_new(const ScreenKind *kind, size_t size)
{
    Screen *screen = g_malloc0(size);
    screen->kind = kind;
    return screen;
}

// For one that is in no stack, or NULL.
static inline void screen_free(Screen *screen)
{
    for (Screen *next; screen; screen = next) {
        next = screen->parked;
        if (screen->kind->destroy)
            screen->kind->destroy(screen);
        g_free(screen->title);
        g_free(screen);
    }
}
