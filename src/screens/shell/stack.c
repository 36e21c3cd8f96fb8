#include "screens/shell/stack.h"

#include <string.h>

#include "core/list.h"
#include "profile/unlocks.h"
#include "screens/shell/level_files.h"
#include "ui/navigation.h"
#include "ui/pass.h"

#define HINT_FADE 1.2      // seconds
#define MAX_DEVICE_NAME 60 // characters

static void run_widgets(Shell *shell, UiPass pass, Painter painter, const Input *input)
{
    Screen *top = shell_top(shell);
    Ui *ui = &shell->ui;
    ui_begin(ui, pass, painter, shell_input_for(shell, top, input));
    if (top->kind->widgets)
        top->kind->widgets(top, ui);
    ui_end(ui);
    if (ui->refused || ui->confirmed || ui->ticked)
        shell_play_cue(shell, ui->refused ? CUE_REFUSE : ui->confirmed ? CUE_CONFIRM : CUE_TICK);
}

// First-time hints fade once their keys have been used.
static void learn_pressed_actions(Shell *shell, const Input *input)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        shell->profile->learnt[action] |= input_pressed(input, action);
}

static void fade_hints(Shell *shell)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        shell->hint_opacities[action] = approach(shell->hint_opacities[action],
                                                 !shell->profile->learnt[action], TICK / HINT_FADE);
}

// Many who have never driven try the arrows first.
static void explain_arrows(Shell *shell, const Input *input)
{
    bool tried = false;
    for (Key key = KEY_UP; key <= KEY_RIGHT; key++)
        tried |= input->pressed[key] && !bindings_use(&input->bindings, GROUP_DRIVING, key);
    if (tried && !shell->profile->learnt[ACTION_FORWARD])
        shell_notify(
            shell,
            "Drive with %s %s %s %s, or choose Esc, Controls, Arrows drive. %s resets the view",
            input_label(input, ACTION_FORWARD), input_label(input, ACTION_LEFT),
            input_label(input, ACTION_BACK), input_label(input, ACTION_RIGHT),
            input_label(input, ACTION_DISTANCE_RESET));
}

static bool is_driving(const Shell *shell)
{
    return shell_top(shell)->action_groups & 1U << GROUP_DRIVING;
}

static void announce_joystick(Shell *shell, const Joystick *joystick, bool set_up_is_open)
{
    g_autofree char *whole = g_utf8_make_valid(joystick->name, -1);
    g_autofree char *name =
        g_utf8_substring(whole, 0, MIN(g_utf8_strlen(whole, -1), MAX_DEVICE_NAME));
    shell_notify(shell, "“%s” needs setting up%s", name,
                 set_up_is_open ? "" : ": Esc, Controls, Devices");
}

// Each unknown model is announced once in a run. One of its buttons also opens the set-up once, but
// not over other work, nor while a pad is in use: it may be that same pad under another driver.
static void notice_unknown_joysticks(Shell *shell, const Input *input)
{
    for (int slot = 0; slot < MAX_JOYSTICKS; slot++) {
        const Joystick *joystick = &input->joysticks[slot];
        if (!joystick->name || joystick->is_known ||
            !(joystick->was_pressed || joystick->was_pushed) ||
            joystick_mapping(input->bindings.mappings, joystick))
            continue;
        bool opens = joystick->just_pressed && is_driving(shell) && !input->pad_active &&
                     g_hash_table_add(shell->offered, g_strdup(joystick->id));
        if (opens)
            shell_open(shell, SCREEN_JOYSTICK_SETUP, NULL);
        if (g_hash_table_add(shell->announced, g_strdup(joystick->id)) && !input->pads_muted)
            announce_joystick(shell, joystick, opens);
    }
}

static void handle_global_keys(Shell *shell, const Input *input)
{
    shell->profile->settings.values[SETTING_FULLSCREEN] ^= input_pressed(input, ACTION_FULLSCREEN);
    shell->shows_frame_stats ^= input_pressed(input, ACTION_FRAME_STATS);
    shell->wants_screenshot |= input_pressed(input, ACTION_SCREENSHOT);
}

// Opens the screen that a key asks for, and returns whether there was one. Esc opens the menu
// however it is bound.
static bool open_screen_for_key(Shell *shell, const Input *input, bool widgets_have_keys)
{
    Screen *top = shell_top(shell);
    if (input->pressed[KEY_ESCAPE] ? !widgets_have_keys : input_pressed(input, ACTION_MENU))
        shell_open(shell, SCREEN_PAUSE_MENU, NULL);
    else if (input_pressed(input, ACTION_HELP))
        shell_open(shell, SCREEN_HELP, NULL);
    else if (input_pressed(input, ACTION_REPLAY) && top->kind->replay)
        top->kind->replay(top);
    else if (input_pressed(input, ACTION_INSTANT_REPLAY) && top->recorder)
        shell_open(shell, SCREEN_INSTANT_REPLAY, NULL);
    else if (input_pressed(input, ACTION_PHOTO) && !top->is_plan)
        shell_open(shell, SCREEN_PHOTO, NULL);
    return shell_top(shell) != top;
}

static void tick_top(Shell *shell, const Input *input)
{
    Screen *top = shell_top(shell);
    bool grabbed = shell->ui.grabs_keys, widgets_have_keys = ui_wants_keyboard(&shell->ui);
    bool input_blocked = grabbed || shell->ui.focus.top_layer > 0; // by a text field or a dialog
    run_widgets(shell, PASS_INPUT, shell_painter(shell, &shell->scratch_overlay, shell->size),
                input);
    if (!grabbed && !(widgets_have_keys && navigation_command(input, shell->ui.age) != NAV_NONE))
        handle_global_keys(shell, input);
    if (input->dropped && !top->handles_drops &&
        !(top->kind->import_file && top->kind->import_file(top, input->dropped, false)))
        level_open_dropped(shell, input->dropped);
    if (top->closed || top != shell_top(shell))
        return;

    if (top->kind->draw && !grabbed) {
        learn_pressed_actions(shell, input);
        if (is_driving(shell) && !widgets_have_keys)
            explain_arrows(shell, input);
        if (open_screen_for_key(shell, input, widgets_have_keys))
            return;
    }
    if (top->kind->tick)
        top->kind->tick(top, input_blocked ? &(Input){.pointer = input->pointer} : shell->ui.input);
}

static void pause_for_unplugged_pad(Shell *shell)
{
    shell_notify(shell, "The gamepad was unplugged");
    if (shell_top(shell) == shell_level(shell))
        shell_open(shell, SCREEN_PAUSE_MENU, NULL);
}

static void announce_unlocks(Shell *shell)
{
    const Logbook *logbook = shell->profile->logbook;
    if (shell->medals_shown.announcement == logbook_medals(logbook))
        return;
    g_autofree char *titles = unlocks_since(logbook, shell->medals_shown.announcement);
    shell->medals_shown.announcement = logbook_medals(logbook);
    if (titles)
        announcement_show(&shell->announcement, g_strconcat("Unlocked: ", titles, NULL), "Garage");
}

void stack_layout_widgets(Shell *shell, const Input *input)
{
    shell_free_closed(shell);
    if (shell->ui_owner != shell_top(shell)) {
        if (shell->ui_owner)
            shell->ui_owner->focus = shell->ui.focus;
        shell->ui_owner = shell_top(shell);
        ui_restart(&shell->ui, shell->ui_owner->focus);
    }
    font_trim_atlas(shell->scratch_overlay.font);
    run_widgets(shell, PASS_LAYOUT, shell_painter(shell, &shell->scratch_overlay, shell->size),
                input);
}

void stack_tick(Shell *shell, Input *input)
{
    if (shell->ui_owner != shell_top(shell)) // the application has pushed one
        stack_layout_widgets(shell, input);
    if (shell->queued_action < ACTION_COUNT)
        input->menu_pressed[shell->queued_action] = true;
    shell->queued_action = ACTION_COUNT;
    if (shell->was_using_pad && !input->pad_active)
        pause_for_unplugged_pad(shell);
    else if (!shell->paused)
        tick_top(shell, input);
    if (!shell->paused && !shell_top(shell)->closed)
        notice_unknown_joysticks(shell, input);
    if (shell->ui_owner->closed || shell->ui_owner != shell_top(shell))
        input_release_pressed(input); // the button that resumes must not also boost
    stack_layout_widgets(shell, input);

    input_set_bindings(input, &shell->profile->settings.bindings);
    input->dead_zone = shell_setting_factor(shell, SETTING_DEAD_ZONE);
    input->pads_muted = shell_top(shell)->mutes_pads;
    shell->was_using_pad = input->device == DEVICE_PAD;
    fade_hints(shell);
    notices_tick(&shell->notices);
    announce_unlocks(shell);
    if (!shell->paused)
        announcement_tick(&shell->announcement);
    shell->ticks++;
}

static ViewParams top_view_params(Shell *shell, double blend)
{
    Screen **screen = &arrlast(shell->screens);
    while (!(*screen)->kind->view_params)
        screen--;
    return (*screen)->kind->view_params(*screen, *screen == shell_top(shell) ? blend : 1);
}

static void paint_frame_stats(const Painter *painter, const FrameStats *frame_stats,
                              const Frame *frame)
{
    g_autofree char *median = g_strdup_printf("%.1f ms", frame_stats->median_ms);
    g_autofree char *p99 = g_strdup_printf("%.1f ms", frame_stats->p99_ms);
    g_autofree char *triangles = g_strdup_printf("%d", frame_stats->triangles);
    g_autofree char *draw_calls = g_strdup_printf("%d", frame_stats->draw_calls);
    g_autofree char *scale = g_strdup_printf("%.0f%%", 100.0 * frame->scene_width / frame->width);
    const char *const rows[][2] = {
        {"Median frame", median},
        {"99th percentile", p99},
        {"Triangles", triangles},
        {"Draw calls", draw_calls},
        {"Quality", quality_name(frame->quality)},
        {"Render scale", scale},
    };
    hud_table(painter, frame_stats->renderer, rows, G_N_ELEMENTS(rows));
}

void stack_draw(Shell *shell, const Input *input, double blend, Frame *frame)
{
    Screen *top = shell_top(shell), *level = shell_level(shell);
    if (top->kind->draw_backdrop)
        top->kind->draw_backdrop(top, blend, frame);
    else
        level->kind->draw(level, top_view_params(shell, blend), top == level ? blend : 1, frame);

    Painter painter = shell_painter(shell, &frame->overlay, (Size){frame->width, frame->height});
    hud_credit(&painter, painter_area(&painter), top->kind->draw_backdrop ? NULL : level->credit);
    if (top->kind->hud)
        top->kind->hud(top, &painter, shell_input_for(shell, top, input));
    run_widgets(shell, PASS_PAINT, painter, input);
    if (shell->taking_screenshot)
        return;
    if (shell->shows_frame_stats)
        paint_frame_stats(&painter, &shell->frame_stats, frame);
    if (shell->paused && top == level)
        hud_banner(&painter, "Paused", "The game goes on when you come back");
    if (top == level && shell->ui.focus.top_layer == 0)
        announcement_paint(&shell->announcement, &painter, input);
    notices_paint(&shell->notices, &painter, shell->ui.panels);
}

void stack_draw_scene(Shell *shell, Screen *level, Frame *frame)
{
    level->kind->draw(level, level->kind->view_params(level, 1), 1, frame);
    Painter painter = shell_painter(shell, &frame->overlay, (Size){frame->width, frame->height});
    hud_credit(&painter, painter_area(&painter), level->credit);
}

void stack_update_sound(Shell *shell)
{
    Soundscape *sound = &shell->sound;
    Viewpoint ear = top_view_params(shell, 1).viewpoint;
    sound->listener = ear.pose;
    sound->listener_height = ear.height;
    sound->listener_velocity = (Vec2){0};
    sound->ambience = (Ambience){0};
    sound->volume = shell_setting_factor(shell, SETTING_VOLUME);
    list_clear(sound->cars);
    const Screen *top = shell_top(shell);
    if (top->kind->update_sound && !shell->paused)
        top->kind->update_sound(top, sound);
}

static json_t *describe_settings(const Shell *shell)
{
    json_t *settings = json_object();
    for (Setting setting = 0; setting < GENERAL_SETTING_COUNT; setting++) {
        const SettingSpec *spec = &SETTINGS[setting];
        int value = shell_setting(shell, setting);
        json_object_set_new(settings, spec->key,
                            spec->names ? json_string(spec->names[value]) : json_integer(value));
    }
    return settings;
}

// A map has none of its own, and gives that of the level beneath it.
static WeatherKind shown_weather(Shell *shell)
{
    Screen **screen = &arrlast(shell->screens);
    while (screen > shell->screens &&
           (!(*screen)->kind->view_params || ((*screen)->is_plan && !(*screen)->document)))
        screen--;
    if (!(*screen)->kind->view_params)
        return WEATHER_CLEAR;
    Weather weather = (*screen)->kind->view_params(*screen, 1).weather;
    return weather_kind(&weather);
}

json_t *stack_describe(Shell *shell)
{
    const Screen *level = shell_level(shell);
    const PlacedWidget *focused = ui_focused(&shell->ui);
    json_t *notices = json_array();
    list_each (notice, shell->notices.items)
        json_array_append_new(notices, json_string(notice->text));
    json_t *state = level->kind->describe(level);
    json_object_set_new(state, "weather", json_string(WEATHER_NAMES[shown_weather(shell)]));
    json_object_update_new(state, json_pack("{s:s, s:s?, s:o, s:o, s:b}", "screen",
                                            shell_top(shell)->kind->name, "focus",
                                            focused ? focused->name : NULL, "notices", notices,
                                            "settings", describe_settings(shell), "added_rows",
                                            shell_setting(shell, SETTING_ADDED_ROWS)));
    json_object_update_new(state, json_pack("{s:i, s:s?}", "medals",
                                            logbook_medals(shell->profile->logbook), "announcement",
                                            shell->announcement.text));
    return state;
}
