#include "world/layout/site.h"

#include "core/list.h"

#define PATCHES_PER_CELL 24 // the most, on average
#define TERRACE_DEPTH 12.0  // metres: the most
#define TERRACE_LENGTH 30.0 // metres: the least

void site_init(Site *site, Aabb bounds, double reach, const Tile *roads, LayoutOptions options)
{
    Aabb all = aabb_grow(bounds, reach);
    Vec2i first = {(int)floor(all.min.x / CELL_SIZE), (int)floor(all.min.z / CELL_SIZE)};
    Vec2i size = {(int)ceil(all.max.x / CELL_SIZE) - first.x,
                  (int)ceil(all.max.z / CELL_SIZE) - first.z};
    *site = (Site){.options = options,
                   .bounds = bounds,
                   .reach = reach,
                   .roadway = roadway_new(roads, all),
                   .first = first,
                   .size = size,
                   .patches_left = PATCHES_PER_CELL * size.x * size.z,
                   .cells = g_new0(SiteCell, (size_t)size.x * (size_t)size.z)};
}

void site_free(Site *site)
{
    for (int i = 0; i < site->size.x * site->size.z; i++) {
        SiteCell *cell = &site->cells[i];
        list_each (patch, cell->patches)
            holed_polygon_free(&patch->polygon);
        arrfree(cell->patches);
        arrfree(cell->buildings);
        arrfree(cell->props);
    }
    list_each (building, site->buildings) {
        site_building_set_parts(building, NULL);
        arrfree(building->plan.shops);
    }
    arrfree(site->buildings);
    g_free(site->cells);
    roadway_free(&site->roadway);
}

Vec2i site_cell_at(const Site *site, Vec2 point)
{
    Vec2i first = site->first, size = site->size;
    return (Vec2i){(int)clamp(floor(point.x / CELL_SIZE), first.x, first.x + size.x - 1),
                   (int)clamp(floor(point.z / CELL_SIZE), first.z, first.z + size.z - 1)};
}

CellRange site_cells_touching(const Site *site, Aabb box)
{
    return (CellRange){site_cell_at(site, box.min), site_cell_at(site, box.max)};
}

SiteCell *site_cell(const Site *site, Vec2i at)
{
    return &site->cells[(at.z - site->first.z) * site->size.x + at.x - site->first.x];
}

Aabb site_cell_box(Vec2i at)
{
    return cell_bounds(at, CELL_SIZE);
}

double site_area_within(const Site *site, Aabb box)
{
    Vec2 size = vec2_sub(aabb_nearest(site->bounds, box.max), aabb_nearest(site->bounds, box.min));
    return size.x * size.z;
}

Random site_random(const Site *site, Stream stream, Vec2 place)
{
    return stream_at(site->options.seed, stream, nearest_decimetres(place));
}

void site_building_set_parts(SiteBuilding *building, BuildingPart *parts)
{
    list_each (part, building->plan.parts)
        holed_polygon_free(&part->footprint);
    arrfree(building->plan.parts);
    building->plan.parts = parts;
    building->box = AABB_EMPTY;
    building->area = 0;
    list_each (part, parts) {
        building->box = aabb_union(building->box, holed_polygon_bounds(&part->footprint));
        building->area += holed_polygon_area(&part->footprint);
    }
}

HoledPolygon footprint_from_convex(const ConvexPolygon *convex)
{
    HoledPolygon polygon = {0};
    arrsetcap(polygon.outline, (size_t)convex->count);
    for (int i = 0; i < convex->count; i++)
        arrput(polygon.outline, convex->corners[i]);
    return polygon;
}

SiteBuilding *site_add_building(Site *site, HoledPolygon footprint, BuildingFacts facts)
{
    SiteBuilding building = {.facts = facts};
    BuildingPart *parts = NULL;
    arrput(parts, ((BuildingPart){.footprint = footprint}));
    site_building_set_parts(&building, parts);
    CellRange range = site_cells_touching(site, building.box);
    cells_each (at, range)
        arrput(site_cell(site, at)->buildings, (int)arrlen(site->buildings));
    arrput(site->buildings, building);
    return &arrlast(site->buildings);
}

void site_find_buildings(const Site *site, Aabb box, int **found)
{
    list_clear(*found);
    CellRange range = site_cells_touching(site, box);
    cells_each (at, range) {
        const SiteCell *cell = site_cell(site, at);
        list_each (index, cell->buildings) {
            // Of the cells that list it, only the one where the overlap begins reports it.
            Aabb other = site->buildings[*index].box;
            if (aabb_touches(other, box) &&
                vec2i_equal(site_cell_at(site, aabb_nearest(box, other.min)), at))
                arrput(*found, *index);
        }
    }
}

double site_building_width(const SiteBuilding *building)
{
    const HoledPolygon *footprint = &building->plan.parts->footprint;
    double half = polygon_perimeter(footprint->outline, (int)arrlen(footprint->outline)) / 2;
    list_each (hole, footprint->holes)
        half += polygon_perimeter(*hole, (int)arrlen(*hole)) / 2;
    return (half - sqrt(fmax(0, half * half - 4 * holed_polygon_area(footprint)))) / 2;
}

bool site_building_is_terrace(const SiteBuilding *building)
{
    double width = site_building_width(building);
    return width < TERRACE_DEPTH && building->area > width * TERRACE_LENGTH &&
           arrlen(building->plan.parts->footprint.holes) == 0;
}

double site_building_distance(const SiteBuilding *building, Vec2 point)
{
    double distance = INFINITY;
    list_each (part, building->plan.parts)
        distance = fmin(distance, holed_polygon_distance(&part->footprint, point));
    return distance;
}

SiteBuilding *site_building_near(const Site *site, Vec2 point, double reach)
{
    SiteBuilding *nearest = NULL;
    Aabb box = aabb_around(point, reach);
    CellRange range = site_cells_touching(site, box);
    cells_each (at, range) {
        const SiteCell *cell = site_cell(site, at);
        list_each (index, cell->buildings) {
            SiteBuilding *building = &site->buildings[*index];
            if (!aabb_touches(building->box, box))
                continue;
            double distance = site_building_distance(building, point);
            if (distance <= reach) {
                reach = distance;
                nearest = building;
            }
        }
    }
    return nearest;
}

Zone site_zone_at(const Site *site, Vec2 point)
{
    Zone zone = ZONE_NONE;
    const SiteCell *cell = site_cell(site, site_cell_at(site, point));
    list_each (patch, cell->patches)
        if (patch->zone > zone && aabb_touches(patch->box, (Aabb){point, point}) &&
            holed_polygon_contains(&patch->polygon, point))
            zone = patch->zone;
    return zone;
}

TerrainSurface site_ground_at(const Site *site, Vec2 point)
{
    return site->source ? tile_terrain_surface(site->source, site->tile, point)
                        : (TerrainSurface){.water = -INFINITY};
}
