#include "ui/ui.h"

#include <assert.h>
#include <string.h>

#include "core/list.h"
#include "ui/navigation.h"
#include "ui/popups.h"
#include "ui/text_field.h"

Ui ui_new(Clipboard clipboard)
{
    Ui ui = {.clipboard = clipboard, .typing.text = g_string_new(NULL)};
    ui_restart(&ui, FOCUS_NOWHERE);
    return ui;
}

void ui_free(Ui *ui)
{
    arrfree(ui->stops);
    arrfree(ui->parts);
    arrfree(ui->covers);
    g_string_free(ui->typing.text, true);
}

void ui_restart(Ui *ui, Focus focus)
{
    ui->focus = focus;
    ui->held = UI_NOTHING;
    ui->typing = (Typing){.text = ui->typing.text};
    ui->stillness = 0;
    ui->age = 0;
    ui->grabs_keys = ui->claims_escape = false;
    list_clear(ui->stops);
}

static int *focused_id(Ui *ui)
{
    return &ui->focus.ids[ui->focus.top_layer];
}

static bool pointer_moved(const Ui *ui)
{
    return ui->input->motion.x != 0 || ui->input->motion.y != 0;
}

static void find_pointer(Ui *ui)
{
    vec2s pointer = v2(ui->input->pointer.x, ui->input->pointer.y);
    ui->pointed = UI_NOTHING;
    list_each (stop, ui->stops)
        if (area_holds(stop->pixels, pointer))
            ui->pointed = (int)(stop - ui->stops);
    ui->pointer_taken =
        ui->pointed != UI_NOTHING || ui->held != UI_NOTHING || ui->focus.top_layer > 0;
    list_each (cover, ui->covers) {
        ui->pointer_taken |= area_holds(cover->pixels, pointer);
        if (area_holds(cover->pixels, pointer) && ui->pointed < cover->first_above)
            ui->pointed = UI_NOTHING;
    }
}

void ui_begin(Ui *ui, Pass pass, Painter painter, const Input *input)
{
    ui->pass = pass;
    ui->painter = painter_faded(&painter, pass == PASS_PAINT);
    ui->input = input;
    ui->count = ui->layer = 0;
    ui->scope = 0;
    find_pointer(ui);
    ui->nav = pass == PASS_ACT ? ui_nav_asked(ui) : NAV_NONE;
    ui->ticked = ui->confirmed = ui->refused = false;
    if (pass == PASS_ACT) {
        ui->stillness = pointer_moved(ui) || ui->nav != NAV_NONE || input_any_pressed(input) ||
                                input->scroll != 0
                            ? 0
                            : ui->stillness + TICK;
        if (input->pressed[KEY_MOUSE_LEFT])
            ui->focus.ids[0] = UI_NOTHING;
    } else if (pass == PASS_SURVEY) {
        ui->focus_pixels = ui_focused(ui) ? ui_focused(ui)->pixels : (Area){0};
        list_clear(ui->stops);
        list_clear(ui->parts);
        list_clear(ui->covers);
        ui->grabs_keys = ui->claims_escape = ui->on_field = false;
    }
}

static void finish_acting(Ui *ui)
{
    int *focus = focused_id(ui), before = *focus;
    if (ui->nav == NAV_BACK && ui->focus.top_layer == 0)
        *focus = UI_NOTHING;
    else if (ui->nav != NAV_NONE && ui->nav != NAV_PRESS && ui->nav != NAV_BACK)
        *focus = navigation_follow(ui->stops, ui->focus.top_layer, *focus, ui->nav);
    ui->ticked |= *focus != before;
    if (!ui->input->down[KEY_MOUSE_LEFT])
        ui->held = UI_NOTHING;
}

// A widget's id changes when others come or go before it, so it is known again by its place.
static int found_again(const Ui *ui, int id, Area place)
{
    list_each (stop, ui->stops)
        if (id >= 0 && stop->layer == ui->focus.top_layer && stop->pixels.x == place.x &&
            stop->pixels.y == place.y && stop->pixels.width == place.width)
            return (int)(stop - ui->stops);
    return id;
}

// Layers and widgets may have come or gone.
static void finish_survey(Ui *ui)
{
    ui->wanted_field = NULL;
    ui->held = found_again(ui, ui->held, ui->held_pixels);
    *focused_id(ui) = found_again(ui, *focused_id(ui), ui->focus_pixels);
    ui->age = ui->focus.top_layer == ui->layer ? ui->age + 1 : 0;
    while (ui->focus.top_layer < ui->layer)
        ui->focus.ids[++ui->focus.top_layer] = UI_NOTHING;
    ui->focus.top_layer = ui->layer;
    int *focus = focused_id(ui);
    *focus = MIN(*focus, ui->count - 1);
    if (ui->layer > 0 && (*focus == UI_NOTHING || ui->stops[*focus].layer != ui->layer))
        *focus = navigation_follow(ui->stops, ui->layer, UI_NOTHING, NAV_NEXT);
}

void ui_end(Ui *ui)
{
    text_field_finish(ui);
    tip_finish(ui);
    if (ui->pass == PASS_ACT)
        finish_acting(ui);
    else if (ui->pass == PASS_SURVEY)
        finish_survey(ui);
}

void ui_layer(Ui *ui)
{
    assert(ui->layer + 1 < UI_LAYERS);
    ui->layer++;
}

bool ui_is_live(const Ui *ui)
{
    return ui->layer == ui->focus.top_layer;
}

bool ui_acts(const Ui *ui)
{
    return ui->pass == PASS_ACT && ui_is_live(ui);
}

static Area in_pixels(const Ui *ui, Area area)
{
    double scale = ui->painter.scale;
    return (Area){area.x * scale, area.y * scale, area.width * scale, area.height * scale};
}

static Stop stop_at(const Ui *ui, Area area, const char *name)
{
    Stop stop = {in_pixels(ui, area), ui->layer};
    g_utf8_strncpy(stop.name, name, UI_NAME_LENGTH);
    return stop;
}

static void act_on(Ui *ui, Touch *touch, Area area)
{
    const Input *input = ui->input;
    touch->pressed = touch->hovered && input->pressed[KEY_MOUSE_LEFT];
    if (touch->pressed) {
        ui->held = touch->id;
        ui->held_pixels = in_pixels(ui, area);
    }
    if (ui->layer > 0 && touch->hovered && (touch->pressed || pointer_moved(ui)))
        *focused_id(ui) = touch->id;
    touch->clicked = (touch->hovered && ui->held == touch->id && input->released[KEY_MOUSE_LEFT]) ||
                     (*focused_id(ui) == touch->id && ui_take(ui, NAV_PRESS));
}

Touch ui_touch(Ui *ui, Area area, const char *name)
{
    Touch touch = {.id = ui->count++};
    ui->last = area;
    if (ui->pass == PASS_SURVEY)
        arrput(ui->stops, stop_at(ui, area, name));
    if (!ui_is_live(ui))
        return touch;
    touch.hovered = ui->pointed == touch.id && ui->input->device == DEVICE_MOUSE &&
                    (ui->held == UI_NOTHING || ui->held == touch.id);
    if (ui->pass == PASS_ACT)
        act_on(ui, &touch, area);
    touch.focused = *focused_id(ui) == touch.id;
    touch.held = ui->held == touch.id;
    return touch;
}

void ui_cover(Ui *ui, Area area)
{
    if (ui->pass == PASS_SURVEY)
        arrput(ui->covers, ((Cover){in_pixels(ui, area), ui->count}));
}

void ui_name_part(Ui *ui, Area area, const char *name)
{
    if (ui->pass == PASS_SURVEY)
        arrput(ui->parts, stop_at(ui, area, name));
}

vec2s ui_pointer(const Ui *ui)
{
    return v2(ui->input->pointer.x / ui->painter.scale, ui->input->pointer.y / ui->painter.scale);
}

static const Stop *find_among(const Stop *stops, int layer, const char *name)
{
    list_each (stop, stops)
        if (stop->layer == layer && strcmp(stop->name, name) == 0)
            return stop;
    return NULL;
}

const Stop *ui_find(const Ui *ui, const char *name)
{
    const Stop *part = find_among(ui->parts, ui->focus.top_layer, name);
    return part ? part : find_among(ui->stops, ui->focus.top_layer, name);
}

const Stop *ui_focused(const Ui *ui)
{
    int id = ui->focus.ids[ui->focus.top_layer];
    return id >= 0 && id < arrlen(ui->stops) ? &ui->stops[id] : NULL;
}
