// The names by which screens ask for each other, and the arguments that each takes. No screen
// includes another: it calls `shell_open`, which looks the name up in screens/screen_table.c.
#pragma once

#include "accident/scene/scene.h"
#include "core/seed.h"
#include "race/race.h"
#include "screens/shell/screen.h"

typedef enum {
    // Menus. Each is pushed over the top screen, and takes no arguments.
    SCREEN_PAUSE_MENU,
    SCREEN_CITY_PAGE,
    SCREEN_RACE_PAGE,
    SCREEN_ACCIDENT_PAGE,
    SCREEN_SETTINGS_PAGE,
    SCREEN_CONTROLS_PAGE,
    SCREEN_JOYSTICK_SETUP,
    SCREEN_HELP,
    SCREEN_PHOTO,
    SCREEN_GARAGE,
    SCREEN_INSTANT_REPLAY, // for a level that has a recorder
    SCREEN_LOGBOOK,
    SCREEN_CHALLENGE_CHOICE,
    SCREEN_CHALLENGE_SAVING, // for a level whose `make_challenge` is true

    // Levels that replace every screen, after asking about unsaved work. If a file cannot be read,
    // the player is told and nothing changes.
    SCREEN_CITY,
    SCREEN_REAL_TOWN,
    SCREEN_TRACK_EDITOR,
    SCREEN_STUDIO,
    SCREEN_VENUE, // a world of the Logbook, where its last drive ended
    SCREEN_CHALLENGE,

    // Levels that are pushed over another.
    SCREEN_RACE,
    SCREEN_REPLAY,

    SCREEN_COUNT,
} ScreenId;

// What the player chooses before a race, apart from the track.
typedef struct {
    RaceDef def;
    bool mouse_drives;
} RaceSetup;

// Each member belongs to the screen of the same name. Strings are copied.
typedef union {
    struct {
        Seed seed;
    } city;
    struct {
        const char *path;
    } real_town;
    struct {
        const char *source; // a built-in track's name, or a path
        RaceSetup setup;
        bool starts_race;
    } track_editor;
    struct {
        const char *source; // a lesson's name, a path, or NULL for an empty scene
    } studio;
    struct {
        const Venue *venue;
        const char *event; // the id of one to start there, or NULL
    } venue;
    struct {
        const char *path;
    } challenge;
    struct {
        Screen *editor; // whose track is raced; it must pass `track_check`
        bool overhead;
        // A friend's lap to race against, or NULL. Its ghost is copied, and replaces the
        // record's while the track, the vehicle and the weather do.
        const struct Challenge *challenge;
    } race;
    struct {
        Scene scene; // the studio takes ownership
        double time; // seconds into the scene at which it opens
    } replay;
} ScreenArgs;

// Puts a screen on the shell's stack.
typedef void ScreenOpener(Shell *shell, const ScreenArgs *args);
