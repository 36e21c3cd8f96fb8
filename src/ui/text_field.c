#include "ui/text_field.h"

#include <string.h>

#include "core/list.h"
#include "core/random.h"
#include "ui/popups.h"

// ---- Text

// The part of the edit's text that is in view.
typedef struct {
    size_t first; // its offset in the whole
    char *text;   // to be freed
    TextStyle style;
} ShownText;

static const char *first_shown(const Ui *ui)
{
    return ui->edit.text->str + MIN(ui->edit.first, ui->edit.caret);
}

static ShownText shown_text(const Ui *ui, double width)
{
    const char *text = ui->edit.text->str, *first = first_shown(ui);
    TextStyle style = text_directed(&ui->painter, TEXT_BODY, text);
    return (ShownText){.first = (size_t)(first - text),
                       .text = g_strndup(first, text_fit_length(&ui->painter, style, first, width)),
                       .style = style};
}

// Scrolls long text just enough to keep the caret in view.
static void follow_caret(Ui *ui, double width)
{
    const Painter *painter = &ui->painter;
    const char *text = ui->edit.text->str, *caret = text + ui->edit.caret;
    const char *first = g_utf8_find_prev_char(text, first_shown(ui) + 1);
    TextStyle style = text_directed(painter, TEXT_BODY, text);
    if (!text[text_fit_length(painter, style, text, width)])
        first = text;
    while (first < caret && first + text_fit_length(painter, style, first, width) < caret)
        first += text_line_step(text_layout(painter, style, first), 0, true);
    ui->edit.first = (size_t)(first - text);
}

// `left` and `right` are pixels along the row.
static void paint_highlight(const Ui *ui, ScreenRect row, double left, double right)
{
    double scale = ui->painter.scale;
    if (right > left)
        paint_panel(&ui->painter,
                    (ScreenRect){row.x + left / scale, row.y, (right - left) / scale, row.height},
                    2, colour_faded(UI_ACCENT, 0.4));
}

// Where directions mix, one stretch of the text lies in several places.
static void paint_selection(const Ui *ui, ScreenRect row, const TextLine *line, size_t first)
{
    size_t start = MIN(ui->edit.caret, ui->edit.anchor), end = MAX(ui->edit.caret, ui->edit.anchor);
    size_t shown_end = first;
    double left = 0, right = 0;
    list_each (grapheme, line->graphemes) {
        shown_end = first + grapheme->end;
        if (first + grapheme->start < start || shown_end > end)
            continue;
        if (grapheme->left > right + 0.5 || grapheme->right < left - 0.5) {
            paint_highlight(ui, row, left, right);
            left = right = grapheme->left;
        }
        left = fmin(left, grapheme->left);
        right = fmax(right, grapheme->right);
    }
    if (end > shown_end && !line->right_to_left) {
        left = right > left ? left : line->width;
        right = row.width * ui->painter.scale; // it runs on out of view
    }
    paint_highlight(ui, row, left, right);
}

// One row of the edit, with as much of the selection and the caret as lies in it.
static void paint_shown(const Ui *ui, ScreenRect area, ShownText shown, bool has_caret)
{
    const TextLine *line = text_layout(&ui->painter, shown.style, shown.text);
    double caret = text_line_caret(line, ui->edit.caret - shown.first) / ui->painter.scale;
    ScreenRect row = area_inset(area, 0, (area.height - KEY_HEIGHT) / 2 + 1);
    if (MIN(ui->edit.caret, ui->edit.anchor) <= shown.first + strlen(shown.text) ||
        !ui->edit.multiline)
        paint_selection(ui, row, line, shown.first);
    paint_text(&ui->painter, area.x, area_centre(area).y, ALIGN_LEFT, shown.style, UI_INK,
               shown.text);
    if (has_caret)
        paint_panel(&ui->painter, (ScreenRect){row.x + caret, row.y, 2, row.height}, 0, UI_ACCENT);
}

static void paint_typing(const Ui *ui, ScreenRect area)
{
    if (ui->pass != PASS_PAINT)
        return;
    ShownText shown = shown_text(ui, area.width);
    paint_shown(ui, area, shown, true);
    g_free(shown.text);
}

// To the place nearest to so many points along some text. Frees the text.
static void place_caret(Ui *ui, ShownText shown, double x, bool extend)
{
    ui->edit.caret =
        shown.first + text_line_offset_at(text_layout(&ui->painter, shown.style, shown.text),
                                          x * ui->painter.scale);
    if (!extend)
        ui->edit.anchor = ui->edit.caret;
    g_free(shown.text);
}

// ---- Many lines

#define AREA_ROW 21.0 // points

// Returns a list, which ends with an empty row if the caret could stand on one.
static TextRow *rows_of(const Ui *ui, const char *text, double width)
{
    TextRow *rows = text_wrap(&ui->painter, TEXT_BODY, text, width);
    const char *end = text + strlen(text);
    if (!rows || arrlast(rows).end != end)
        arrput(rows, ((TextRow){end, end, TEXT_BODY}));
    return rows;
}

static int row_at(const Ui *ui, const TextRow *rows, size_t offset)
{
    int row = 0;
    while (row + 1 < arrlen(rows) && rows[row + 1].start <= ui->edit.text->str + offset)
        row++;
    return row;
}

static ShownText row_text(const char *text, const TextRow *row)
{
    return (ShownText){.first = (size_t)(row->start - text),
                       .text = g_strndup(row->start, (size_t)(row->end - row->start)),
                       .style = row->style};
}

static double caret_x(const Ui *ui, const TextRow *row)
{
    ShownText shown = row_text(ui->edit.text->str, row);
    double pixels = text_line_caret(text_layout(&ui->painter, shown.style, shown.text),
                                    ui->edit.caret - shown.first);
    g_free(shown.text);
    return pixels / ui->painter.scale;
}

// Moves the caret by rows and by the pointer, and scrolls just enough to keep it in view.
static void steer_in_rows(Ui *ui, WidgetState widget, ScreenRect area, bool just_started)
{
    const Input *input = ui->input;
    TextEdit *edit = &ui->edit;
    TextRow *rows = rows_of(ui, edit->text->str, area.width);
    int last = (int)arrlen(rows) - 1, visible = (int)(area.height / AREA_ROW);
    int row = row_at(ui, rows, edit->caret), top = row_at(ui, rows, edit->first);
    int step = input_repeats(input, KEY_DOWN) - input_repeats(input, KEY_UP) -
               (widget.hovered ? (int)lround(input->scroll) : 0);
    if (widget.held || just_started) {
        row = CLAMP(top + (int)floor((ui_pointer(ui).y - area.y) / AREA_ROW), 0, last);
        place_caret(ui, row_text(edit->text->str, &rows[row]), ui_pointer(ui).x - area.x,
                    !widget.pressed && !just_started);
    } else if (input->pressed[KEY_HOME] || input->pressed[KEY_END]) {
        edit->caret =
            (size_t)((input->pressed[KEY_END] ? rows[row].end : rows[row].start) - edit->text->str);
        edit->anchor = input_shift(input) ? edit->anchor : edit->caret;
    } else if (step != 0) {
        double x = caret_x(ui, &rows[row]);
        row = CLAMP(row + step, 0, last);
        place_caret(ui, row_text(edit->text->str, &rows[row]), x, input_shift(input));
    }
    top = MAX(0, MIN(CLAMP(top, row - visible + 1, row), last - visible + 1));
    edit->first = (size_t)(rows[top].start - edit->text->str);
    arrfree(rows);
}

static void paint_rows(const Ui *ui, ScreenRect area, const char *text, bool editing)
{
    if (ui->pass != PASS_PAINT)
        return;
    TextRow *rows = rows_of(ui, text, area.width);
    int top = editing ? row_at(ui, rows, ui->edit.first) : 0;
    int end = MIN((int)arrlen(rows), top + (int)(area.height / AREA_ROW));
    for (int row = top; row < end; row++) {
        ScreenRect line = {area.x, area.y + (row - top) * AREA_ROW, area.width, AREA_ROW};
        ShownText shown = row_text(text, &rows[row]);
        if (editing)
            paint_shown(ui, line, shown, row == row_at(ui, rows, ui->edit.caret));
        else
            paint_text(&ui->painter, line.x, area_centre(line).y, ALIGN_LEFT, shown.style, UI_INK,
                       shown.text);
        g_free(shown.text);
    }
    double row_share = area.height / (double)arrlen(rows);
    if (end - top < arrlen(rows))
        paint_panel(&ui->painter,
                    (ScreenRect){area.x + area.width + 2, area.y + top * row_share, 3,
                                 (end - top) * row_share},
                    1, UI_FAINT_INK);
    arrfree(rows);
}

// ---- Fields

static bool right_clicked(const Ui *ui, WidgetState widget)
{
    return widget.hovered && ui->input->pressed[KEY_MOUSE_RIGHT];
}

// Returns whether what started the edit is also its first input.
static bool start_if_asked(Ui *ui, WidgetState widget, uint64_t key, const char *text)
{
    const Input *input = ui->input;
    bool typed_into = widget.focused && (input->typed[0] || input_shortcut(input, 'V') ||
                                         input->pressed[KEY_BACKSPACE]);
    if (!widget.clicked && !typed_into && !right_clicked(ui, widget))
        return false;
    text_edit_start(&ui->edit, key, text);
    ui->edit.on_screen_keyboard = input->device == DEVICE_PAD;
    if (ui->edit.on_screen_keyboard)
        ui->edit.anchor = ui->edit.caret;
    return !widget.clicked;
}

// Returns how the edit ends, if it does.
static TextFieldResult end_if_asked(Ui *ui, WidgetState widget)
{
    const Input *input = ui->input;
    const bool *pressed = input->pressed;
    TextEdit *edit = &ui->edit;
    if (right_clicked(ui, widget)) {
        edit->menu_open = true;
        edit->menu_at = ui_pointer(ui);
    }

    bool entered =
        edit->done || (!edit->multiline && (pressed[KEY_ENTER] || pressed[KEY_KEYPAD_ENTER]));
    bool escaped = pressed[KEY_ESCAPE] || pressed[KEY_PAD_B];
    bool moves_on =
        pressed[KEY_TAB] || (!edit->multiline && (pressed[KEY_UP] || pressed[KEY_DOWN]));
    bool lost_focus = moves_on || (input->device == DEVICE_PAD && !edit->on_screen_keyboard) ||
                      ((pressed[KEY_MOUSE_LEFT] || pressed[KEY_MOUSE_RIGHT]) && !widget.hovered);
    if (!entered && !escaped && !lost_focus)
        return (TextFieldResult){0};
    edit->key = 0;
    if (moves_on) {
        ui->focus.ids[ui->layer] = widget.id;
        ui->nav = pressed[KEY_UP] || input_shift(input) ? NAV_PREVIOUS : NAV_NEXT;
    }
    return (TextFieldResult){.text = escaped && !edit->multiline ? NULL : edit->text->str,
                             .entered = entered};
}

static TextFieldResult update_edit(Ui *ui, WidgetState widget, ScreenRect line)
{
    text_edit_handle_input(&ui->edit, ui->input, ui->clipboard);
    follow_caret(ui, line.width);
    if (widget.held)
        place_caret(ui, shown_text(ui, line.width), ui_pointer(ui).x - line.x, !widget.pressed);
    return end_if_asked(ui, widget);
}

// Returns whether the field is being edited.
static bool paint_field(Ui *ui, ScreenRect area, WidgetState widget, uint64_t key)
{
    bool editing = ui->edit.key == key;
    ui->edit.seen |= editing;
    paint_panel(&ui->painter, area, UI_WIDGET_RADIUS, UI_BACKDROP);
    ui_paint_background(ui, area, widget, 0);
    paint_outline(&ui->painter, area, UI_WIDGET_RADIUS, 1, editing ? UI_ACCENT : UI_CONTROL);
    return editing;
}

static uint64_t field_key(const Ui *ui, const char *prompt)
{
    return hash_combine(ui->scope, g_str_hash(prompt)) | 1;
}

TextFieldResult ui_text_field(Ui *ui, ScreenRect area, const char *prompt, const char *text)
{
    WidgetState widget = ui_add_widget(ui, area, prompt);
    ScreenRect line = area_inset(area, UI_GRID, 0);
    uint64_t key = field_key(ui, prompt);
    ui->on_field |= ui->pass == PASS_LAYOUT && widget.focused;
    if (ui->pass == PASS_LAYOUT && g_strcmp0(ui->field_to_edit, prompt) == 0)
        text_edit_start(&ui->edit, key, text);
    TextFieldResult result = {0};
    if (ui_handles_input(ui) &&
        (ui->edit.key == key || (!ui->edit.key && start_if_asked(ui, widget, key, text))))
        result = update_edit(ui, widget, line);

    if (paint_field(ui, area, widget, key))
        paint_typing(ui, line);
    else
        paint_label(&ui->painter, line, ALIGN_LEFT, TEXT_BODY,
                    *text ? UI_INK : colour_faded(UI_FAINT_INK, 0.6), *text ? text : prompt);
    return result;
}

static TextFieldResult update_area(Ui *ui, WidgetState widget, ScreenRect rows, uint64_t key,
                                   const char *text, int limit)
{
    const Input *input = ui->input;
    TextEdit *edit = &ui->edit;
    bool starts = !edit->key, takes_input = !starts || start_if_asked(ui, widget, key, text);
    if (edit->key != key)
        return (TextFieldResult){0};
    if (starts) {
        edit->multiline = true;
        edit->limit = limit;
        edit->anchor = edit->caret;
    }
    if (takes_input)
        text_edit_handle_input(edit, input, ui->clipboard);
    if (!starts && (input_repeats(input, KEY_ENTER) || input_repeats(input, KEY_KEYPAD_ENTER)))
        text_edit_insert(edit, "\n");
    steer_in_rows(ui, widget, rows, starts && widget.clicked && input->released[KEY_MOUSE_LEFT]);
    return takes_input ? end_if_asked(ui, widget) : (TextFieldResult){0};
}

TextFieldResult ui_text_area(Ui *ui, ScreenRect area, const char *prompt, const char *text,
                             int limit)
{
    WidgetState widget = ui_add_widget(ui, area, prompt);
    ScreenRect rows = area_inset(area, UI_GRID, UI_GAP), count = cut_bottom(&rows, 1.5 * UI_GRID);
    uint64_t key = field_key(ui, prompt);
    ui->on_field |= ui->pass == PASS_LAYOUT && widget.focused;
    TextFieldResult result = {0};
    if (ui_handles_input(ui))
        result = update_area(ui, widget, rows, key, text, limit);

    bool editing = paint_field(ui, area, widget, key);
    const char *shown = editing ? ui->edit.text->str : text;
    paint_rows(ui, rows, shown, editing);
    long length = g_utf8_strlen(shown, -1);
    g_autofree char *used = g_strdup_printf("%ld of %d characters", length, limit);
    paint_label(&ui->painter, count, ALIGN_RIGHT, (TextStyle){.size = 11},
                length >= limit ? UI_ALARM : colour_faded(UI_FAINT_INK, 0.6), used);
    return result;
}

// ---- Numbers

// Only a unit may follow the number.
static bool read_number(const char *text, Range range, double *value)
{
    g_autofree char *number = g_strdelimit(g_strdup(text), ",", '.'),
                    *bare_unit = g_strdup(range.unit);
    char *end;
    double parsed = g_ascii_strtod(number, &end);
    if (end == number || !isfinite(parsed))
        return false;
    g_strstrip(end);
    bool is_other = range.other_unit.name && g_ascii_strcasecmp(end, range.other_unit.name) == 0;
    if (*end && !is_other && g_ascii_strcasecmp(end, g_strstrip(bare_unit)) != 0)
        return false;
    *value = parsed * (is_other ? range.other_unit.size : 1);
    return true;
}

static char *number_text(double value, const char *unit)
{
    return g_strdup_printf("%.10g%s", round(value * 100) / 100 + 0.0, unit);
}

static bool number_box(Ui *ui, ScreenRect area, const char *name, double *value, Range range,
                       const char *shown_unit)
{
    double wanted = *value;
    if (ui->focus.ids[ui->layer] == ui->count)
        wanted += (ui_take_nav(ui, NAV_RIGHT) - ui_take_nav(ui, NAV_LEFT)) * range.step;
    g_autofree char *shown = number_text(*value, shown_unit);
    TextFieldResult result = ui_text_field(ui, area, name, shown);
    if (result.text && strcmp(result.text, shown) != 0)
        ui->refused |= !read_number(result.text, range, &wanted);
    if (wanted == *value)
        return false;
    *value = clamp(wanted, range.min, range.max);
    ui->ticked = true;
    return true;
}

bool ui_number_field(Ui *ui, ScreenRect area, const char *label, double *value, Range range)
{
    ScreenRect box = area_inset(ui_labelled(ui, area, label), 0, 1);
    return number_box(ui, box, label, value, range, range.unit);
}

void ui_cell_heading(const Ui *ui, ScreenRect *area, const char *label)
{
    ScreenRect heading = area_inset(cut_top(area, UI_CELL_HEADING - UI_GAP), UI_GAP, 0);
    heading.y += UI_GAP / 2;
    paint_label(&ui->painter, heading, ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK, label);
}

bool ui_number_cell(Ui *ui, ScreenRect area, const char *label, double *value, Range range)
{
    ui_cell_heading(ui, &area, label);
    bool changed = number_box(ui, area, label, value, range, "");
    if (ui->edit.key != field_key(ui, label)) {
        ScreenRect line = area_inset(area, UI_GRID, 0);
        g_autofree char *shown = number_text(*value, "");
        cut_left(&line, text_width(&ui->painter, TEXT_BODY, shown) - UI_GAP);
        if (text_width(&ui->painter, TEXT_SMALL, range.unit) <= line.width + UI_GAP)
            paint_text(&ui->painter, line.x, area_centre(line).y, ALIGN_LEFT, TEXT_SMALL,
                       UI_FAINT_INK, range.unit);
    }
    return changed;
}

// ---- Popups of the field being edited

#define KEYBOARD_COLUMNS 10
#define KEYBOARD_WIDTH (52 * UI_GRID)
#define KEYBOARD_TAIL 28 // characters of a long text that it shows

static const char KEYBOARD_ROWS[][KEYBOARD_COLUMNS + 1] = {"1234567890", "abcdefghij", "klmnopqrst",
                                                           "uvwxyz.,-'"};

// A layer that edits `ui->edit` with a pad, until it is done or cancelled.
static void on_screen_keyboard(Ui *ui)
{
    TextEdit *edit = &ui->edit;
    const char *typed = edit->text->str;
    if (edit->multiline) // only the end of its last line
        typed = g_utf8_offset_to_pointer(typed, MAX(0, g_utf8_strlen(typed, -1) - KEYBOARD_TAIL));
    if (edit->multiline && strchr(typed, '\n'))
        typed = strrchr(typed, '\n') + 1;
    ScreenRect area = ui_modal(ui, typed, KEYBOARD_WIDTH, 5 * (UI_ROW + UI_GAP));
    for (size_t row = 0; row < G_N_ELEMENTS(KEYBOARD_ROWS); row++) {
        ScreenRect keys = cut_top(&area, UI_ROW);
        for (int column = 0; column < KEYBOARD_COLUMNS; column++) {
            char key[] = {KEYBOARD_ROWS[row][column], '\0'};
            if (ui_button(ui, area_column(keys, column, KEYBOARD_COLUMNS), key, BUTTON_PLAIN))
                text_edit_insert(edit, key);
        }
    }
    ScreenRect keys = cut_top(&area, UI_ROW);
    int columns = 3 + edit->multiline;
    if (ui_button(ui, area_column(keys, 0, columns), "Space", BUTTON_PLAIN))
        text_edit_insert(edit, " ");
    if (ui_button(ui, area_column(keys, 1, columns), "Erase (X)", BUTTON_PLAIN) ||
        (ui_handles_input(ui) && input_repeats(ui->input, KEY_PAD_X)))
        text_edit_erase(edit);
    edit->done = ui_button(ui, area_column(keys, 2, columns), "Done (Y)", BUTTON_PRIMARY) ||
                 (ui_handles_input(ui) && ui->input->pressed[KEY_PAD_Y]);
    if (edit->multiline && ui_button(ui, area_column(keys, 3, columns), "New line", BUTTON_PLAIN))
        text_edit_insert(edit, "\n");
    bool escaped = ui_take_nav(ui, NAV_BACK);
    edit->done |= escaped && edit->multiline;
    if (escaped && !edit->multiline)
        edit->key = 0;
}

static void clipboard_menu(Ui *ui)
{
    enum { CUT, COPY, PASTE, ITEM_COUNT };
    static const char *const ITEMS[ITEM_COUNT] = {"Cut", "Copy", "Paste"};
    TextEdit *edit = &ui->edit;
    int chosen = ui_menu(ui, edit->menu_at, ITEMS, ITEM_COUNT);
    if (chosen == CUT || chosen == COPY)
        text_edit_copy(edit, ui->clipboard);
    if (chosen == CUT || chosen == PASTE)
        text_edit_insert(edit, chosen == CUT ? "" : ui->clipboard.read(ui->clipboard.context));
    edit->menu_open = chosen == POPUP_OPEN;
}

void text_field_finish(Ui *ui)
{
    TextEdit *edit = &ui->edit;
    if (!edit->seen && ui->pass == PASS_LAYOUT)
        edit->key = 0;
    edit->seen = false;
    if (!edit->key)
        return;
    if (edit->on_screen_keyboard && !edit->done)
        on_screen_keyboard(ui);
    else if (edit->menu_open)
        clipboard_menu(ui);
    else
        ui_grab_keys(ui);
}
