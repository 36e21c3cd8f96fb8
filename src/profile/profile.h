// All that the game remembers about the player from one run to the next.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "profile/history.h"
#include "profile/logbook.h"
#include "profile/records.h"
#include "profile/settings.h"
#include "store/saver.h"

typedef struct SavedProfile SavedProfile;

// Change `settings` and `learnt` freely: profile_save finds what differs.
typedef struct {
    Settings settings;
    Seed *recent_seeds;        // a list, newest first
    NamedSeed *named_seeds;    // a list: the recent ones, and any that were typed since loading
    RecentTown *recent_towns;  // a list, newest first
    bool learnt[ACTION_COUNT]; // actions that the player has used, and so need no hint
    Saver *saver;
    Records *records;
    Logbook *logbook;
    GQueue notices;      // from loading; see `profile_take_notice`
    SavedProfile *saved; // private: what has been saved
} Profile;

// Never fails: whatever cannot be read takes its default, and leaves a notice.
Profile *profile_load(void);

// The defaults, never loaded or saved. Its saver still runs any job that it is given.
Profile *profile_in_memory(void);

// Saves, and waits for the disk.
void profile_free(Profile *profile);

// Sets a value for this run. It is saved only if the player then changes that setting.
void profile_override(Profile *profile, Setting setting, int value);

// Hands what has changed to the saver. Cheap enough to call every frame.
void profile_save(Profile *profile);

// A seed as the player knows it: its land, and its words or else its number. The caller frees it.
char *profile_seed_text(const Profile *profile, Seed seed);

// Puts a seed at the head of the recent ones, with its words.
void profile_add_recent_seed(Profile *profile, Seed seed);

// Puts a real town at the head of the recent ones.
void profile_add_recent_town(Profile *profile, const char *name, const char *path);

// The next message for the player, which the caller frees, or NULL. Warnings from loading come
// first, then the saver's notices.
char *profile_take_notice(Profile *profile);
