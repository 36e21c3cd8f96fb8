// The shell: the stack of screens, and the state that they share with each other and with the
// application. It outlives every screen.
#pragma once

#include "profile/profile.h"
#include "screens/shell/announcement.h"
#include "screens/shell/screen_id.h"
#include "screens/shell/video_job.h"
#include "ui/hud.h"
#include "ui/notices.h"
#include "world/world_def.h"

// Frame times and costs over the last few seconds. Zero until a frame has been drawn.
typedef struct {
    double median_ms, p99_ms;
    int triangles, draw_calls; // medians too
    const char *renderer;      // the driver's name for the device; never NULL
} FrameStats;

struct Shell {
    // Set by the application.
    Profile *profile;
    Size size;     // of the picture; never empty
    int64_t now;   // microseconds since 1970
    bool has_time; // fixes the time of day in every level
    double hour;
    WeatherKind weather;    // as chosen, for every level but a race; see `shell_weather`
    bool has_weather;       // the player chose that, even if it is clear
    double traffic;         // density in every city; 1 is normal
    bool is_scripted;       // what happens must not depend on how long work takes
    bool failed;            // stopping on an error, so unsaved work is kept for recovery
    bool paused;            // the window has lost focus: it is still drawn, but nothing ticks
    bool taking_screenshot; // notices and hints are left out
    FrameStats frame_stats;

    // Requests from the screens, which the application serves once a frame.
    bool wants_to_quit, wants_screenshot;
    WorldDef world;      // of the latest city
    VideoJob *video_job; // a video to make, or NULL
    Soundscape sound;

    RaceSetup race_setup; // lasts from one race to the next
    Venue last_drive;     // that the menu offers to continue, unless its visit's time is 0

    // How many medals the player had when each last showed what they unlock.
    struct {
        int announcement, results, garage;
    } medals_shown;

    ScreenOpener *const *openers; // by ScreenId

    Action queued_action; // from the pause menu, for the next tick; or ACTION_COUNT
    Screen **screens;     // a list, the top last
    Screen *ui_owner;     // the screen whose widgets `ui` holds
    Ui ui;
    Overlay scratch_overlay; // never drawn; lets widgets measure text during a tick
    Notices notices;
    Announcement announcement;
    double hint_opacities[ACTION_COUNT];
    bool shows_frame_stats;
    bool was_using_pad;              // in the last tick
    Input hotkey_input;              // see `shell_input_for`
    GHashTable *announced, *offered; // ids of unknown joysticks that the player was told of
    int64_t ticks;
};

// Borrows the profile. Push a level before the first tick.
Shell *shell_new(ScreenOpener *const openers[SCREEN_COUNT], Profile *profile, Size size,
                 Clipboard clipboard);
void shell_free(Shell *shell);

// Opens a screen by name. `args` is NULL for one that takes none.
void shell_open(Shell *shell, ScreenId id, const ScreenArgs *args);

// The shell takes ownership of the screen.
void shell_push(Shell *shell, Screen *screen);

// Closes every screen, and pushes the level.
void shell_replace(Shell *shell, Screen *level);

// Closes the screens above the topmost level.
void shell_close_menus(Shell *shell);

// Removes closed screens from the stack, and frees or suspends them.
void shell_free_closed(Shell *shell);

Screen *shell_top(const Shell *shell);

// The topmost screen that is a level.
Screen *shell_level(const Shell *shell);

// The input as a screen sees it. One with `help` has hotkeys, and so gets its keys by what they
// print. Valid until the next call.
const Input *shell_input_for(Shell *shell, const Screen *screen, const Input *input);

// Shows a notice for a few seconds.
void shell_notify(Shell *shell, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Tells the player why a file failed.
void shell_report_file_error(Shell *shell, const char *path, const GError *error);

// Sets `last_drive`, from a venue as it is now. NULL withdraws the offer.
void shell_offer_drive(Shell *shell, const Venue *venue);

// Call as a results page closes, so that the next shows only later unlocks.
void shell_acknowledge_unlocks(Shell *shell);

// Plays an interface sound, which has no position.
void shell_play_cue(Shell *shell, CueKind kind);

int shell_setting(const Shell *shell, Setting setting);

// A setting in percent, as a factor.
double shell_setting_factor(const Shell *shell, Setting setting);

SpeedUnit shell_speed_unit(const Shell *shell);
extern const SpeedUnit SPEED_UNITS[]; // by the value of SETTING_UNITS

// As it was chosen, but clear where the settings do not let it change.
WeatherKind shell_weather(const Shell *shell);

// Whether the choice overrules the weather that an accident scene's road implies.
bool shell_fixes_weather(const Shell *shell);

// As it was chosen in the garage.
VehicleChoice shell_own_vehicle(const Shell *shell);

// The same, unless a level has lent another.
VehicleChoice shell_vehicle(const Shell *shell);

// Any kind, in the paint that was chosen there.
VehicleChoice shell_painted(const Shell *shell, VehicleKind kind);

// A painter at the player's interface scale.
Painter shell_painter(const Shell *shell, Overlay *overlay, Size picture);
