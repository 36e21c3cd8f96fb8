// Running one pass over a screen's widgets. `UiPass` lists the kinds.
#pragma once

#include "ui/ui.h"

// Outside the paint pass, the painter only measures.
void ui_begin(Ui *ui, UiPass pass, Painter painter, const Input *input);

// Adds the tooltip and any text field's popup, and updates the focus.
void ui_end(Ui *ui);
