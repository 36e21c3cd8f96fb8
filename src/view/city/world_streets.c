#include "view/city/world_streets.h"

#include <glib.h>

#include "core/list.h"
#include "core/polyline.h"
#include "draw/shapes.h"
#include "view/streets/ribbon.h"

#define FILLET 4.0 // metres along each kerb that the tarmac in a junction's corner reaches

typedef struct {
    World *world;
    StreetMesh *streets;
    Aabb bounds; // of the part that is being meshed
} Mesher;

static void include_points(Mesher *mesher, const Vec2 *points, int count, double margin)
{
    mesher->bounds = aabb_union(mesher->bounds, aabb_grow(points_bounds(points, count), margin));
}

static void add_tarmac(Mesher *mesher, const Vec2 *corners, int count)
{
    shape_polygon(&mesher->streets->mesh, material_tarmac(), corners, count,
                  mesher->streets->origin, 0);
    include_points(mesher, corners, count, 0);
}

static bool is_street(const Mesher *mesher, const JunctionArm *arm)
{
    return world_road(mesher->world, arm->road.id)->kind != ROAD_COUNTRY;
}

// The tarmac that shows where a block's kerb rounds a corner.
static void add_fillet(Mesher *mesher, const Junction *junction, int arm)
{
    const JunctionArm *next = &junction->arms[(arm + 1) % arrlen(junction->arms)];
    Vec2 first = junction->arms[arm].direction, second = next->direction, corner;
    if (is_street(mesher, &junction->arms[arm]) && is_street(mesher, next) &&
        vec2_cross(first, second) > 0 && junction_kerb_corner(junction, arm, &corner))
        add_tarmac(mesher,
                   (Vec2[]){corner, vec2_add_scaled(corner, first, FILLET),
                            vec2_add_scaled(corner, second, FILLET)},
                   3);
}

// From the edge of the junction that a road leaves, over a share of the way to the next one's edge.
static void add_road(Mesher *mesher, DirectedRoad way, double share, bool crossing)
{
    World *world = mesher->world;
    double from = junction_arm(world_road_start(world, way), way)->setback;
    double far_setback = junction_arm(world_road_end(world, way), road_reverse(way))->setback;
    const Road *road = world_road(world, way.id);
    double to = lerp(from, road->length - far_setback, share);
    if (to <= from)
        return;

    Vec2 *centre_line = NULL, *points = NULL;
    road_centre_line(road, way.reversed, &centre_line);
    polyline_slice(centre_line, from, to, 0, &points);
    include_points(mesher, points, (int)arrlen(points), road->width / 2 + ROAD_SHOULDER);
    list_each (point, points)
        *point = vec2_sub(*point, mesher->streets->origin);
    ribbon_add(&mesher->streets->mesh, points, (int)arrlen(points),
               (RibbonStyle){.width = road->width,
                             .lanes = MAX(road->lanes[0], road->lanes[1]),
                             .crossing = crossing,
                             .shoulders = road->kind == ROAD_COUNTRY});
    arrfree(centre_line);
    arrfree(points);
}

// With half of each of its streets, so that their paint is measured from the nearer junction.
static void add_junction(Mesher *mesher, const Junction *junction)
{
    mesher->bounds = aabb_around(junction->position, 0);
    Vec2 *outline = NULL;
    junction_outline(junction, &outline);
    add_tarmac(mesher, outline, (int)arrlen(outline));
    arrfree(outline);

    int streets = 0;
    list_each (arm, junction->arms)
        streets += is_street(mesher, arm);
    for (int i = 0; i < arrlen(junction->arms); i++) {
        add_fillet(mesher, junction, i);
        if (is_street(mesher, &junction->arms[i]))
            add_road(mesher, junction->arms[i].road, 0.5, streets >= 4);
    }
    streets_end_part(mesher->streets, mesher->bounds);
}

StreetMesh *world_streets_new(World *world, Vec2i coords)
{
    Mesher mesher = {world, g_new0(StreetMesh, 1)};
    mesher.streets->origin = vec2_scale((Vec2){coords.x, coords.z}, world_source(world)->tile_size);
    const Tile *tile = world_tile(world, coords);
    list_each (junction, tile->junctions)
        add_junction(&mesher, junction);
    list_each (road, tile->roads) {
        if (road->kind != ROAD_COUNTRY || !vec2i_equal(road->id.tile, coords))
            continue;
        mesher.bounds = road->bounds;
        add_road(&mesher, (DirectedRoad){road->id}, 1, false);
        streets_end_part(mesher.streets, mesher.bounds);
    }
    mesh_shrink(&mesher.streets->mesh);
    return mesher.streets;
}
