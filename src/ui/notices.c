#include "ui/notices.h"

#include <glib.h>

#include "core/list.h"
#include "ui/paint/text.h"

#define MAX_SHOWN 3
#define WIDEST 0.33 // of the picture, which leaves a menu clear
#define LOWEST 0.5  // of the picture's height: the furthest that panels push notices down

static const struct {
    double min, per_character, fade; // seconds
} DURATION = {.min = 2.5, .per_character = 0.05, .fade = 0.3};

void notices_add(Notices *notices, const char *text)
{
    double seconds = DURATION.min + DURATION.per_character * (double)g_utf8_strlen(text, 200);
    list_each (notice, notices->items) {
        if (g_str_equal(notice->text, text)) {
            notice->seconds_left = seconds;
            return;
        }
    }
    arrput(notices->items, ((Notice){.text = g_strdup(text), .seconds_left = seconds}));
}

void notices_tick(Notices *notices)
{
    for (ptrdiff_t i = MIN(arrlen(notices->items), MAX_SHOWN) - 1; i >= 0; i--) {
        notices->items[i].seconds_left -= TICK;
        if (notices->items[i].seconds_left <= 0) {
            g_free(notices->items[i].text);
            arrdel(notices->items, (size_t)i);
        }
    }
}

// The y below any panels in the notices' corner. Tall panels are ignored, as there is no room
// below.
static double top_below_panels(const Painter *painter, const PlacedPanel *panels)
{
    double top = UI_MARGIN, left = (1 - WIDEST) * painter->width - UI_MARGIN - 4 * UI_GRID;
    list_each (panel, panels) {
        double right = (panel->pixels.x + panel->pixels.width) / painter->scale;
        double bottom = (panel->pixels.y + panel->pixels.height) / painter->scale;
        if (right > left && bottom < LOWEST * painter->height)
            top = fmax(top, bottom + UI_GRID);
    }
    return top;
}

void notices_paint(const Notices *notices, const Painter *painter, const PlacedPanel *panels)
{
    double y = top_below_panels(painter, panels);
    for (ptrdiff_t i = 0; i < MIN(arrlen(notices->items), MAX_SHOWN); i++) {
        const Notice *notice = &notices->items[i];
        Painter faded = painter_faded(painter, fmin(notice->seconds_left / DURATION.fade, 1));
        double width =
            fmin(WIDEST * painter->width, text_width(painter, TEXT_SMALL, notice->text) + 1);
        ScreenRect text = {painter->width - UI_MARGIN - 2 * UI_GRID - width, y + UI_GRID, width,
                           paragraph_height(painter, width, TEXT_SMALL, notice->text)};
        paint_panel(&faded, area_inset(text, -2 * UI_GRID, -UI_GRID), UI_RADIUS, UI_INK);
        paint_paragraph(&faded, text, ALIGN_LEFT, TEXT_SMALL, UI_DARK_INK, notice->text);
        y += text.height + 3 * UI_GRID;
    }
}

void notices_free(Notices *notices)
{
    list_each (notice, notices->items)
        g_free(notice->text);
    arrfree(notices->items);
}
