// Settings as the entries of a key file.
#pragma once

#include "profile/settings.h"
#include "store/ini.h"

#define SETTINGS_VERSION 1

// A missing value takes its default. So does a bad one, with a warning in `ini`.
Settings settings_read(Ini *ini);

// Warns of each unknown entry: most are misspelt or under the wrong heading.
void settings_warn_of_unknown_keys(Ini *ini);

// Writes every key, with comments on what each takes.
void settings_write_all(Ini *ini, const Settings *settings);

// Writes only the keys that differ.
void settings_write_changes(Ini *ini, const Settings *before, const Settings *after);
