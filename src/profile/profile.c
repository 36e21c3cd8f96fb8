#include "profile/profile.h"

#include <assert.h>
#include <string.h>

#include "core/list.h"
#include "profile/settings_ini.h"
#include "profile/unlocks.h"
#include "store/folders.h"
#include "store/ini_file.h"

struct SavedProfile {
    IniFile *settings_file, *history_file; // NULL in an in-memory profile
    Settings seen;                         // at the last save, overrides included
    Settings chosen;                       // the same without overrides
    bool learnt[ACTION_COUNT];             // at the last save
};

typedef struct {
    Settings before, after, chosen;
} SettingsChange;

typedef struct {
    Action action;
    bool learnt;
} HintChange;

static Profile *profile_new(bool on_disk)
{
    Profile *profile = g_new0(Profile, 1);
    profile->settings = settings_default();
    profile->saver = saver_new();
    profile->records = records_new(on_disk ? profile->saver : NULL, &profile->notices);
    profile->logbook = logbook_new(on_disk ? profile->saver : NULL, &profile->notices);
    profile->saved = g_new0(SavedProfile, 1);
    return profile;
}

Profile *profile_in_memory(void)
{
    return profile_new(false);
}

static void take_warnings(Profile *profile, Ini *ini)
{
    for (char *warning; (warning = g_queue_pop_head(&ini->warnings));)
        g_queue_push_tail(&profile->notices, warning);
}

static void load_settings(Profile *profile)
{
    SavedProfile *saved = profile->saved;
    g_autofree char *path = config_path("settings.ini");
    saved->settings_file = ini_file_new(path, SETTINGS_VERSION, profile->saver);
    g_autoptr(Ini) ini = ini_file_load(saved->settings_file);
    profile->settings = saved->seen = saved->chosen = settings_read(ini);
    if (!ini_file_is_newer(saved->settings_file, ini))
        settings_warn_of_unknown_keys(ini);
    take_warnings(profile, ini);
}

static void load_history(Profile *profile)
{
    SavedProfile *saved = profile->saved;
    g_autofree char *path = data_path("history.ini");
    saved->history_file = ini_file_new(path, HISTORY_VERSION, profile->saver);
    g_autoptr(Ini) ini = ini_file_load(saved->history_file);
    profile->recent_seeds = history_read_seeds(ini);
    profile->named_seeds = history_read_words(ini);
    profile->recent_towns = history_read_towns(ini);
    for (Action action = 0; action < ACTION_COUNT; action++)
        profile->learnt[action] = saved->learnt[action] = history_read_learnt(ini, action);
    take_warnings(profile, ini);
}

Profile *profile_load(void)
{
    Profile *profile = profile_new(true);
    load_settings(profile);
    load_history(profile);
    unlocks_keep_chosen(profile->logbook, &profile->settings);
    return profile;
}

void profile_free(Profile *profile)
{
    SavedProfile *saved = profile->saved;
    profile_save(profile);
    g_clear_pointer(&saved->settings_file, ini_file_free);
    g_clear_pointer(&saved->history_file, ini_file_free);
    records_free(profile->records);
    logbook_free(profile->logbook);
    g_queue_clear_full(&profile->notices, g_free);
    g_free(saved);
    saver_free(profile->saver);
    arrfree(profile->recent_seeds);
    named_seeds_free(profile->named_seeds);
    recent_towns_free(profile->recent_towns);
    g_free(profile);
}

void profile_override(Profile *profile, Setting setting, int value)
{
    assert(value >= SETTINGS[setting].min && value <= SETTINGS[setting].max);
    profile->settings.values[setting] = profile->saved->seen.values[setting] = value;
}

static void edit_settings(Ini *ini, const void *data)
{
    const SettingsChange *change = data;
    bool holds_only_version = g_hash_table_size(ini->entries) == 1;
    if (holds_only_version)
        settings_write_all(ini, &change->chosen);
    else
        settings_write_changes(ini, &change->before, &change->after);
}

static void save_settings(SavedProfile *saved, const Settings *settings)
{
    // Equal floats with different bits would only cost a save that changes nothing.
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
    if (memcmp(settings, &saved->seen, sizeof *settings) == 0)
        return;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (settings->values[setting] != saved->seen.values[setting])
            saved->chosen.values[setting] = settings->values[setting];
    saved->chosen.bindings = settings->bindings;
    SettingsChange change = {.before = saved->seen, .after = *settings, .chosen = saved->chosen};
    ini_file_edit(saved->settings_file, edit_settings, &change, sizeof change);
    saved->seen = *settings;
}

static void edit_hint(Ini *ini, const void *data)
{
    const HintChange *change = data;
    history_write_learnt(ini, change->action, change->learnt);
}

static void save_hints(SavedProfile *saved, const bool learnt[ACTION_COUNT])
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (learnt[action] == saved->learnt[action])
            continue;
        HintChange change = {.action = action, .learnt = learnt[action]};
        ini_file_edit(saved->history_file, edit_hint, &change, sizeof change);
        saved->learnt[action] = learnt[action];
    }
}

void profile_save(Profile *profile)
{
    if (profile->saved->settings_file)
        save_settings(profile->saved, &profile->settings);
    if (profile->saved->history_file)
        save_hints(profile->saved, profile->learnt);
}

char *profile_seed_text(const Profile *profile, Seed seed)
{
    return seed_label(seed, named_seeds_find(profile->named_seeds, seed.number));
}

typedef struct {
    Seed seed;
    char words[SEED_MAX_WORDS + 1];
} SeedEdit;

static void edit_seeds(Ini *ini, const void *data)
{
    const SeedEdit *edit = data;
    history_write_recent_seed(ini, edit->seed, edit->words);
}

void profile_add_recent_seed(Profile *profile, Seed seed)
{
    history_promote(&profile->recent_seeds, seed);
    const char *words = named_seeds_find(profile->named_seeds, seed.number);
    SeedEdit edit = {.seed = seed};
    g_strlcpy(edit.words, words ? words : "", sizeof edit.words);
    if (profile->saved->history_file)
        ini_file_edit(profile->saved->history_file, edit_seeds, &edit, sizeof edit);
}

static void edit_towns(Ini *ini, const void *entry)
{
    history_write_recent_town(ini, entry);
}

void profile_add_recent_town(Profile *profile, const char *name, const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *entry = history_town_entry(name, absolute);
    recent_towns_promote(&profile->recent_towns, name, absolute);
    if (profile->saved->history_file)
        ini_file_edit(profile->saved->history_file, edit_towns, entry, strlen(entry) + 1);
}

char *profile_take_notice(Profile *profile)
{
    char *warning = g_queue_pop_head(&profile->notices);
    return warning ? warning : saver_take_notice(profile->saver);
}
