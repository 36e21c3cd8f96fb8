#include "view/accident/scene_buildings.h"

#include "core/list.h"
#include "core/polygon_set.h"
#include "view/buildings/buildings.h"

#define CONCRETE 0xc4c0b4

// Metres.
#define WELD 0.01 // closes the cracks that rounding leaves between pieces
#define STOREY 3.0
#define MAX_DETAILED_HEIGHT 300.0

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

void scene_add_building(Chunk *chunk, Font *font, const Palette *palette, const Solid *pieces,
                        int count)
{
    Vec2 centre = aabb_centre(pieces->box);
    Random random = random_at(0, 0, llround(centre.x), llround(centre.z));
    BuildingSite site = {.layers = chunk->layers,
                         .occluders = &chunk->occluders,
                         .plot = aabb_moved(pieces->box, vec2_scale(centre, -1)),
                         .height = pieces->height,
                         .detailed = pieces->height < MAX_DETAILED_HEIGHT,
                         .random = random,
                         .number = (unsigned)random.state,
                         .palette = palette,
                         .font = font};
    BuildingPlan *plan = guess_plan(pieces, count);
    if (plan->parts) {
        ChunkMark mark = chunk_mark(chunk);
        if (pieces->kind == SOLID_BUILDING || pieces->kind == SOLID_BUILDING_PART)
            plan_build(&site, plan, centre);
        else
            concrete_build(&site, plan, centre);
        chunk_place_building(chunk, mark, (Pose){centre});
    }
    building_plan_free(plan);
}
