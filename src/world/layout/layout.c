#include "world/layout/layout.h"

#include "core/list.h"
#include "world/layout/footprints.h"
#include "world/layout/frontage.h"
#include "world/layout/furniture.h"
#include "world/layout/infill.h"
#include "world/layout/massing.h"
#include "world/layout/neighbourhood.h"
#include "world/layout/paving.h"
#include "world/layout/scatter.h"
#include "world/layout/water.h"
#include "world/layout/zones.h"

struct Layout {
    Site site;
    GStringChunk *names;
};

static void add_buildings(Site *site, const TownFeatures *features)
{
    footprints_add(site, features->buildings);
    neighbourhood_survey(site);
    frontage_assign_shops(site, features->shops);
    list_each (building, site->buildings)
        if (building->plan.parts)
            massing_choose(site, building);
    footprints_clear_roads(site);
    list_each (building, site->buildings)
        if (building->plan.parts)
            frontage_face_street(site, building);
}

Layout *layout_new(TownFeatures *features, const Tile *roads, LayoutOptions options)
{
    Layout *layout = g_new(Layout, 1);
    layout->names = g_steal_pointer(&features->names);
    Site *site = &layout->site;
    town_features_drop_scribbles(features);
    site_init(site, features->bounds, WATER_REACH, roads, options);
    site->flat_roofs = features->flat_roofs;
    water_add(site, features);
    zones_add_mapped(site, features);
    add_buildings(site, features);
    if (options.add_rows)
        infill_add_rows(site, roads);
    paving_add(site, roads);
    zones_finish(site);
    furniture_add_posts(site, roads);
    furniture_add_greeters(site);
    furniture_add_mapped(site, features);
    furniture_add_street_trees(site, roads);
    town_features_free(features);
    return layout;
}

void layout_free(Layout *layout)
{
    site_free(&layout->site);
    g_clear_pointer(&layout->names, g_string_chunk_free);
    g_free(layout);
}

// A building belongs to the cell that its middle is in.
static bool belongs_to(const Site *site, const SiteBuilding *building, Vec2i at)
{
    return building->plan.parts && vec2i_equal(site_cell_at(site, aabb_centre(building->box)), at);
}

static bool has_scatter(const Site *site, Vec2i at)
{
    return aabb_distance(site->bounds, aabb_centre(site_cell_box(at))) < MEADOW_REACH;
}

static Parcel make_parcel(const Site *site, Vec2i at, Vec2i tile)
{
    const SiteCell *cell = site_cell(site, at);
    Aabb box = site_cell_box(at);
    Parcel parcel = {
        .id = {tile, (int)(cell - site->cells)}, .kind = PARCEL_CELL, .areas = zones_cover(cell)};
    ConvexPolygon outline = convex_from_aabb(box);
    for (int i = 0; i < outline.count; i++)
        arrput(parcel.outline, outline.corners[i]);
    if (has_scatter(site, at))
        parcel.max_height = TREE_MAX_HEIGHT;
    list_each (prop, cell->props) {
        parcel.max_height = fmax(parcel.max_height, prop->base + TREE_MAX_HEIGHT);
        parcel.overhang = PROP_REACH;
    }
    list_each (index, cell->buildings) {
        const SiteBuilding *building = &site->buildings[*index];
        if (!belongs_to(site, building, at))
            continue;
        Vec2 before = vec2_sub(box.min, building->box.min);
        Vec2 beyond = vec2_sub(building->box.max, box.max);
        parcel.max_height = fmax(parcel.max_height, building->height);
        parcel.overhang =
            fmax(parcel.overhang, fmax(fmax(before.x, before.z), fmax(beyond.x, beyond.z)));
    }
    return parcel;
}

void layout_add_parcels(const Layout *layout, Tile *tile)
{
    const Site *site = &layout->site;
    CellRange range = site_cells_touching(site, aabb_grow(site->bounds, WATER_REACH));
    cells_each (at, range) {
        const SiteCell *cell = site_cell(site, at);
        if (has_scatter(site, at) || cell->patches || cell->buildings || cell->props)
            arrput(tile->parcels, make_parcel(site, at, tile->coords));
    }
}

static WorldObject building_object(const Site *site, const SiteBuilding *building)
{
    return (WorldObject){
        .solid = {.box = building->box, .height = building->height, .kind = SOLID_BUILDING},
        .heading = building->heading,
        .fronts = building->fronts,
        .appearance = site_random(site, STREAM_APPEARANCE, building->box.min).state,
        .plan = building_plan_copy(&building->plan),
    };
}

WorldObject *layout_objects(const Layout *layout, const Parcel *parcel)
{
    const Site *site = &layout->site;
    Vec2i at = {site->first.x + parcel->id.number % site->size.x,
                site->first.z + parcel->id.number / site->size.x};
    const SiteCell *cell = site_cell(site, at);
    WorldObject *objects = NULL;
    list_each (index, cell->buildings)
        if (belongs_to(site, &site->buildings[*index], at))
            arrput(objects, building_object(site, &site->buildings[*index]));
    list_each (prop, cell->props)
        arrput(objects, furniture_object(site, prop));
    SiteProp *scattered = NULL;
    if (has_scatter(site, at))
        scatter_square(site, site_cell_box(at), &scattered);
    list_each (prop, scattered)
        arrput(objects, furniture_object(site, prop));
    arrfree(scattered);
    return objects;
}
