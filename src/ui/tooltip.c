#include "ui/tooltip.h"

#define TOOLTIP_DELAY 0.6 // seconds
#define TOOLTIP_WIDTH (36 * UI_GRID)

void ui_tooltip(Ui *ui, const char *text)
{
    bool targeted = ui->input->device == DEVICE_MOUSE ? area_contains(ui->last, ui_pointer(ui))
                                                      : ui->focus.ids[ui->layer] == ui->count - 1;
    if (ui->pass == PASS_PAINT && targeted && ui_on_top_layer(ui) &&
        ui->idle_time > TOOLTIP_DELAY && ui->held == UI_NOTHING && !ui->grabs_keys &&
        !ui->tooltip) {
        ui->tooltip = g_strdup(text);
        ui->tooltip_owner = ui->last;
    }
}

void ui_key_tooltip(Ui *ui, const char *text, Key key)
{
    g_autofree char *tooltip = g_strdup_printf("%s (%s)", text, input_key_label(ui->input, key));
    ui_tooltip(ui, tooltip);
}

// Beside a wide widget if there is room, so as to hide none of the rows below it.
static ScreenRect place_tooltip(const Ui *ui, ScreenRect owner, double width, double height)
{
    ScreenRect room = ui_popup_bounds(ui);
    ScreenRect tooltip = {owner.x + owner.width + 4 * UI_GRID, area_centre(owner).y - height / 2,
                          width, height};
    if (owner.width < TOOLTIP_WIDTH || tooltip.x + width > room.x + room.width) {
        tooltip.x = owner.x;
        tooltip.y = owner.y + owner.height + UI_GRID;
        if (tooltip.y + height > room.y + room.height)
            tooltip.y = owner.y - height - UI_GRID;
    }
    return area_clamped(tooltip, room);
}

void tooltip_finish(Ui *ui)
{
    if (!ui->tooltip)
        return;
    const Painter *painter = &ui->painter;
    double width = fmin(TOOLTIP_WIDTH, text_width(painter, TEXT_SMALL, ui->tooltip) + 1);
    double height = paragraph_height(painter, width, TEXT_SMALL, ui->tooltip);
    ScreenRect area =
        place_tooltip(ui, ui->tooltip_owner, width + 3 * UI_GRID, height + 2 * UI_GRID);
    paint_panel(painter, area, UI_WIDGET_RADIUS, UI_INK);
    paint_paragraph(painter, area_inset(area, 1.5 * UI_GRID, UI_GRID), ALIGN_LEFT, TEXT_SMALL,
                    UI_DARK_INK, ui->tooltip);
    g_clear_pointer(&ui->tooltip, g_free);
}
