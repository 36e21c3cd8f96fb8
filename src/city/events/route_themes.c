#include "city/events/route_themes.h"

#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "world/ground.h"
#include "world/terrain.h"
#include "world/world_def.h"

static const struct {
    double water;  // metres from a road at which it is sought
    double bridge; // metres long, at least
    double climb;  // metres from a road's lowest point to its highest, at least
} FEATURE = {.water = 45, .bridge = 40, .climb = 14};

// By an event's kind and number.
static const RouteTheme THEMES[EVENT_BUNNY_RUN][4] = {
    [EVENT_SPRINT] = {THEME_NONE, THEME_CLIMB, THEME_WATER, THEME_MOTORWAY},
    [EVENT_CIRCUIT] = {THEME_NONE, THEME_BRIDGE, THEME_CLIMB},
};

static const char *const ENDINGS[EVENT_BUNNY_RUN][4] = {
    [EVENT_SPRINT] = {"Dash", "Run", "Sprint", "Charge"},
    [EVENT_CIRCUIT] = {"Circuit", "Loop", "Ring"},
    [EVENT_CHECKPOINTS] = {"Scramble", "Treasure Hunt"},
    [EVENT_CHASE] = {"Getaway", "Breakout"},
};

// For a route along streets that have no names, from the north and clockwise.
static const char *const QUARTERS[] = {"Northside", "Eastside", "Southside", "Westside"};

RouteTheme route_theme_of(TownEventKind kind, int number)
{
    return THEMES[kind][number];
}

static bool is_water(World *world, Vec2 position)
{
    if (!world_has_terrain(world))
        return world_is_real(world) && world_ground(world, position) == GROUND_WATER;
    TerrainPoint terrain = world_terrain_at(world, position);
    return terrain.water > terrain.height;
}

bool road_has_theme(World *world, const Road *road, RouteTheme theme)
{
    double lowest = INFINITY, highest = -INFINITY, bridged = 0;
    switch (theme) {
    case THEME_WATER: {
        Pose middle = polyline_pose(road->points, road->length / 2);
        return !road->bridges && (is_water(world, pose_point(middle, 0, FEATURE.water)) ||
                                  is_water(world, pose_point(middle, 0, -FEATURE.water)));
    }
    case THEME_BRIDGE:
        list_each (span, road->bridges)
            bridged += vec2_distance(road->points[span->first], road->points[span->last]);
        return bridged > FEATURE.bridge && !road_is_fast(road);
    case THEME_CLIMB:
        list_each (height, road->heights) {
            lowest = fmin(lowest, *height);
            highest = fmax(highest, *height);
        }
        return highest - lowest > FEATURE.climb;
    case THEME_MOTORWAY:
        return road->kind == ROAD_MOTORWAY;
    default:
        return false;
    }
}

static bool is_name_taken(const TownEvent *earlier, const char *place)
{
    list_each (event, earlier)
        if (g_str_has_prefix(event->name, place))
            return true;
    return false;
}

static const char *place_of(const TownEvent *event, RouteTheme theme, World *world,
                            const Town *town, const TownEvent *earlier)
{
    const WorldSource *source = world_source(world);
    const char *themes[THEME_COUNT] = {
        [THEME_WATER] = source->has_sea                 ? "Seafront"
                        : source->biome == BIOME_ALPINE ? "Lakeside"
                                                        : "Waterside",
        [THEME_BRIDGE] = "Bridge",
        [THEME_CLIMB] = source->biome == BIOME_ALPINE ? "Mountain" : "Hill",
        [THEME_MOTORWAY] = "Motorway"};
    const char *place = themes[theme];
    if (place && !is_name_taken(earlier, place))
        return place;
    int quarter = (int)lround(vec2_heading(vec2_sub(event->pose.position, town->centre)) / TAU * 4);
    place = QUARTERS[loop_index(quarter, 4)];
    double longest = 0;
    list_each (leg, event->roads) {
        const Road *road = world_road(world, leg->id);
        if (road->name && road->length > longest && strlen(road->name) < EVENT_NAME_SIZE / 4 &&
            !is_name_taken(earlier, road->name)) {
            longest = road->length;
            place = road->name;
        }
    }
    return place;
}

// Only some later events have bad weather.
static WeatherKind weather_of(TownEventKind kind, int number, Biome biome)
{
    if (kind == EVENT_CHASE && number == 1)
        return WEATHER_FOG;
    if (kind != EVENT_CIRCUIT || number != 2 || biome == BIOME_DESERT)
        return WEATHER_CLEAR;
    return biome == BIOME_ALPINE ? WEATHER_SNOW : WEATHER_RAIN;
}

void route_theme_apply(TownEvent *event, int number, RouteTheme theme, World *world,
                       const Town *town, const TownEvent *earlier)
{
    g_snprintf(event->name, sizeof event->name, "%s %s",
               place_of(event, theme, world, town, earlier), ENDINGS[event->kind][number]);
    event->weather = weather_of(event->kind, number, world_source(world)->biome);
}
