#include "world/lands/region/region.h"

#include <glib.h>

// Metres from each that rivers keep.
#define CENTRE_GAP 130.0
#define HARBOUR_GAP 300.0
#define LANDING_GAP 220.0 // a bridge's end, a gate or the hub

// Returns a list.
static DryGround *dry_ground(const LandRegion *region)
{
    DryGround *dry = NULL;
    arrput(dry, ((DryGround){region->hub, LANDING_GAP / 2, LANDING_GAP / 2}));
    list_each (gate, region->gates)
        arrput(dry, ((DryGround){gate->ends[gate->inner], LANDING_GAP, LANDING_GAP}));
    for (int end = 0; end < 2 && region->strait.exists; end++)
        arrput(dry, ((DryGround){region->strait.ends[end], LANDING_GAP, LANDING_GAP}));
    list_each (site, region->sites) {
        arrput(dry, ((DryGround){site->centre, CENTRE_GAP, 0.75 * site->radius}));
        if (site->is_coastal)
            arrput(dry, ((DryGround){site->shore, fmin(HARBOUR_GAP, site->radius / 2), 0}));
    }
    return dry;
}

LandRegion *land_region_new(const Landform *landform, const RegionSpec *spec, uint64_t seed,
                            Vec2i coords)
{
    LandRegion *region = g_new(LandRegion, 1);
    *region = (LandRegion){.landform = landform,
                           .seed = seed,
                           .coords = coords,
                           .bounds = region_bounds(coords),
                           .hub = region_hub(landform, coords),
                           .motorway = motorway_plan_line(landform, coords),
                           .gates = region_gates(landform, coords)};
    const HeightGrid *grid = region->grid = height_grid_new(landform, coords);
    if (arrlen(region->gates) > 0) {
        SiteSurvey survey =
            sites_survey(&spec->sites, grid, &region->motorway, region->hub, seed, coords);
        region->sites = survey.sites;
        region->strait = survey.strait;
    }
    if (region->motorway.exists)
        motorway_plan_crossings(&region->motorway,
                                region->sites ? region->sites->centre : region->hub,
                                region->sites && region->sites->character == TOWN_CITY);
    DryGround *dry = dry_ground(region);
    region->waterways = waterways_new(&spec->waterways, landform, grid,
                                      aabb_grow(region->bounds, -REGION_MARGIN), dry);
    arrfree(dry);
    return region;
}

void land_region_free(LandRegion *region)
{
    g_free(region->grid);
    arrfree(region->gates);
    arrfree(region->sites);
    arrfree(region->reserves);
    waterways_free(region->waterways);
    graph_free(&region->graph);
    list_each (object, region->objects)
        building_plan_free(object->plan);
    arrfree(region->objects);
    g_free(region);
}

// A bank of earth inside the dam closes the valley, so the water has a shore like any lake's.
static TerrainPoint impound(const Reserve *dam, Vec2 position, TerrainPoint ground)
{
    const Vec2 *corners = dam->outline.corners;
    if (!polygon_contains(corners, dam->outline.count, position))
        return ground;
    double behind =
        vec2_dot(vec2_sub(position, corners[0]), vec2_unit(vec2_sub(corners[1], corners[0]))) -
        DAM_SET_BACK;
    ground.height = fmax(ground.height, dam->reservoir + DAM_FREEBOARD / 2 -
                                            fmax(fabs(behind - 1) - DAM_CREST / 4, 0) / DAM_BATTER);
    ground.water = behind > 0 ? dam->reservoir : ground.water;
    return ground;
}

TerrainPoint land_region_terrain(const LandRegion *region, Vec2 position)
{
    TerrainPoint ground =
        waterways_apply(region->waterways, position, landform_height(region->landform, position));
    list_each (reserve, region->reserves)
        if (reserve->reservoir > 0)
            ground = impound(reserve, position, ground);
    return ground;
}

const TownSite *land_region_town_at(const LandRegion *region, Vec2 position)
{
    list_each (site, region->sites)
        if (vec2_distance(site->centre, position) < site->radius)
            return site;
    return NULL;
}
