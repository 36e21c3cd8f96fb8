// The character of a timed event: what its route shows off, its name and its weather.
#pragma once

#include "city/events/town_event.h"
#include "world/world.h"

// What a route is chosen to show off.
typedef enum {
    THEME_NONE,
    THEME_WATER,
    THEME_BRIDGE,
    THEME_CLIMB,
    THEME_MOTORWAY,
    THEME_COUNT
} RouteTheme;

// For one of a town's events of a kind, counted from 0. A town that lacks it has none in its place.
RouteTheme route_theme_of(TownEventKind kind, int number);

bool road_has_theme(World *world, const Road *road, RouteTheme theme);

// Sets the name and the weather of an event that has its route. `earlier` is a list of the town's
// others.
void route_theme_apply(TownEvent *event, int number, RouteTheme theme, World *world,
                       const Town *town, const TownEvent *earlier);
