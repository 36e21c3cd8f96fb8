// Popups over other widgets: tooltips, context menus and dialogs.
#pragma once

#include "ui/ui.h"

// What a menu or a dialog returns in place of a choice.
enum { POPUP_OPEN = -1, POPUP_DISMISSED = -2 };

// A tooltip for the widget just added, shown once the pointer or the focus has rested on it.
void ui_tooltip(Ui *ui, const char *text);

// The same, ending with the widget's hotkey.
void ui_key_tooltip(Ui *ui, const char *text, Key key);

// A layer with a corner at a point. Returns the index of the item that is chosen.
int ui_menu(Ui *ui, vec2s corner, const char *const *items, int count);

// A layer with a titled panel in the middle. Returns the area for its contents.
ScreenRect ui_modal(Ui *ui, const char *title, double width, double height);

// A modal panel with a message and a row of buttons, the first in focus. Returns the one chosen.
int ui_dialog(Ui *ui, const char *title, const char *message, const char *const *buttons,
              int count);

// For `ui_end`: paints the tooltip over everything else.
void tooltip_finish(Ui *ui);
