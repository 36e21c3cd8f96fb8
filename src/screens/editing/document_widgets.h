// A document's buttons and shortcuts, and the dialog that offers work left by a crash.
#pragma once

#include "screens/editing/document.h"

// Open, Save, Save as, Undo and Redo, cut from the left of a row, and their shortcuts.
void document_buttons(Document *document, Ui *ui, ScreenRect *row);
double document_buttons_width(const Ui *ui);

// The shortcuts alone, for when the buttons are hidden.
void document_keys(Document *document, Ui *ui);

// Only those for undo and redo, for a form that lies over the editor.
void document_undo_keys(Document *document, Ui *ui);

// Call last in each pass. Ends the undo step when a gesture ends, and offers recovery.
void document_update(Document *document, Ui *ui);
