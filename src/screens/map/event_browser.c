#include "screens/map/event_browser.h"

#include "city/events/street_course.h"
#include "core/list.h"
#include "screens/map/event_cards.h"
#include "screens/map/map_events.h"
#include "screens/map/map_markers.h"
#include "ui/canvas/paint.h"
#include "ui/widgets.h"

// Points to the metre. Below it only the middle town has badges, and the others a tally.
#define BADGE_SCALE 0.25

// Points.
static const struct {
    double started, discovery, shown; // radii
    double crowded;                   // of the dot that stands for one with no room
    double reach;                     // of the pointer
} BADGE = {.started = 12, .discovery = 9, .shown = 16, .crowded = 3, .reach = 16};

#define BUTTON_WIDTH (12 * UI_GRID)
#define BUTTON_COUNT 4
#define CLOSEST_VIEW 220.0 // metres round an event that is stepped to
#define PANELS_SHARE 0.3   // of that view's size, added on each side that has a panel

// Metres. The carrot lies somewhere within it.
static const struct {
    double radius, offset;
} HINT = {.radius = 110, .offset = 70};

struct EventBrowser {
    MapCache *cache;
    EventAtlas *atlas;
    Town *towns; // a list of those in view, the middle one first
    char chosen[EVENT_ID_SIZE], pointed[EVENT_ID_SIZE];
    vec2s pointer;              // where it was in the last tick
    char traced[EVENT_ID_SIZE]; // the event that the route is of
    Vec2 *route;                // a list
};

EventBrowser *event_browser_new(MapCache *cache, const EventCatalogue *catalogue,
                                ProgressLoader *load)
{
    EventBrowser *browser = g_new0(EventBrowser, 1);
    browser->cache = cache;
    browser->atlas = event_atlas_new(map_cache_world(cache), catalogue, load);
    return browser;
}

void event_browser_free(EventBrowser *browser)
{
    event_atlas_free(browser->atlas);
    arrfree(browser->towns);
    arrfree(browser->route);
    g_free(browser);
}

// ---- The towns in view

static const TownEvent *find_in(const EventBrowser *browser, const Town *town, const char *id)
{
    const TownEvents *events = event_atlas_town(browser->atlas, town);
    return events ? town_events_find(events, id) : NULL;
}

// A town stays in the middle while one of its events is chosen, however far out that one lies.
static double remoteness(const EventBrowser *browser, const Canvas *canvas, const Town *town)
{
    const TownEvent *chosen = find_in(browser, town, browser->chosen);
    if (chosen && aabb_distance(canvas_view(canvas), chosen->pose.position) == 0)
        return -1;
    return aabb_distance(town->bounds, canvas->centre);
}

static void list_towns(EventBrowser *browser, const Canvas *canvas)
{
    // The widest view is as much as the world keeps.
    Aabb area = aabb_grow(canvas_view(canvas), canvas->scale < BADGE_SCALE ? 0 : EVENTS_OUTSKIRTS);
    Vec2i *tiles = map_cache_begin(browser->cache, area);
    list_clear(browser->towns);
    list_each (coords, tiles) {
        const MapTile *tile = map_tile(browser->cache, *coords);
        list_each (town, tile->towns) {
            if (!aabb_touches(town->bounds, area))
                continue;
            ptrdiff_t place = 0;
            while (place < arrlen(browser->towns) &&
                   remoteness(browser, canvas, &browser->towns[place]) <=
                       remoteness(browser, canvas, town))
                place++;
            arrins(browser->towns, place, *town);
        }
    }
    arrfree(tiles);
}

// How many of the towns have badges.
static int detailed_towns(const EventBrowser *browser, const Canvas *canvas)
{
    int count = (int)arrlen(browser->towns);
    return canvas->scale < BADGE_SCALE ? MIN(count, 1) : count;
}

void event_browser_update(EventBrowser *browser, Shell *shell, const Canvas *canvas, bool waits,
                          bool for_picture)
{
    list_towns(browser, canvas);
    Town *wanted = NULL;
    for (int i = 0; i < (for_picture ? arrlen(browser->towns) : detailed_towns(browser, canvas));
         i++)
        arrput(wanted, browser->towns[i]);
    event_atlas_plan(browser->atlas, shell, wanted, waits);
    arrfree(wanted);
}

// NULL if there is none, or its events are not yet planned.
static const TownEvents *middle_town(const EventBrowser *browser)
{
    return arrlen(browser->towns) > 0 ? event_atlas_town(browser->atlas, browser->towns) : NULL;
}

const TownEvent *event_browser_shown(const EventBrowser *browser)
{
    list_each (town, browser->towns) {
        const TownEvent *event =
            find_in(browser, town, *browser->pointed ? browser->pointed : browser->chosen);
        if (event)
            return event;
    }
    return NULL;
}

typedef struct {
    const TownEvent *event;
    vec2s point;
    double radius; // points; 0 if it has no room
} Badge;

// Returns a list. The earlier have the first claim to room.
static Badge *place_badges(const EventBrowser *browser, const Canvas *canvas)
{
    Badge *badges = NULL;
    for (int i = 0; i < detailed_towns(browser, canvas); i++) {
        const TownEvents *town = event_atlas_town(browser->atlas, &browser->towns[i]);
        if (!town)
            continue;
        list_each (event, town->events) {
            Badge badge = {event, canvas_point(canvas, event->pose.position),
                           event_is_discovery(event->kind) ? BADGE.discovery : BADGE.started};
            if (!event_is_on_map(event) ||
                aabb_distance(canvas_view(canvas), event->pose.position) >
                    badge.radius / canvas->scale)
                continue;
            list_each (other, badges)
                if (other->radius > 0 &&
                    glms_vec2_distance(other->point, badge.point) < other->radius + badge.radius)
                    badge.radius = 0;
            arrput(badges, badge);
        }
    }
    return badges;
}

// ---- Input

static void follow_pointer(EventBrowser *browser, const Canvas *canvas)
{
    Badge *badges = place_badges(browser, canvas);
    double least = BADGE.reach;
    *browser->pointed = '\0';
    list_each (badge, badges) {
        double distance = glms_vec2_distance(badge->point, canvas->pointer);
        if (distance < least) {
            least = distance;
            g_strlcpy(browser->pointed, badge->event->id, sizeof browser->pointed);
        }
    }
    arrfree(badges);
}

static void trace_route(EventBrowser *browser)
{
    const TownEvent *event = event_browser_shown(browser);
    const char *id = event ? event->id : "";
    if (g_str_equal(browser->traced, id))
        return;
    g_strlcpy(browser->traced, id, sizeof browser->traced);
    list_clear(browser->route);
    if (!event || !event_is_timed(event->kind))
        return;
    Path line = street_route_line(map_cache_world(browser->cache), event);
    list_each (point, line.points)
        arrput(browser->route, point->position);
    path_free(&line);
}

// To the next or the previous of the middle town's, with all its route in view above the card.
static void step(EventBrowser *browser, Canvas *canvas, int direction)
{
    const TownEvents *town = middle_town(browser);
    ptrdiff_t count = arrlen(town->events);
    const TownEvent *event = town_events_find(town, browser->chosen);
    ptrdiff_t from = event ? event - town->events : direction > 0 ? -1 : count;
    for (ptrdiff_t i = 1; i <= count; i++) {
        event = &town->events[loop_index(from + direction * i, count)];
        if (!event_is_on_map(event))
            continue;
        g_strlcpy(browser->chosen, event->id, sizeof browser->chosen);
        *browser->pointed = '\0';
        trace_route(browser);
        Aabb view = aabb_around(event->pose.position, CLOSEST_VIEW);
        list_each (point, browser->route)
            view = aabb_union(view, aabb_around(*point, 0));
        Vec2 margin = vec2_scale(aabb_size(view), PANELS_SHARE);
        view = (Aabb){{view.min.x - margin.x, view.min.z},
                      {view.max.x + margin.x, view.max.z + margin.z}};
        canvas_fit(canvas, view);
        return;
    }
}

static bool button(Ui *ui, ScreenRect *row, const char *label, ButtonStyle style, Key key,
                   Key pad_key, const char *tip)
{
    bool on_pad = ui->input->device == DEVICE_PAD;
    bool clicked = ui_button(ui, cut_left(row, BUTTON_WIDTH), label, style);
    if (tip)
        ui_key_tooltip(ui, tip, on_pad ? pad_key : key);
    // Enter belongs to whichever widget has the focus.
    bool is_pressed = (ui_key(ui, key) && (key != KEY_ENTER || !ui_has_focus(ui))) ||
                      (ui_takes_commands(ui) && ui->input->pressed[pad_key]);
    return style != BUTTON_DISABLED && (clicked || is_pressed);
}

static BrowseRequest buttons(EventBrowser *browser, Ui *ui, Canvas *canvas, ScreenRect row)
{
    const TownEvents *town = middle_town(browser);
    bool has_card = event_browser_shown(browser); // which a tip would hide
    ButtonStyle steps = town && town->events ? BUTTON_PLAIN : BUTTON_DISABLED;
    if (button(ui, &row, "Previous", steps, KEY_LEFT_BRACKET, KEY_PAD_LEFT_BUMPER,
               has_card ? NULL : "Shows this town’s previous event"))
        step(browser, canvas, -1);
    if (button(ui, &row, "Next event", steps, KEY_RIGHT_BRACKET, KEY_PAD_RIGHT_BUMPER,
               has_card ? NULL : "Shows this town’s next event"))
        step(browser, canvas, 1);

    const TownEvent *event = event_browser_shown(browser);
    bool is_discovery = event && event_is_discovery(event->kind);
    bool sets_route = button(ui, &row, "Set route", event ? BUTTON_PLAIN : BUTTON_DISABLED, KEY_R,
                             KEY_PAD_LEFT_THUMB, "Leads you to the event");
    bool starts =
        button(ui, &row, "Start", event ? BUTTON_PRIMARY : BUTTON_DISABLED, KEY_ENTER, KEY_PAD_Y,
               is_discovery ? "Stands you at its run-up" : "Starts the event at once");
    return starts ? BROWSE_START : sets_route ? BROWSE_SET_ROUTE : BROWSE_NOTHING;
}

BrowseRequest event_browser_widgets(EventBrowser *browser, Ui *ui, Canvas *canvas,
                                    CanvasEvent event, SpeedUnit unit)
{
    if (ui_handles_input(ui)) {
        // A pointer at rest does not undo a step, until the view is moved.
        bool has_moved = !canvas->auto_fit || !glms_vec2_eqv(canvas->pointer, browser->pointer);
        bool is_on_panel = !canvas->on_pad && ui->pointer_taken && !canvas->drag.button;
        if (event.kind == CANVAS_CLICK || (has_moved && !is_on_panel))
            follow_pointer(browser, canvas);
        else if (is_on_panel)
            *browser->pointed = '\0';
        browser->pointer = canvas->pointer;
        if (event.kind == CANVAS_CLICK)
            g_strlcpy(browser->chosen, browser->pointed, sizeof browser->chosen);
        trace_route(browser);
    }
    ScreenRect room = area_inset(canvas->area, UI_MARGIN, UI_MARGIN);
    if (middle_town(browser))
        event_paint_tally(&ui->painter, room, middle_town(browser));
    double width = BUTTON_COUNT * (BUTTON_WIDTH + UI_GAP) + UI_GAP;
    room = area_inset(room, (room.width - width) / 2, 0);
    ScreenRect row = ui_panel(ui, cut_bottom(&room, UI_ROW + 2 * UI_GAP), UI_GAP);
    if (event_browser_shown(browser))
        event_paint_card(&ui->painter, room, event_browser_shown(browser), unit);
    return buttons(browser, ui, canvas, row);
}

// ---- Painting

// Round the nearest that is still hidden, but off centre.
static void paint_carrot_hint(const Canvas *canvas, const TownEvents *town, Vec2 car)
{
    const TownEvent *nearest = NULL;
    list_each (event, town->events)
        if (!event_is_on_map(event) && (!nearest || vec2_distance(event->pose.position, car) <
                                                        vec2_distance(nearest->pose.position, car)))
            nearest = event;
    if (!nearest || canvas->scale < BADGE_SCALE)
        return;
    Vec2 centre =
        pose_point((Pose){nearest->pose.position, g_str_hash(nearest->id) % 360}, HINT.offset, 0);
    Colour colour = colour_hex(EVENT_KINDS[EVENT_CARROT].colour);
    vec2s point = canvas_point(canvas, centre);
    canvas_fill_disc(canvas, centre, HINT.radius, colour_faded(colour, 0.3));
    paint_arc(&canvas->painter, point, HINT.radius * canvas->scale, 0, TAU, 2, colour);
    paint_text(&canvas->painter, point.x, point.y, ALIGN_CENTRE, TEXT_HEADING,
               colour_faded(UI_DARK_INK, 0.6), "?");
}

void event_browser_paint_ground(const EventBrowser *browser, const Canvas *canvas, Vec2 car)
{
    if (middle_town(browser))
        paint_carrot_hint(canvas, middle_town(browser), car);
    const TownEvent *event = event_browser_shown(browser);
    if (!event || arrlen(browser->route) == 0)
        return;
    map_paint_way(canvas, browser->route, (int)arrlen(browser->route),
                  colour_hex(EVENT_KINDS[event->kind].colour));
    map_paint_start(&canvas->painter, canvas_point(canvas, arrlast(browser->route)));
}

ScreenRect *event_browser_badge_areas(const EventBrowser *browser, const Canvas *canvas)
{
    ScreenRect *areas = NULL;
    Badge *badges = place_badges(browser, canvas);
    list_each (badge, badges)
        if (badge->radius > 0)
            arrput(areas, area_around(badge->point, 2 * badge->radius, 2 * badge->radius));
    arrfree(badges);
    return areas;
}

void event_browser_paint_badges(const EventBrowser *browser, const Canvas *canvas)
{
    const Painter *painter = &canvas->painter;
    for (int i = detailed_towns(browser, canvas); i < arrlen(browser->towns); i++) {
        const TownEvents *town = event_atlas_town(browser->atlas, &browser->towns[i]);
        if (town && town->events)
            event_paint_count(painter, canvas_point(canvas, town->town.centre), town);
    }
    Badge *badges = place_badges(browser, canvas);
    for (ptrdiff_t i = arrlen(badges) - 1; i >= 0; i--) {
        const TownEvent *event = badges[i].event;
        if (badges[i].radius > 0) {
            map_paint_event(painter, badges[i].point, badges[i].radius, event->kind, event->medal);
        } else {
            paint_dot(painter, badges[i].point, BADGE.crowded + 1, UI_DARK_INK);
            paint_dot(painter, badges[i].point, BADGE.crowded,
                      colour_hex(EVENT_KINDS[event->kind].colour));
        }
    }
    arrfree(badges);
    const TownEvent *shown = event_browser_shown(browser);
    if (!shown)
        return;
    vec2s point = canvas_point(canvas, shown->pose.position);
    paint_dot(painter, point, BADGE.shown + 4, UI_INK);
    map_paint_event(painter, point, BADGE.shown, shown->kind, shown->medal);
}

json_t *event_browser_describe(const EventBrowser *browser)
{
    const TownEvents *town = middle_town(browser);
    const TownEvent *shown = event_browser_shown(browser);
    return json_pack("{s:s?, s:i, s:i}", "event", shown ? shown->id : NULL, "done",
                     town ? town_events_done(town) : 0, "events",
                     town ? (int)arrlen(town->events) : 0);
}
