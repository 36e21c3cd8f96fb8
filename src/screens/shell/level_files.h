// Reading the files that levels open: tracks, scenes and towns.
#pragma once

#include "screens/shell/shell.h"

// The endings of scene files. NULL-terminated.
extern const char *const SCENE_ENDINGS[];

// Those of real towns.
extern const char *const TOWN_ENDINGS[];

// Whether a file is named as a real town is, packed or not.
bool level_is_town_name(const char *path);

// Those of pictures to go under a scene.
extern const char *const PICTURE_ENDINGS[];

// By its content or its name, so that a bad file gets the message of the kind it was meant to be.
bool level_is_town(const char *path);
bool level_is_picture(const char *path);

// As `underlay_import` does. Any thread may call it.
bool level_read_picture(Underlay *underlay, const char *path, GError **error);

// In any format that a track is imported from. `scale` and `summary` are those of `track_import`.
bool level_read_track(Track *track, const char *path, double scale, char **summary, GError **error);

// Shows an import's summary, and prints it on standard error. It may be NULL.
void level_report_import(Shell *shell, const char *summary);

// `source` is a lesson's name or a path.
bool level_read_scene(Scene *scene, const char *source, GError **error);

// Opens a file that was dropped on the window in the level that it is for. If it cannot be read,
// the player is told and nothing changes.
void level_open_dropped(Shell *shell, const char *path);
