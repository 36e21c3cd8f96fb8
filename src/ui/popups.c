#include "ui/popups.h"

#define DIALOG_WIDTH (52 * UI_GRID)
#define TITLE_HEIGHT (4 * UI_GRID)
#define MENU_ROW (3.5 * UI_GRID)

static void paint_popup(Ui *ui, ScreenRect area)
{
    ui_block_pointer(ui, area);
    paint_panel(&ui->painter, area_inset(area, -1, -1), UI_RADIUS + 1, UI_CONTROL);
    paint_panel(&ui->painter, area, UI_RADIUS, UI_POPUP);
}

int ui_menu(Ui *ui, vec2s corner, const char *const *items, int count)
{
    ui_push_layer(ui);
    ScreenRect area = {corner.x, corner.y, 0, count * (MENU_ROW + UI_GAP) + UI_GRID + UI_GAP};
    for (int i = 0; i < count; i++)
        area.width = fmax(area.width, ui_button_width(ui, items[i]) + 3 * UI_GRID);
    area = area_clamped(area, ui_popup_bounds(ui));
    paint_popup(ui, area);

    const bool *pressed = ui->input->pressed;
    bool clicked_away = ui_handles_input(ui) &&
                        (pressed[KEY_MOUSE_LEFT] || pressed[KEY_MOUSE_RIGHT]) &&
                        !area_contains(area, ui_pointer(ui));
    int chosen = clicked_away || ui_take_nav(ui, NAV_BACK) ? POPUP_DISMISSED : POPUP_OPEN;
    area = area_inset(area, UI_GRID, UI_GRID);
    for (int i = 0; i < count; i++)
        if (ui_item(ui, cut_top(&area, MENU_ROW), TEXT_BODY, items[i], ""))
            chosen = i;
    return chosen;
}

ScreenRect ui_modal(Ui *ui, const char *title, double width, double height)
{
    ui_push_layer(ui);
    ScreenRect picture = painter_area(&ui->painter);
    ScreenRect area = area_around(area_centre(picture), width + 2 * UI_MARGIN,
                                  height + TITLE_HEIGHT + UI_GAP + 2 * UI_MARGIN);
    paint_panel(&ui->painter, picture, 0, UI_BACKDROP);
    paint_popup(ui, area);
    area = area_inset(area, UI_MARGIN, UI_MARGIN);
    ScreenRect heading = cut_top(&area, TITLE_HEIGHT);
    heading.y -= UI_GAP;
    paint_label(&ui->painter, heading, ALIGN_LEFT, TEXT_STRONG, UI_INK, title);
    return area;
}

int ui_dialog(Ui *ui, const char *title, const char *message, const char *const *buttons, int count)
{
    double height = paragraph_height(&ui->painter, DIALOG_WIDTH, TEXT_BODY, message);
    ScreenRect area = ui_modal(ui, title, DIALOG_WIDTH, height + 2.5 * UI_GRID + UI_ROW);
    ScreenRect row = cut_bottom(&area, UI_ROW);
    paint_paragraph(&ui->painter, area, ALIGN_LEFT, TEXT_BODY, UI_FAINT_INK, message);
    int chosen = ui_take_nav(ui, NAV_BACK) ? POPUP_DISMISSED : POPUP_OPEN;
    for (int i = 0; i < count; i++)
        if (ui_button(ui, area_column(row, i, count), buttons[i],
                      i == 0 ? BUTTON_PRIMARY : BUTTON_PLAIN))
            chosen = i;
    return chosen;
}
