#include "screens/map/minimap.h"

#include "core/list.h"
#include "screens/map/map_events.h"
#include "screens/map/map_labels.h"
#include "screens/map/map_markers.h"
#include "screens/map/map_painter.h"
#include "ui/canvas/paint.h"

#define RIM_WIDTH 4.0 // points
#define RIM_COLOUR colour_hex(0x1a2030)
#define TRAFFIC_COLOUR ((Colour){38, 48, 78, 230})
#define TRAFFIC_WIDTH 2.4 // points
#define ICON_RADIUS 8.0   // points
#define ROUTE_RADII 4     // of the route are drawn: enough to leave the map and come back

// The land is dark, so that the roads stand out.
static const MapStyle STYLE = {
    .land_gamma = 2.4, .relief_step = 28, .road_extra_width = 0.5, .min_country_width = 1.8};

static const struct {
    double at_rest, at_top_speed; // metres from the middle to the rim
    double seconds;               // to settle
} RANGE = {.at_rest = 140, .at_top_speed = 300, .seconds = 0.8};

struct Minimap {
    MapCache *cache;
    double range; // metres
    double time;  // the city's, when it was last eased
};

Minimap *minimap_new(World *world)
{
    Minimap *minimap = g_new0(Minimap, 1);
    minimap->cache = map_cache_new(world);
    minimap->range = RANGE.at_rest;
    return minimap;
}

void minimap_free(Minimap *minimap)
{
    map_cache_free(minimap->cache);
    g_free(minimap);
}

static void ease_range(Minimap *minimap, const City *city)
{
    double pace = fmin(fabs(car_speed(&city->car)) / city->spec.boost_speed, 1);
    double elapsed = fabs(city_time(city) - minimap->time);
    minimap->range = lerp(lerp(RANGE.at_rest, RANGE.at_top_speed, pace), minimap->range,
                          exp(-elapsed / RANGE.seconds));
    minimap->time = city_time(city);
}

static void paint_traffic(const Canvas *canvas, const Traffic *traffic)
{
    Aabb view = canvas_view(canvas);
    double half_width = TRAFFIC_WIDTH / canvas->scale / 2;
    list_each (other, traffic->cars) {
        Pose pose = other->car.pose;
        if (aabb_distance(view, pose.position) > 0)
            continue;
        Vec2 forward = vec2_from_heading(pose.heading);
        Vec2 right = vec2_scale(vec2_right(forward), half_width);
        double half_length = fmax(other->length / 2, 1.5 * half_width);
        Vec2 nose = vec2_add_scaled(pose.position, forward, half_length);
        Vec2 tail = vec2_add_scaled(pose.position, forward, -half_length);
        Vec2 corners[] = {vec2_sub(nose, right), vec2_add(nose, right), vec2_add(tail, right),
                          vec2_sub(tail, right)};
        canvas_fill_quad(canvas, corners, TRAFFIC_COLOUR);
    }
}

static void paint_events(const Canvas *canvas, const EventCatalogue *catalogue)
{
    double range = (canvas->round.radius - ICON_RADIUS / 2) / canvas->scale;
    list_each (town, catalogue->towns)
        list_each (event, (*town)->events)
            if (event_is_on_map(event) && vec2_within(event->pose.position, canvas->centre, range))
                map_paint_event(&canvas->painter, canvas_point(canvas, event->pose.position),
                                ICON_RADIUS, event->kind, event->medal);
}

static void paint_north(const Canvas *canvas)
{
    vec2s point =
        map_point_within_rim(canvas, vec2_add(canvas->centre, (Vec2){0, -MAX_COORDINATE}));
    paint_dot(&canvas->painter, point, 9, RIM_COLOUR);
    paint_text(&canvas->painter, point.x, point.y, ALIGN_CENTRE, TEXT_KEY, UI_INK, "N");
}

static void paint_distance(const Painter *painter, vec2s point, double metres)
{
    DistanceText distance = distance_text(metres);
    double width = text_width(painter, TEXT_KEY, distance.text) + 2 * UI_GRID;
    paint_panel(painter, area_around(point, width, KEY_HEIGHT), KEY_HEIGHT, RIM_COLOUR);
    paint_text(painter, point.x, point.y, ALIGN_CENTRE, TEXT_KEY, UI_INK, distance.text);
}

ScreenRect minimap_area(const Painter *painter)
{
    return (ScreenRect){painter->width - UI_MARGIN - MINIMAP_SIDE, UI_MARGIN, MINIMAP_SIDE,
                        MINIMAP_SIDE + 1.5 * KEY_HEIGHT};
}

void minimap_paint(Minimap *minimap, const Painter *painter, const MinimapView *view)
{
    if (painter->opacity == 0)
        return;
    ease_range(minimap, view->city);
    double radius = MINIMAP_SIDE / 2 - RIM_WIDTH / 2;
    ScreenRect area = minimap_area(painter);
    vec2s middle = area_centre(cut_top(&area, MINIMAP_SIDE));
    Canvas canvas =
        canvas_round(painter, middle, radius, (Pose){view->pose.position, view->heading},
                     radius / minimap->range);

    map_paint_ground(&canvas, minimap->cache, &STYLE);
    paint_traffic(&canvas, &view->city->traffic);
    map_paint_route(&canvas, view->guide, ROUTE_RADII * minimap->range);
    map_paint_course(&canvas, view->run, ROUTE_RADII * minimap->range);
    map_paint_icons(&canvas, minimap->cache, ICON_RADIUS);
    paint_arc(painter, middle, radius, 0, TAU, RIM_WIDTH, RIM_COLOUR);
    paint_north(&canvas);
    if (view->catalogue)
        paint_events(&canvas, view->catalogue);
    if (view->guide->has_destination) {
        paint_distance(painter, v2(middle.x, middle.y + radius + KEY_HEIGHT), view->guide->left);
        map_paint_destination(painter, map_point_within_rim(&canvas, view->guide->destination));
    }
    map_paint_contest(&canvas, view->run, view->city);
    map_paint_bunnies(&canvas, view->bunny_run);
    map_paint_player(painter, middle, view->pose.heading - view->heading);
}
