#include "view/accident/scene_props.h"

#include "core/list.h"
#include "view/accident/scene_buildings.h"
#include "view/buildings/buildings.h"
#include "view/buildings/facade.h"
#include "view/props/planting.h"

// Metres.
#define MIN_BUILDING_SIZE 3.0 // anything lower or thinner is a wall
#define MAX_HOUSE_SIZE 16.0   // across
#define MIN_SHOP_HEIGHT 8.5   // tall
#define MIN_TOWER_PLOT 16.0
#define MAX_DETAILED_SIZE 300.0

#define COPSES 3 // in each area
#define COPSE_TREES 6

// Metres.
#define COPSE_RADIUS 17.0
#define ACTION_MARGIN 22.0
#define TREE_CLEARANCE 3.5
#define MAX_ROAD_WIDTH 100.0
#define GIVE_WAY_SETBACK 1.5
#define GIVE_WAY_FROM_KERB 0.4
#define LAMP_SPACING 32.0
#define LAMP_FROM_KERB 1.7
#define LAMP_CLEARANCE 6.0 // from another road

// The part of a road's chord that lies in an area.
typedef struct {
    RoadSample ends[2];
    double width;
    int road;
} RoadPiece;

// The roads, solids and patches in or near an area.
typedef struct {
    RoadPiece *pieces;
    Aabb *plots;
    Aabb *patches;
} Obstacles;

static void wall_build(BuildingSite *site)
{
    Mesh *shell = &site->layers[LAYER_SHELL];
    double coping = site->height * 0.92;
    shape_sides(shell, material_matte(swatch_pick(site->palette->brick, &site->random)), site->plot,
                0, site->plot, coping);
    shape_block(shell, material_matte(colour_hex(0xd8d0c0)), site->plot, coping, site->height);
}

// Too low for flats over a shop.
static void low_block_build(BuildingSite *site)
{
    Facade facade = {.windows = WINDOWS_SASH,
                     .wall = swatch_pick(site->palette->brick, &site->random),
                     .parapet = 0.6};
    facade_add_box(site, &facade, site->plot, 0, site->height);
    shape_floor(&site->layers[LAYER_SHELL], material_matte(colour_hex(0x8c8884)), site->plot,
                site->height);
    site_add_occluder(site, site->plot, site->height);
}

static void build_by_size(BuildingSite *site)
{
    Vec2 size = aabb_size(site->plot);
    double shorter = fmin(size.x, size.z), longer = fmax(size.x, size.z);
    if (fmin(shorter, site->height) < MIN_BUILDING_SIZE)
        wall_build(site);
    else if (site->height >= TOWER_MIN_HEIGHT && shorter >= MIN_TOWER_PLOT && site->detailed)
        tower_build(site);
    else if (site->height >= MIN_SHOP_HEIGHT)
        terrace_build(site);
    else if (site->height >= 2 * MIN_BUILDING_SIZE && longer <= MAX_HOUSE_SIZE)
        house_build(site);
    else
        low_block_build(site);
}

void scene_add_solid(Chunk *chunk, Font *font, const Palette *palette, const Solid *solid,
                     int pieces)
{
    Vec2 centre = aabb_centre(solid->box);
    Random random = random_at(0, 0, llround(centre.x), llround(centre.z));
    if (prop_has_model(solid->kind)) {
        WorldObject object = {.solid = *solid, .appearance = random_next(&random)};
        arrput(chunk->props, prop_of_object(&object, palette, false));
        return;
    }
    BuildingSite site = {.layers = chunk->layers,
                         .occluders = &chunk->occluders,
                         .plot = aabb_moved(solid->box, vec2_scale(centre, -1)),
                         .height = solid->height,
                         .fronts = 1 << NORTH | 1 << EAST | 1 << SOUTH | 1 << WEST,
                         .detailed = fmax(vec2_length(aabb_size(solid->box)), solid->height) <
                                     MAX_DETAILED_SIZE,
                         .random = random,
                         .number = (unsigned)random.state,
                         .palette = palette,
                         .font = font};
    if (!solid_is_box(solid)) {
        scene_add_building(chunk, &site, solid, pieces);
        return;
    }
    ChunkMark mark = chunk_mark(chunk);
    build_by_size(&site);
    chunk_place_building(chunk, mark, (Pose){centre}, 0);
}

void scene_add_sign(Chunk *chunk, const SceneSign *sign, int number)
{
    ModelPart light = sign->on_left ? PART_SIGNAL_LEFT : PART_SIGNAL;
    Prop prop = {.part = sign->kind == SIGN_LIGHT ? light : PART_STOP_SIGN,
                 .pose = sign->pose,
                 .scale = 1,
                 .paint = PAINT_PLAIN,
                 .number = number};
    if (sign->kind == SIGN_GIVE_WAY) { // its line may end in the mouth of a junction
        prop.part = PART_GIVE_WAY_SIGN;
        prop.pose.position = pose_point(sign->pose, -GIVE_WAY_SETBACK,
                                        (sign->on_left ? -1 : 1) * GIVE_WAY_FROM_KERB);
    }
    arrput(chunk->props, prop);
}

void scene_add_patch(Chunk *chunk, const GroundPatch *patch)
{
    static const Cover COVERS[PATCH_KIND_COUNT] = {[PATCH_SLABS] = COVER_YARD,
                                                   [PATCH_BRICKS] = COVER_PAVING,
                                                   [PATCH_LAWN] = COVER_LAWN,
                                                   [PATCH_TARMAC] = COVER_CAR_PARK,
                                                   [PATCH_WATER] = COVER_WATER};
    const ConvexPolygon *outline = &patch->outline;
    bool clockwise = polygon_area(outline->corners, outline->count) > 0;
    CoverArea area = {.cover = COVERS[patch->kind]};
    for (int i = 0; i < outline->count; i++)
        arrput(area.polygon.outline, outline->corners[clockwise ? i : outline->count - 1 - i]);
    cover_add_area(&chunk->ground, &area, chunk->origin, (int)patch->kind);
    holed_polygon_free(&area.polygon);
}

// Returns a list.
static RoadPiece *road_pieces_within(const StreetLayout *layout, Aabb area)
{
    RoadPiece *pieces = NULL;
    list_each (road, layout->roads) {
        if (!aabb_touches(road->bounds, area))
            continue;
        for (const RoadSample *from = road->samples; from < &arrlast(road->samples); from++) {
            Interval part = segment_clip(from[0].position, from[1].position, area);
            RoadPiece piece = {.width = road->width, .road = (int)(road - layout->roads)};
            if (part.enter >= part.leave)
                continue;
            piece.ends[0] =
                sampled_road_at(road, lerp(from[0].distance, from[1].distance, part.enter));
            piece.ends[1] =
                sampled_road_at(road, lerp(from[0].distance, from[1].distance, part.leave));
            arrput(pieces, piece);
        }
    }
    return pieces;
}

// Whether a point is clear of every building, and of the pavements of every road but one.
static bool is_clear(const Obstacles *obstacles, Vec2 point, double clearance, int own_road)
{
    list_each (piece, obstacles->pieces) {
        Vec2 from = piece->ends[0].position, to = piece->ends[1].position;
        if (piece->road != own_road &&
            vec2_distance(vec2_lerp(from, to, segment_nearest(from, to, point)), point) <
                piece->width / 2 + SCENE_PAVEMENT_WIDTH + clearance)
            return false;
    }
    list_each (plot, obstacles->plots)
        if (aabb_distance(*plot, point) <
            fmin(clearance, TREE_CLEARANCE) * (own_road < 0 ? 1 : 0.1))
            return false;
    return true;
}

static bool is_grass(void *obstacles, Vec2 point)
{
    list_each (patch, ((Obstacles *)obstacles)->patches)
        if (aabb_distance(*patch, point) == 0)
            return false;
    return is_clear(obstacles, point, TREE_CLEARANCE, SCENE_NONE);
}

static Vec2 random_point(Aabb area, Random *random)
{
    double x = random_real(random, area.min.x, area.max.x);
    return (Vec2){x, random_real(random, area.min.z, area.max.z)};
}

static void plant_copse(Chunk *chunk, const DecorationDef *def, Obstacles *obstacles, Aabb copse,
                        Random *random)
{
    for (int i = 0; i < COPSE_TREES; i++) {
        Vec2 trunk = random_point(copse, random);
        WorldObject tree = {.solid = {.box = aabb_around(trunk, 0),
                                      .height = random_real(random, 6, 10),
                                      .kind = SOLID_TREE}};
        tree.appearance = random_next(random);
        if (aabb_distance(def->action_bounds, trunk) > ACTION_MARGIN && is_grass(obstacles, trunk))
            arrput(chunk->props, prop_of_object(&tree, def->palette, true));
    }
}

// On alternate sides.
static void add_lamps(Chunk *chunk, const Obstacles *obstacles, const RoadPiece *piece, Aabb area)
{
    const RoadSample *from = &piece->ends[0], *to = &piece->ends[1];
    for (long number = (long)ceil(from->distance / LAMP_SPACING - 0.5);; number++) {
        double distance = ((double)number + 0.5) * LAMP_SPACING;
        if (distance >= to->distance)
            return;
        Vec2 centre = vec2_lerp(from->position, to->position,
                                (distance - from->distance) / (to->distance - from->distance));
        Vec2 out = vec2_scale(from->right, number % 2 == 0 ? 1 : -1);
        Pose pose = {vec2_add_scaled(centre, out, piece->width / 2 + LAMP_FROM_KERB),
                     vec2_heading(out) + M_PI};
        if (aabb_distance(area, pose.position) == 0 &&
            is_clear(obstacles, pose.position, LAMP_CLEARANCE, piece->road))
            arrput(chunk->props,
                   ((Prop){.part = PART_LAMP, .pose = pose, .scale = 1, .paint = PAINT_PLAIN}));
    }
}

Chunk *scene_decoration_new(const DecorationDef *def, Aabb area, bool flowers)
{
    Chunk *chunk = chunk_new_empty(area, 0);
    Aabb near = aabb_grow(area, MAX_ROAD_WIDTH / 2 + LAMP_CLEARANCE);
    Obstacles obstacles = {.pieces = road_pieces_within(def->layout, near)};
    list_each (solid, def->solids)
        if (aabb_touches(solid->box, near))
            arrput(obstacles.plots, solid->box);
    list_each (patch, def->layout->patches)
        if (aabb_touches(patch_bounds(patch), area))
            arrput(obstacles.patches, patch_bounds(patch));
    if (aabb_touches(def->picture_bounds, area))
        arrput(obstacles.patches, def->picture_bounds);

    Random random = random_at(0, 0, llround(area.min.x), llround(area.min.z));
    for (int i = 0; i < COPSES; i++)
        plant_copse(
            chunk, def, &obstacles,
            aabb_around(random_point(aabb_grow(area, -COPSE_RADIUS), &random), COPSE_RADIUS),
            &random);
    list_each (piece, obstacles.pieces)
        add_lamps(chunk, &obstacles, piece, area);
    if (flowers)
        planting_scatter((GrassQuery){.is_grass = is_grass, .level = &obstacles}, area,
                         def->palette, random, &chunk->plants);
    arrfree(obstacles.pieces);
    arrfree(obstacles.plots);
    arrfree(obstacles.patches);
    return chunk;
}
