#include "view/accident/scene_buildings.h"

#include "core/geometry/polygon_set.h"
#include "core/list.h"
#include "view/buildings/plan/plan.h"

#define CONCRETE 0xc4c0b4

// Metres.
#define WELD 0.01 // closes the cracks that rounding leaves between pieces
#define WALL_TOLERANCE 0.1
#define STOREY 3.0

// The first that a building fits. Metres, and square metres.
static const struct {
    double height, area; // at most
    BuildingUse use;
    RoofShape roof;
    double rise; // of the roof
} GUESSES[] = {
    {.height = 4, .area = 60, .use = USE_SHED, .roof = ROOF_FLAT},
    {.height = 5.5, .area = INFINITY, .use = USE_WORKS, .roof = ROOF_FLAT},
    {.height = 10.5, .area = 250, .use = USE_HOUSE, .roof = ROOF_GABLED, .rise = 2.8},
    {.height = 20, .area = 500, .use = USE_FLATS, .roof = ROOF_HIPPED, .rise = 3},
    {.height = 25, .area = INFINITY, .use = USE_FLATS, .roof = ROOF_FLAT},
    {.height = INFINITY, .area = INFINITY, .use = USE_OFFICE, .roof = ROOF_FLAT},
};

int scene_building_pieces(const Solid *solids, int first)
{
    const Solid *head = &solids[first];
    int count = 1;
    while (!solid_is_box(head) && first + count < arrlen(solids) &&
           head[count].kind == SOLID_BUILDING_PART && !solid_is_box(&head[count]) &&
           head[count].height == head->height)
        count++;
    return count;
}

static PolygonSet *whole_footprint(const Solid *pieces, int count)
{
    PolygonSet **sets = NULL;
    for (const Solid *piece = pieces; piece < pieces + count; piece++) {
        g_autoptr(PolygonSet) set =
            polygon_set_from_corners(piece->footprint.corners, piece->footprint.count);
        arrput(sets, polygon_set_offset(set, WELD, CORNERS_MITRED));
    }
    g_autoptr(PolygonSet) welded = polygon_set_union(sets);
    return polygon_set_simplify(welded, 4 * WELD);
}

static BuildingPlan *guess_plan(const Solid *pieces, int count)
{
    g_autoptr(PolygonSet) footprint = whole_footprint(pieces, count);
    double area = polygon_set_area(footprint);
    int guess = 0;
    while (pieces->height > GUESSES[guess].height || area > GUESSES[guess].area)
        guess++;
    BuildingPlan *plan = g_new(BuildingPlan, 1);
    *plan = (BuildingPlan){.eaves = pieces->height - GUESSES[guess].rise,
                           .use = GUESSES[guess].use,
                           .roof = GUESSES[guess].roof};
    plan->storeys = MAX(1, (int)lround(plan->eaves / STOREY));
    HoledPolygon *polygons = polygon_set_polygons(footprint);
    list_each (polygon, polygons)
        arrput(plan->parts, ((BuildingPart){.footprint = *polygon}));
    arrfree(polygons);
    return plan;
}

// A parapet or a pier.
static void concrete_build(BuildingSite *site, const BuildingPlan *plan, Vec2 origin)
{
    Mesh *shell = &site->layers[LAYER_SHELL];
    Vertex concrete = material_matte(colour_hex(CONCRETE));
    list_each (part, plan->parts) {
        const Vec2 *ring = part->footprint.outline;
        int count = (int)arrlen(ring);
        for (int i = 0; i < count; i++) {
            Vec2 from = vec2_sub(ring[i], origin), to = vec2_sub(ring[(i + 1) % count], origin);
            shape_quad(shell, concrete, at_height(to, 0), at_height(from, 0),
                       at_height(from, site->height), at_height(to, site->height));
        }
        shape_polygon(shell, concrete, ring, count, origin, site->height);
    }
}

// That of its longest wall, along which a ridge then runs. Of two alike, it is the one that faces
// the scene's origin, where the crash is.
static double guess_heading(const Vec2 *outline)
{
    double heading = 0, best = -1;
    for (int i = 0, count = (int)arrlen(outline); i < count; i++) {
        Vec2 normal = polygon_normal(outline, count, i);
        double worth = vec2_distance(outline[i], outline[(i + 1) % count]) *
                       (vec2_dot(normal, outline[i]) < 0 ? 1 : 0.5);
        if (worth > best) {
            best = worth;
            heading = vec2_heading(normal);
        }
    }
    return heading;
}

static void add_plan(Chunk *chunk, BuildingSite *site, const Solid *solid, BuildingPlan *plan)
{
    ChunkMark mark = chunk_mark(chunk);
    Pose pose = {aabb_centre(solid->box)};
    if (solid->kind == SOLID_BUILDING || solid->kind == SOLID_BUILDING_PART) {
        WorldObject object = {.solid = *solid,
                              .heading = guess_heading(plan->parts->footprint.outline),
                              .plan = plan};
        Footprint footprint = footprint_new(NULL, &object, NULL, WALL_TOLERANCE);
        plan_build(site, &footprint);
        pose = footprint.pose;
        footprint_free(&footprint);
    } else {
        concrete_build(site, plan, pose.position);
    }
    chunk_place_building(chunk, mark, pose, 0);
}

void scene_add_building(Chunk *chunk, BuildingSite *site, const Solid *pieces, int count)
{
    BuildingPlan *plan = guess_plan(pieces, count);
    if (plan->parts)
        add_plan(chunk, site, pieces, plan);
    building_plan_free(plan);
}
