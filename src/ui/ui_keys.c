// Whose a key is: a widget's, a command's or the level's.
#include <string.h>

#include "ui/navigation.h"
#include "ui/ui.h"

Nav ui_nav_asked(const Ui *ui)
{
    const Input *input = ui->input;
    Nav nav = ui->grabs_keys ? NAV_NONE : navigation_asked(input, ui->age);
    bool summons = nav == NAV_NEXT || nav == NAV_PREVIOUS || input->pressed[KEY_PAD_UP] ||
                   input->pressed[KEY_PAD_DOWN] || input->pressed[KEY_PAD_LEFT] ||
                   input->pressed[KEY_PAD_RIGHT];
    return ui_has_focus(ui) || summons ? nav : NAV_NONE;
}

bool ui_take(Ui *ui, Nav nav)
{
    if (!ui_acts(ui) || ui->nav != nav)
        return false;
    ui->nav = NAV_NONE;
    return true;
}

bool ui_takes_commands(const Ui *ui)
{
    return ui_acts(ui) && !ui->grabs_keys && !ui->on_field;
}

bool ui_shortcut(const Ui *ui, Action action)
{
    return ui_takes_commands(ui) && input_pressed(ui->input, action) &&
           ui_nav_asked(ui) == NAV_NONE;
}

bool ui_key(const Ui *ui, Key key)
{
    return ui_takes_commands(ui) && ui->input->pressed[key] && ui->input->shortcut != key;
}

Key ui_key_printing(const Ui *ui, Key key)
{
    for (Key other = KEY_A; other < KEY_COUNT; other++)
        if (strcmp(ui->input->caps.text[other], key_label(key)) == 0)
            return other;
    return key;
}

bool ui_control_key(const Ui *ui, char printed)
{
    return ui_acts(ui) && !ui->grabs_keys && input_shortcut(ui->input, printed);
}

void ui_grab_keys(Ui *ui)
{
    ui->grabs_keys |= ui->pass == PASS_SURVEY;
}

bool ui_escape(Ui *ui)
{
    ui->claims_escape |= ui->pass == PASS_SURVEY;
    return ui_acts(ui) && !ui_has_focus(ui) &&
           (ui->input->pressed[KEY_ESCAPE] || ui->input->pressed[KEY_PAD_B]);
}

bool ui_has_focus(const Ui *ui)
{
    return ui->grabs_keys || ui->focus.top_layer > 0 || ui->focus.ids[0] != UI_NOTHING;
}

bool ui_has_keys(const Ui *ui)
{
    return ui_has_focus(ui) || ui->claims_escape;
}
