#include "ui/navigation.h"

#include "core/list.h"

#define OFF_LINE_COST 4.0 // of a pixel to the side, against one straight ahead
#define WRAP_COST 1e6     // so that anything ahead comes before anything behind

static const struct {
    Nav nav;
    bool repeats;
    Key keys[4];
} NAV_KEYS[] = {
    {NAV_UP, true, {KEY_UP, KEY_PAD_UP, KEY_PAD_LEFT_STICK_UP}},
    {NAV_DOWN, true, {KEY_DOWN, KEY_PAD_DOWN, KEY_PAD_LEFT_STICK_DOWN}},
    {NAV_LEFT, true, {KEY_LEFT, KEY_PAD_LEFT, KEY_PAD_LEFT_STICK_LEFT}},
    {NAV_RIGHT, true, {KEY_RIGHT, KEY_PAD_RIGHT, KEY_PAD_LEFT_STICK_RIGHT}},
    {NAV_NEXT, true, {KEY_TAB}},
    {NAV_PRESS, false, {KEY_ENTER, KEY_KEYPAD_ENTER, KEY_SPACE, KEY_PAD_A}},
    {NAV_BACK, false, {KEY_ESCAPE, KEY_PAD_B}},
};

Nav navigation_asked(const Input *input, int64_t age)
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

// Turns an area so that the way to go is down.
static Area facing(Area area, Nav nav)
{
    if (nav == NAV_LEFT || nav == NAV_RIGHT)
        area = (Area){area.y, area.x, area.height, area.width};
    if (nav == NAV_UP || nav == NAV_LEFT)
        area.y = -area.y - area.height;
    return area;
}

static double cost_of_move(Area from, Area to, Nav nav)
{
    from = facing(from, nav);
    to = facing(to, nav);
    double aside = fmax(0, fmax(to.x - from.x - from.width, from.x - to.x - to.width) + 1);
    bool is_ahead = to.y >= from.y + from.height - 1, is_behind = to.y + to.height <= from.y + 1;
    bool sideways = nav == NAV_LEFT || nav == NAV_RIGHT;
    if (!is_ahead && (sideways || !is_behind))
        return INFINITY;
    return to.y - from.y + OFF_LINE_COST * aside + fabs(to.x - from.x) / 100 +
           WRAP_COST * !is_ahead;
}

static int next_in_order(const Stop *stops, int layer, int from, int step)
{
    int count = (int)arrlen(stops);
    for (int i = 1; i <= count; i++) {
        int id = (from + count + i * step + count) % count;
        if (stops[id].layer == layer)
            return id;
    }
    return UI_NOTHING;
}

int navigation_follow(const Stop *stops, int layer, int from, Nav nav)
{
    from = MIN(from, (int)arrlen(stops) - 1);
    if (from == UI_NOTHING || nav == NAV_NEXT || nav == NAV_PREVIOUS)
        return next_in_order(stops, layer, from, nav == NAV_PREVIOUS && from >= 0 ? -1 : 1);
    int best = from;
    double least = INFINITY;
    list_each (stop, stops) {
        double cost = cost_of_move(stops[from].pixels, stop->pixels, nav);
        if (stop->layer == layer && cost < least) {
            least = cost;
            best = (int)(stop - stops);
        }
    }
    return best;
}
