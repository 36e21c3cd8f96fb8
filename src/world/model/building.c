#include "world/model/building.h"

#include <glib.h>

#include "core/list.h"

void building_plan_free(BuildingPlan *plan)
{
    if (!plan)
        return;
    list_each (part, plan->parts)
        holed_polygon_free(&part->footprint);
    arrfree(plan->parts);
    arrfree(plan->shops);
    g_free(plan);
}
