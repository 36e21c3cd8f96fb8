// The interface that every screen implements. A screen is a level, or a menu over one.
#pragma once

#include <jansson.h>

#include "accident/capture/recorder.h"
#include "core/geometry/height_field.h"
#include "core/geometry/solid.h"
#include "core/soundscape.h"
#include "draw/frame.h"
#include "profile/logbook.h"
#include "race/track/track.h"
#include "ui/canvas/canvas.h"
#include "ui/hud.h"
#include "ui/ui.h"
#include "view/environment/environment.h"

typedef struct Document Document;
typedef struct Screen Screen;
typedef struct Shell Shell;
struct Challenge;

#define MAX_EVENT_COMMANDS 2

// An entry of the pause menu that is there only for the moment.
typedef struct {
    const char *label; // NULL for none
    Action action;
} MenuCommand;

// What a kind of screen does. Any function may be NULL. `blend` runs from 0 to 1, from the previous
// tick to the latest. A frame may be drawn before the first tick.
typedef struct {
    const char *name; // as a script's `state` prints it

    // Called only for the top screen, so those beneath it are paused.
    void (*widgets)(Screen *screen, Ui *ui);
    void (*tick)(Screen *screen, const Input *input); // after the widgets have acted
    void (*hud)(Screen *screen, const Painter *painter, const Input *input); // under the widgets
    void (*update_sound)(const Screen *screen, Soundscape *sound);

    // The topmost screen that has this function chooses the view.
    ViewParams (*view_params)(Screen *screen, double blend);

    // A menu with this function draws a scene of its own, in place of the level.
    void (*draw_backdrop)(Screen *screen, double blend, Frame *frame);

    // A screen with `draw` is a level, and hides those beneath it. Photo mode needs `solids`.
    void (*draw)(Screen *screen, ViewParams view_params, double blend, Frame *frame);
    Solids (*solids)(Screen *screen, Aabb area);
    json_t *(*describe)(const Screen *screen); // a new object, for a script's `state`

    void (*destroy)(Screen *screen); // frees what it owns, but not the struct

    // For an editor: begins to import a dropped or chosen file that is not one of its documents.
    // False if it has no use for it. With `replaces`, the player has agreed to give up their work.
    bool (*import_file)(Screen *screen, const char *path, bool replaces);

    // For a level with a car to drive: opens its last crash in the studio.
    void (*replay)(Screen *screen);

    // For a level with times to beat: whether the player has a record in the present race. If so,
    // and unless it is NULL, `challenge` is made from it, for the caller to free.
    bool (*make_challenge)(const Screen *screen, struct Challenge *challenge);

    // For a level with a 2D plan: a copy of its canvas, laid out for the painter's picture. See
    // screens/shared/screen_canvas.h.
    Canvas (*canvas)(const Screen *screen, Painter painter);
} ScreenKind;

// The first member of each screen's own struct.
struct Screen {
    const ScreenKind *kind;
    HeightField terrain; // of a level, for photo mode
    Shell *shell;
    bool closed;           // it is removed at the end of the tick
    Screen *suspended;     // a screen closed above this one and kept for resuming; owned
    bool suspend_on_close; // it becomes the `suspended` of the screen beneath
    bool captures_cursor;
    bool mutes_pads;    // it reads the joysticks itself
    bool handles_drops; // otherwise a dropped file opens in the level that edits it
    Focus focus;        // kept while another screen is on top

    // For levels only.
    char *title;              // for the window and screenshots: "Coast 1841"; owned
    const char *credit;       // for the map that it shows, in the corner of every picture; or NULL
    unsigned action_groups;   // a bit for each ActionGroup that applies
    const Action *commands;   // extra pause menu entries, ending with ACTION_COUNT; or NULL
    const HelpLine *help;     // help for unbound controls, ending with an empty line; or NULL
    bool is_plan;             // it draws a 2D plan, so photo mode is unavailable
    const Recorder *recorder; // of a level with a car to drive; or NULL
    const char *event;        // what is under way, such as "the race"; or NULL
    WeatherKind *weather;     // the choice that the pause menu changes; or NULL
    bool has_climate;         // its weather can be WEATHER_CHANGING
    Document *document;       // what it edits, or NULL
    const Track *track;       // the track editor's, which need not pass `track_check`; or NULL
    MenuCommand event_commands[MAX_EVENT_COMMANDS];

    bool lends_vehicle; // for a challenge, in place of the garage's
    VehicleKind lent_vehicle;

    // For the Logbook.
    bool is_visiting; // it has been driven far enough to be the latest visit to `venue`
    VenueKey venue;
    bool picture_is_due; // the application takes it when play next stops
};

// `size` is that of the screen's own struct, the rest of which starts at zero.
static inline void *screen_new(const ScreenKind *kind, size_t size)
{
    Screen *screen = g_malloc0(size);
    screen->kind = kind;
    return screen;
}

// Frees a screen that is not on the stack. Accepts NULL.
static inline void screen_free(Screen *screen)
{
    for (Screen *next; screen; screen = next) {
        next = screen->suspended;
        if (screen->kind->destroy)
            screen->kind->destroy(screen);
        g_free(screen->title);
        g_free(screen);
    }
}
