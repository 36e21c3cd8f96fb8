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
static void side_panel(Shell *shell, Ui *ui, ScreenRect page)
{
    const int rows = GENERAL_SETTING_COUNT - FIRST_COMFORT_SETTING;
    ScreenRect area = page_side_panel(
        ui, page, COMFORT_WIDTH, 2 * (3 * UI_GRID + UI_GAP) + rows * (UI_ROW + UI_GAP) - UI_GAP);
    page_section(ui, &area, "COMFORT");
    for (Setting setting = FIRST_COMFORT_SETTING; setting < GENERAL_SETTING_COUNT; setting++) {
        if (setting == SETTING_KEEP_LEFT)
            page_section(ui, &area, "ACCIDENTS");
        page_setting(shell, ui, cut_top(&area, UI_ROW), setting);
    }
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
        page_setting(screen->shell, ui, cut_top(&area, UI_ROW - 2), setting);
    }
    page_end(screen, ui, footer);
    self->waiting_for_claim |=
        ui_button(ui, cut_right(&footer, RESET_WIDTH), "Restore defaults", BUTTON_PLAIN);
    side_panel(screen->shell, ui, page);
    if (self->waiting_for_claim)
        ask_to_restore(self, ui, settings);
}

void settings_page_open(Shell *shell, G_GNUC_UNUSED const ScreenArgs *args)
{
    static const ScreenKind KIND = {.name = "settings", .widgets = widgets};
    shell_push(shell, screen_new(&KIND, sizeof(SettingsPage)));
}
