#include "ui/screen_keys.h"

#include "ui/popups.h"
#include "ui/typing.h"
#include "ui/widgets.h"

#define COLUMNS 10
#define WIDTH (52 * UI_GRID)

static const char ROWS[][COLUMNS + 1] = {"1234567890", "abcdefghij", "klmnopqrst", "uvwxyz.,-'"};

void screen_keys(Ui *ui)
{
    Typing *typing = &ui->typing;
    Area area = ui_sheet(ui, typing->text->str, WIDTH, 5 * (UI_ROW + UI_GAP));
    for (size_t row = 0; row < G_N_ELEMENTS(ROWS); row++) {
        Area keys = cut_top(&area, UI_ROW);
        for (int column = 0; column < COLUMNS; column++) {
            char key[] = {ROWS[row][column], '\0'};
            if (ui_button(ui, area_column(keys, column, COLUMNS), key, BUTTON_PLAIN))
                typing_insert(typing, key);
        }
    }
    Area keys = cut_top(&area, UI_ROW);
    if (ui_button(ui, area_column(keys, 0, 3), "Space", BUTTON_PLAIN))
        typing_insert(typing, " ");
    if (ui_button(ui, area_column(keys, 1, 3), "Erase (X)", BUTTON_PLAIN) ||
        (ui_acts(ui) && input_repeats(ui->input, KEY_PAD_X)))
        typing_erase(typing);
    typing->done = ui_button(ui, area_column(keys, 2, 3), "Done (Y)", BUTTON_PRIMARY) ||
                   (ui_acts(ui) && ui->input->pressed[KEY_PAD_Y]);
    if (ui_take(ui, NAV_BACK))
        typing->key = 0;
}
