#include "profile/profile.h"

#include <assert.h>
#include <string.h>

#include "core/list.h"
#include "profile/records.h"
#include "profile/settings_text.h"
#include "store/folders.h"
#include "store/ini_file.h"

struct Ledger {
    IniFile *settings_file, *history_file; // NULL in a blank profile
    Settings seen;                         // at the last save, overrides included
    Settings chosen;                       // the same without overrides
    bool learnt[ACTION_COUNT];             // at the last save
    GQueue warnings;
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
    profile->records = records_new(on_disk ? profile->saver : NULL);
    profile->ledger = g_new0(Ledger, 1);
    return profile;
}

Profile *profile_blank(void)
{
    return profile_new(false);
}

static void take_warnings(Ledger *ledger, Ini *ini)
{
    for (char *warning; (warning = g_queue_pop_head(&ini->warnings));)
        g_queue_push_tail(&ledger->warnings, warning);
}

static void load_settings(Profile *profile)
{
    Ledger *ledger = profile->ledger;
    g_autofree char *path = config_path("settings.ini");
    ledger->settings_file = ini_file_new(path, SETTINGS_VERSION, profile->saver);
    g_autoptr(Ini) ini = ini_file_load(ledger->settings_file);
    profile->settings = ledger->seen = ledger->chosen = settings_read(ini);
    if (!ini_file_is_newer(ledger->settings_file, ini))
        settings_warn_of_strays(ini);
    take_warnings(ledger, ini);
}

static void load_history(Profile *profile)
{
    Ledger *ledger = profile->ledger;
    g_autofree char *path = data_path("history.ini");
    ledger->history_file = ini_file_new(path, HISTORY_VERSION, profile->saver);
    g_autoptr(Ini) ini = ini_file_load(ledger->history_file);
    profile->recent_seeds = history_read_seeds(ini);
    for (Action action = 0; action < ACTION_COUNT; action++)
        profile->learnt[action] = ledger->learnt[action] = history_read_learnt(ini, action);
    take_warnings(ledger, ini);
}

Profile *profile_load(void)
{
    Profile *profile = profile_new(true);
    load_settings(profile);
    load_history(profile);
    return profile;
}

void profile_free(Profile *profile)
{
    Ledger *ledger = profile->ledger;
    profile_save(profile);
    g_clear_pointer(&ledger->settings_file, ini_file_free);
    g_clear_pointer(&ledger->history_file, ini_file_free);
    records_free(profile->records);
    g_queue_clear_full(&ledger->warnings, g_free);
    g_free(ledger);
    saver_free(profile->saver);
    arrfree(profile->recent_seeds);
    g_free(profile);
}

void profile_override(Profile *profile, Setting setting, int value)
{
    assert(value >= SETTINGS[setting].least && value <= SETTINGS[setting].most);
    profile->settings.values[setting] = profile->ledger->seen.values[setting] = value;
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

static void save_settings(Ledger *ledger, const Settings *settings)
{
    if (memcmp(settings, &ledger->seen, sizeof *settings) == 0)
        return;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (settings->values[setting] != ledger->seen.values[setting])
            ledger->chosen.values[setting] = settings->values[setting];
    ledger->chosen.bindings = settings->bindings;
    SettingsChange change = {ledger->seen, *settings, ledger->chosen};
    ini_file_edit(ledger->settings_file, edit_settings, &change, sizeof change);
    ledger->seen = *settings;
}

static void edit_hint(Ini *ini, const void *data)
{
    const HintChange *change = data;
    history_write_learnt(ini, change->action, change->learnt);
}

static void save_hints(Ledger *ledger, const bool learnt[ACTION_COUNT])
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (learnt[action] == ledger->learnt[action])
            continue;
        HintChange change = {action, learnt[action]};
        ini_file_edit(ledger->history_file, edit_hint, &change, sizeof change);
        ledger->learnt[action] = learnt[action];
    }
}

void profile_save(Profile *profile)
{
    if (profile->ledger->settings_file)
        save_settings(profile->ledger, &profile->settings);
    if (profile->ledger->history_file)
        save_hints(profile->ledger, profile->learnt);
}

static void edit_seeds(Ini *ini, const void *seed)
{
    history_write_visit(ini, *(const uint64_t *)seed);
}

void profile_visit(Profile *profile, uint64_t seed)
{
    history_promote(&profile->recent_seeds, seed);
    if (profile->ledger->history_file)
        ini_file_edit(profile->ledger->history_file, edit_seeds, &seed, sizeof seed);
}

void profile_add_notice(Profile *profile, const char *notice)
{
    g_queue_push_tail(&profile->ledger->warnings, g_strdup(notice));
}

char *profile_take_notice(Profile *profile)
{
    char *warning = g_queue_pop_head(&profile->ledger->warnings);
    return warning ? warning : saver_take_notice(profile->saver);
}
