#include "world/lands/lots/cell_objects.h"

#include "world/layout/furniture.h"
#include "world/layout/massing.h"
#include "world/layout/scatter.h"

#define SITE_REACH 32.0   // metres round a cell
#define SHOP_WIDTH 8.5    // metres, roughly
#define LEAST_SHOP 5.5    // metres of wall
#define ORCHARD_STEP 11.0 // metres between trees
#define RUN_OFF 1.0       // metres from a pavement or a verge to a planted tree

static const double PLANTED_HEIGHTS[] = {7, 10}; // metres, of trees of no set species

static void add_shops(BuildingPlan *plan, Vec2 from, Vec2 to)
{
    double length = vec2_distance(from, to);
    int count = length < LEAST_SHOP ? 0 : (int)fmax(length / SHOP_WIDTH, 1);
    for (int i = 0; i < count; i++)
        arrput(plan->shops, ((Shop){vec2_lerp(from, to, (i + 0.5) / count)}));
}

static WorldObject building_object(const LotPlan *plan, const Lot *lot)
{
    ConvexPolygon footprint = lot_footprint(plan, lot);
    BuildingPlan *building = g_new(BuildingPlan, 1);
    *building = (BuildingPlan){.plinth = lot->plinth,
                               .eaves = massing_wall_height(lot->use, lot->storeys),
                               .storeys = lot->storeys,
                               .use = lot->use,
                               .roof = lot->roof};
    arrput(building->parts, ((BuildingPart){footprint_from_convex(&footprint)}));
    Aabb box = points_bounds(footprint.corners, footprint.count);
    WorldObject object = {
        .solid = {.box = box, .base = lot->base, .height = lot_height(lot), .kind = SOLID_BUILDING},
        .heading = vec2_heading(lot->facing),
        .fronts = 1,
        .appearance =
            stream_at(plan->region->seed, STREAM_APPEARANCE, nearest_decimetres(box.min)).state,
        .plan = building};
    for (int i = 0; i < footprint.count; i++) {
        if (!(lot->street_walls >> i & 1))
            continue;
        Vec2 normal = polygon_normal(footprint.corners, footprint.count, i);
        object.fronts |=
            1u << (lround((vec2_heading(normal) - object.heading) / (TAU / 4)) + 4) % 4;
        if (building->use == USE_SHOPS)
            add_shops(building, footprint.corners[i], footprint.corners[(i + 1) % footprint.count]);
    }
    return object;
}

WorldObject *cell_objects_buildings(const LotPlan *plan, const Parcel *cell)
{
    WorldObject *objects = NULL;
    list_each (lot, plan->buildings)
        if (lot->cell == cell->id.number)
            arrput(objects, building_object(plan, lot));
    list_each (object, plan->region->objects) {
        if (lot_plan_cell_at(plan, aabb_centre(object->solid.box)) != cell->id.number)
            continue;
        arrput(objects, *object);
        arrlast(objects).plan = object->plan ? building_plan_copy(object->plan) : NULL;
    }
    return objects;
}

static void add_surroundings(Site *site, const LotPlan *plan)
{
    Aabb area = aabb_grow(site->bounds, site->reach);
    Aabb corners =
        aabb_moved(aabb_grow(area, 2 * SITE_REACH), vec2_scale(plan->region->bounds.min, -1));
    list_each (lot, plan->buildings) {
        Vec2 corner = {lot->corners[0].x * 1e-3, lot->corners[0].z * 1e-3};
        if (!aabb_touches(corners, (Aabb){corner, corner}))
            continue;
        ConvexPolygon footprint = lot_footprint(plan, lot);
        if (aabb_touches(points_bounds(footprint.corners, footprint.count), area))
            site_add_building(site, footprint_from_convex(&footprint), (BuildingFacts){0});
    }
    list_each (zone, plan->zones) {
        if (!aabb_touches(zone->box, area))
            continue;
        CellRange range = site_cells_touching(site, zone->box);
        cells_each (at, range) {
            ZonePatch copy = *zone;
            copy.polygon = holed_polygon_copy(&zone->polygon);
            arrput(site_cell(site, at)->patches, copy);
        }
    }
}

static void plant(Site *site, Vec2 position, TreeSpecies species)
{
    if (aabb_distance(site->bounds, position) > PROP_REACH ||
        site_zone_at(site, position) == ZONE_PATH ||
        roadway_gap(&site->roadway, position, RUN_OFF).pavement < RUN_OFF / 2)
        return;
    Random random = site_random(site, STREAM_GARDEN, position);
    furniture_place(site, furniture_tree((Pose){position, 0}, species, PLANTED_HEIGHTS, &random));
}

static void plant_row(Site *site, const TreeRow *row)
{
    int gaps = (int)ceil(vec2_distance(row->from, row->to) / row->spacing);
    for (int i = 0; i <= gaps; i++)
        plant(site, vec2_lerp(row->from, row->to, i / fmax(gaps, 1)), row->species);
}

static void plant_orchard(Site *site, const ZonePatch *orchard, TreeSpecies species)
{
    Vec2 middle = aabb_centre(orchard->box), along = vec2_from_heading(orchard->heading);
    int reach = (int)(vec2_length(aabb_size(orchard->box)) / 2 / ORCHARD_STEP);
    CellRange grid = {{-reach, -reach}, {reach, reach}};
    cells_each (at, grid) {
        Vec2 position = vec2_add_scaled(vec2_add_scaled(middle, along, at.x * ORCHARD_STEP),
                                        vec2_right(along), at.z * ORCHARD_STEP);
        if (holed_polygon_contains(&orchard->polygon, position))
            plant(site, position, species);
    }
}

static void furnish(Site *site, const LotPlan *plan, bool greets)
{
    furniture_add_posts(site, site->tile);
    if (greets)
        furniture_add_greeters(site);
    list_each (prop, plan->props)
        furniture_place(site, *prop);
    furniture_add_street_trees(site, site->tile);
    Aabb area = aabb_grow(site->bounds, PROP_REACH);
    list_each (row, plan->tree_rows)
        if (aabb_touches(aabb_spanning(row->from, row->to), area))
            plant_row(site, row);
    list_each (zone, plan->zones)
        if (zone->zone == ZONE_ORCHARD && aabb_touches(zone->box, area))
            plant_orchard(site, zone, plan->spec->trees.zones[ZONE_ORCHARD][0]);
}

WorldObject *cell_objects_make(const LotPlan *plan, const WorldSource *source, const Tile *tile,
                               const Parcel *cell)
{
    Aabb square = {cell->outline[0], cell->outline[2]};
    // Every cell near the start must find the same places for the creatures there.
    Aabb start = aabb_around(source->start.position, GREETERS_REACH);
    bool greets = aabb_touches(square, start);
    Site site;
    site_init(&site, greets ? aabb_union(square, start) : square, SITE_REACH, tile,
              (LayoutOptions){.seed = source->seed,
                              .keeps_left = source->keeps_left,
                              .start = source->start,
                              .trees = &plan->spec->trees});
    site.source = source;
    site.tile = tile;
    add_surroundings(&site, plan);
    furnish(&site, plan, greets);

    SiteProp *props = NULL;
    CellRange range = site_cells_touching(&site, square);
    cells_each (at, range) {
        const SiteCell *part = site_cell(&site, at);
        list_each (prop, part->props)
            if (aabb_distance(square, prop->pose.position) == 0 &&
                lot_plan_cell_at(plan, prop->pose.position) == cell->id.number)
                arrput(props, *prop);
    }
    scatter_square(&site, square, &props);
    WorldObject *objects = cell_objects_buildings(plan, cell);
    list_each (prop, props)
        arrput(objects, furniture_object(&site, prop));
    arrfree(props);
    site_free(&site);
    return objects;
}
