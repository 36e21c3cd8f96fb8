#include "ui/widgets.h"

#include "ui/popups.h"

#define PADDING (1.5 * UI_GRID)
#define LABEL_SHARE 0.42          // of a row's width
#define NARROW_ROW (30 * UI_GRID) // in less, a label takes only what it needs
#define FIGURE_WIDTH (6 * UI_GRID)
#define KNOB_RADIUS 8.0
#define SWITCH_WIDTH (5 * UI_GRID)
#define SWITCH_HEIGHT 22.0

Area ui_panel(Ui *ui, Area area, double padding)
{
    ui_cover(ui, area);
    paint_panel(&ui->painter, area, UI_RADIUS, UI_SHEET);
    return area_inset(area, padding, padding);
}

void ui_paint_well(const Ui *ui, Area area, Touch touch, double rest)
{
    bool ringed = touch.focused && ui->input->device != DEVICE_MOUSE;
    double strength = rest + 0.5 * (touch.hovered || ringed) + 0.4 * touch.held;
    paint_panel(&ui->painter, area, UI_WIDGET_RADIUS, colour_faded(UI_WELL, 0.75 * strength));
    if (ringed)
        paint_outline(&ui->painter, area_inset(area, -2, -2), UI_WIDGET_RADIUS + 2, 2, UI_ACCENT);
}

bool ui_button(Ui *ui, Area area, const char *label, ButtonStyle style)
{
    Touch touch = ui_touch(ui, area, label);
    bool primary = style == BUTTON_PRIMARY, enabled = style != BUTTON_DISABLED;
    touch.hovered &= enabled;
    ui_paint_well(ui, area, touch, enabled ? 1 : 0.4);
    if (primary) {
        double inset = touch.focused && ui->input->device != DEVICE_MOUSE ? 2 : 0;
        paint_panel(&ui->painter, area_inset(area, inset, inset), UI_WIDGET_RADIUS - inset,
                    colour_mix(UI_ACCENT, UI_INK, touch.hovered && !touch.held ? 0.25 : 0));
    }
    paint_label(&ui->painter, area_inset(area, UI_GAP, 0), ALIGN_CENTRE,
                primary ? TEXT_BOLD : TEXT_BODY,
                primary ? UI_DARK_INK : colour_faded(UI_INK, enabled ? 1 : 0.4), label);
    ui->confirmed |= touch.clicked && enabled;
    return touch.clicked && enabled;
}

bool ui_command(Ui *ui, Area area, const char *label, ButtonStyle style, Key key, const char *tip)
{
    bool clicked = ui_button(ui, area, label, style);
    key = ui_key_printing(ui, key);
    ui_key_tip(ui, tip, key);
    return clicked || (style != BUTTON_DISABLED && ui_key(ui, key));
}

double ui_button_width(const Ui *ui, const char *label)
{
    return text_width(&ui->painter, TEXT_BOLD, label) + 2 * PADDING;
}

bool ui_item(Ui *ui, Area area, TextStyle style, const char *label, const char *detail)
{
    Touch touch = ui_touch(ui, area, label);
    ui_paint_well(ui, area, touch, 0);
    Area text = area_inset(area, PADDING, 0);
    double detail_width = fmin(text_width(&ui->painter, TEXT_SMALL, detail), text.width * 0.6);
    paint_label(&ui->painter, cut_right(&text, detail_width), ALIGN_RIGHT, TEXT_SMALL, UI_FAINT_INK,
                detail);
    paint_label(&ui->painter, text, ALIGN_LEFT, style, UI_INK, label);
    ui->confirmed |= touch.clicked;
    return touch.clicked;
}

Area ui_labelled(const Ui *ui, Area area, const char *label)
{
    if (!*label)
        return area;
    area = area_inset(area, UI_GRID, 0);
    double width = area.width * LABEL_SHARE;
    if (area.width < NARROW_ROW)
        width = fmin(width, text_width(&ui->painter, TEXT_BODY, label) + UI_GAP);
    paint_label(&ui->painter, cut_left(&area, width), ALIGN_LEFT, TEXT_BODY, UI_INK, label);
    return area;
}

int ui_nudge(Ui *ui, Touch touch)
{
    return touch.focused ? ui_take(ui, NAV_RIGHT) - ui_take(ui, NAV_LEFT) : 0;
}

bool ui_toggle(Ui *ui, Area area, const char *label, bool *value)
{
    Touch touch = ui_touch(ui, area, label);
    int way = ui_nudge(ui, touch);
    bool changed = touch.clicked || way == (*value ? -1 : 1);
    *value ^= changed;
    ui->ticked |= changed;

    const Painter *painter = &ui->painter;
    ui_paint_well(ui, area, touch, 0);
    Area row = area_inset(area, UI_GRID, (area.height - SWITCH_HEIGHT) / 2);
    Area slot = cut_right(&row, SWITCH_WIDTH);
    paint_label(painter, row, ALIGN_LEFT, TEXT_BODY, UI_INK, label);
    paint_panel(painter, slot, SWITCH_HEIGHT, *value ? UI_ACCENT : UI_WELL);
    vec2s knob = area_centre(slot);
    knob.x += (float)((*value ? 1 : -1) * (SWITCH_WIDTH - SWITCH_HEIGHT) / 2);
    paint_dot(painter, knob, KNOB_RADIUS, *value ? UI_DARK_INK : UI_FAINT_INK);
    return changed;
}

static void paint_slider(const Painter *painter, Area track, double share)
{
    Area bar = area_inset(track, 0, track.height / 2 - 2);
    paint_panel(painter, bar, 2, UI_WELL);
    bar.width *= share;
    paint_panel(painter, bar, 2, UI_ACCENT);
    paint_dot(painter, v2(bar.x + bar.width, area_centre(bar).y), KNOB_RADIUS, UI_INK);
}

bool ui_slider(Ui *ui, Area area, const char *label, double *value, Range range)
{
    Touch touch = ui_touch(ui, area, label);
    ui_paint_well(ui, area, touch, 0);
    Area row = ui_labelled(ui, area, label), figure = cut_right(&row, FIGURE_WIDTH);
    Area track = area_inset(row, KNOB_RADIUS, 0);

    double wanted = *value + ui_nudge(ui, touch) * range.step;
    if (touch.pressed && ui_pointer(ui).x < row.x) {
        ui->held = UI_NOTHING;
    } else if (touch.held && ui_acts(ui)) {
        double along = (ui->input->pointer.x - ui->held_pixels.x) / ui->held_pixels.width;
        wanted =
            lerp(range.least, range.most, (area.x + along * area.width - track.x) / track.width);
    }
    if (wanted != *value)
        wanted = clamp(range.least + round((wanted - range.least) / range.step) * range.step,
                       range.least, range.most);
    bool changed = wanted != *value;
    *value = wanted;
    ui->ticked |= changed;

    paint_slider(&ui->painter, track,
                 clamp((*value - range.least) / (range.most - range.least), 0, 1));
    g_autofree char *text = g_strdup_printf("%.4g%s", round(*value * 100) / 100, range.unit);
    paint_text(&ui->painter, figure.x + figure.width, area_centre(figure).y, ALIGN_RIGHT,
               TEXT_SMALL, UI_FAINT_INK, text);
    return changed;
}

bool ui_choice(Ui *ui, Area area, const char *label, int *value, const char *const *titles,
               int count)
{
    Touch touch = ui_touch(ui, area, *label ? label : titles[0]);
    ui_paint_well(ui, area, touch, 0);
    Area row = area_inset(ui_labelled(ui, area, label), *label ? 0 : 3, 3);
    int wanted = (int)clamp(*value + ui_nudge(ui, touch), 0, count - 1);
    if (touch.clicked && !touch.held)
        wanted = (*value + 1) % count;
    for (int i = 0; i < count; i++) {
        Area part = area_column(row, i, count);
        if (touch.pressed && area_holds(area_inset(part, -UI_GAP / 2, -3), ui_pointer(ui)))
            wanted = i;
        bool chosen = i == *value;
        paint_panel(&ui->painter, part, UI_WIDGET_RADIUS - 2,
                    chosen ? UI_ACCENT : colour_faded(UI_WELL, 0.75));
        paint_label(&ui->painter, part, ALIGN_CENTRE, (TextStyle){TEXT_SMALL.size, chosen},
                    chosen ? UI_DARK_INK : UI_INK, titles[i]);
        ui_name_part(ui, part, titles[i]);
    }
    bool changed = wanted != *value;
    *value = wanted;
    ui->ticked |= changed;
    return changed;
}
