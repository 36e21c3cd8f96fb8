// Fields for text and numbers. With a pad, an on-screen keyboard appears.
#pragma once

#include "ui/widgets.h"

typedef struct {
    const char *text; // NULL, except in the pass when an edit ends; Esc cancels one
    bool entered;     // it ended with Enter, and not by losing the focus
} TextFieldResult;

// `prompt` names the field, and shows in it while it is empty.
TextFieldResult ui_text_field(Ui *ui, ScreenRect area, const char *prompt, const char *text);

// The same for up to `limit` characters on many lines. Enter starts a line, and an edit begins with
// nothing selected. Esc ends it, and keeps what was typed.
TextFieldResult ui_text_area(Ui *ui, ScreenRect area, const char *prompt, const char *text,
                             int limit);

// Takes a decimal point or comma, and clamps the number to the range. Left and Right step it.
bool ui_number_field(Ui *ui, ScreenRect area, const char *label, double *value, Range range);

// The same with its label above, for a narrow column. The unit shows if there is room.
bool ui_number_cell(Ui *ui, ScreenRect area, const char *label, double *value, Range range);

// Cuts such a label off the top of an area, and paints it.
#define UI_CELL_HEADING 18.0
void ui_cell_heading(const Ui *ui, ScreenRect *area, const char *label);

// For `ui_end`: adds the on-screen keyboard or the clipboard menu, if one is open.
void text_field_finish(Ui *ui);
