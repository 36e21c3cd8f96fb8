#include "world/streets/street_planner.h"

#include "core/list.h"
#include "world/streets/markings.h"
#include "world/streets/pavements.h"
#include "world/streets/tarmac_patches.h"

#define BROAD_PAVEMENT 3.5 // metres, which still shows in a plain plan
#define MAX_ROADS 2048     // near an area; only a heap has more

void street_roads_in_tile(const Tile *tile, Aabb area, StreetRoad **list)
{
    int *found = NULL;
    aabb_tree_query(&tile->road_tree, aabb_grow(area, STREET_MARGIN), MAX_ROADS, &found);
    list_each (index, found) {
        const Road *road = &tile->roads[*index];
        arrput(*list, ((StreetRoad){
                          road, {tile_junction(tile, road->from), tile_junction(tile, road->to)}}));
    }
    arrfree(found);
}

// All the tarmac that the area owns, with no paint and no pavements.
static StreetPlan bare_plan(const Tarmac *tarmac)
{
    StreetPlan plan = {.detail = STREETS_PLAIN};
    list_each (patch, tarmac->patches)
        if (tarmac_owns(tarmac, patch->anchor))
            arrput(plan.tarmac, tarmac_bare_piece(tarmac->roads[patch->road].road, patch->corners,
                                                  patch->count));
    return plan;
}

StreetPlan street_plan_new(const StreetRoad *roads, Aabb area, StreetDetail detail,
                           PaintCustoms customs)
{
    StreetPlan plan = {.detail = detail};
    Tarmac tarmac = {roads, area};
    tarmac_lay(&tarmac, detail);
    if (detail == STREETS_KERBED) {
        Kerb *kerbs = kerbs_trace(&tarmac);
        list_each (kerb, kerbs) {
            pavements_along(&tarmac, kerb, &plan.pavements);
            verges_along(&tarmac, kerb, &plan.tarmac);
        }
        kerbs_free(kerbs);
    } else if (detail > STREETS_MAIN) {
        pavements_under(&tarmac, detail == STREETS_PLAIN ? BROAD_PAVEMENT : 0, &plan.pavements);
    }
    markings_paint(&tarmac, customs, &plan);
    if (tarmac_is_crowded(&tarmac)) {
        street_plan_free(&plan);
        plan = bare_plan(&tarmac);
    }
    tarmac_free(&tarmac);
    return plan;
}

void street_plan_free(StreetPlan *plan)
{
    arrfree(plan->tarmac);
    arrfree(plan->pavements);
}
