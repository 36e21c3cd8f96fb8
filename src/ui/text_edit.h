// Editing text: the caret, the selection and the clipboard.
#pragma once

#include <glib.h>

#include "draw/overlay.h"
#include "input/input.h"

#define TEXT_EDIT_LIMIT 400 // characters

typedef struct {
    const char *(*read)(void *context); // valid UTF-8
    void (*write)(void *context, const char *text);
    void *context;
} Clipboard;

// The edit in progress. Only one text field is edited at a time.
typedef struct {
    uint64_t key; // identifies the field; 0 if there is no edit
    GString *text;
    int limit; // characters
    bool multiline;
    size_t first;            // byte offset of the first visible character
    size_t caret, anchor;    // in bytes; between them lies the selection
    bool seen;               // the field was added in this pass
    bool on_screen_keyboard; // shown when typing with a pad
    bool done;               // Done was pressed on it
    bool menu_open;          // the Cut, Copy and Paste menu
    vec2s menu_at;
} TextEdit;

// A new string fit for a field: control characters become spaces, and it is cut at the limit.
char *text_edit_sanitise(const char *text);

// Starts on one line, with all of the text selected, so that typing replaces it.
void text_edit_start(TextEdit *edit, uint64_t key, const char *text);

// Replaces the selection.
void text_edit_insert(TextEdit *edit, const char *text);

// Erases the selection, or else the character before the caret.
void text_edit_erase(TextEdit *edit);

// Copies the selection. An empty one leaves the clipboard alone.
void text_edit_copy(const TextEdit *edit, Clipboard clipboard);

// Applies one tick of characters, editing keys and shortcuts.
void text_edit_handle_input(TextEdit *edit, const Input *input, Clipboard clipboard);
