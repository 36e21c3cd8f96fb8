// Where the player's files are. Nothing here makes a folder. The caller frees each result.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Under data_path, and again under its folder for recovery.
#define TRACKS_FOLDER "tracks"
#define SCENES_FOLDER "scenes"

// Under $XDG_CONFIG_HOME/warren. The name may hold a subfolder.
char *config_path(const char *name);

// Under $XDG_DATA_HOME/warren. The name may hold a subfolder.
char *data_path(const char *name);

// For files that the player will want to find: a Warren folder in one of the desktop's, or else
// data_path(fallback).
char *shared_folder(GUserDirectory directory, const char *fallback);

// Where a browser saves, or else the home folder.
char *downloads_folder(void);

// Whether this user may make files in it.
bool folder_is_writable(const char *folder);

// The first of STEM + ENDING, STEM-2 + ENDING and so on that names nothing yet.
char *unused_path(const char *stem, const char *ending);

// A name that is free in the file's folder, as valid UTF-8: lap-2.xml for tracks/lap.xml.
char *unused_name_like(const char *path);

// Valid UTF-8, with ~ for the home folder.
char *path_for_display(const char *path);

// A title as the stem of a file's name: lower-case letters and digits, joined by hyphens.
char *file_stem_for(const char *title);
