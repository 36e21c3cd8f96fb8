#include "ui/text_edit.h"

static size_t selection_start(const TextEdit *edit)
{
    return MIN(edit->caret, edit->anchor);
}

static size_t selection_length(const TextEdit *edit)
{
    return MAX(edit->caret, edit->anchor) - selection_start(edit);
}

char *text_edit_sanitise(const char *text)
{
    GString *line = g_string_new(NULL);
    for (int i = 0; *text && i < TEXT_EDIT_LIMIT; i++, text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        g_string_append_unichar(line, g_unichar_iscntrl(character) ? ' ' : character);
    }
    return g_string_free(line, false);
}

void text_edit_start(TextEdit *edit, uint64_t key, const char *text)
{
    g_string_assign(edit->text, text);
    *edit = (TextEdit){.key = key, .text = edit->text, .caret = edit->text->len};
}

void text_edit_insert(TextEdit *edit, const char *text)
{
    size_t at = selection_start(edit);
    g_string_erase(edit->text, (gssize)at, (gssize)selection_length(edit));
    g_autofree char *line = text_edit_sanitise(text);
    long room = MAX(0, TEXT_EDIT_LIMIT - g_utf8_strlen(edit->text->str, -1));
    const char *end = g_utf8_offset_to_pointer(line, MIN(room, g_utf8_strlen(line, -1)));
    g_string_insert_len(edit->text, (gssize)at, line, end - line);
    edit->caret = edit->anchor = at + (size_t)(end - line);
}

// The offset one character before or after the caret, clamped to the text.
static size_t beside_caret(const TextEdit *edit, bool after)
{
    const char *text = edit->text->str, *caret = text + edit->caret;
    if (after)
        return (size_t)((*caret ? g_utf8_next_char(caret) : caret) - text);
    return caret > text ? (size_t)(g_utf8_prev_char(caret) - text) : 0;
}

static void erase(TextEdit *edit, bool after)
{
    if (selection_length(edit) == 0)
        edit->anchor = beside_caret(edit, after);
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
    if (input->pressed[KEY_HOME] || input->pressed[KEY_END])
        edit->caret = input->pressed[KEY_END] ? edit->text->len : 0;
    else if (!left && !right)
        return;
    else if (selection_length(edit) > 0 && !input_shift(input))
        edit->caret = selection_start(edit) + (right ? selection_length(edit) : 0);
    else
        edit->caret = beside_caret(edit, right);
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
