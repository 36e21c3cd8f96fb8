#include "screens/shell/shell.h"

#include "core/list.h"
#include "input/hotkeys.h"
#include "store/file.h"
#include "vehicle/paints.h"

const SpeedUnit SPEED_UNITS[] = {
    [UNITS_KMH] = {.name = "km/h", .per_metre_a_second = 3.6},
    [UNITS_MPH] = {.name = "mph", .per_metre_a_second = 3600 / 1609.344},
};

static void offer_last_drive(Shell *shell)
{
    const Venue **venues = logbook_venues(shell->profile->logbook);
    list_each (venue, venues)
        if ((*venue)->key.kind != VENUE_CIRCUITS && shell->last_drive.visit.time == 0)
            shell_offer_drive(shell, *venue);
    arrfree(venues);
}

Shell *shell_new(ScreenOpener *const openers[SCREEN_COUNT], Profile *profile, Size size,
                 Clipboard clipboard)
{
    Shell *shell = g_new(Shell, 1);
    *shell = (Shell){
        .profile = profile,
        .size = size,
        .frame_stats.renderer = "",
        .traffic = 1,
        .race_setup.def = RACE_DEF_DEFAULT,
        .openers = openers,
        .queued_action = ACTION_COUNT,
        .announced = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .offered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .ui = ui_new(clipboard),
        .scratch_overlay.font = font_new(false),
    };
    for (Action action = 0; action < ACTION_COUNT; action++)
        shell->hint_opacities[action] = !profile->learnt[action];
    shell->medals_shown.announcement = shell->medals_shown.results = shell->medals_shown.garage =
        logbook_medals(profile->logbook);
    offer_last_drive(shell);
    return shell;
}

static void close_all(Shell *shell)
{
    list_each (screen, shell->screens)
        (*screen)->closed = true;
}

void shell_free(Shell *shell)
{
    close_all(shell);
    shell_free_closed(shell);
    arrfree(shell->screens);
    arrfree(shell->sound.cars);
    arrfree(shell->sound.cues);
    world_def_free(&shell->world);
    ui_free(&shell->ui);
    font_free(shell->scratch_overlay.font);
    notices_free(&shell->notices);
    announcement_clear(&shell->announcement);
    g_hash_table_unref(shell->announced);
    g_hash_table_unref(shell->offered);
    g_free(shell);
}

void shell_open(Shell *shell, ScreenId id, const ScreenArgs *args)
{
    shell->openers[id](shell, args);
}

void shell_push(Shell *shell, Screen *screen)
{
    screen->shell = shell;
    screen->closed = screen->suspend_on_close = false;
    screen->focus = FOCUS_NOWHERE;
    arrput(shell->screens, screen);
}

void shell_replace(Shell *shell, Screen *level)
{
    close_all(shell);
    shell_push(shell, level);
}

void shell_close_menus(Shell *shell)
{
    for (ptrdiff_t i = arrlen(shell->screens) - 1; !shell->screens[i]->kind->draw; i--)
        shell->screens[i]->closed = true;
}

void shell_free_closed(Shell *shell)
{
    for (size_t i = arrlenu(shell->screens); i-- > 0;) {
        Screen *screen = shell->screens[i];
        if (!screen->closed)
            continue;
        if (shell->ui_owner == screen)
            shell->ui_owner = NULL;
        if (screen->suspend_on_close) {
            screen_free(shell->screens[i - 1]->suspended);
            shell->screens[i - 1]->suspended = screen;
        } else {
            screen_free(screen);
        }
        arrdel(shell->screens, i);
    }
}

Screen *shell_top(const Shell *shell)
{
    return arrlast(shell->screens);
}

Screen *shell_level(const Shell *shell)
{
    Screen *const *screen = &arrlast(shell->screens);
    while (!(*screen)->kind->draw)
        screen--;
    return *screen;
}

const Input *shell_input_for(Shell *shell, const Screen *screen, const Input *input)
{
    if (!screen->help)
        return input;
    hotkeys_translate(&shell->hotkey_input, input, screen->commands);
    return &shell->hotkey_input;
}

void shell_notify(Shell *shell, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *bytes = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *text = g_utf8_make_valid(bytes, -1); // it may hold a file name
    notices_add(&shell->notices, text);
}

void shell_report_file_error(Shell *shell, const char *path, const GError *error)
{
    g_autofree char *notice = file_notice(path, error);
    notices_add(&shell->notices, notice);
    shell_play_cue(shell, CUE_REFUSE);
}

void shell_offer_drive(Shell *shell, const Venue *venue)
{
    shell->last_drive = venue ? (Venue){venue->key, venue->visit} : (Venue){0};
}

void shell_acknowledge_unlocks(Shell *shell)
{
    shell->medals_shown.results = logbook_medals(shell->profile->logbook);
}

void shell_play_cue(Shell *shell, CueKind kind)
{
    arrput(shell->sound.cues, (Cue){.kind = kind});
}

int shell_setting(const Shell *shell, Setting setting)
{
    return shell->profile->settings.values[setting];
}

double shell_setting_factor(const Shell *shell, Setting setting)
{
    return shell_setting(shell, setting) / 100.0;
}

SpeedUnit shell_speed_unit(const Shell *shell)
{
    return SPEED_UNITS[shell_setting(shell, SETTING_UNITS)];
}

WeatherKind shell_weather(const Shell *shell)
{
    bool is_barred =
        shell->weather == WEATHER_CHANGING && !shell_setting(shell, SETTING_CHANGING_WEATHER);
    return is_barred ? WEATHER_CLEAR : shell->weather;
}

bool shell_fixes_weather(const Shell *shell)
{
    return shell->weather != WEATHER_CHANGING &&
           (shell->has_weather || shell->weather != WEATHER_CLEAR);
}

VehicleChoice shell_own_vehicle(const Shell *shell)
{
    return shell_painted(shell, GARAGE[shell_setting(shell, SETTING_VEHICLE)]);
}

VehicleChoice shell_vehicle(const Shell *shell)
{
    list_each (screen, shell->screens)
        if ((*screen)->lends_vehicle && !(*screen)->closed)
            return shell_painted(shell, (*screen)->lent_vehicle);
    return shell_own_vehicle(shell);
}

VehicleChoice shell_painted(const Shell *shell, VehicleKind kind)
{
    int paint = shell_setting(shell, SETTING_PAINT);
    return (VehicleChoice){kind,
                           paint == PAINT_FACTORY ? VEHICLES[kind].colour : PAINT_COLOURS[paint]};
}

Painter shell_painter(const Shell *shell, Overlay *overlay, Size picture)
{
    return painter_new(overlay, picture, shell_setting_factor(shell, SETTING_INTERFACE_SCALE));
}
