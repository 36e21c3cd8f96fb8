// Editing one line of text: the caret, the selection and the clipboard.
#pragma once

#include "ui/ui.h"

#define TYPING_LIMIT 400 // characters

// A copy that a field could hold: line breaks and other controls become spaces, and it is cut at
// the limit.
char *typing_one_line(const char *text);

// With all of the text selected, so that typing replaces it.
void typing_start(Typing *typing, uint64_t key, const char *text);

// Replaces the selection.
void typing_insert(Typing *typing, const char *text);

// The selection, or else the character before the caret.
void typing_erase(Typing *typing);

// The selection, which may be empty.
void typing_copy(const Typing *typing, Clipboard clipboard);

// One tick of characters, editing keys and shortcuts.
void typing_obey(Typing *typing, const Input *input, Clipboard clipboard);
