#include "screens/map/map_screen.h"

#include "core/list.h"
#include "screens/map/event_browser.h"
#include "screens/map/map_events.h"
#include "screens/map/map_labels.h"
#include "screens/map/map_markers.h"
#include "screens/map/map_view.h"
#include "screens/map/street_names.h"
#include "screens/shared/screen_canvas.h"
#include "ui/canvas/paint.h"
#include "ui/popups.h"
#include "ui/widgets.h"

#define OPENING_RADIUS 400.0  // metres round the car, at least, on opening
#define FITTED_ROUTE 3840.0   // metres: a longer route is not fitted into the opening view
#define MAX_STREET_WIDTH 30.0 // metres

static const HelpLine HELP[] = {
    {NULL, "The map"},
    {"Click", "Set the destination"},
    {"Delete, right click", "Clear the route"},
    {"Drag, arrows", "Pan"},
    {"Wheel, Page up, Page down", "Zoom"},
    {"Home", "Centre on the car"},
    {"[ and ]", "Step through the town’s events"},
    {"Enter", "Start the event"},
    {"R", "Set a route to it"},
    {0},
};

typedef struct {
    Screen screen;
    City *city;
    Guide *guide;
    bool guide_is_fixed;
    const EventRun *run;
    const BunnyRun *bunny_run;
    char *requested;
    EventBrowser *events; // NULL during an event
    World *world; // shared from the city's, so that looking about evicts nothing from its caches
    MapCache *cache;
    Canvas canvas;
} MapScreen;

static Canvas placed_canvas(const Screen *screen, Painter painter)
{
    return map_view_placed(((const MapScreen *)screen)->canvas, painter);
}

static char *advice_for(const MapScreen *self, const Input *input)
{
    const char *key = input_label(input, ACTION_AUTOPILOT);
    if (self->guide_is_fixed)
        return g_strdup("Set by the event");
    if (self->city->on_autopilot)
        return g_strdup("The autopilot will take you");
    return *key ? g_strdup_printf("Close the map and drive, or press %s to be driven", key)
                : g_strdup("Click to change");
}

// Whether a place is on a block, or on one of the streets round it. A town with no blocks goes by
// its bounds.
static bool is_in_town(World *world, Vec2 position)
{
    FeatureId *blocks = NULL;
    Vec2 *outline = NULL;
    world_find_parcels(world, aabb_around(position, MAX_STREET_WIDTH), PARCEL_BLOCK, &blocks);
    bool inside = false;
    list_each (block, blocks) {
        list_clear(outline);
        parcel_outline_grown(world_parcel(world, *block), 1, &outline);
        inside |= polygon_distance(outline, (int)arrlen(outline), position) <= 0;
    }
    list_clear(blocks);
    world_find_parcels(world, aabb_around(position, 0), PARCEL_CELL, &blocks);
    inside |=
        arrlen(blocks) > 0 && aabb_distance(world_town_at(world, position)->bounds, position) == 0;
    arrfree(outline);
    arrfree(blocks);
    return inside;
}

static void paint_caption(const MapScreen *self, const Painter *painter, const Input *input)
{
    const Guide *guide = self->guide;
    if (!guide->has_destination) {
        hud_caption(painter, "Map",
                    self->run->phase != EVENT_OFF ? self->run->event.name
                    : self->guide_is_fixed        ? "No route"
                    : input->device == DEVICE_PAD ? "A sets a destination  ·  LB, RB show events"
                                                  : "Click to set a destination");
        return;
    }
    bool is_known = map_is_ready(self->cache, aabb_around(guide->destination, MAX_STREET_WIDTH));
    const char *town = is_known ? world_town_at(self->world, guide->destination)->name : "";
    g_autofree char *heading = g_strdup_printf("%s%s to go", guide->is_partial ? "About " : "",
                                               distance_text(guide->left).text);
    g_autofree char *advice = advice_for(self, input);
    g_autofree char *detail =
        *town ? g_strdup_printf("%s %s  ·  %s",
                                is_in_town(self->world, guide->destination) ? "In" : "Near", town,
                                advice)
              : g_strdup(advice);
    hud_caption(painter, heading, detail);
}

static void buttons(MapScreen *self, Ui *ui)
{
    Canvas *canvas = &self->canvas;
    ScreenRect area = map_view_buttons(canvas, ui, 3);
    if (ui_hotkey_button(ui, cut_top(&area, UI_ROW), "Centre on car", BUTTON_PLAIN, KEY_HOME,
                         "Shows where you are")) {
        canvas->centre = self->city->car.pose.position;
        canvas->auto_fit = false;
    }
    bool can_clear = self->guide->has_destination && !self->guide_is_fixed;
    if (ui_hotkey_button(ui, cut_top(&area, UI_ROW), "Clear route",
                         can_clear ? BUTTON_PLAIN : BUTTON_DISABLED, KEY_DELETE,
                         self->guide_is_fixed ? "The event sets the route"
                                              : "Forgets the destination") &&
        can_clear)
        guide_clear(self->guide);
    self->screen.closed |= ui_button(ui, area, "Close", BUTTON_PRIMARY);
    ui_key_tooltip(ui, "Back to the drive", ui->input->bindings.keys[ACTION_MAP][SLOT_FIRST]);
}

static void set_destination(MapScreen *self, Vec2 position)
{
    guide_set(self->guide, aabb_nearest(aabb_around((Vec2){0}, MAX_COORDINATE), position));
    guide_plan(self->guide, self->city->world, &self->city->car);
    shell_play_cue(self->screen.shell, CUE_CONFIRM);
}

static void browse_events(MapScreen *self, Ui *ui, CanvasEvent event)
{
    BrowseRequest request = event_browser_widgets(self->events, ui, &self->canvas, event,
                                                  shell_speed_unit(self->screen.shell));
    const TownEvent *shown = event_browser_shown(self->events);
    if (request == BROWSE_SET_ROUTE) {
        set_destination(self, shown->pose.position);
    } else if (request == BROWSE_START) {
        g_strlcpy(self->requested, shown->id, EVENT_ID_SIZE);
        self->screen.closed = true;
    }
}

static void handle_canvas_event(MapScreen *self, CanvasEvent event)
{
    if (event.kind != CANVAS_CLICK && event.kind != CANVAS_MENU)
        return;
    if (self->guide_is_fixed) {
        shell_play_cue(self->screen.shell, CUE_REFUSE);
    } else if (event.kind == CANVAS_MENU) {
        guide_clear(self->guide);
    } else {
        set_destination(self, event.position);
    }
}

static void widgets(Screen *screen, Ui *ui)
{
    MapScreen *self = (MapScreen *)screen;
    Canvas *canvas = &self->canvas;
    CanvasEvent event = map_view_input(canvas, ui);
    handle_canvas_event(self, event);
    paint_caption(self, &ui->painter, ui->input);
    map_view_paint_scale(canvas);
    buttons(self, ui);
    if (self->events)
        browse_events(self, ui, event);
    screen->closed |= ui_escape(ui) || ui_shortcut(ui, ACTION_MAP);
}

// A script must find the same events whether or not it takes pictures.
static void tick(Screen *screen, G_GNUC_UNUSED const Input *input)
{
    MapScreen *self = (MapScreen *)screen;
    if (!self->events || !screen->shell->is_scripted)
        return;
    Canvas canvas = screen_canvas(screen);
    event_browser_update(self->events, screen->shell, &canvas, true, false);
}

static void draw(Screen *screen, ViewParams view_params, G_GNUC_UNUSED double blend, Frame *frame)
{
    const MapScreen *self = (const MapScreen *)screen;
    frame->viewpoint = view_params.viewpoint;
    Canvas canvas = screen_canvas_in_frame(screen, frame);
    MapStyle style = map_view_style(&canvas);
    bool waits = screen->shell->is_scripted || screen->shell->taking_screenshot;
    Pose car = self->city->car.pose;
    map_cache_set_waiting(self->cache, waits);
    if (self->events)
        event_browser_update(self->events, screen->shell, &canvas, waits, true);
    map_paint_ground(&canvas, self->cache, &style);
    if (self->events)
        event_browser_paint_ground(self->events, &canvas, car.position);
    map_paint_course(&canvas, self->run, INFINITY);
    map_paint_route(&canvas, self->guide, INFINITY);
    map_paint_street_names(&canvas, self->cache);
    map_paint_names(&canvas, self->cache, map_view_is_crowded(&canvas) ? TEXT_KEY : TEXT_STRONG,
                    self->events ? event_browser_badge_areas(self->events, &canvas) : NULL);
    if (self->guide->has_destination)
        map_paint_destination(&canvas.painter, canvas_point(&canvas, self->guide->destination));
    if (self->events)
        event_browser_paint_badges(self->events, &canvas);
    map_paint_contest(&canvas, self->run, self->city);
    map_paint_bunnies(&canvas, self->bunny_run);
    map_paint_player(&canvas.painter, canvas_point(&canvas, car.position), car.heading);
    hud_credit(&canvas.painter, canvas.area, world_source(self->world)->credit);
}

static json_t *describe(const Screen *screen)
{
    json_t *state = map_view_describe(screen);
    const EventBrowser *events = ((const MapScreen *)screen)->events;
    if (events)
        json_object_update_new(json_object_get(state, "map"), event_browser_describe(events));
    return state;
}

static void destroy(Screen *screen)
{
    MapScreen *self = (MapScreen *)screen;
    g_clear_pointer(&self->events, event_browser_free);
    map_cache_free(self->cache);
    world_free(self->world);
}

// Round the car, with the destination too unless it is far off.
static Aabb opening_view(const City *city, const Guide *guide)
{
    Aabb view = aabb_around(city->car.pose.position, OPENING_RADIUS);
    if (guide->has_destination && guide->left < FITTED_ROUTE)
        view = aabb_union(view, aabb_around(guide->destination, OPENING_RADIUS / 4));
    return view;
}

Screen *map_screen_new(const char *city_title, MapScreenDef def)
{
    static const ScreenKind KIND = {
        .name = "map",
        .widgets = widgets,
        .tick = tick,
        .view_params = screen_canvas_view_params,
        .draw = draw,
        .describe = describe,
        .destroy = destroy,
        .canvas = placed_canvas,
    };
    MapScreen *self = screen_new(&KIND, sizeof *self);
    World *world = world_with_own_cache(def.city->world);
    *self = (MapScreen){.screen = self->screen,
                        .city = def.city,
                        .guide = def.guide,
                        .guide_is_fixed = def.is_in_event,
                        .run = def.run,
                        .bunny_run = def.bunny_run,
                        .requested = def.requested,
                        .world = world,
                        .cache = map_cache_new(world)};
    if (!def.is_in_event)
        self->events = event_browser_new(self->cache, def.catalogue, def.load_progress);
    self->screen.title = g_strconcat("map of ", city_title, NULL);
    self->screen.help = HELP;
    self->screen.is_plan = true;
    canvas_fit(&self->canvas, opening_view(def.city, def.guide));
    return &self->screen;
}
