#include "ui/text_field.h"

#include <string.h>

#include "core/random.h"
#include "ui/popups.h"
#include "ui/screen_keys.h"
#include "ui/typing.h"

static double width_to(const Ui *ui, const char *from, const char *to)
{
    g_autofree char *start = g_strndup(from, (size_t)(MAX(to, from) - from));
    return text_width(&ui->painter, TEXT_BODY, start);
}

static const char *first_shown(const Ui *ui)
{
    return ui->typing.text->str + MIN(ui->typing.first, ui->typing.caret);
}

// Long text slides only as far as keeps the caret in view.
static void follow_caret(Ui *ui, double width)
{
    const char *text = ui->typing.text->str, *caret = text + ui->typing.caret;
    const char *first = g_utf8_find_prev_char(text, first_shown(ui) + 1);
    if (!text[text_fitting(&ui->painter, TEXT_BODY, text, width)])
        first = text;
    while (first < caret && first + text_fitting(&ui->painter, TEXT_BODY, first, width) < caret)
        first = g_utf8_next_char(first);
    ui->typing.first = (size_t)(first - text);
}

static void paint_typing(const Ui *ui, Area line)
{
    if (ui->pass != PASS_PAINT)
        return;
    const Typing *typing = &ui->typing;
    const char *first = first_shown(ui), *text = typing->text->str;
    double caret = width_to(ui, first, text + typing->caret);
    double anchor = fmin(width_to(ui, first, text + typing->anchor), line.width);
    Area mark = area_inset(line, 0, (line.height - KEY_HEIGHT) / 2 + 1);
    paint_panel(&ui->painter,
                (Area){mark.x + fmin(caret, anchor), mark.y, fabs(caret - anchor), mark.height}, 2,
                colour_faded(UI_ACCENT, 0.4));
    g_autofree char *shown =
        g_strndup(first, text_fitting(&ui->painter, TEXT_BODY, first, line.width));
    paint_label(&ui->painter, line, ALIGN_LEFT, TEXT_BODY, UI_INK, shown);
    paint_panel(&ui->painter, (Area){mark.x + caret, mark.y, 2, mark.height}, 0, UI_ACCENT);
}

static void point_caret(Ui *ui, Area line, bool extend)
{
    const char *first = first_shown(ui);
    double along = fmin(ui_pointer(ui).x - line.x + TEXT_BODY.size / 4, line.width);
    ui->typing.caret = (size_t)(first - ui->typing.text->str) +
                       text_fitting(&ui->painter, TEXT_BODY, first, along);
    if (!extend)
        ui->typing.anchor = ui->typing.caret;
}

static bool right_clicked(const Ui *ui, Touch touch)
{
    return touch.hovered && ui->input->pressed[KEY_MOUSE_RIGHT];
}

// Returns whether what started the edit is also its first input.
static bool start_if_asked(Ui *ui, Touch touch, uint64_t key, const char *text)
{
    const Input *input = ui->input;
    bool typed_at = touch.focused && (input->typed[0] || input_shortcut(input, 'V') ||
                                      input->pressed[KEY_BACKSPACE]);
    if (!touch.clicked && !typed_at && !right_clicked(ui, touch))
        return false;
    typing_start(&ui->typing, key, text);
    ui->typing.on_screen_keys = input->device == DEVICE_PAD;
    if (ui->typing.on_screen_keys)
        ui->typing.anchor = ui->typing.caret;
    return !touch.clicked;
}

static Typed edit(Ui *ui, Touch touch, Area line)
{
    const Input *input = ui->input;
    const bool *pressed = input->pressed;
    Typing *typing = &ui->typing;
    typing_obey(typing, input, ui->clipboard);
    follow_caret(ui, line.width);
    if (touch.held)
        point_caret(ui, line, !touch.pressed);
    if (right_clicked(ui, touch)) {
        typing->menu_open = true;
        typing->menu_at = ui_pointer(ui);
    }

    bool entered = pressed[KEY_ENTER] || pressed[KEY_KEYPAD_ENTER] || typing->done;
    bool abandoned = pressed[KEY_ESCAPE] || pressed[KEY_PAD_B];
    bool moved_on = pressed[KEY_TAB] || pressed[KEY_UP] || pressed[KEY_DOWN] ||
                    (input->device == DEVICE_PAD && !typing->on_screen_keys) ||
                    ((pressed[KEY_MOUSE_LEFT] || pressed[KEY_MOUSE_RIGHT]) && !touch.hovered);
    if (!entered && !abandoned && !moved_on)
        return (Typed){0};
    typing->key = 0;
    if (pressed[KEY_TAB] || pressed[KEY_UP] || pressed[KEY_DOWN]) {
        ui->focus.ids[ui->layer] = touch.id;
        ui->nav = pressed[KEY_UP] || input_shift(input) ? NAV_PREVIOUS : NAV_NEXT;
    }
    return (Typed){abandoned ? NULL : typing->text->str, entered};
}

static uint64_t field_key(const Ui *ui, const char *prompt)
{
    return hash_combine(ui->scope, g_str_hash(prompt)) | 1;
}

Typed ui_text_field(Ui *ui, Area area, const char *prompt, const char *text)
{
    Touch touch = ui_touch(ui, area, prompt);
    Area line = area_inset(area, UI_GRID, 0);
    uint64_t key = field_key(ui, prompt);
    ui->on_field |= ui->pass == PASS_SURVEY && touch.focused;
    if (ui->pass == PASS_SURVEY && g_strcmp0(ui->wanted_field, prompt) == 0)
        typing_start(&ui->typing, key, text);
    Typed typed = {0};
    if (ui_acts(ui) &&
        (ui->typing.key == key || (!ui->typing.key && start_if_asked(ui, touch, key, text))))
        typed = edit(ui, touch, line);

    paint_panel(&ui->painter, area, UI_WIDGET_RADIUS, UI_VEIL);
    ui_paint_well(ui, area, touch, 0);
    bool typing = ui->typing.key == key;
    paint_outline(&ui->painter, area, UI_WIDGET_RADIUS, 1, typing ? UI_ACCENT : UI_WELL);
    if (typing) {
        ui->typing.seen = true;
        paint_typing(ui, line);
    } else {
        paint_label(&ui->painter, line, ALIGN_LEFT, TEXT_BODY,
                    *text ? UI_INK : colour_faded(UI_FAINT_INK, 0.6), *text ? text : prompt);
    }
    return typed;
}

// The unit may follow it, and nothing else.
static bool read_number(const char *text, const char *unit, double *value)
{
    g_autofree char *number = g_strdelimit(g_strdup(text), ",", '.'), *bare_unit = g_strdup(unit);
    char *end;
    double parsed = g_ascii_strtod(number, &end);
    if (end == number || !isfinite(parsed) ||
        (*g_strstrip(end) && g_ascii_strcasecmp(end, g_strstrip(bare_unit)) != 0))
        return false;
    *value = parsed;
    return true;
}

static char *number_text(double value, const char *unit)
{
    return g_strdup_printf("%.10g%s", round(value * 100) / 100 + 0.0, unit);
}

static bool number_box(Ui *ui, Area area, const char *name, double *value, Range range,
                       const char *shown_unit)
{
    double wanted = *value;
    if (ui->focus.ids[ui->layer] == ui->count)
        wanted += (ui_take(ui, NAV_RIGHT) - ui_take(ui, NAV_LEFT)) * range.step;
    g_autofree char *shown = number_text(*value, shown_unit);
    Typed typed = ui_text_field(ui, area, name, shown);
    if (typed.text && strcmp(typed.text, shown) != 0)
        ui->refused |= !read_number(typed.text, range.unit, &wanted);
    if (wanted == *value)
        return false;
    *value = clamp(wanted, range.least, range.most);
    ui->ticked = true;
    return true;
}

bool ui_number_field(Ui *ui, Area area, const char *label, double *value, Range range)
{
    Area box = area_inset(ui_labelled(ui, area, label), 0, 1);
    return number_box(ui, box, label, value, range, range.unit);
}

void ui_cell_heading(const Ui *ui, Area *area, const char *label)
{
    Area heading = area_inset(cut_top(area, UI_CELL_HEADING - UI_GAP), UI_GAP, 0);
    heading.y += UI_GAP / 2;
    paint_label(&ui->painter, heading, ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK, label);
}

bool ui_number_cell(Ui *ui, Area area, const char *label, double *value, Range range)
{
    ui_cell_heading(ui, &area, label);
    bool changed = number_box(ui, area, label, value, range, "");
    if (ui->typing.key != field_key(ui, label)) {
        Area line = area_inset(area, UI_GRID, 0);
        g_autofree char *shown = number_text(*value, "");
        cut_left(&line, text_width(&ui->painter, TEXT_BODY, shown) - UI_GAP);
        if (text_width(&ui->painter, TEXT_SMALL, range.unit) <= line.width + UI_GAP)
            paint_text(&ui->painter, line.x, area_centre(line).y, ALIGN_LEFT, TEXT_SMALL,
                       UI_FAINT_INK, range.unit);
    }
    return changed;
}

static void offer_clipboard(Ui *ui)
{
    enum { CUT, COPY, PASTE, ITEM_COUNT };
    static const char *const ITEMS[ITEM_COUNT] = {"Cut", "Copy", "Paste"};
    Typing *typing = &ui->typing;
    int chosen = ui_menu(ui, typing->menu_at, ITEMS, ITEM_COUNT);
    if (chosen == CUT || chosen == COPY)
        typing_copy(typing, ui->clipboard);
    if (chosen == CUT || chosen == PASTE)
        typing_insert(typing, chosen == CUT ? "" : ui->clipboard.read(ui->clipboard.context));
    typing->menu_open = chosen == POPUP_OPEN;
}

void text_field_finish(Ui *ui)
{
    Typing *typing = &ui->typing;
    if (!typing->seen && ui->pass == PASS_SURVEY)
        typing->key = 0;
    typing->seen = false;
    if (!typing->key)
        return;
    if (typing->on_screen_keys && !typing->done)
        screen_keys(ui);
    else if (typing->menu_open)
        offer_clipboard(ui);
    else
        ui_grab_keys(ui);
}
