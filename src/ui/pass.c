#include "ui/pass.h"

#include "core/list.h"
#include "ui/text_field.h"
#include "ui/tooltip.h"

static void find_pointer(Ui *ui)
{
    vec2s pointer = v2(ui->input->pointer.x, ui->input->pointer.y);
    ui->hovered = UI_NOTHING;
    list_each (widget, ui->widgets)
        if (area_contains(widget->pixels, pointer))
            ui->hovered = (int)(widget - ui->widgets);
    ui->pointer_taken =
        ui->hovered != UI_NOTHING || ui->held != UI_NOTHING || ui->focus.top_layer > 0;
    list_each (panel, ui->panels) {
        ui->pointer_taken |= area_contains(panel->pixels, pointer);
        if (area_contains(panel->pixels, pointer) && ui->hovered < panel->first_above)
            ui->hovered = UI_NOTHING;
    }
}

void ui_begin(Ui *ui, UiPass pass, Painter painter, const Input *input)
{
    ui->pass = pass;
    ui->painter = painter_faded(&painter, pass == PASS_PAINT);
    ui->input = input;
    ui->count = ui->layer = 0;
    ui->scope = 0;
    find_pointer(ui);
    ui->nav = pass == PASS_INPUT ? ui_nav_command(ui) : NAV_NONE;
    ui->ticked = ui->confirmed = ui->refused = false;
    if (pass == PASS_INPUT) {
        ui->idle_time = input_pointer_moved(input) || ui->nav != NAV_NONE ||
                                input_any_pressed(input) || input->scroll != 0
                            ? 0
                            : ui->idle_time + TICK;
        if (input->pressed[KEY_MOUSE_LEFT])
            ui->focus.ids[0] = UI_NOTHING;
    } else if (pass == PASS_LAYOUT) {
        ui->focus_pixels = ui_focused(ui) ? ui_focused(ui)->pixels : (ScreenRect){0};
        list_clear(ui->widgets);
        list_clear(ui->parts);
        list_clear(ui->panels);
        ui->grabs_keys = ui->claims_escape = ui->on_field = false;
    }
}

static void finish_input(Ui *ui)
{
    int *focus = ui_focus_id(ui), before = *focus;
    if (ui->nav == NAV_BACK && ui->focus.top_layer == 0)
        *focus = UI_NOTHING;
    else if (ui->nav != NAV_NONE && ui->nav != NAV_ACTIVATE && ui->nav != NAV_BACK)
        *focus = navigation_move(ui->widgets, ui->focus.top_layer, *focus, ui->nav);
    ui->ticked |= *focus != before;
    if (!ui->input->down[KEY_MOUSE_LEFT])
        ui->held = UI_NOTHING;
}

// A widget's id changes when others are added or removed before it, so match it by position.
static int match_by_position(const Ui *ui, int id, ScreenRect place)
{
    list_each (widget, ui->widgets)
        if (id >= 0 && widget->layer == ui->focus.top_layer && widget->pixels.x == place.x &&
            widget->pixels.y == place.y && widget->pixels.width == place.width)
            return (int)(widget - ui->widgets);
    return id;
}

// Layers and widgets may have come or gone.
static void finish_layout(Ui *ui)
{
    ui->field_to_edit = NULL;
    ui->held = match_by_position(ui, ui->held, ui->held_pixels);
    *ui_focus_id(ui) = match_by_position(ui, *ui_focus_id(ui), ui->focus_pixels);
    ui->age = ui->focus.top_layer == ui->layer ? ui->age + 1 : 0;
    while (ui->focus.top_layer < ui->layer)
        ui->focus.ids[++ui->focus.top_layer] = UI_NOTHING;
    ui->focus.top_layer = ui->layer;
    int *focus = ui_focus_id(ui);
    *focus = MIN(*focus, ui->count - 1);
    if (ui->layer > 0 && (*focus == UI_NOTHING || ui->widgets[*focus].layer != ui->layer))
        *focus = navigation_move(ui->widgets, ui->layer, UI_NOTHING, NAV_NEXT);
}

void ui_end(Ui *ui)
{
    text_field_finish(ui);
    tooltip_finish(ui);
    if (ui->pass == PASS_INPUT)
        finish_input(ui);
    else if (ui->pass == PASS_LAYOUT)
        finish_layout(ui);
}
