// Tooltips, which explain a widget.
#pragma once

#include "ui/ui.h"

// A tooltip for the widget just added, shown once the pointer or the focus has rested on it.
void ui_tooltip(Ui *ui, const char *text);

// The same, ending with the widget's hotkey.
void ui_key_tooltip(Ui *ui, const char *text, Key key);

// For `ui_end`: paints the tooltip over everything else.
void tooltip_finish(Ui *ui);
