#include "ui/widgets.h"

#define PADDING (1.5 * UI_GRID)
#define ROOMY_CHOICES 4
#define LABEL_SHARE 0.42          // of a row's width
#define NARROW_ROW (30 * UI_GRID) // in a narrower row, a label takes only the width it needs
#define VALUE_WIDTH (6 * UI_GRID)
#define KNOB_RADIUS 8.0
#define SWITCH_WIDTH (5 * UI_GRID)
#define SWITCH_HEIGHT 22.0

#define BAR_WIDTH 4.0
#define ROWS_PER_NOTCH 2
#define BAR_STRIP (2 * UI_GRID) // the width that responds to the pointer
#define BAR_HELD (-2)           // an id that no widget has

ScreenRect ui_panel(Ui *ui, ScreenRect area, double padding)
{
    ui_block_pointer(ui, area);
    paint_panel(&ui->painter, area, UI_RADIUS, UI_DARK_PANEL);
    return area_inset(area, padding, padding);
}

void ui_paint_background(const Ui *ui, ScreenRect area, WidgetState widget, double rest)
{
    bool show_focus = widget.focused && ui->input->device != DEVICE_MOUSE;
    double strength = rest + 0.5 * (widget.hovered || show_focus) + 0.4 * widget.held;
    paint_panel(&ui->painter, area, UI_WIDGET_RADIUS, colour_faded(UI_CONTROL, 0.75 * strength));
    if (show_focus)
        paint_outline(&ui->painter, area_inset(area, -2, -2), UI_WIDGET_RADIUS + 2, 2, UI_ACCENT);
}

bool ui_button(Ui *ui, ScreenRect area, const char *label, ButtonStyle style)
{
    WidgetState widget = ui_add_widget(ui, area, label);
    bool primary = style == BUTTON_PRIMARY, enabled = style != BUTTON_DISABLED;
    widget.hovered &= enabled;
    ui_paint_background(ui, area, widget, enabled ? 1 : 0.4);
    if (primary) {
        double inset = widget.focused && ui->input->device != DEVICE_MOUSE ? 2 : 0;
        paint_panel(&ui->painter, area_inset(area, inset, inset), UI_WIDGET_RADIUS - inset,
                    colour_mix(UI_ACCENT, UI_INK, widget.hovered && !widget.held ? 0.25 : 0));
    }
    paint_label(&ui->painter, area_inset(area, UI_GAP, 0), ALIGN_CENTRE,
                primary ? TEXT_BOLD : TEXT_BODY,
                primary ? UI_DARK_INK : colour_faded(UI_INK, enabled ? 1 : 0.4), label);
    ui->confirmed |= widget.clicked && enabled;
    return widget.clicked && enabled;
}

bool ui_hotkey_button(Ui *ui, ScreenRect area, const char *label, ButtonStyle style, Key key,
                      const char *tooltip)
{
    bool clicked = ui_button(ui, area, label, style);
    ui_key_tooltip(ui, tooltip, key);
    return clicked || (style != BUTTON_DISABLED && ui_key(ui, key));
}

double ui_button_width(const Ui *ui, const char *label)
{
    return text_width(&ui->painter, TEXT_BOLD, label) + 2 * PADDING;
}

bool ui_item(Ui *ui, ScreenRect area, TextStyle style, const char *label, const char *detail)
{
    WidgetState widget = ui_add_widget(ui, area, label);
    ui_paint_background(ui, area, widget, 0);
    ScreenRect text = area_inset(area, PADDING, 0);
    double detail_width = fmin(text_width(&ui->painter, TEXT_SMALL, detail), text.width * 0.6);
    paint_label(&ui->painter, cut_right(&text, detail_width), ALIGN_RIGHT, TEXT_SMALL, UI_FAINT_INK,
                detail);
    paint_label(&ui->painter, text, ALIGN_LEFT, style, UI_INK, label);
    ui->confirmed |= widget.clicked;
    return widget.clicked;
}

// A crowded row gives its label no more room than it needs.
static ScreenRect labelled(const Ui *ui, ScreenRect area, const char *label, bool is_crowded)
{
    if (!*label)
        return area;
    area = area_inset(area, UI_GRID, 0);
    double width = area.width * LABEL_SHARE;
    if (is_crowded || area.width < NARROW_ROW)
        width = fmin(width, text_width(&ui->painter, TEXT_BODY, label) + UI_GAP);
    paint_label(&ui->painter, cut_left(&area, width), ALIGN_LEFT, TEXT_BODY, UI_INK, label);
    return area;
}

ScreenRect ui_labelled(const Ui *ui, ScreenRect area, const char *label)
{
    return labelled(ui, area, label, false);
}

int ui_take_left_right(Ui *ui, WidgetState widget)
{
    return widget.focused ? ui_take_nav(ui, NAV_RIGHT) - ui_take_nav(ui, NAV_LEFT) : 0;
}

bool ui_toggle(Ui *ui, ScreenRect area, const char *label, bool *value)
{
    WidgetState widget = ui_add_widget(ui, area, label);
    int way = ui_take_left_right(ui, widget);
    bool changed = widget.clicked || way == (*value ? -1 : 1);
    *value ^= changed;
    ui->ticked |= changed;

    const Painter *painter = &ui->painter;
    ui_paint_background(ui, area, widget, 0);
    ScreenRect row = area_inset(area, UI_GRID, (area.height - SWITCH_HEIGHT) / 2);
    ScreenRect slot = cut_right(&row, SWITCH_WIDTH);
    paint_label(painter, row, ALIGN_LEFT, TEXT_BODY, UI_INK, label);
    paint_panel(painter, slot, SWITCH_HEIGHT, *value ? UI_ACCENT : UI_CONTROL);
    vec2s knob = area_centre(slot);
    knob.x += (float)((*value ? 1 : -1) * (SWITCH_WIDTH - SWITCH_HEIGHT) / 2);
    paint_dot(painter, knob, KNOB_RADIUS, *value ? UI_DARK_INK : UI_FAINT_INK);
    return changed;
}

static void paint_slider(const Painter *painter, ScreenRect track, double share)
{
    ScreenRect bar = area_inset(track, 0, track.height / 2 - 2);
    paint_panel(painter, bar, 2, UI_CONTROL);
    bar.width *= share;
    paint_panel(painter, bar, 2, UI_ACCENT);
    paint_dot(painter, v2(bar.x + bar.width, area_centre(bar).y), KNOB_RADIUS, UI_INK);
}

bool ui_slider(Ui *ui, ScreenRect area, const char *label, double *value, Range range)
{
    WidgetState widget = ui_add_widget(ui, area, label);
    ui_paint_background(ui, area, widget, 0);
    ScreenRect row = ui_labelled(ui, area, label), figure = cut_right(&row, VALUE_WIDTH);
    ScreenRect track = area_inset(row, KNOB_RADIUS, 0);

    double wanted = *value + ui_take_left_right(ui, widget) * range.step;
    if (widget.pressed && ui_pointer(ui).x < row.x) {
        ui->held = UI_NOTHING;
    } else if (widget.held && ui_handles_input(ui)) {
        double along = (ui->input->pointer.x - ui->held_pixels.x) / ui->held_pixels.width;
        wanted = lerp(range.min, range.max, (area.x + along * area.width - track.x) / track.width);
    }
    if (wanted != *value)
        wanted = clamp(range.min + round((wanted - range.min) / range.step) * range.step, range.min,
                       range.max);
    bool changed = wanted != *value;
    *value = wanted;
    ui->ticked |= changed;

    paint_slider(&ui->painter, track, clamp((*value - range.min) / (range.max - range.min), 0, 1));
    g_autofree char *text = g_strdup_printf("%.4g%s", round(*value * 100) / 100, range.unit);
    paint_text(&ui->painter, figure.x + figure.width, area_centre(figure).y, ALIGN_RIGHT,
               TEXT_SMALL, UI_FAINT_INK, text);
    return changed;
}

bool ui_choice(Ui *ui, ScreenRect area, const char *label, int *value, const char *const *titles,
               int count)
{
    WidgetState widget = ui_add_widget(ui, area, *label ? label : titles[0]);
    ui_paint_background(ui, area, widget, 0);
    ScreenRect row =
        area_inset(labelled(ui, area, label, count > ROOMY_CHOICES), *label ? 0 : 3, 3);
    int step = ui_take_left_right(ui, widget);
    int wanted = step ? (int)clamp(*value + step, 0, count - 1) : *value;
    if (widget.clicked && !widget.held)
        wanted = (*value + 1) % count;
    for (int i = 0; i < count; i++) {
        ScreenRect part = area_column(row, i, count);
        if (widget.pressed && area_contains(area_inset(part, -UI_GAP / 2, -3), ui_pointer(ui)))
            wanted = i;
        bool chosen = i == *value;
        paint_panel(&ui->painter, part, UI_WIDGET_RADIUS - 2,
                    chosen ? UI_ACCENT : colour_faded(UI_CONTROL, 0.75));
        paint_label(&ui->painter, part, ALIGN_CENTRE,
                    (TextStyle){.size = TEXT_SMALL.size, .bold = chosen},
                    chosen ? UI_DARK_INK : UI_INK, titles[i]);
        ui_name_part(ui, part, titles[i]);
    }
    bool changed = wanted != *value;
    *value = wanted;
    ui->ticked |= changed;
    return changed;
}

static void scroll_bar(Ui *ui, ScreenRect strip, int count, int shown, int *scroll)
{
    vec2s pointer = ui_pointer(ui);
    if (ui_handles_input(ui) && ui->input->pressed[KEY_MOUSE_LEFT] &&
        area_contains(strip, pointer)) {
        ui->held = BAR_HELD;
        ui->held_pixels.x = strip.x;
    }
    if (ui_handles_input(ui) && ui->held == BAR_HELD && ui->held_pixels.x == strip.x)
        *scroll =
            (int)lround(clamp((pointer.y - strip.y) / strip.height, 0, 1) * count - shown / 2.0);
    *scroll = CLAMP(*scroll, 0, count - shown);
    ScreenRect bar = area_inset(strip, (BAR_STRIP - BAR_WIDTH) / 2, 0);
    paint_panel(&ui->painter, bar, BAR_WIDTH, UI_CONTROL);
    bar.y += bar.height * *scroll / count;
    bar.height = fmax(BAR_WIDTH, bar.height * shown / count);
    paint_panel(&ui->painter, bar, BAR_WIDTH, UI_FAINT_INK);
}

ListRows ui_list(Ui *ui, ScreenRect area, int count, int *scroll)
{
    return ui_tall_list(ui, area, UI_ROW, count, scroll);
}

ListRows ui_tall_list(Ui *ui, ScreenRect area, double row_height, int count, int *scroll)
{
    int shown = MAX(1, (int)((area.height + UI_GAP) / (row_height + UI_GAP)));
    if (count <= shown)
        return (ListRows){.first = 0, .end = count, .area = area};

    // The focus stays in its place at either end, and the rows move under it.
    int row = ui->focus.ids[ui->layer] - ui->count;
    if (row == shown - 1 && *scroll + shown < count &&
        (ui_take_nav(ui, NAV_DOWN) || ui_take_nav(ui, NAV_NEXT)))
        ++*scroll;
    if (row == 0 && *scroll > 0 && (ui_take_nav(ui, NAV_UP) || ui_take_nav(ui, NAV_PREVIOUS)))
        --*scroll;
    if (ui_handles_input(ui) && area_contains(area, ui_pointer(ui))) {
        double rows;
        ui->wheel =
            modf(clamp(ui->wheel + ui->input->scroll * ROWS_PER_NOTCH, -count, count), &rows);
        *scroll -= (int)rows;
    }
    int first = *scroll;
    scroll_bar(ui, cut_right(&area, BAR_STRIP), count, shown, &first);
    if (ui->pass == PASS_INPUT)
        *scroll = first;
    return (ListRows){.first = first, .end = first + shown, .area = area};
}
