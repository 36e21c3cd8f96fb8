// What lies over other widgets: tips, context menus and dialogs.
#pragma once

#include "ui/ui.h"

// What a menu or a dialog returns in place of a choice.
enum { POPUP_OPEN = -1, POPUP_DISMISSED = -2 };

// Explains the widget just added, once the pointer or the focus has rested on it.
void ui_tip(Ui *ui, const char *text);

// The same, ending with the key that does as the widget does.
void ui_key_tip(Ui *ui, const char *text, Key key);

// A layer with a corner at a point. Returns the index of the item that is chosen.
int ui_menu(Ui *ui, vec2s corner, const char *const *items, int count);

// A layer with a titled panel in the middle. Returns the area for its contents.
Area ui_sheet(Ui *ui, const char *title, double width, double height);

// A sheet with a message and a row of buttons, the first in focus. Returns the one chosen.
int ui_dialog(Ui *ui, const char *title, const char *message, const char *const *buttons,
              int count);

// For `ui_end`.
void tip_finish(Ui *ui);
