#include "ui/text_edit.h"

#include <string.h>

#define ANY_SIZE 15 // pixels

static size_t selection_start(const TextEdit *edit)
{
    return MIN(edit->caret, edit->anchor);
}

static size_t selection_length(const TextEdit *edit)
{
    return MAX(edit->caret, edit->anchor) - selection_start(edit);
}

// A line may end in LF, CRLF or CR.
static char *sanitised(const char *text, long limit, bool multiline)
{
    GString *clean = g_string_new(NULL);
    for (long i = 0; *text && i < limit; i++, text = g_utf8_next_char(text)) {
        text += multiline && g_str_has_prefix(text, "\r\n");
        gunichar character = g_utf8_get_char(text);
        if (g_unichar_iscntrl(character))
            character = multiline && (*text == '\n' || *text == '\r') ? '\n' : ' ';
        g_string_append_unichar(clean, character);
    }
    return g_string_free(clean, false);
}

char *text_edit_sanitise(const char *text)
{
    return sanitised(text, TEXT_EDIT_LIMIT, false);
}

void text_edit_start(TextEdit *edit, uint64_t key, const char *text)
{
    g_string_assign(edit->text, text);
    *edit = (TextEdit){
        .key = key, .text = edit->text, .limit = TEXT_EDIT_LIMIT, .caret = edit->text->len};
}

void text_edit_insert(TextEdit *edit, const char *text)
{
    size_t at = selection_start(edit);
    g_string_erase(edit->text, (gssize)at, (gssize)selection_length(edit));
    g_autofree char *clean =
        sanitised(text, edit->limit - g_utf8_strlen(edit->text->str, -1), edit->multiline);
    g_string_insert(edit->text, (gssize)at, clean);
    edit->caret = edit->anchor = at + strlen(clean);
}

// The text's graphemes and direction, which are the same at any size. The caller frees it.
static TextLine line_of(const TextEdit *edit)
{
    TextLine line = {0};
    text_line_set(&line, (FontStyle){.size = ANY_SIZE}, edit->text->str);
    return line;
}

// The offset one grapheme before or after the caret, clamped to the text.
static size_t beside_caret(const TextEdit *edit, bool after)
{
    TextLine line = line_of(edit);
    size_t offset = text_line_step(&line, edit->caret, after);
    text_line_free(&line);
    return offset;
}

static bool reads_leftwards(const TextEdit *edit)
{
    TextLine line = line_of(edit);
    bool leftwards = line.right_to_left;
    text_line_free(&line);
    return leftwards;
}

// Backspace takes one character, so that a wrong vowel sign can be typed again without its letter.
static void erase(TextEdit *edit, bool after)
{
    const char *text = edit->text->str;
    if (selection_length(edit) == 0 && after)
        edit->anchor = beside_caret(edit, true);
    else if (selection_length(edit) == 0 && edit->caret > 0)
        edit->anchor = (size_t)(g_utf8_prev_char(text + edit->caret) - text);
    text_edit_insert(edit, "");
}

void text_edit_erase(TextEdit *edit)
{
    erase(edit, false);
}

void text_edit_copy(const TextEdit *edit, Clipboard clipboard)
{
    g_autofree char *selection =
        g_strndup(edit->text->str + selection_start(edit), selection_length(edit));
    if (*selection)
        clipboard.write(clipboard.context, selection);
}

static void move_caret(TextEdit *edit, const Input *input)
{
    bool left = input_repeats(input, KEY_LEFT), right = input_repeats(input, KEY_RIGHT);
    bool onwards = (left || right) && right != reads_leftwards(edit);
    if (!edit->multiline && (input->pressed[KEY_HOME] || input->pressed[KEY_END]))
        edit->caret = input->pressed[KEY_END] ? edit->text->len : 0;
    else if (!left && !right)
        return;
    else if (selection_length(edit) > 0 && !input_shift(input))
        edit->caret = selection_start(edit) + (onwards ? selection_length(edit) : 0);
    else
        edit->caret = beside_caret(edit, onwards);
    if (!input_shift(input))
        edit->anchor = edit->caret;
}

void text_edit_handle_input(TextEdit *edit, const Input *input, Clipboard clipboard)
{
    if (input->typed[0])
        text_edit_insert(edit, input->typed);
    if (input_repeats(input, KEY_BACKSPACE) || input_repeats(input, KEY_DELETE))
        erase(edit, input_repeats(input, KEY_DELETE));
    move_caret(edit, input);

    if (input_shortcut(input, 'A')) {
        edit->anchor = 0;
        edit->caret = edit->text->len;
    }
    if (input_shortcut(input, 'C') || input_shortcut(input, 'X'))
        text_edit_copy(edit, clipboard);
    if (input_shortcut(input, 'X'))
        text_edit_insert(edit, "");
    if (input_shortcut(input, 'V'))
        text_edit_insert(edit, clipboard.read(clipboard.context));
}
