#include "ui/ui.h"

#include <assert.h>
#include <string.h>

#include "core/list.h"

Ui ui_new(Clipboard clipboard)
{
    Ui ui = {.clipboard = clipboard, .edit.text = g_string_new(NULL)};
    ui_restart(&ui, FOCUS_NOWHERE);
    return ui;
}

void ui_free(Ui *ui)
{
    arrfree(ui->widgets);
    arrfree(ui->parts);
    arrfree(ui->panels);
    g_string_free(ui->edit.text, true);
}

void ui_restart(Ui *ui, Focus focus)
{
    ui->focus = focus;
    ui->held = UI_NOTHING;
    ui->edit = (TextEdit){.text = ui->edit.text};
    ui->idle_time = 0;
    ui->age = 0;
    ui->grabs_keys = ui->claims_escape = false;
    list_clear(ui->widgets);
}

// ---- Widgets

void ui_push_layer(Ui *ui)
{
    assert(ui->layer + 1 < UI_LAYERS);
    ui->layer++;
}

bool ui_on_top_layer(const Ui *ui)
{
    return ui->layer == ui->focus.top_layer;
}

bool ui_handles_input(const Ui *ui)
{
    return ui->pass == PASS_INPUT && ui_on_top_layer(ui);
}

static ScreenRect in_pixels(const Ui *ui, ScreenRect area)
{
    double scale = ui->painter.scale;
    return (ScreenRect){area.x * scale, area.y * scale, area.width * scale, area.height * scale};
}

static PlacedWidget placed_widget(const Ui *ui, ScreenRect area, const char *name)
{
    PlacedWidget widget = {.pixels = in_pixels(ui, area), .layer = ui->layer};
    g_utf8_strncpy(widget.name, name, UI_NAME_LENGTH);
    return widget;
}

static void apply_input(Ui *ui, WidgetState *widget, ScreenRect area)
{
    const Input *input = ui->input;
    widget->pressed = widget->hovered && input->pressed[KEY_MOUSE_LEFT];
    if (widget->pressed) {
        ui->held = widget->id;
        ui->held_pixels = in_pixels(ui, area);
    }
    if (ui->layer > 0 && widget->hovered && (widget->pressed || input_pointer_moved(input)))
        *ui_focus_id(ui) = widget->id;
    widget->clicked =
        (widget->hovered && ui->held == widget->id && input->released[KEY_MOUSE_LEFT]) ||
        (*ui_focus_id(ui) == widget->id && ui_take_nav(ui, NAV_ACTIVATE));
}

WidgetState ui_add_widget(Ui *ui, ScreenRect area, const char *name)
{
    WidgetState widget = {.id = ui->count++};
    ui->last = area;
    if (ui->pass == PASS_LAYOUT)
        arrput(ui->widgets, placed_widget(ui, area, name));
    if (!ui_on_top_layer(ui))
        return widget;
    widget.hovered = ui->hovered == widget.id && ui->input->device == DEVICE_MOUSE &&
                     (ui->held == UI_NOTHING || ui->held == widget.id);
    if (ui->pass == PASS_INPUT)
        apply_input(ui, &widget, area);
    widget.focused = *ui_focus_id(ui) == widget.id;
    widget.held = ui->held == widget.id;
    return widget;
}

void ui_block_pointer(Ui *ui, ScreenRect area)
{
    if (ui->pass == PASS_LAYOUT)
        arrput(ui->panels,
               ((PlacedPanel){.pixels = in_pixels(ui, area), .first_above = ui->count}));
}

void ui_name_part(Ui *ui, ScreenRect area, const char *name)
{
    if (ui->pass == PASS_LAYOUT)
        arrput(ui->parts, placed_widget(ui, area, name));
}

vec2s ui_pointer(const Ui *ui)
{
    return v2(ui->input->pointer.x / ui->painter.scale, ui->input->pointer.y / ui->painter.scale);
}

static const PlacedWidget *find_among(const PlacedWidget *widgets, int layer, const char *name)
{
    list_each (widget, widgets)
        if (widget->layer == layer && strcmp(widget->name, name) == 0)
            return widget;
    return NULL;
}

const PlacedWidget *ui_find(const Ui *ui, const char *name)
{
    const PlacedWidget *part = find_among(ui->parts, ui->focus.top_layer, name);
    return part ? part : find_among(ui->widgets, ui->focus.top_layer, name);
}

const PlacedWidget *ui_focused(const Ui *ui)
{
    int id = ui->focus.ids[ui->focus.top_layer];
    return id >= 0 && id < arrlen(ui->widgets) ? &ui->widgets[id] : NULL;
}

// ---- Keys

NavCommand ui_nav_command(const Ui *ui)
{
    const Input *input = ui->input;
    NavCommand nav = ui->grabs_keys ? NAV_NONE : navigation_command(input, ui->age);
    bool gives_focus = nav == NAV_NEXT || nav == NAV_PREVIOUS || input->pressed[KEY_PAD_UP] ||
                       input->pressed[KEY_PAD_DOWN] || input->pressed[KEY_PAD_LEFT] ||
                       input->pressed[KEY_PAD_RIGHT];
    return ui_has_focus(ui) || gives_focus ? nav : NAV_NONE;
}

bool ui_take_nav(Ui *ui, NavCommand nav)
{
    if (!ui_handles_input(ui) || ui->nav != nav)
        return false;
    ui->nav = NAV_NONE;
    return true;
}

bool ui_takes_commands(const Ui *ui)
{
    return ui_handles_input(ui) && !ui->grabs_keys && !ui->on_field;
}

bool ui_shortcut(const Ui *ui, Action action)
{
    return ui_takes_commands(ui) && input_pressed(ui->input, action) &&
           ui_nav_command(ui) == NAV_NONE;
}

bool ui_key(const Ui *ui, Key key)
{
    return ui_takes_commands(ui) && ui->input->pressed[key] && !ui->input->in_chord[key] &&
           ui->input->shortcut != key;
}

bool ui_control_key(const Ui *ui, char printed)
{
    return ui_handles_input(ui) && !ui->grabs_keys && input_shortcut(ui->input, printed);
}

void ui_grab_keys(Ui *ui)
{
    ui->grabs_keys |= ui->pass == PASS_LAYOUT;
}

bool ui_escape(Ui *ui)
{
    ui->claims_escape |= ui->pass == PASS_LAYOUT;
    return ui_handles_input(ui) && !ui_has_focus(ui) &&
           (ui->input->pressed[KEY_ESCAPE] || ui->input->pressed[KEY_PAD_B]);
}

bool ui_has_focus(const Ui *ui)
{
    return ui->grabs_keys || ui->focus.top_layer > 0 || ui->focus.ids[0] != UI_NOTHING;
}

bool ui_wants_keyboard(const Ui *ui)
{
    return ui_has_focus(ui) || ui->claims_escape;
}
