#include "view/streets/streets.h"

#include <glib.h>

#include "core/list.h"
#include "draw/shapes.h"
#include "view/streets/ribbon.h"
#include "world/block.h"

static Aabb from_origin(const StreetMesh *streets, Rect rect)
{
    return aabb_moved(rect_box(rect), vec2_scale(streets->origin, -1));
}

void streets_end_part(StreetMesh *streets, Aabb bounds)
{
    Span last = streets->parts ? arrlast(streets->parts).span : (Span){0};
    StreetPart part = {bounds, mesh_span_from(&streets->mesh, last.first + last.count)};
    arrput(streets->parts, part);
}

// The tarmac that shows where a block's kerb rounds a corner.
static void add_fillets(StreetMesh *streets, const Town *town, Vec2i lines)
{
    Aabb junction = from_origin(streets, town_junction(town, lines));
    for (Direction i = NORTH; i <= WEST; i++) {
        if (!town_has_street(town, lines, i) ||
            !town_has_street(town, lines, direction_turned(i, 3)))
            continue;
        Vec2 corner = shape_corner(junction, (int)i),
             outwards = vec2_sub(corner, aabb_centre(junction));
        double x = copysign(to_metres(KERB_RADIUS), outwards.x);
        double z = copysign(to_metres(KERB_RADIUS), outwards.z);
        uint32_t first =
            mesh_vertex(&streets->mesh, material_tarmac(), at_height(corner, 0), v3(0, 1, 0));
        mesh_vertex(&streets->mesh, material_tarmac(), v3(corner.x + x, 0, corner.z), v3(0, 1, 0));
        mesh_vertex(&streets->mesh, material_tarmac(), v3(corner.x, 0, corner.z + z), v3(0, 1, 0));
        mesh_triangle(&streets->mesh, first, first + 1, first + 2);
    }
}

// From a junction's edge to halfway to the next, so that paint is measured from the nearer one.
static void add_half_street(StreetMesh *streets, const Town *town, Vec2i junction, Direction way,
                            bool crossing)
{
    Rect here = town_junction(town, junction);
    Rect there = town_junction(town, spot_moved(junction, way, 1));
    Axis axis = direction_axis(way);
    Vec2i start = rect_centre(here), end = start;
    start.on[axis] = rect_edge(here, way);
    end.on[axis] = (start.on[axis] + rect_edge(there, direction_turned(way, 2))) / 2;

    int width = rect_length(here, axis_across(axis));
    Aabb ends = from_origin(streets, (Rect){start, end});
    ribbon_add(&streets->mesh, (Vec2[]){ends.min, ends.max}, 2,
               (RibbonStyle){to_metres(width), width == AVENUE_WIDTH ? 2 : 1, crossing});
}

static void add_junction(StreetMesh *streets, const Town *town, Vec2i junction)
{
    int arms = 0;
    for (Direction way = NORTH; way <= WEST; way++)
        arms += town_has_street(town, junction, way);
    if (arms == 0)
        return;

    Rect tarmac = town_junction(town, junction), bounds = rect_grow(tarmac, KERB_RADIUS);
    shape_floor(&streets->mesh, material_tarmac(), from_origin(streets, tarmac), 0);
    add_fillets(streets, town, junction);
    for (Direction way = NORTH; way <= WEST; way++) {
        if (!town_has_street(town, junction, way))
            continue;
        add_half_street(streets, town, junction, way, arms == 4);
        Vec2i next = rect_centre(town_junction(town, spot_moved(junction, way, 1)));
        int reach = abs(next.on[direction_axis(way)] - rect_centre(tarmac).on[direction_axis(way)]);
        bounds = rect_trim(bounds, way, -reach / 2);
    }
    streets_end_part(streets, rect_box(bounds));
}

static void add_country_road(StreetMesh *streets, World *world, Vec2i region, Direction way)
{
    const CountryRoad *road = world_country_road(world, region, way);
    Vec2 *points = NULL;
    list_each (point, road->points) {
        // It starts and ends at the edge of a junction.
        int inset = point == road->points ? 1 : point == &arrlast(road->points) ? -1 : 0;
        Vec2i spot = spot_moved(*point, way, inset * STREET_WIDTH / 2);
        arrput(points, vec2_sub(spot_position(spot), streets->origin));
    }
    ribbon_add(&streets->mesh, points, (int)arrlen(points),
               (RibbonStyle){to_metres(COUNTRY_ROAD_WIDTH), 1, .shoulders = true});
    arrfree(points);
    streets_end_part(streets, rect_box(rect_grow(road->bounds, 2 * METRE)));
}

StreetMesh *streets_new(World *world, Vec2i region)
{
    StreetMesh *streets = g_new0(StreetMesh, 1);
    const Town *town = world_town(world, region);
    streets->origin = spot_position(rect_centre(town_junction(town, town->centre)));
    for (int x = 0; x < town->line_count.x; x++)
        for (int z = 0; z < town->line_count.z; z++)
            add_junction(streets, town, (Vec2i){{x, z}});
    add_country_road(streets, world, region, EAST);
    add_country_road(streets, world, region, SOUTH);
    mesh_shrink(&streets->mesh);
    return streets;
}

void streets_free(StreetMesh *streets)
{
    mesh_free(&streets->mesh);
    arrfree(streets->parts);
    g_free(streets);
}
