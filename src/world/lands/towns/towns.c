#include "world/lands/towns/towns.h"

#include <glib.h>

const TownSpec COAST_TOWNS = {.block_side = 90};

void towns_add_main_roads(const TownSpec *spec G_GNUC_UNUSED, LandRegion *region G_GNUC_UNUSED)
{
}

void towns_add_streets(const TownSpec *spec, LandRegion *region)
{
    enum { REACH = 12, SIDE = 2 * REACH + 1 };
    RoadProfile street = {ROAD_STREET, 8, {1, 1}, {3, 3}, .name = "High Street"};
    list_each (site, region->sites) {
        int nodes[SIDE][SIDE];
        Vec2 along = vec2_scale(vec2_unit((Vec2){3, 1}), spec->block_side);
        for (int z = 0; z < SIDE; z++) {
            for (int x = 0; x < SIDE; x++) {
                Vec2 at = vec2_add_scaled(vec2_add_scaled(site->centre, along, x - REACH),
                                          vec2_right(along), z - REACH);
                TerrainPoint ground = land_region_terrain(region, at);
                nodes[z][x] = vec2_distance(at, site->centre) < 0.8 * site->radius &&
                                      ground.height > ground.water + 2.5
                                  ? graph_add_node(&region->graph, at)
                                  : -1;
                int others[] = {x ? nodes[z][x - 1] : -1, z ? nodes[z - 1][x] : -1};
                for (int i = 0; i < 2; i++)
                    if (nodes[z][x] >= 0 && others[i] >= 0)
                        graph_add_edge(&region->graph, (GraphEdge){others[i], nodes[z][x], street});
            }
        }
    }
}

void towns_describe(const TownSpec *spec G_GNUC_UNUSED, const LandRegion *region, Tile *tile)
{
    list_each (site, region->sites)
        arrput(tile->towns, ((Town){{region->coords, (int)(site - region->sites)},
                                    "Port Clover",
                                    site->character,
                                    aabb_around(site->centre, site->radius),
                                    site->centre}));
}
