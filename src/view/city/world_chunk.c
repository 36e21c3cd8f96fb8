#include "view/city/world_chunk.h"

#include "core/list.h"
#include "view/bridges/bridge_mesh.h"
#include "view/buildings/buildings.h"
#include "view/buildings/plan/distant.h"
#include "view/buildings/plan/plan.h"
#include "view/city/farm_fields.h"
#include "view/props/planting.h"
#include "view/scenery/impostors.h"
#include "view/streets/block_floor.h"
#include "view/terrain/backdrop.h"
#include "world/ground.h"
#include "world/model/stream.h"
#include "world/terrain.h"

// Metres.
#define TOWER_PLOT 8.0    // the least half width of a tower
#define BORDER_GARDEN 3.0 // the shallowest front garden that has bushes
#define BORDER_FRONT 6.5  // and the narrowest

#define MAX_NEIGHBOURS 48 // parcels, whose objects the world must hold all at once

#define LAMP_HEIGHT 6.3 // metres, of its lens
#define LAMP_GLOW 1.4   // metres of radius
#define WINDOW_GLOW 2.2
#define LAMP_COLOUR 0xffc880

// Metres.
static const struct {
    double radius, out, lift; // the second is from the middle of the square
} BED = {.radius = 2.4, .out = 12, .lift = 0.02};

// Metres.
static const struct {
    double margin, path, narrowest; // from the walls; half the width of a path; of the whole
} COURT = {.margin = 1.5, .path = 1, .narrowest = 14};

static const Swatch WINDOW_LIGHTS = {0xffc070, 0xffd898, 0xffb060, 0xfff0d0, 0xffc880, 0xd8e8ff};

// clang-format off
static const struct {
    double tolerance;     // metres by which a wall may be moved to save a corner
    double grain;         // square metres, for `cover_add`
    BlockLevel blocks[2]; // on flat land, and on terrain
    ImpostorSpec impostors; // on terrain, where things show from further than their models do
} LEVELS[DETAIL_COUNT] = {
    [DETAIL_SPECKS]  = {.tolerance = 4, .blocks[1] = BLOCKS_SPECKS},
    [DETAIL_CARDS]   = {.tolerance = 3, .blocks[1] = BLOCKS_CARDS},
    [DETAIL_REMOTE]  = {.tolerance = 3, .grain = 50, .blocks = {BLOCKS_REMOTE, BLOCKS_FRONTS},
                        .impostors = {.most_trees = 26, .widening = 1.9, .range = 4.6}},
    [DETAIL_DISTANT] = {.tolerance = 1.2, .grain = 10, .blocks = {BLOCKS_DISTANT, BLOCKS_WHOLE},
                        .impostors = {.most_trees = 40, .widening = 1.5, .sides = 4}},
    [DETAIL_SHELL]   = {.tolerance = 0.06,
                        .impostors = {.most_trees = 52, .widening = 1.2, .sides = 5}},
    [DETAIL_TRIM]    = {.tolerance = 0.06},
    [DETAIL_FULL]    = {.tolerance = 0.06},
};
// clang-format on

// A chunk that is being meshed.
typedef struct {
    Chunk *chunk;
    World *world;
    const Parcel *parcel;
    ChunkDetail detail;
    BlockLevel block_level;
    Aabb crops;                    // of a field
    Vec2 eye;                      // about where a group is seen from
    Prop *trees;                   // a list, for impostors
    Palette palette;               // of the parcel's town
    BuildingSite site;             // lacks only what depends on the building
    const WorldObject **buildings; // a list: those with plans, here and in the parcels round about
    DistantBlock *blocks;          // a list
} ChunkMesher;

static bool is_in(const Parcel *parcel, District district)
{
    return parcel->kind == PARCEL_BLOCK && parcel->district == district;
}

static void build(BuildingSite *site, const WorldObject *object, const Parcel *parcel)
{
    if (object->solid.kind == SOLID_SIGN)
        town_sign_build(site);
    else if (object->solid.kind == SOLID_CONTAINER)
        container_build(site);
    else if (is_in(parcel, DISTRICT_LANDMARK))
        landmark_build(site);
    else if (is_in(parcel, DISTRICT_HOUSES))
        house_build(site);
    else if (is_in(parcel, DISTRICT_WORKS))
        factory_build(site);
    else if (site->height >= TOWER_MIN_HEIGHT &&
             fmin(site->plot.max.x, site->plot.max.z) >= TOWER_PLOT)
        tower_build(site);
    else
        terrace_build(site);
}

static BuildingSite site_of(const ChunkMesher *mesher, const WorldObject *object)
{
    const Chunk *chunk = mesher->chunk;
    BuildingSite site = mesher->site;
    site.height = object->solid.height - (object->plan ? object->plan->plinth : 0);
    site.altitude = object->solid.base - SEA_LEVEL;
    site.fronts = object->fronts;
    site.number = 11 * chunk->slice_key + (unsigned)arrlen(chunk->buildings);
    site.random = (Random){object->appearance};
    return site;
}

static void add_border(const ChunkMesher *mesher, const WorldObject *house, Vec2 middle,
                       double width)
{
    planting_border((Pose){middle, house->heading}, width, mesher->site.palette,
                    (Random){house->appearance + 1}, &mesher->chunk->plants);
}

static void add_box_building(const ChunkMesher *mesher, const WorldObject *object)
{
    BuildingSite site = site_of(mesher, object);
    site.plot = object_plot(object);
    Pose pose = {aabb_centre(object->solid.box), object->heading};
    ChunkMark mark = chunk_mark(mesher->chunk);
    build(&site, object, mesher->parcel);
    chunk_place_building(mesher->chunk, mark, pose, object->solid.base);
    if (solid_breaks(&object->solid))
        arrlast(mesher->chunk->buildings).breaks = true;
    if (site.detailed && is_in(mesher->parcel, DISTRICT_HOUSES))
        add_border(mesher, object, pose_point(pose, site.plot.max.z, 0), aabb_size(site.plot).x);
}

static void add_plan_building(ChunkMesher *mesher, const WorldObject *object)
{
    BuildingSite site = site_of(mesher, object);
    if (site.distant && distant_blocks_add(&mesher->blocks, site, object, mesher->block_level))
        return;
    World *surroundings = mesher->detail > DETAIL_CARDS ? mesher->world : NULL;
    Footprint footprint =
        footprint_new(surroundings, object, mesher->buildings, LEVELS[mesher->detail].tolerance);
    ChunkMark mark = chunk_mark(mesher->chunk);
    plan_build(&site, &footprint);
    chunk_place_building(mesher->chunk, mark, footprint.pose, footprint.floor);
    if (site.detailed && footprint.front && footprint.front->wall.length >= BORDER_FRONT &&
        plan_garden_depth(&footprint) >= BORDER_GARDEN) {
        Wall wall = footprint.front->wall;
        Vec2 middle = wall_foot(wall, wall.length / 2, 0);
        add_border(mesher, object, footprint_world(&footprint, middle), wall.length);
    }
    footprint_free(&footprint);
}

// Whether pines may grow at a place: in a wood, or in the country.
static bool is_wild(const Parcel *parcel, Vec2 position)
{
    list_each (area, parcel->areas)
        if (area->cover == COVER_WOOD && holed_polygon_contains(&area->polygon, position))
            return true;
    return parcel->kind == PARCEL_FIELD;
}

static void add_light(Chunk *chunk, Vec2 position, double height, double radius, Colour colour)
{
    PointLight light = {at_height(vec2_sub(position, chunk->origin), height), (float)radius,
                        colour};
    arrput(chunk->rigging.lights, light);
}

static void add_prop(ChunkMesher *mesher, const WorldObject *object)
{
    Prop prop = prop_of_object(object, mesher->site.palette,
                               is_wild(mesher->parcel, aabb_centre(object->solid.box)));
    if (prop.part == PART_SIGNAL && world_source(mesher->world)->keeps_left)
        prop.part = PART_SIGNAL_LEFT;
    bool has_impostors = world_has_terrain(mesher->world) && mesher->detail < DETAIL_TRIM;
    if (has_impostors && prop_is_tree(prop.part))
        arrput(mesher->trees, prop);
    else
        arrput(mesher->chunk->props, prop);
    // Nearer, the lamp's own model glows.
    if (has_impostors && prop_is_lamp(prop.part))
        add_light(mesher->chunk, prop_lamp_pool(&prop), prop.ground + LAMP_HEIGHT, LAMP_GLOW,
                  colour_hex(LAMP_COLOUR));
}

// From afar, a gable or a party wall that is wrong at a parcel's edge does not show.
static void find_buildings(ChunkMesher *mesher)
{
    const Parcel *parcel = mesher->parcel;
    FeatureId *ids = NULL;
    if (mesher->site.distant || parcel->kind != PARCEL_CELL)
        arrput(ids, parcel->id);
    else
        world_find_parcels(mesher->world, parcel->bounds, parcel->kind, &ids);
    for (ptrdiff_t i = 0; i < arrlen(ids) && i < MAX_NEIGHBOURS; i++) {
        const WorldObject *objects = world_objects(mesher->world, ids[i]);
        list_each (object, objects)
            if (object->plan && aabb_touches(object->solid.box, parcel->bounds))
                arrput(mesher->buildings, object);
    }
    arrfree(ids);
}

static void add_objects(ChunkMesher *mesher)
{
    const WorldObject *objects = world_objects(mesher->world, mesher->parcel->id);
    list_each (object, objects) {
        if (object->solid.kind == SOLID_PARAPET || object->solid.kind == SOLID_PIER)
            continue;
        if (object->plan)
            add_plan_building(mesher, object);
        else if (prop_has_model(object->solid.kind))
            add_prop(mesher, object);
        else if (object->solid.kind != SOLID_BUILDING_PART)
            add_box_building(mesher, object);
    }
}

// A card has no windows of its own.
static void add_lit_window(const ChunkMesher *mesher, const DistantBlock *block)
{
    Vec2i place = nearest_decimetres(block->pose.position);
    Random random = random_at(0, 0, place.x, place.z);
    Colour colour = swatch_pick(WINDOW_LIGHTS, &random);
    colour = colour_faded(colour, random_real(&random, 0.45, 1));
    Vec2 out = vec2_unit(vec2_sub(mesher->eye, block->pose.position));
    add_light(mesher->chunk, vec2_add_scaled(block->pose.position, out, block->half_size.x),
              block->eaves - random_real(&random, 0, 3), WINDOW_GLOW, colour);
}

static void build_blocks(ChunkMesher *mesher)
{
    Chunk *chunk = mesher->chunk;
    ptrdiff_t first = arrlen(chunk->buildings);
    list_each (block, mesher->blocks) {
        ChunkMark mark = chunk_mark(chunk);
        distant_block_build(&mesher->site, block, mesher->block_level, mesher->eye);
        chunk_place_building(chunk, mark, block->pose, 0);
        arrlast(chunk->buildings).range = distant_block_range(block, mesher->block_level);
        if (mesher->detail <= DETAIL_CARDS)
            add_lit_window(mesher, block);
    }
    if (mesher->detail <= DETAIL_CARDS)
        chunk_merge_buildings(chunk, first);
    arrfree(mesher->blocks);
}

static Chunk *finish(ChunkMesher *mesher)
{
    Chunk *chunk = mesher->chunk;
    build_blocks(mesher);
    chunk->is_empty =
        world_has_terrain(mesher->world) && !chunk->buildings && !chunk->props && !chunk->plants;
    if (mesher->detail == DETAIL_TRIM)
        chunk_drop_layers(chunk, LAYER_FINE);
    return chunk_finish(chunk);
}

static void add_block_ground(Chunk *chunk, const Parcel *block)
{
    block_floor_add(&chunk->ground.paving, block, chunk->origin);
    list_each (prop, chunk->props)
        prop->ground = KERB_HEIGHT;
    list_each (plant, chunk->plants)
        plant->ground = KERB_HEIGHT;
}

// The yard behind a block's rows becomes four lawns between paths, with flower beds.
static void add_court(const ChunkMesher *mesher)
{
    Chunk *chunk = mesher->chunk;
    Vec2 centre = aabb_centre(mesher->parcel->bounds);
    const Vec2 *kerb = mesher->parcel->outline;
    Aabb court = aabb_grow(points_bounds(kerb, (int)arrlen(kerb)), -mesher->parcel->pavement_width);
    const WorldObject *objects = world_objects(mesher->world, mesher->parcel->id);
    list_each (object, objects) {
        if (object->solid.kind != SOLID_BUILDING)
            continue;
        Aabb box = aabb_grow(object->solid.box, COURT.margin);
        if (aabb_distance(box, centre) == 0)
            return;
        Vec2 gap = vec2_sub(aabb_nearest(box, centre), centre);
        if (fabs(gap.x) > fabs(gap.z))
            court = (Aabb){{gap.x < 0 ? fmax(court.min.x, box.max.x) : court.min.x, court.min.z},
                           {gap.x > 0 ? fmin(court.max.x, box.min.x) : court.max.x, court.max.z}};
        else
            court = (Aabb){{court.min.x, gap.z < 0 ? fmax(court.min.z, box.max.z) : court.min.z},
                           {court.max.x, gap.z > 0 ? fmin(court.max.z, box.min.z) : court.max.z}};
    }
    if (fmin(aabb_size(court).x, aabb_size(court).z) < COURT.narrowest)
        return;
    centre = aabb_centre(court);
    Random random = {chunk->slice_key};
    for (int i = 0; i < 4; i++) {
        Aabb lawn = aabb_grow(aabb_spanning(centre, shape_corner(court, i)), -COURT.path);
        shape_floor(&chunk->ground.grass, material_lawn(),
                    aabb_moved(lawn, vec2_scale(chunk->origin, -1)), KERB_HEIGHT + BED.lift);
        if (mesher->site.detailed && i % 2)
            planting_fill_bed(aabb_centre(lawn), BED.radius, &mesher->palette, &random,
                              &chunk->plants);
    }
}

static void add_parking_bays(const ChunkMesher *mesher)
{
    FeatureId *ids = NULL;
    const Road **roads = NULL;
    world_find_roads(mesher->world, aabb_grow(mesher->parcel->bounds, BAY_DEPTH), &ids);
    list_each (id, ids)
        arrput(roads, world_road(mesher->world, *id));
    BayRow *rows = parking_bays_new(mesher->parcel, roads);
    list_each (row, rows)
        cover_add_bays(&mesher->chunk->ground, *row, mesher->chunk->origin);
    arrfree(rows);
    arrfree(roads);
    arrfree(ids);
}

// Classic's squares have four, between the benches, and a land's are part of its cover.
static void add_flower_beds(const ChunkMesher *mesher)
{
    const Parcel *parcel = mesher->parcel;
    Chunk *chunk = mesher->chunk;
    Random random = {chunk->slice_key};
    for (int i = 0; i < 4 && is_in(parcel, DISTRICT_SQUARE); i++) {
        Vec2 centre =
            pose_point((Pose){aabb_centre(parcel->bounds), TAU * (i + 0.5) / 4}, BED.out, 0);
        ConvexPolygon outline = convex_octagon(centre, BED.radius);
        shape_polygon(&chunk->ground.grass, material_lawn(), outline.corners, outline.count,
                      chunk->origin, KERB_HEIGHT + BED.lift);
        planting_fill_bed(centre, BED.radius, &mesher->palette, &random, &chunk->plants);
    }
    list_each (area, parcel->areas) {
        Aabb box = holed_polygon_bounds(&area->polygon);
        if (area->cover == COVER_FLOWERS)
            planting_fill_bed(aabb_centre(box), fmin(aabb_size(box).x, aabb_size(box).z) / 2,
                              &mesher->palette, &random, &chunk->plants);
    }
}

static bool is_grass(void *context, Vec2 position)
{
    const ChunkMesher *mesher = context;
    if (aabb_touches(mesher->crops, (Aabb){position, position}))
        return false;
    list_each (building, mesher->buildings)
        if (aabb_touches((*building)->solid.box, (Aabb){position, position}))
            return false;
    GroundMaterial ground = world_ground(mesher->world, position);
    if (world_source(mesher->world)->is_sandy && (ground == GROUND_SAND || ground == GROUND_DIRT)) {
        Vegetation plants = world_vegetation_at(mesher->world, position);
        return plants.sand + plants.salt < 0.5;
    }
    return ground == GROUND_LAWN || ground == GROUND_MEADOW;
}

static bool is_untended(void *context, Vec2 position)
{
    const ChunkMesher *mesher = context;
    list_each (area, mesher->parcel->areas)
        if (area->cover != COVER_WOOD && holed_polygon_contains(&area->polygon, position))
            return false;
    return true;
}

// `id` is that of the first parcel.
static ChunkMesher begin(World *world, FeatureId id, Aabb bounds, ChunkDetail detail, Font *font)
{
    Chunk *chunk = chunk_new_empty(bounds, (unsigned)(id.tile.x + 7 * id.tile.z + id.number));
    if (world_has_terrain(world))
        chunk->bounds.base = chunk->bounds.height = world_parcel(world, id)->base;
    chunk->distant = detail <= DETAIL_DISTANT;
    return (ChunkMesher){.chunk = chunk,
                         .world = world,
                         .detail = detail,
                         .block_level = LEVELS[detail].blocks[world_has_terrain(world)],
                         .site = {.layers = chunk->layers,
                                  .occluders = &chunk->occluders,
                                  .detailed = detail >= DETAIL_TRIM,
                                  .distant = chunk->distant,
                                  .font = font}};
}

// By the parcel's own tile, since the next may not be ready.
static bool has_bridge(World *world, const Parcel *parcel)
{
    const Tile *tile = world_tile(world, parcel->id.tile);
    list_each (road, tile->roads)
        if (road->bridges && aabb_touches(road->bounds, parcel->bounds))
            return true;
    return false;
}

// It makes no trees or furniture, which are most of the work in a parcel.
static void add_far_parcel(ChunkMesher *mesher)
{
    World *world = mesher->world;
    const WorldObject *objects = world_buildings(world, mesher->parcel->id);
    list_each (object, objects)
        if (object->plan)
            add_plan_building(mesher, object);
    build_blocks(mesher);
    if (has_bridge(world, mesher->parcel))
        bridge_mesh_add(mesher->chunk, world_bridges(world, mesher->parcel->id),
                        world_source(world)->seed, BRIDGE_DISTANT);
}

static void add_parcel(ChunkMesher *mesher, FeatureId id)
{
    World *world = mesher->world;
    Chunk *chunk = mesher->chunk;
    const Parcel *parcel = mesher->parcel = world_parcel(world, id);
    bool detailed = mesher->site.detailed;
    uint64_t seed = world_source(world)->seed;
    mesher->site.town = world_town_at(world, aabb_centre(parcel->bounds));
    mesher->palette = palette_of_town(world_source(world), mesher->site.town);
    mesher->site.palette = &mesher->palette;
    if (mesher->detail <= DETAIL_CARDS) {
        add_far_parcel(mesher);
        return;
    }
    find_buildings(mesher);
    add_objects(mesher);
    bridge_mesh_add(chunk, world_bridges(world, id), seed,
                    detailed               ? BRIDGE_NEAR
                    : mesher->site.distant ? BRIDGE_DISTANT
                                           : BRIDGE_SHELL);
    mesher->crops = parcel->kind == PARCEL_FIELD && source_is_classic(world_source(world))
                        ? farm_fields_add(chunk, parcel, world_source(world), detailed)
                        : AABB_EMPTY;
    if (detailed)
        add_flower_beds(mesher);
    if (is_in(parcel, DISTRICT_SHOPS) || is_in(parcel, DISTRICT_TOWERS))
        add_court(mesher);
    bool has_flowers = parcel->kind != PARCEL_BLOCK || is_in(parcel, DISTRICT_PARK) ||
                       is_in(parcel, DISTRICT_LANDMARK);
    Aabb area = points_bounds(parcel->outline, (int)arrlen(parcel->outline));
    if (detailed && has_flowers)
        planting_scatter((GrassQuery){is_grass, mesher, is_untended}, area, mesher->site.palette,
                         stream_at(seed, STREAM_FLOWERS, nearest_decimetres(parcel->bounds.min)),
                         &chunk->plants);
    list_each (plant, chunk->plants)
        plant->ground = world_terrain_surface(world, plant->pose.position).height;
    if (parcel->kind == PARCEL_BLOCK)
        add_block_ground(chunk, parcel);
    if (world_has_terrain(world)) { // whose own mesh has the cover
        build_blocks(mesher);
        chunk->thinning = impostor_thinning(chunk->props, &LEVELS[DETAIL_SHELL].impostors);
        impostors_add_trees(chunk, mesher->trees, &LEVELS[mesher->detail].impostors, mesher->eye);
    } else {
        if (detailed && parcel->kind == PARCEL_CELL)
            add_parking_bays(mesher);
        cover_add(&chunk->ground, parcel, chunk->origin, detailed, LEVELS[mesher->detail].grain);
    }
    arrfree(mesher->trees);
    arrfree(mesher->buildings);
}

Chunk *world_chunk_new(World *world, FeatureId id, ChunkDetail detail, Font *font)
{
    ChunkMesher mesher = begin(world, id, world_parcel(world, id)->bounds, detail, font);
    add_parcel(&mesher, id);
    return finish(&mesher);
}

Chunk *world_chunk_new_group(World *world, const FeatureId *ids, ChunkDetail detail, Vec2 eye,
                             Font *font)
{
    if (!ids) {
        Chunk *nothing = chunk_new_empty(aabb_around(eye, 0), 0);
        nothing->is_empty = true;
        return nothing;
    }
    Aabb bounds = AABB_EMPTY;
    list_each (id, ids)
        bounds = aabb_union(bounds, world_parcel(world, *id)->bounds);
    ChunkMesher mesher = begin(world, ids[0], bounds, detail, font);
    mesher.eye = eye;
    list_each (id, ids)
        add_parcel(&mesher, *id);
    return finish(&mesher);
}
