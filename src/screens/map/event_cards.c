#include "screens/map/event_cards.h"

#include "core/list.h"
#include "screens/map/event_text.h"
#include "screens/map/map_events.h"
#include "ui/paint/text.h"

#define TALLY_WIDTH (24 * UI_GRID)
#define CARD_HEIGHT (12 * UI_GRID)
#define LINE (2.25 * UI_GRID)
#define PADDING (1.5 * UI_GRID)

typedef struct {
    char text[32];
} CountText;

static CountText count_text(int done, int all)
{
    CountText count;
    g_snprintf(count.text, sizeof count.text, "%d of %d", done, all);
    return count;
}

void event_paint_tally(const Painter *painter, ScreenRect room, const TownEvents *town)
{
    int all[EVENT_KIND_COUNT] = {0}, done[EVENT_KIND_COUNT] = {0}, rows = 0;
    list_each (event, town->events) {
        rows += all[event->kind]++ == 0;
        done[event->kind] += event->medal != MEDAL_NONE;
    }
    if (rows == 0)
        return;
    ScreenRect area = cut_right(&room, TALLY_WIDTH);
    area.height = (rows + 1) * (LINE + UI_GAP) + UI_ROW + 2 * PADDING;
    paint_panel(painter, area, UI_RADIUS, UI_DARK_PANEL);
    area = area_inset(area, PADDING, PADDING);
    paint_label(painter, cut_top(&area, LINE), ALIGN_LEFT, TEXT_BOLD, UI_FAINT_INK,
                town->town.name);
    paint_label(painter, cut_top(&area, UI_ROW), ALIGN_LEFT, TEXT_HEADING, UI_INK,
                count_text(town_events_done(town), (int)arrlen(town->events)).text);
    for (TownEventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        if (all[kind] == 0)
            continue;
        ScreenRect row = cut_top(&area, LINE);
        map_paint_event(painter, area_centre(cut_left(&row, LINE)), LINE / 2, kind, MEDAL_NONE);
        cut_left(&row, 0);
        paint_label(painter, row, ALIGN_LEFT, TEXT_SMALL, UI_INK, EVENT_KINDS[kind].title);
        paint_label(painter, row, ALIGN_RIGHT, TEXT_KEY,
                    done[kind] == all[kind] ? UI_GAIN : UI_FAINT_INK,
                    count_text(done[kind], all[kind]).text);
    }
}

void event_paint_count(const Painter *painter, vec2s point, const TownEvents *town)
{
    int done = town_events_done(town), all = (int)arrlen(town->events);
    CountText count = count_text(done, all);
    double width = text_width(painter, TEXT_KEY, count.text) + PADDING;
    paint_panel(painter, area_around(point, width, LINE), LINE, done == all ? UI_GAIN : UI_ACCENT);
    paint_text(painter, point.x, point.y, ALIGN_CENTRE, TEXT_KEY, UI_DARK_INK, count.text);
}

void event_paint_card(const Painter *painter, ScreenRect room, const TownEvent *event,
                      SpeedUnit unit)
{
    ScreenRect area = cut_bottom(&room, CARD_HEIGHT);
    paint_panel(painter, area, UI_RADIUS, UI_DARK_PANEL);
    area = area_inset(area, PADDING, PADDING);
    map_paint_event(painter, area_centre(cut_left(&area, 6 * UI_GRID)), 2.5 * UI_GRID, event->kind,
                    event->medal);
    cut_left(&area, UI_GAP);
    g_autofree char *summary = event_summary(event), *standing = event_standing(event, unit);
    paint_label(painter, cut_top(&area, LINE + UI_GAP), ALIGN_LEFT, TEXT_STRONG, UI_INK,
                event->name);
    paint_label(painter, cut_top(&area, LINE), ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK, summary);
    paint_label(painter, area, ALIGN_LEFT, TEXT_BOLD,
                event->medal == MEDAL_NONE ? UI_FAINT_INK : colour_hex(MEDAL_COLOURS[event->medal]),
                standing);
}
