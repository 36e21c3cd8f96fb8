// The pause menu, from which every other page opens.
#include "screens/editing/save_prompt.h"
#include "screens/menus/menus.h"
#include "screens/shared/page.h"

#define WIDTH (38 * UI_GRID)
#define HEIGHT (79 * UI_GRID) // with every entry that a level may add
#define ROW (4.25 * UI_GRID)
#define COMMAND_ROW (3.25 * UI_GRID)

static bool entry(Ui *ui, ScreenRect *area, const char *label)
{
    return ui_item(ui, cut_top(area, ROW), TEXT_STRONG, label, "");
}

// An entry that shows its shortcut key, and responds to it.
static bool keyed_entry(Ui *ui, ScreenRect *area, const char *label, Action action)
{
    return ui_item(ui, cut_top(area, ROW), TEXT_STRONG, label, input_label(ui->input, action)) ||
           ui_shortcut(ui, action);
}

static void separator(const Ui *ui, ScreenRect *area)
{
    paint_panel(&ui->painter, area_inset(cut_top(area, 1), UI_GRID, 0), 0, UI_CONTROL);
}

static void command_entry(Shell *shell, Ui *ui, ScreenRect *area, Action action)
{
    if (ui_item(ui, cut_top(area, COMMAND_ROW), TEXT_BODY, action_title(action),
                input_label(ui->input, action)) ||
        ui_shortcut(ui, action)) {
        shell->queued_action = action;
        shell_close_menus(shell);
    }
}

// Each press chooses the next.
static void weather_entry(Shell *shell, Ui *ui, ScreenRect *area)
{
    const Screen *level = shell_level(shell);
    bool may_change = level->has_climate && shell_setting(shell, SETTING_CHANGING_WEATHER);
    WeatherKind shown = may_change ? *level->weather : *level->weather % WEATHER_COUNT;
    if (ui_item(ui, cut_top(area, ROW), TEXT_STRONG, "Weather", WEATHER_TITLES[shown]))
        *level->weather = (shown + 1) % (WEATHER_COUNT + may_change);
}

// A second panel, to the right of the first. `menu` is the area inside that.
static void car_panel(Shell *shell, Ui *ui, ScreenRect menu)
{
    bool is_driving = shell_level(shell)->recorder != NULL;
    bool has_weather = shell_level(shell)->weather && !shell_level(shell)->is_plan;
    ScreenRect area = page_side_panel(ui, menu, WIDTH - 4 * UI_GRID,
                                      ROW + is_driving * 2 * (COMMAND_ROW + UI_GAP) +
                                          has_weather * (ROW + UI_GAP));
    if (ui_item(ui, cut_top(&area, ROW), TEXT_STRONG, "Garage",
                VEHICLES[shell_vehicle(shell).kind].title))
        shell_open(shell, SCREEN_GARAGE, NULL);
    if (is_driving) {
        command_entry(shell, ui, &area, ACTION_INSTANT_REPLAY);
        command_entry(shell, ui, &area, ACTION_NEXT_VIEW);
    }
    if (has_weather)
        weather_entry(shell, ui, &area);
}

static void level_commands(Shell *shell, Ui *ui, ScreenRect *area)
{
    const Action *command = shell_level(shell)->commands;
    if (!command)
        return;
    separator(ui, area);
    for (; *command != ACTION_COUNT; command++)
        command_entry(shell, ui, area, *command);
    separator(ui, area);
}

static void widgets(Screen *screen, Ui *ui)
{
    Shell *shell = screen->shell;
    painter_fit(&ui->painter, 2 * WIDTH + 2 * UI_GRID, HEIGHT);
    ScreenRect area = page_begin(ui, "Warren", WIDTH);
    g_autofree char *status = g_strdup_printf("Paused  ·  %s", shell_level(shell)->title);
    ScreenRect line = area_inset(cut_top(&area, 3.5 * UI_GRID), UI_GRID, 0);
    line.y -= UI_GRID;
    paint_label(&ui->painter, line, ALIGN_LEFT, TEXT_BOLD, UI_ACCENT, status);

    ScreenRect menu = area;
    if (keyed_entry(ui, &area, "Resume", ACTION_MENU) || ui_take_nav(ui, NAV_BACK))
        screen->closed = true;
    if (entry(ui, &area, "City"))
        shell_open(shell, SCREEN_CITY_PAGE, NULL);
    if (entry(ui, &area, "Race"))
        shell_open(shell, SCREEN_RACE_PAGE, NULL);
    if (entry(ui, &area, "Accidents"))
        shell_open(shell, SCREEN_ACCIDENT_PAGE, NULL);
    if (!shell_level(shell)->is_plan && keyed_entry(ui, &area, "Photo mode", ACTION_PHOTO)) {
        shell_close_menus(shell);
        shell_open(shell, SCREEN_PHOTO, NULL);
    }
    if (entry(ui, &area, "Settings"))
        shell_open(shell, SCREEN_SETTINGS_PAGE, NULL);
    if (entry(ui, &area, "Controls"))
        shell_open(shell, SCREEN_CONTROLS_PAGE, NULL);
    if (keyed_entry(ui, &area, "Help", ACTION_HELP))
        shell_open(shell, SCREEN_HELP, NULL);
    level_commands(shell, ui, &area);
    if (entry(ui, &area, "Quit"))
        save_prompt_before_quitting(shell);
    car_panel(shell, ui, menu);
}

void pause_menu_open(Shell *shell, G_GNUC_UNUSED const ScreenArgs *args)
{
    static const ScreenKind KIND = {.name = "menu", .widgets = widgets};
    shell_push(shell, screen_new(&KIND, sizeof(Screen)));
}
