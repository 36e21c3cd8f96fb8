#include "screens/shared/page.h"

#define EDGE (2 * UI_GRID)
#define BACK_WIDTH (12 * UI_GRID)

ScreenRect page_begin(Ui *ui, const char *title, double width)
{
    painter_fit(&ui->painter, fmax(width + 2 * EDGE, UI_PAGE_WIDTH * 0.75), UI_PAGE_HEIGHT);
    ui_push_layer(ui);
    ScreenRect area =
        ui_panel(ui, (ScreenRect){EDGE, EDGE, width, ui->painter.height - 2 * EDGE}, EDGE);
    paint_label(&ui->painter, area_inset(cut_top(&area, 5 * UI_GRID), UI_GRID, 0), ALIGN_LEFT,
                TEXT_HEADING, UI_INK, title);
    return area;
}

ScreenRect page_side_panel(Ui *ui, ScreenRect page, double width, double height)
{
    double left = page.x + page.width + EDGE + UI_GRID;
    return ui_panel(ui, (ScreenRect){left, page.y - EDGE, width, height + 2 * EDGE}, EDGE);
}

void page_section(Ui *ui, ScreenRect *area, const char *heading)
{
    ScreenRect row = area_inset(cut_top(area, 3 * UI_GRID), UI_GRID, 0);
    row.y += UI_GAP;
    paint_label(&ui->painter, row, ALIGN_LEFT, TEXT_KEY, UI_ACCENT, heading);
}

void page_setting(Shell *shell, Ui *ui, ScreenRect row, Setting setting)
{
    const SettingSpec *spec = &SETTINGS[setting];
    int *value = &shell->profile->settings.values[setting];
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

void page_end(Screen *screen, Ui *ui, ScreenRect row)
{
    if (ui_button(ui, cut_left(&row, BACK_WIDTH), "Back", BUTTON_PLAIN) ||
        ui_take_nav(ui, NAV_BACK))
        screen->closed = true;
    else if (ui_handles_input(ui) && !ui->grabs_keys && ui->input->pressed[KEY_PAD_START])
        shell_close_menus(screen->shell);
}
