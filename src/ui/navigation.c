#include "ui/navigation.h"

#include <glib.h>

#include "core/list.h"

#define OFF_LINE_COST 4.0 // of a pixel to the side, against one straight ahead
#define WRAP_COST 1e6     // so that anything ahead comes before anything behind

static const struct {
    NavCommand nav;
    bool repeats;
    Key keys[4];
} NAV_KEYS[] = {
    {.nav = NAV_UP, .repeats = true, .keys = {KEY_UP, KEY_PAD_UP, KEY_PAD_LEFT_STICK_UP}},
    {.nav = NAV_DOWN, .repeats = true, .keys = {KEY_DOWN, KEY_PAD_DOWN, KEY_PAD_LEFT_STICK_DOWN}},
    {.nav = NAV_LEFT, .repeats = true, .keys = {KEY_LEFT, KEY_PAD_LEFT, KEY_PAD_LEFT_STICK_LEFT}},
    {.nav = NAV_RIGHT,
     .repeats = true,
     .keys = {KEY_RIGHT, KEY_PAD_RIGHT, KEY_PAD_LEFT_STICK_RIGHT}},
    {.nav = NAV_NEXT, .repeats = true, .keys = {KEY_TAB}},
    {.nav = NAV_ACTIVATE, .keys = {KEY_ENTER, KEY_KEYPAD_ENTER, KEY_SPACE, KEY_PAD_A}},
    {.nav = NAV_BACK, .keys = {KEY_ESCAPE, KEY_PAD_B}},
};

NavCommand navigation_command(const Input *input, int64_t age)
{
    for (size_t i = 0; i < G_N_ELEMENTS(NAV_KEYS); i++) {
        for (size_t k = 0; k < G_N_ELEMENTS(NAV_KEYS[i].keys); k++) {
            Key key = NAV_KEYS[i].keys[k];
            if (NAV_KEYS[i].repeats ? input_repeats(input, key) && input->ticks_down[key] <= age
                                    : input->pressed[key])
                return key == KEY_TAB && input_shift(input) ? NAV_PREVIOUS : NAV_KEYS[i].nav;
        }
    }
    return NAV_NONE;
}

// Transforms an area so that the direction of the move is down.
static ScreenRect pointing_down(ScreenRect area, NavCommand nav)
{
    if (nav == NAV_LEFT || nav == NAV_RIGHT)
        area = (ScreenRect){area.y, area.x, area.height, area.width};
    if (nav == NAV_UP || nav == NAV_LEFT)
        area.y = -area.y - area.height;
    return area;
}

static double cost_of_move(ScreenRect from, ScreenRect to, NavCommand nav)
{
    from = pointing_down(from, nav);
    to = pointing_down(to, nav);
    double aside = fmax(0, fmax(to.x - from.x - from.width, from.x - to.x - to.width) + 1);
    bool is_ahead = to.y >= from.y + from.height - 1, is_behind = to.y + to.height <= from.y + 1;
    bool sideways = nav == NAV_LEFT || nav == NAV_RIGHT;
    if (!is_ahead && (sideways || !is_behind))
        return INFINITY;
    return to.y - from.y + OFF_LINE_COST * aside + fabs(to.x - from.x) / 100 +
           WRAP_COST * !is_ahead;
}

static int next_in_order(const PlacedWidget *widgets, int layer, int from, int step)
{
    int count = (int)arrlen(widgets);
    for (int i = 1; i <= count; i++) {
        int id = (from + count + i * step + count) % count;
        if (widgets[id].layer == layer)
            return id;
    }
    return UI_NOTHING;
}

int navigation_move(const PlacedWidget *widgets, int layer, int from, NavCommand nav)
{
    from = MIN(from, (int)arrlen(widgets) - 1);
    if (from == UI_NOTHING || nav == NAV_NEXT || nav == NAV_PREVIOUS)
        return next_in_order(widgets, layer, from, nav == NAV_PREVIOUS && from >= 0 ? -1 : 1);
    int best = from;
    double least = INFINITY;
    list_each (widget, widgets) {
        double cost = cost_of_move(widgets[from].pixels, widget->pixels, nav);
        if (widget->layer == layer && cost < least) {
            least = cost;
            best = (int)(widget - widgets);
        }
    }
    return best;
}
