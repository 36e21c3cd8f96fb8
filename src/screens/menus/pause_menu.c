// The pause menu, from which every other page opens.
#include "core/text.h"
#include "profile/unlocks.h"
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
    Screen *level = shell_level(shell);
    bool may_change = level->has_climate && shell_setting(shell, SETTING_CHANGING_WEATHER);
    WeatherKind shown = may_change ? *level->weather : *level->weather % WEATHER_COUNT;
    if (!level->has_climate && !shell_fixes_weather(shell)) {
        Weather implied = level->kind->view_params(level, 1).weather;
        shown = weather_kind(&implied);
    }
    if (ui_item(ui, cut_top(area, ROW), TEXT_STRONG, "Weather", WEATHER_TITLES[shown])) {
        *level->weather = (shown + 1) % (WEATHER_COUNT + may_change);
        shell->has_weather = true;
    }
}

// The entries of the side panel that depend on the moment.
typedef struct {
    int event_commands;
    bool continues, is_driving, has_weather, has_record;
} SideEntries;

static SideEntries side_entries(const Shell *shell)
{
    const Screen *level = shell_level(shell);
    SideEntries entries = {
        .continues = shell->last_drive.visit.time > 0,
        .is_driving = level->recorder != NULL,
        .has_weather = level->weather && !level->is_plan,
        .has_record = level->kind->make_challenge && level->kind->make_challenge(level, NULL),
    };
    for (int i = 0; i < MAX_EVENT_COMMANDS; i++)
        entries.event_commands += level->event_commands[i].label != NULL;
    return entries;
}

static double side_height(SideEntries entries)
{
    int rows = 2 + entries.event_commands + entries.continues + entries.has_weather,
        commands = 1 + 2 * entries.is_driving + entries.has_record,
        separators = 1 + (entries.event_commands > 0 || entries.continues);
    return rows * (ROW + UI_GAP) + commands * (COMMAND_ROW + UI_GAP) + separators * (1 + UI_GAP) -
           UI_GAP;
}

// What the player most likely paused for.
static void timely_entries(Shell *shell, Ui *ui, ScreenRect *area, SideEntries entries)
{
    for (int i = 0; i < entries.event_commands; i++) {
        MenuCommand command = shell_level(shell)->event_commands[i];
        if (ui_item(ui, cut_top(area, ROW), TEXT_STRONG, command.label,
                    input_label(ui->input, command.action))) {
            shell->queued_action = command.action;
            shell_close_menus(shell);
        }
    }
    if (entries.continues &&
        ui_item(ui, cut_top(area, ROW), TEXT_STRONG, "Continue", shell->last_drive.visit.title))
        shell_open(shell, SCREEN_VENUE, &(ScreenArgs){.venue.venue = &shell->last_drive});
    if (entries.event_commands > 0 || entries.continues)
        separator(ui, area);
}

static void garage_entry(Shell *shell, Ui *ui, ScreenRect row)
{
    g_autofree char *news = unlocks_since(shell->profile->logbook, shell->medals_shown.garage);
    if (ui_item(ui, row, TEXT_STRONG, "Garage",
                news ? "" : VEHICLES[shell_own_vehicle(shell).kind].title))
        shell_open(shell, SCREEN_GARAGE, NULL);
    if (!news)
        return;
    ScreenRect badge = area_inset(cut_right(&row, 8 * UI_GRID), UI_GRID, UI_GRID);
    paint_panel(&ui->painter, badge, UI_RADIUS, colour_hex(MEDAL_COLOURS[MEDAL_GOLD]));
    paint_label(&ui->painter, badge, ALIGN_CENTRE, TEXT_KEY, UI_DARK_INK, "NEW");
}

// To the right of the first panel. `menu` is the area inside that.
static void side_panel(Shell *shell, Ui *ui, ScreenRect menu)
{
    SideEntries entries = side_entries(shell);
    ScreenRect area = page_side_panel(ui, menu, WIDTH, side_height(entries));
    timely_entries(shell, ui, &area, entries);
    garage_entry(shell, ui, cut_top(&area, ROW));
    if (entries.is_driving) {
        command_entry(shell, ui, &area, ACTION_INSTANT_REPLAY);
        command_entry(shell, ui, &area, ACTION_NEXT_VIEW);
    }
    if (entries.has_weather)
        weather_entry(shell, ui, &area);
    separator(ui, &area);
    int medals = logbook_medals(shell->profile->logbook);
    g_autofree char *tally = g_strdup_printf("%d medal%s", medals, text_plural(medals));
    if (ui_item(ui, cut_top(&area, ROW), TEXT_STRONG, "Logbook", tally))
        shell_open(shell, SCREEN_LOGBOOK, NULL);
    if (entries.has_record &&
        ui_item(ui, cut_top(&area, COMMAND_ROW), TEXT_BODY, "Challenge a friend", ""))
        shell_open(shell, SCREEN_CHALLENGE_SAVING, NULL);
    if (ui_item(ui, cut_top(&area, COMMAND_ROW), TEXT_BODY, "Open a challenge", ""))
        shell_open(shell, SCREEN_CHALLENGE_CHOICE, NULL);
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
    painter_fit(&ui->painter, 2 * WIDTH + 6 * UI_GRID, HEIGHT);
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
    side_panel(shell, ui, menu);
}

void pause_menu_open(Shell *shell, G_GNUC_UNUSED const ScreenArgs *args)
{
    static const ScreenKind KIND = {.name = "menu", .widgets = widgets};
    shell_push(shell, screen_new(&KIND, sizeof(Screen)));
}
