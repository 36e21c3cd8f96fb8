// Panels, buttons, toggles, sliders and lists. A control returns whether it was used or has changed
// its value.
#pragma once

#include "ui/tooltip.h"
#include "ui/ui.h"

typedef enum {
    BUTTON_PLAIN,
    BUTTON_PRIMARY,  // what the player most likely wants, or a tool that is switched on
    BUTTON_DISABLED, // still takes the focus, so that its tip can say why
} ButtonStyle;

typedef struct {
    double min, max, step; // the step is above zero
    const char *unit;      // written straight after the number
    struct {
        const char *name; // or NULL
        double size;      // in `unit`s
    } other_unit;         // that a number may be typed in
} Range;

typedef struct {
    int first, end;  // the visible rows
    ScreenRect area; // cut each row from this, UI_ROW high
} ListRows;

// A background that blocks the pointer. Returns the area within its padding.
ScreenRect ui_panel(Ui *ui, ScreenRect area, double padding);

bool ui_button(Ui *ui, ScreenRect area, const char *label, ButtonStyle style);
double ui_button_width(const Ui *ui, const char *label);

// A button with a hotkey. The tooltip ends by naming the key.
bool ui_hotkey_button(Ui *ui, ScreenRect area, const char *label, ButtonStyle style, Key key,
                      const char *tooltip);

// A row of a menu or a list, with no background until it is hovered. `detail` may be empty.
bool ui_item(Ui *ui, ScreenRect area, TextStyle style, const char *label, const char *detail);

// These three have their label on the left, unless it is empty, and take Left and Right. A choice
// of -1 shows none as chosen.
bool ui_toggle(Ui *ui, ScreenRect area, const char *label, bool *value);
bool ui_slider(Ui *ui, ScreenRect area, const char *label, double *value, Range range);
bool ui_choice(Ui *ui, ScreenRect area, const char *label, int *value, const char *const *titles,
               int count);

// A list that scrolls by whole rows. The caller keeps `scroll`, and must next add exactly one
// widget for each visible row.
ListRows ui_list(Ui *ui, ScreenRect area, int count, int *scroll);

// The same with rows of another height.
ListRows ui_tall_list(Ui *ui, ScreenRect area, double row_height, int count, int *scroll);

// For custom widgets: paints the background and the focus ring. `rest` is the opacity while idle,
// where a button's is 1.
void ui_paint_background(const Ui *ui, ScreenRect area, WidgetState widget, double rest);

// Paints a label, and returns the rest of the row for its control.
ScreenRect ui_labelled(const Ui *ui, ScreenRect area, const char *label);

// -1 or +1 if the widget has the focus and is asked to go left or right, and otherwise 0.
int ui_take_left_right(Ui *ui, WidgetState widget);
