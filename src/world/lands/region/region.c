#include "world/lands/region/region.h"

#include <glib.h>

LandRegion *land_region_new(const Landform *landform, const SiteSpec *spec, uint64_t seed,
                            Vec2i coords)
{
    LandRegion *region = g_new(LandRegion, 1);
    *region = (LandRegion){.landform = landform,
                           .seed = seed,
                           .coords = coords,
                           .bounds = region_bounds(coords),
                           .hub = region_hub(landform, coords),
                           .gates = region_gates(landform, coords)};
    if (arrlen(region->gates) == 0)
        return region;
    g_autofree HeightGrid *grid = height_grid_new(landform, coords);
    SiteSurvey survey =
        sites_survey(spec, grid, region->hub, land_region_random(region, STREAM_SITES),
                     vec2i_equal(coords, (Vec2i){0, 0}));
    region->sites = survey.sites;
    region->strait = survey.strait;
    return region;
}

void land_region_free(LandRegion *region)
{
    arrfree(region->gates);
    arrfree(region->sites);
    arrfree(region->reserves);
    graph_free(&region->graph);
    list_each (object, region->objects)
        building_plan_free(object->plan);
    arrfree(region->objects);
    g_free(region);
}

TerrainPoint land_region_terrain(const LandRegion *region, Vec2 position)
{
    return (TerrainPoint){landform_height(region->landform, position), SEA_LEVEL};
}
