// The command line, parsed and validated. docs/command-line.md describes it.
#pragma once

#include <glib.h>
#include <stdint.h>

#include "accident/scene/scene.h"
#include "app/cli/arguments.h"
#include "core/geometry.h"
#include "draw/quality.h"
#include "input/event.h"
#include "profile/profile.h"
#include "race/race.h"
#include "world/world_def.h"

#define MAX_MAP_RADIUS 10000 // metres

typedef struct {
    Command command;
    bool has_seed, has_start, has_heading, has_time, has_quality, has_size, has_view, has_traffic;
    bool has_vehicle, has_weather;
    int vehicle;   // its place in GARAGE
    bool has_land; // by its name, or in a seed's code
    ViewMode view;
    WorldDef world;  // its seed's number is a random track's too
    char *seed_text; // as it was given, or NULL
    Pose start;
    bool has_place; // which then gives the start's position
    LonLat place;
    double hour;
    WeatherKind weather; // without --weather, it changes only when a person plays
    Quality quality;
    Size size;
    double radius; // metres, or 0 for the default
    double scale;  // of an imported circuit
    int frames;    // in each leg of the bench
    bool autopilot, fullscreen, no_vsync, mute, headless, report, json, mouse;
    bool on_letter; // a report is on Letter paper, and not A4
    RaceDef race;
    bool has_track_land;
    Land track_land;
    char *subject;                      // a built-in name or a path, or NULL
    char *challenge;                    // a path, or NULL
    char *event;                        // its id, or NULL
    char *script, *screenshot, *output; // paths, or NULL
} Options;

// `arguments` starts with the program's name and ends with NULL. Every error is ERROR_USAGE.
// Free the options whether or not this succeeds.
bool options_parse(Options *options, const char *const *arguments, GError **error);
void options_free(Options *options);

// Where --at or --place is in a world. With neither, it leaves `start` alone.
bool options_find_start(const Options *options, World *world, Pose *start, GError **error);

// Overrides the settings that the options name, for this run only.
void options_override(const Options *options, Profile *profile);
