// What the screens share with each other and with the application. It outlives them all.
#pragma once

#include "profile/profile.h"
#include "screens/shell/screen_id.h"
#include "screens/shell/video_job.h"
#include "ui/hud.h"
#include "ui/notices.h"

// How fast the last few seconds were drawn. All zero until something has been.
typedef struct {
    double median_ms, p99_ms;
    int triangles, draw_calls; // medians too
    const char *renderer;      // the driver's name for the device; never NULL
} FrameFigures;

struct Shell {
    // The application sets these.
    Profile *profile;
    Size size;     // of the picture; never empty
    int64_t now;   // microseconds since 1970
    bool has_time; // fixes the time of day in every level
    double hour;
    double traffic;      // its density in every city
    bool failed;         // it is stopping on an error, so unsaved work must be left for recovery
    bool paused;         // the window has lost focus: it is still drawn, but nothing ticks
    bool taking_picture; // for the player, so notices and hints are left out
    FrameFigures figures;

    // It acts on these.
    bool wants_to_quit, wants_picture;
    uint64_t seed; // of the latest city
    Reel *reel;    // a video to make, or NULL
    Soundscape sound;

    RaceSetup race_setup; // lasts from one race to the next

    ScreenOpener *const *openers; // by ScreenId

    Action chosen;    // from the menu, for the level's next tick; or ACTION_COUNT
    Screen **screens; // a list, the top last
    Screen *attended; // the one whose widgets `ui` knows
    Ui ui;
    Overlay ruler; // measures text when nothing is drawn
    Notices notices;
    double hint_opacities[ACTION_COUNT];
    bool shows_figures;
    bool on_pad; // in the last tick
    int64_t ticks;
};

// Borrows the profile. Push a level before the first tick.
Shell *shell_new(ScreenOpener *const openers[SCREEN_COUNT], Profile *profile, Size size,
                 Clipboard clipboard);
void shell_free(Shell *shell);

// Opens a screen by name. `args` is NULL for one that takes none.
void shell_open(Shell *shell, ScreenId id, const ScreenArgs *args);

// The shell takes over the screen.
void shell_push(Shell *shell, Screen *screen);

// Closes every screen, for another level.
void shell_replace(Shell *shell, Screen *level);

// Closes whatever lies over the level.
void shell_resume(Shell *shell);

// Frees the screens that have closed.
void shell_sweep(Shell *shell);

Screen *shell_top(const Shell *shell);

// The topmost one.
Screen *shell_level(const Shell *shell);

void shell_notify(Shell *shell, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Tells the player why a file failed.
void shell_complain(Shell *shell, const char *path, const GError *error);

// A sound with no place.
void shell_cue(Shell *shell, CueKind kind);

int shell_setting(const Shell *shell, Setting setting);

// A setting in percent, as a factor.
double shell_factor(const Shell *shell, Setting setting);

SpeedUnit shell_speed_unit(const Shell *shell);

// At the size of interface that the player has set.
Painter shell_painter(const Shell *shell, Overlay *overlay, Size picture);
