// The plain widgets. Each returns whether it was used or has changed its value.
#pragma once

#include "ui/ui.h"

typedef enum {
    BUTTON_PLAIN,
    BUTTON_PRIMARY,  // what the player most likely wants, or a tool that is switched on
    BUTTON_DISABLED, // still takes the focus, so that its tip can say why
} ButtonStyle;

typedef struct {
    double least, most, step; // the step is above zero
    const char *unit;         // written straight after the number
} Range;

// A backing that keeps the pointer from what is beneath. Returns the area within its padding.
Area ui_panel(Ui *ui, Area area, double padding);

bool ui_button(Ui *ui, Area area, const char *label, ButtonStyle style);
double ui_button_width(const Ui *ui, const char *label);

// A button that a key also works, going by what its cap prints. The tip ends by naming the key.
bool ui_command(Ui *ui, Area area, const char *label, ButtonStyle style, Key key, const char *tip);

// A row of a menu or a list, with no backing until it is pointed at. `detail` may be empty.
bool ui_item(Ui *ui, Area area, TextStyle style, const char *label, const char *detail);

// These three have their label on the left, unless it is empty, and take Left and Right.
bool ui_toggle(Ui *ui, Area area, const char *label, bool *value);
bool ui_slider(Ui *ui, Area area, const char *label, double *value, Range range);
bool ui_choice(Ui *ui, Area area, const char *label, int *value, const char *const *titles,
               int count);

// For making other widgets: the backing and the focus ring, at rest `rest` as opaque as a button.
void ui_paint_well(const Ui *ui, Area area, Touch touch, double rest);

// Paints a label, and returns the rest of the row for its control.
Area ui_labelled(const Ui *ui, Area area, const char *label);

// -1 or +1 if the widget has the focus and is asked to go left or right, and otherwise 0.
int ui_nudge(Ui *ui, Touch touch);
