#include "world/ground.h"

#include "core/list.h"
#include "core/polyline.h"

#define FIRM_VERGE 0.8 // metres beside a road that still drive as road
#define UNCOVERED 1e-6 // the share of an area that may seem so through rounding

static bool is_in_junction(World *world, FeatureId id, Vec2 position)
{
    Vec2 *outline = NULL;
    junction_outline(world_junction(world, id), &outline);
    bool inside = polygon_distance(outline, (int)arrlen(outline), position) <= FIRM_VERGE;
    arrfree(outline);
    return inside;
}

// A junction reaches a little beyond the round ends of its roads, so this looks `reach` metres.
static bool is_on_tarmac(World *world, Vec2 position)
{
    const double reach = 4;
    FeatureId *ids = NULL;
    world_find_roads(world, aabb_around(position, reach), &ids);
    bool on_tarmac = false;
    for (ptrdiff_t i = 0; i < arrlen(ids) && !on_tarmac; i++) {
        const Road *road = world_road(world, ids[i]);
        Vec2 nearest = polyline_nearest(road->points, position).position;
        on_tarmac = vec2_distance(nearest, position) <= road->width / 2 + FIRM_VERGE ||
                    is_in_junction(world, road->from, position) ||
                    is_in_junction(world, road->to, position);
    }
    arrfree(ids);
    return on_tarmac;
}

Ground world_ground(World *world, Vec2 position)
{
    FeatureId *ids = NULL;
    world_find_parcels(world, aabb_around(position, 0), PARCEL_BLOCK, &ids);
    Ground ground = GROUND_MEADOW;
    list_each (id, ids) {
        const Parcel *block = world_parcel(world, *id);
        if (parcel_contains(block, position))
            ground = parcel_has_lawn_at(block, position, 0) ? GROUND_LAWN : GROUND_PAVEMENT;
        else if (ground == GROUND_MEADOW &&
                 polygon_contains(block->outline, (int)arrlen(block->outline), position))
            ground = GROUND_ROAD; // where the kerb is rounded off
    }
    arrfree(ids);
    return ground == GROUND_MEADOW && is_on_tarmac(world, position) ? GROUND_ROAD : ground;
}

Surface world_surface(World *world, Vec2 position)
{
    Ground ground = world_ground(world, position);
    return ground == GROUND_LAWN || ground == GROUND_MEADOW ? SURFACE_GRASS : SURFACE_ROAD;
}

// Square metres of an area that a block covers, out to the middle of its streets.
static double covered_by(const Parcel *block, Aabb area)
{
    Vec2 *outline = NULL;
    parcel_outline_grown(block, 0.5, &outline);
    ConvexPolygon shared = convex_from_aabb(area);
    for (int i = 0, count = (int)arrlen(outline); i < count; i++) {
        Vec2 normal = polygon_normal(outline, count, i);
        shared = convex_clip(&shared, normal, vec2_dot(outline[i], normal));
    }
    arrfree(outline);
    return polygon_area(shared.corners, shared.count);
}

bool world_is_built_up(World *world, Aabb area)
{
    const double half_street = 15; // metres, at most
    FeatureId *ids = NULL;
    world_find_parcels(world, aabb_grow(area, half_street), PARCEL_BLOCK, &ids);
    double covered = 0;
    list_each (id, ids)
        covered += covered_by(world_parcel(world, *id), area);
    arrfree(ids);
    return covered >= (1 - UNCOVERED) * aabb_size(area).x * aabb_size(area).z;
}
