// Popups over other widgets: context menus and dialogs.
#pragma once

#include "ui/widgets.h"

// What a menu or a dialog returns in place of a choice.
enum { POPUP_OPEN = -1, POPUP_DISMISSED = -2 };

// A layer with a corner at a point. Returns the index of the item that is chosen.
int ui_menu(Ui *ui, vec2s corner, const char *const *items, int count);

// A layer with a titled panel in the middle. Returns the area for its contents.
ScreenRect ui_modal(Ui *ui, const char *title, double width, double height);

// A modal panel with a message and a row of buttons, the first in focus. Returns the one chosen.
int ui_dialog(Ui *ui, const char *title, const char *message, const char *const *buttons,
              int count);
