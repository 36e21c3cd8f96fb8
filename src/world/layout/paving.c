#include "world/layout/paving.h"

#include "core/list.h"
#include "world/layout/neighbourhood.h"
#include "world/layout/plots/blocks.h"
#include "world/layout/zones.h"

static const struct {
    double largest;   // square metres: a larger block is never paved whole
    double built;     // the share of a block that town buildings must cover
    double small;     // square metres: a smaller block in a centre is paved, even if it is empty
    double apron;     // metres of paving round a town building in any other block
    double forecourt; // metres of it round a shop outside the centre
} PAVING = {.largest = 60000, .built = 0.27, .small = 14000, .apron = 7, .forecourt = 5};

static bool bounds_blocks(const Road *road)
{
    return !road->bridges &&
           (road->kind == ROAD_STREET || road->kind == ROAD_AVENUE || road->kind == ROAD_COUNTRY);
}

static bool is_town_building(const Site *site, const SiteBuilding *building)
{
    BuildingUse use = building->plan.use;
    return use != USE_HOUSE && use != USE_SHED &&
           (use == USE_SHOPS || use == USE_OFFICE ||
            neighbourhood_at(site, aabb_centre(building->box)).is_central);
}

// Flags the buildings of a block that it paves.
static void pave_block(Site *site, const Vec2 *ring, bool *paved)
{
    int count = (int)arrlen(ring);
    double area = polygon_area(ring, count), town = 0, houses = 0;
    if (area <= 0 || area > PAVING.largest)
        return;
    Aabb box = points_bounds(ring, count);
    int *near = NULL, *inside = NULL;
    site_find_buildings(site, box, &near);
    list_each (index, near) {
        const SiteBuilding *building = &site->buildings[*index];
        if (!polygon_contains(ring, count, aabb_centre(building->box)))
            continue;
        arrput(inside, *index);
        town += is_town_building(site, building) ? building->area : 0;
        houses += building->plan.use == USE_HOUSE ? building->area : 0;
    }
    if (town - houses > PAVING.built * area ||
        (area < PAVING.small && town > 2 * houses &&
         neighbourhood_at(site, aabb_centre(box)).is_central)) {
        g_autoptr(PolygonSet) block = polygon_set_from_corners(ring, count);
        zones_add(site, ZONE_CENTRE, block, 0, site->bounds);
        list_each (index, inside)
            paved[*index] = true;
    }
    arrfree(near);
    arrfree(inside);
}

// A rectangle in line with its front, since neighbours' rectangles join with few corners.
static void add_apron(Site *site, const SiteBuilding *building)
{
    Pose middle = {aabb_centre(building->box), building->heading};
    Vec2 ahead = vec2_from_heading(middle.heading);
    Aabb plot = AABB_EMPTY;
    list_each (part, building->plan.parts) {
        list_each (corner, part->footprint.outline) {
            Vec2 offset = vec2_sub(*corner, middle.position);
            Vec2 turned = {vec2_dot(ahead, offset), vec2_cross(ahead, offset)};
            plot = aabb_union(plot, (Aabb){turned, turned});
        }
    }
    bool central = neighbourhood_at(site, middle.position).is_central;
    ConvexPolygon apron =
        convex_from_aabb(aabb_grow(plot, central ? PAVING.apron : PAVING.forecourt));
    for (int i = 0; i < apron.count; i++)
        apron.corners[i] = pose_point(middle, apron.corners[i].x, apron.corners[i].z);
    g_autoptr(PolygonSet) set = polygon_set_from_corners(apron.corners, apron.count);
    zones_add(site, ZONE_CENTRE, set, 0, aabb_grow(site->bounds, CELL_SIZE));
}

void paving_add(Site *site, const Tile *roads)
{
    bool *paved = g_new0(bool, arrlenu(site->buildings) + 1);
    StreetBlock *blocks = blocks_find(roads->roads, bounds_blocks);
    list_each (block, blocks)
        pave_block(site, block->ring, paved);
    blocks_free(blocks);
    list_each (building, site->buildings)
        if (building->plan.parts && !paved[building - site->buildings] &&
            is_town_building(site, building))
            add_apron(site, building);
    g_free(paved);
}
