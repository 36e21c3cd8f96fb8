#include "view/buildings/buildings.h"

#include "core/list.h"
#include "view/buildings/facade.h"

void plan_build(BuildingSite *site, const BuildingPlan *plan, Vec2 origin)
{
    Facade facade = {.windows = WINDOWS_TALL,
                     .wall = swatch_pick(site->palette->plaster, &site->random),
                     .parapet = 0.3};
    Vertex roof = material_matte(swatch_pick(site->palette->roof, &site->random));
    list_each (part, plan->parts) {
        const Vec2 *ring = part->footprint.outline;
        int count = (int)arrlen(ring);
        for (int i = 0; i < count; i++) {
            Vec2 left = vec2_sub(ring[(i + 1) % count], origin), right = vec2_sub(ring[i], origin);
            facade_add(site, &facade, wall_between(left, right), part->base, plan->eaves);
            if (part->base == 0)
                arrput(*site->occluders, ((Occluder){left, right, plan->eaves}));
        }
        shape_polygon(&site->layers[LAYER_SHELL], roof, ring, count, origin, plan->eaves);
    }
}
