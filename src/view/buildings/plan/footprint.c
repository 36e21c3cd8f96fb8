#include "view/buildings/plan/footprint.h"

#include <glib.h>

#include "core/geometry/polygon_set.h"
#include "core/list.h"
#include "world/terrain.h"

// Metres.
#define TOUCHING 0.06 // the widest gap that nothing can be seen through
#define ATTACHED 0.6  // the widest between buildings that count as one row
#define PROBE_SPACING 2.5
#define MIN_FRONT 2.0
#define MAX_GABLE 17.0
#define PARTY_DROP 2.0 // by which a neighbour may be lower, and still share a gable

#define MAX_PROBES 12
#define PARTY_SHARE 0.45     // of a wall, that a neighbour must stand against
#define MAX_GABLE_SKEW 0.6   // the cosine between a gable and the walls at its ends
#define DEEP_PLOT 1.7        // depth over width, past which a ridge runs from front to back
#define DEEP_PLOT_DEPTH 13.0 // metres

Vec2 footprint_local(const Footprint *footprint, Vec2 position)
{
    Vec2 forward = vec2_from_heading(footprint->pose.heading);
    Vec2 offset = vec2_sub(position, footprint->pose.position);
    return (Vec2){vec2_cross(forward, offset), -vec2_dot(forward, offset)};
}

Vec2 footprint_world(const Footprint *footprint, Vec2 point)
{
    return pose_point(footprint->pose, -point.z, point.x);
}

GroundMaterial footprint_ground(const Footprint *footprint, Wall wall, double along, double out)
{
    if (!footprint->world)
        return GROUND_PAVEMENT;
    return world_ground(footprint->world, footprint_world(footprint, wall_foot(wall, along, out)));
}

double footprint_ground_height(const Footprint *footprint, Wall wall, double along, double out)
{
    if (!footprint->world)
        return 0;
    Vec2 position = footprint_world(footprint, wall_foot(wall, along, out));
    return world_terrain_surface(footprint->world, position).height - footprint->floor;
}

static double floor_of(const WorldObject *object)
{
    return object->solid.base + object->plan->plinth;
}

// ---- Outlines

// Leaves only the corners that matter. A ring that was a sliver goes, even if it is the outline.
static void simplify(HoledPolygon *polygon, double tolerance)
{
    HoledPolygon simple = holed_polygon_simplified(polygon, tolerance);
    holed_polygon_free(polygon);
    if (arrlen(simple.outline) < 3)
        arrfree(simple.outline);
    *polygon = (HoledPolygon){simple.outline};
    list_each (hole, simple.holes) {
        if (simple.outline && arrlen(*hole) >= 3)
            arrput(polygon->holes, *hole);
        else
            arrfree(*hole);
    }
    arrfree(simple.holes);
}

static Vec2 *local_ring(const Footprint *footprint, const Vec2 *ring)
{
    Vec2 *local = NULL;
    list_each (corner, ring)
        arrput(local, footprint_local(footprint, *corner));
    return local;
}

static HoledPolygon local_polygon(const Footprint *footprint, const HoledPolygon *polygon,
                                  double tolerance)
{
    HoledPolygon local = {local_ring(footprint, polygon->outline)};
    list_each (hole, polygon->holes)
        arrput(local.holes, local_ring(footprint, *hole));
    simplify(&local, tolerance);
    return local;
}

// The parts are grown and shrunk again, which closes any crack between them.
static HoledPolygon *join_parts(const Footprint *footprint, double tolerance)
{
    const BuildingPart *parts = footprint->plan->parts;
    HoledPolygon *roofs = NULL;
    if (arrlen(parts) > 1) {
        PolygonSet **sets = NULL;
        list_each (part, footprint->parts) {
            g_autoptr(PolygonSet) set = polygon_set_new(part);
            arrput(sets, polygon_set_offset(set, tolerance, CORNERS_MITRED));
        }
        g_autoptr(PolygonSet) grown = polygon_set_union(sets);
        g_autoptr(PolygonSet) joined = polygon_set_offset(grown, -tolerance, CORNERS_MITRED);
        roofs = polygon_set_polygons(joined);
        list_each (roof, roofs)
            simplify(roof, tolerance);
    }
    if (!roofs)
        list_each (part, parts)
            arrput(roofs, local_polygon(footprint, &part->footprint, tolerance));
    for (ptrdiff_t i = arrlen(roofs) - 1; i >= 0; i--) {
        if (!roofs[i].outline) {
            holed_polygon_free(&roofs[i]);
            arrdel(roofs, i);
        }
    }
    return roofs;
}

// ---- Walls

// The eaves of the neighbour that stands on the ground at a point, or 0.
static double neighbour_at(const Footprint *footprint, Vec2 point)
{
    Vec2 position = footprint_world(footprint, point);
    list_each (neighbour, footprint->neighbours) {
        if (!aabb_touches((*neighbour)->solid.box, (Aabb){position, position}))
            continue;
        list_each (part, (*neighbour)->plan->parts)
            if (part->base <= 0 && holed_polygon_contains(&part->footprint, position))
                return fmax(0, floor_of(*neighbour) - footprint->floor + (*neighbour)->plan->eaves);
    }
    return 0;
}

static int probe_count(Wall wall)
{
    return (int)clamp(wall.length / PROBE_SPACING + 2, 3, MAX_PROBES);
}

// The height up to which neighbours stand against much of a wall.
static double party_height(const Footprint *footprint, Wall wall)
{
    double heights[MAX_PROBES], highest = 0;
    int count = probe_count(wall);
    for (int i = 0; i < count; i++)
        heights[i] =
            neighbour_at(footprint, wall_foot(wall, (i + 0.5) * wall.length / count, ATTACHED));
    for (int i = 0; i < count; i++) {
        int as_high = 0;
        for (int other = 0; other < count; other++)
            as_high += heights[other] >= heights[i];
        if (as_high >= PARTY_SHARE * count)
            highest = fmax(highest, heights[i]);
    }
    return highest;
}

// The place for one of the probes that run from end to end of a wall, hard against it.
static Vec2 close_probe(Wall wall, int index)
{
    return wall_foot(
        wall, lerp(TOUCHING, wall.length - TOUCHING, index / (probe_count(wall) - 1.0)), TOUCHING);
}

static bool is_hidden(const Footprint *footprint, Wall wall)
{
    for (int i = 0; i < probe_count(wall); i++)
        if (neighbour_at(footprint, close_probe(wall, i)) < footprint->plan->eaves)
            return false;
    return true;
}

// Whether the building's own parts cover a wall, but for its very ends.
static bool is_between_parts(const Footprint *footprint, Wall wall)
{
    int count = probe_count(wall);
    for (int i = 0; i < count; i++) {
        Vec2 probe = wall_foot(wall, (i + 0.5) * wall.length / count, 2.5 * TOUCHING);
        bool covered = false;
        list_each (part, footprint->parts)
            covered |= holed_polygon_contains(part, probe);
        if (!covered)
            return false;
    }
    return true;
}

static void add_walls(Footprint *footprint, const Vec2 *ring, double base, bool in_courtyard)
{
    ptrdiff_t count = arrlen(ring);
    for (ptrdiff_t i = count; i > 0; i--) {
        OuterWall outer = {.wall = wall_between(ring[i % count], ring[i - 1]),
                           .bottom = base,
                           .top = footprint->plan->eaves,
                           .in_courtyard = in_courtyard,
                           .starts_ring = i == count};
        outer.in_passage = arrlen(footprint->parts) > 1 && is_between_parts(footprint, outer.wall);
        if (outer.in_passage)
            outer.top -= TOUCHING; // or it would show through a flat roof
        if (footprint->neighbours)
            outer.neighbour = party_height(footprint, outer.wall);
        outer.hidden = outer.top <= base || (outer.neighbour >= footprint->plan->eaves &&
                                             is_hidden(footprint, outer.wall));
        arrput(footprint->walls, outer);
    }
}

// Prefers a long wall that faces north, and stands forward.
static const OuterWall *choose_front(const Footprint *footprint)
{
    const OuterWall *front = NULL;
    double best = -INFINITY;
    list_each (outer, footprint->walls) {
        if (!outer_wall_is_clear(outer) || outer->in_courtyard || outer->wall.length < MIN_FRONT)
            continue;
        double setback = wall_foot(outer->wall, outer->wall.length / 2, 0).z;
        double score = -20 * outer->wall.out.z + fmin(outer->wall.length, 8) - 0.5 * setback;
        if (score > best) {
            best = score;
            front = outer;
        }
    }
    return front;
}

Footprint footprint_new(World *world, const WorldObject *object,
                        const WorldObject *const *buildings, double tolerance)
{
    Footprint footprint = {.plan = object->plan,
                           .world = world,
                           .pose = {aabb_centre(object->solid.box), object->heading},
                           .floor = floor_of(object),
                           .plot = AABB_EMPTY};
    Aabb reach = aabb_grow(object->solid.box, ATTACHED);
    list_each (other, buildings)
        if (*other != object && aabb_touches((*other)->solid.box, reach))
            arrput(footprint.neighbours, *other);
    list_each (part, object->plan->parts)
        arrput(footprint.parts, local_polygon(&footprint, &part->footprint, tolerance));
    list_each (part, footprint.parts) {
        if (!part->outline)
            continue;
        int count = (int)arrlen(part->outline);
        double base = object->plan->parts[part - footprint.parts].base;
        footprint.plot = aabb_union(footprint.plot, points_bounds(part->outline, count));
        footprint.area += polygon_area(part->outline, count);
        add_walls(&footprint, part->outline, base, false);
        list_each (hole, part->holes)
            add_walls(&footprint, *hole, base, true);
    }
    footprint.roofs = join_parts(&footprint, tolerance);
    footprint.front = choose_front(&footprint);
    return footprint;
}

void footprint_free(Footprint *footprint)
{
    holed_polygons_free(footprint->parts);
    holed_polygons_free(footprint->roofs);
    arrfree(footprint->neighbours);
    arrfree(footprint->walls);
}

// ---- Gables

typedef struct {
    int edge;
    RoofEdge kind;
    double rank; // the lowest is taken first
} GableChoice;

static int by_rank(const void *first, const void *second)
{
    const GableChoice *a = first, *b = second;
    return a->rank != b->rank ? (a->rank > b->rank) - (a->rank < b->rank) : a->edge - b->edge;
}

// Whether the outline turns right, and roughly squarely, at both ends of an edge.
static bool ends_a_wing(const Vec2 *ring, int edge)
{
    int count = (int)arrlen(ring);
    Vec2 out = polygon_normal(ring, count, edge);
    Vec2 before = polygon_normal(ring, count, (edge + count - 1) % count);
    Vec2 after = polygon_normal(ring, count, (edge + 1) % count);
    return vec2_cross(before, out) > 0 && vec2_cross(out, after) > 0 &&
           fmax(fabs(vec2_dot(before, out)), fabs(vec2_dot(out, after))) < MAX_GABLE_SKEW;
}

RoofEdge *footprint_roof_edges(const Footprint *footprint, const HoledPolygon *roof, bool gabled)
{
    const Vec2 *ring = roof->outline;
    int count = (int)arrlen(ring);
    double area = polygon_area(ring, count);
    GableChoice *choices = NULL;
    for (int edge = 0; edge < count; edge++) {
        Wall wall = wall_between(ring[(edge + 1) % count], ring[edge]);
        if (!ends_a_wing(ring, edge))
            continue;
        bool party = party_height(footprint, wall) > footprint->plan->eaves - PARTY_DROP;
        bool deep = count <= 5 && wall.length > DEEP_PLOT_DEPTH &&
                    wall.length > DEEP_PLOT * area / wall.length;
        if (party && !deep)
            arrput(choices, ((GableChoice){edge, EDGE_PARTY_GABLE, -wall.length}));
        else if (gabled && !deep && (count == 4 || wall.length < MAX_GABLE))
            arrput(choices, ((GableChoice){edge, EDGE_GABLE, wall.length}));
    }
    list_sort(choices, by_rank);

    RoofEdge *edges = NULL;
    for (int edge = 0; edge < count; edge++)
        arrput(edges, EDGE_EAVES);
    list_each (choice, choices)
        if (edges[(choice->edge + 1) % count] == EDGE_EAVES &&
            edges[(choice->edge + count - 1) % count] == EDGE_EAVES)
            edges[choice->edge] = choice->kind;
    list_each (hole, roof->holes)
        for (ptrdiff_t edge = 0; edge < arrlen(*hole); edge++)
            arrput(edges, EDGE_EAVES);
    arrfree(choices);
    return edges;
}
