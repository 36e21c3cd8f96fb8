#include "screens/city/minimap.h"

#include "core/list.h"
#include "screens/city/map_layers.h"
#include "view/map/map_colours.h"

#define RIM 4.0   // points wide
#define DEPTH 2.4 // of the land's colours, so that the roads stand out
#define RIM_COLOUR colour_hex(0x1a2030)
#define TRAFFIC_COLOUR ((Colour){38, 48, 78, 230})
#define TRAFFIC_WIDTH 2.4 // points
#define ROUTE_REACHES 4   // of the route are drawn: enough to leave the map and come back

static const struct {
    double at_rest, flat_out; // metres from the middle to the rim
    double seconds;           // to settle
} REACH = {.at_rest = 140, .flat_out = 300, .seconds = 0.8};

struct Minimap {
    double reach; // metres
    double time;  // the city's, when it was last eased
};

Minimap *minimap_new(void)
{
    Minimap *minimap = g_new0(Minimap, 1);
    minimap->reach = REACH.at_rest;
    return minimap;
}

void minimap_free(Minimap *minimap)
{
    g_free(minimap);
}

static void ease_reach(Minimap *minimap, const City *city)
{
    double pace = fmin(fabs(car_speed(&city->car)) / city->spec.boost_speed, 1);
    double passed = fabs(city_time(city) - minimap->time);
    minimap->reach = lerp(lerp(REACH.at_rest, REACH.flat_out, pace), minimap->reach,
                          exp(-passed / REACH.seconds));
    minimap->time = city_time(city);
}

static void paint_traffic(const Chart *chart, const Traffic *traffic)
{
    double width = TRAFFIC_WIDTH / chart->scale;
    list_each (other, traffic->cars)
        if (aabb_distance(chart->view, other->car.pose.position) == 0)
            chart_oblong(chart, other->car.pose, fmax(other->length, 1.5 * width), width,
                         TRAFFIC_COLOUR);
}

// Where a place is, or else the point of the rim that is towards it.
static vec2s held_to_rim(const Chart *chart, Vec2 position, double radius)
{
    Vec2 offset = chart_offset(chart, position);
    offset = vec2_scale(vec2_unit(offset), fmin(vec2_length(offset), radius));
    return v2(chart->middle.x + offset.x, chart->middle.y + offset.z);
}

static void paint_north(const Chart *chart, double radius)
{
    vec2s point = chart_point(chart, pose_point((Pose){chart->centre}, radius / chart->scale, 0));
    paint_dot(&chart->painter, point, 9, RIM_COLOUR);
    paint_text(&chart->painter, point.x, point.y, ALIGN_CENTRE, TEXT_KEY, UI_INK, "N");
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

void minimap_paint(Minimap *minimap, const Painter *painter, const MapView *view)
{
    if (painter->opacity == 0)
        return;
    ease_reach(minimap, view->city);
    double radius = MINIMAP_SIDE / 2 - RIM / 2;
    ScreenRect area = minimap_area(painter);
    vec2s middle = area_centre(cut_top(&area, MINIMAP_SIDE));
    Chart chart = chart_round(painter, middle, radius, (Pose){view->pose.position, view->heading},
                              radius / minimap->reach);

    map_paint_land(&chart, view->city->world, DEPTH);
    map_paint_roads(&chart, view->city->world, 0.5, MAP_ROAD);
    paint_traffic(&chart, &view->city->traffic);
    map_paint_route(&chart, view->guide, ROUTE_REACHES * minimap->reach);
    paint_arc(painter, middle, radius, 0, TAU, RIM, RIM_COLOUR);
    paint_north(&chart, radius);
    if (view->guide->has_destination) {
        paint_distance(painter, v2(middle.x, middle.y + radius + KEY_HEIGHT), view->guide->left);
        map_paint_destination(painter, held_to_rim(&chart, view->guide->destination, radius));
    }
    map_paint_player(painter, middle, view->pose.heading - view->heading);
}
