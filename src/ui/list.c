#include "ui/list.h"

#define BAR_WIDTH 4.0
#define ROWS_PER_NOTCH 2

static void scroll_bar(Ui *ui, Area bar, int count, int shown, int *scroll)
{
    const Input *input = ui->input;
    vec2s pointer = ui_pointer(ui);
    if (ui_acts(ui) && input->down[KEY_MOUSE_LEFT] && ui->held == UI_NOTHING &&
        area_holds(area_inset(bar, -2 * UI_GRID, 0), pointer))
        *scroll = (int)lround((pointer.y - bar.y) / bar.height * count - shown / 2.0);
    *scroll = CLAMP(*scroll, 0, count - shown);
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
    if (row == shown - 1 && *scroll + shown < count && ui_take(ui, NAV_DOWN))
        ++*scroll;
    if (row == 0 && *scroll > 0 && ui_take(ui, NAV_UP))
        --*scroll;
    if (ui_acts(ui) && area_holds(area, ui_pointer(ui)))
        *scroll -= (int)lround(clamp(ui->input->scroll * ROWS_PER_NOTCH, -count, count));
    int first = *scroll;
    scroll_bar(ui, cut_right(&area, BAR_WIDTH), count, shown, &first);
    if (ui->pass == PASS_ACT)
        *scroll = first;
    return (Rows){first, first + shown, area};
}
