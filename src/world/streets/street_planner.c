#include "world/streets/street_planner.h"

#include <limits.h>

#include "core/list.h"
#include "world/streets/markings.h"
#include "world/streets/pavements.h"
#include "world/streets/tarmac_patches.h"

#define BROAD_PAVEMENT 3.5 // metres, which still shows in a plain plan

void street_roads_in_tile(const Tile *tile, Aabb area, StreetRoad **list)
{
    int *found = NULL;
    aabb_tree_query(&tile->road_tree, aabb_grow(area, STREET_MARGIN), INT_MAX, &found);
    list_each (index, found) {
        const Road *road = &tile->roads[*index];
        arrput(*list, ((StreetRoad){
                          road, {tile_junction(tile, road->from), tile_junction(tile, road->to)}}));
    }
    arrfree(found);
}

StreetPlan street_plan_new(const StreetRoad *roads, Aabb area, StreetDetail detail, bool keeps_left)
{
    StreetPlan plan = {.detail = detail};
    Tarmac tarmac = {roads, area};
    tarmac_lay(&tarmac, detail);
    if (detail == STREETS_KERBED) {
        Kerb *kerbs = kerbs_trace(&tarmac);
        list_each (kerb, kerbs)
            pavements_along(&tarmac, kerb, &plan.pavements);
        kerbs_free(kerbs);
    } else {
        pavements_under(&tarmac, detail == STREETS_PLAIN ? BROAD_PAVEMENT : 0, &plan.pavements);
    }
    markings_paint(&tarmac, keeps_left, &plan);
    tarmac_free(&tarmac);
    return plan;
}

void street_plan_free(StreetPlan *plan)
{
    arrfree(plan->tarmac);
    arrfree(plan->pavements);
}
