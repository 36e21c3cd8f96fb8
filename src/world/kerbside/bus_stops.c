#include "world/kerbside/bus_stops.h"

#include "core/list.h"
#include "world/kerbside/roadside.h"

static const struct {
    double before, after; // metres of road that it needs; a bus must not stand in a junction
    double pavement;      // metres
    int chance;           // percent
} SITE = {.before = 36, .after = 32, .pavement = 1.8, .chance = 35};

bool world_bus_stop(World *world, DirectedRoad road, BusStop *stop)
{
    const Road *whole = world_road(world, road.id);
    if (whole->kind != ROAD_AVENUE || whole->lanes[road.reversed] == 0 ||
        whole->length < SITE.before + SITE.after)
        return false;
    Random random = roadside_random(world, road, STREAM_BUS_STOPS);
    bool keeps_left = world_source(world)->keeps_left;
    double along = (SITE.before + whole->length - SITE.after) / 2;
    Roadside at;
    if (!random_chance(&random, SITE.chance) ||
        !roadside_at(whole, road.reversed ? whole->length - along : along,
                     road.reversed != keeps_left, &at) ||
        at.pavement < SITE.pavement || !roadside_is_level(world, at, 1))
        return false;
    double side = keeps_left ? -1 : 1;
    *stop = (BusStop){along, {at.kerb, vec2_heading(at.facing) + side * M_PI_2}, side};
    return true;
}

void world_find_bus_stops(World *world, Aabb area, BusStop **list)
{
    DirectedRoad *roads = NULL;
    world_find_roadsides(world, area, &roads);
    list_each (road, roads) {
        BusStop stop;
        if (world_bus_stop(world, *road, &stop) && aabb_distance(area, stop.kerb.position) == 0)
            arrput(*list, stop);
    }
    arrfree(roads);
}
