// The Settings page: a row for each entry of SETTINGS.
#include <string.h>

#include "screens/menus/menus.h"
#include "screens/shared/page.h"
#include "ui/popups.h"

#define RESET_WIDTH (18 * UI_GRID)
#define COMFORT_WIDTH (30 * UI_GRID)
#define FIRST_COMFORT_SETTING SETTING_SPEED_EFFECTS
#define SECTION_GAP (1.5 * UI_GRID)

typedef struct {
    Screen screen;
    bool waiting_for_claim; // whether to restore the defaults
} SettingsPage;

static void setting_row(Ui *ui, ScreenRect row, const SettingSpec *spec, int *value)
{
    bool on = *value;
    double number = *value;
    Range range = {.min = spec->min, .max = spec->max, .step = spec->step, .unit = spec->unit};
    if (spec->kind == SETTING_TOGGLE && ui_toggle(ui, row, spec->title, &on))
        *value = on;
    if (spec->kind == SETTING_CHOICE)
        ui_choice(ui, row, spec->title, value, spec->titles, spec->max + 1);
    if (spec->kind == SETTING_NUMBER && ui_slider(ui, row, spec->title, &number, range))
        *value = (int)number;
    ui_tooltip(ui, spec->help);
}

static void ask_to_restore(SettingsPage *self, Ui *ui, Settings *settings)
{
    int answer =
        ui_dialog(ui, "Restore the default settings?", "Your keys and your car stay as they are.",
                  (const char *const[]){"Restore", "Cancel"}, 2);
    if (answer == 0)
        memcpy(settings->values, settings_default().values,
               SETTING_VEHICLE * sizeof *settings->values);
    self->waiting_for_claim = answer == POPUP_OPEN;
}

// A second panel, to the right of the first. `page` is the area inside that.
static void comfort_panel(Ui *ui, ScreenRect page, Settings *settings)
{
    const int rows = GENERAL_SETTING_COUNT - FIRST_COMFORT_SETTING;
    ScreenRect area = page_side_panel(ui, page, COMFORT_WIDTH,
                                      3 * UI_GRID + UI_GAP + rows * (UI_ROW + UI_GAP) - UI_GAP);
    page_section(ui, &area, "COMFORT");
    for (Setting setting = FIRST_COMFORT_SETTING; setting < GENERAL_SETTING_COUNT; setting++)
        setting_row(ui, cut_top(&area, UI_ROW), &SETTINGS[setting], &settings->values[setting]);
}

static void widgets(Screen *screen, Ui *ui)
{
    SettingsPage *self = (SettingsPage *)screen;
    Settings *settings = &screen->shell->profile->settings;
    painter_fit(&ui->painter, PAGE_WIDTH + COMFORT_WIDTH + 5 * UI_GRID, UI_PAGE_HEIGHT);
    ScreenRect area = page_begin(ui, "Settings", PAGE_WIDTH), page = area;
    ScreenRect footer = cut_bottom(&area, UI_ROW);
    for (Setting setting = 0; setting < FIRST_COMFORT_SETTING; setting++) {
        const SettingSpec *spec = &SETTINGS[setting];
        if (setting > 0 && !g_str_equal(spec->section, spec[-1].section))
            cut_top(&area, SECTION_GAP - UI_GAP);
        setting_row(ui, cut_top(&area, UI_ROW - 2), spec, &settings->values[setting]);
    }
    page_end(screen, ui, footer);
    self->waiting_for_claim |=
        ui_button(ui, cut_right(&footer, RESET_WIDTH), "Restore defaults", BUTTON_PLAIN);
    comfort_panel(ui, page, settings);
    if (self->waiting_for_claim)
        ask_to_restore(self, ui, settings);
}

void settings_page_open(Shell *shell, G_GNUC_UNUSED const ScreenArgs *args)
{
    static const ScreenKind KIND = {.name = "settings", .widgets = widgets};
    shell_push(shell, screen_new(&KIND, sizeof(SettingsPage)));
}
