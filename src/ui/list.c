#include "ui/list.h"

#define BAR_WIDTH 4.0
#define ROWS_PER_NOTCH 2
#define BAR_STRIP (2 * UI_GRID) // wide, where the pointer can take it
#define BAR_HELD (-2)           // an id that no widget has

static void scroll_bar(Ui *ui, Area strip, int count, int shown, int *scroll)
{
    vec2s pointer = ui_pointer(ui);
    if (ui_acts(ui) && ui->input->pressed[KEY_MOUSE_LEFT] && area_holds(strip, pointer)) {
        ui->held = BAR_HELD;
        ui->held_pixels.x = strip.x;
    }
    if (ui_acts(ui) && ui->held == BAR_HELD && ui->held_pixels.x == strip.x)
        *scroll =
            (int)lround(clamp((pointer.y - strip.y) / strip.height, 0, 1) * count - shown / 2.0);
    *scroll = CLAMP(*scroll, 0, count - shown);
    Area bar = area_inset(strip, (BAR_STRIP - BAR_WIDTH) / 2, 0);
    paint_panel(&ui->painter, bar, BAR_WIDTH, UI_WELL);
    bar.y += bar.height * *scroll / count;
    bar.height = fmax(BAR_WIDTH, bar.height * shown / count);
    paint_panel(&ui->painter, bar, BAR_WIDTH, UI_FAINT_INK);
}

Rows ui_list(Ui *ui, Area area, int count, int *scroll)
{
    int shown = MAX(1, (int)((area.height + UI_GAP) / (UI_ROW + UI_GAP)));
    if (count <= shown)
        return (Rows){0, count, area};

    // The focus stays in its place at either end, and the rows move under it.
    int row = ui->focus.ids[ui->layer] - ui->count;
    if (row == shown - 1 && *scroll + shown < count &&
        (ui_take(ui, NAV_DOWN) || ui_take(ui, NAV_NEXT)))
        ++*scroll;
    if (row == 0 && *scroll > 0 && (ui_take(ui, NAV_UP) || ui_take(ui, NAV_PREVIOUS)))
        --*scroll;
    if (ui_acts(ui) && area_holds(area, ui_pointer(ui))) {
        double rows;
        ui->wheel =
            modf(clamp(ui->wheel + ui->input->scroll * ROWS_PER_NOTCH, -count, count), &rows);
        *scroll -= (int)rows;
    }
    int first = *scroll;
    scroll_bar(ui, cut_right(&area, BAR_STRIP), count, shown, &first);
    if (ui->pass == PASS_ACT)
        *scroll = first;
    return (Rows){first, first + shown, area};
}
