#include "ui/typing.h"

static size_t selection_start(const Typing *typing)
{
    return MIN(typing->caret, typing->anchor);
}

static size_t selection_length(const Typing *typing)
{
    return MAX(typing->caret, typing->anchor) - selection_start(typing);
}

char *typing_one_line(const char *text)
{
    GString *line = g_string_new(NULL);
    for (int i = 0; *text && i < TYPING_LIMIT; i++, text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        g_string_append_unichar(line, g_unichar_iscntrl(character) ? ' ' : character);
    }
    return g_string_free(line, false);
}

void typing_start(Typing *typing, uint64_t key, const char *text)
{
    g_string_assign(typing->text, text);
    *typing = (Typing){.key = key, .text = typing->text, .caret = typing->text->len};
}

void typing_insert(Typing *typing, const char *text)
{
    size_t at = selection_start(typing);
    g_string_erase(typing->text, (gssize)at, (gssize)selection_length(typing));
    g_autofree char *line = typing_one_line(text);
    long room = MAX(0, TYPING_LIMIT - g_utf8_strlen(typing->text->str, -1));
    const char *end = g_utf8_offset_to_pointer(line, MIN(room, g_utf8_strlen(line, -1)));
    g_string_insert_len(typing->text, (gssize)at, line, end - line);
    typing->caret = typing->anchor = at + (size_t)(end - line);
}

// One character from the caret, as far as the text goes.
static size_t beside_caret(const Typing *typing, bool after)
{
    const char *text = typing->text->str, *caret = text + typing->caret;
    if (after)
        return (size_t)((*caret ? g_utf8_next_char(caret) : caret) - text);
    return caret > text ? (size_t)(g_utf8_prev_char(caret) - text) : 0;
}

static void erase(Typing *typing, bool after)
{
    if (selection_length(typing) == 0)
        typing->anchor = beside_caret(typing, after);
    typing_insert(typing, "");
}

void typing_erase(Typing *typing)
{
    erase(typing, false);
}

void typing_copy(const Typing *typing, Clipboard clipboard)
{
    g_autofree char *selection =
        g_strndup(typing->text->str + selection_start(typing), selection_length(typing));
    if (*selection)
        clipboard.write(clipboard.context, selection);
}

static void move_caret(Typing *typing, const Input *input)
{
    bool left = input_repeats(input, KEY_LEFT), right = input_repeats(input, KEY_RIGHT);
    if (input->pressed[KEY_HOME] || input->pressed[KEY_END])
        typing->caret = input->pressed[KEY_END] ? typing->text->len : 0;
    else if (!left && !right)
        return;
    else if (selection_length(typing) > 0 && !input_shift(input))
        typing->caret = selection_start(typing) + (right ? selection_length(typing) : 0);
    else
        typing->caret = beside_caret(typing, right);
    if (!input_shift(input))
        typing->anchor = typing->caret;
}

void typing_obey(Typing *typing, const Input *input, Clipboard clipboard)
{
    if (input->typed[0])
        typing_insert(typing, input->typed);
    if (input_repeats(input, KEY_BACKSPACE) || input_repeats(input, KEY_DELETE))
        erase(typing, input_repeats(input, KEY_DELETE));
    move_caret(typing, input);

    if (input_shortcut(input, 'A')) {
        typing->anchor = 0;
        typing->caret = typing->text->len;
    }
    if (input_shortcut(input, 'C') || input_shortcut(input, 'X'))
        typing_copy(typing, clipboard);
    if (input_shortcut(input, 'X'))
        typing_insert(typing, "");
    if (input_shortcut(input, 'V'))
        typing_insert(typing, clipboard.read(clipboard.context));
}
