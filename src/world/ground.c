#include "world/ground.h"

#include <glib.h>

#include "core/list.h"
#include "world/bridges/decks.h"
#include "world/model/road_surface.h"
#include "world/terrain.h"

#define FIRM_VERGE 0.8 // metres beside a road that still drive as road
#define ROAD_REACH 12  // metres from a road's tarmac within which its pavements and junctions lie
#define JUNCTION_REACH 32 // metres from a junction's position within which all of it lies
#define BLEND_HEIGHT 1.0  // metres of height within which surfaces that overlap are blended
#define MAX_SURFACES 32
#define UNCOVERED 1e-6 // the share of an area that may seem so through rounding

// A graded road stands a little above the terrain. A ramp that is too slight to draw joins them.
static const struct {
    double width;        // metres
    double gentle, most; // metres of drop between which it fades out
} BANK = {.width = 1.5, .gentle = 0.4, .most = GROUND_STEP};

// Metres above the sea that sand reaches, as `terrain.glsl` draws it.
static const struct {
    double least, most; // by Vegetation.beach
} SAND = {.least = 0.5, .most = 2.7};

#define QUAY_FOOT 30.0 // metres below its top

// The parts of a road, and platforms. Where they overlap, the later one counts.
typedef enum { STRIP_NONE, STRIP_VERGE, STRIP_PLATFORM, STRIP_PAVEMENT, STRIP_TARMAC } Strip;

// A road, a junction or a platform, at a point that it covers.
typedef struct {
    Strip strip;
    double height;
    Vec2 slope;
    double weight;   // falls to 0 at its edge, so that a blend of heights has no steps
    bool is_sealed;  // it is on any road but a dirt track, or on its pavement or verge
    double cover;    // 1 on any strip, and falling to 0 across a bank
    bool is_overrun; // it is the level disc beyond the end of a road that lies on the terrain
} RoadSample;

typedef struct {
    World *world;
    Vec2 position;
    TerrainSurface terrain;
    bool in_cell; // so the roads bring their own kerbs and pavements; elsewhere blocks do
    RoadSample samples[MAX_SURFACES];
    int count;
} Probe;

static const GroundMaterial COVER_MATERIALS[COVER_COUNT] = {
    [COVER_CROPS] = GROUND_MEADOW,    [COVER_VINEYARD] = GROUND_MEADOW,
    [COVER_YARD] = GROUND_PAVEMENT,   [COVER_LAWN] = GROUND_LAWN,
    [COVER_WOOD] = GROUND_MEADOW,     [COVER_SAND] = GROUND_MEADOW,
    [COVER_WATER] = GROUND_WATER,     [COVER_PAVING] = GROUND_PAVEMENT,
    [COVER_MARKET] = GROUND_PAVEMENT, [COVER_CAR_PARK] = GROUND_PAVEMENT,
    [COVER_PASTURE] = GROUND_MEADOW,  [COVER_GRAVEL] = GROUND_DIRT,
    [COVER_FLOWERS] = GROUND_LAWN,    [COVER_HEDGE] = GROUND_MEADOW,
};

// Metres beside the tarmac that bear a car. Up high that is all of the deck, and any slit between
// it and the next that is too narrow to have a parapet.
static double firm_width(const Road *road, RoadPoint point)
{
    const double slit = 0.15;
    double width = fmax(point.pavement, FIRM_VERGE);
    bool raised = road->graded ? road_is_bridge(road, point.segment) : point.height > 0;
    return raised ? fmax(width, point.pavement + PARAPET_WIDTH) + slit : width;
}

// For a point that is so many metres outside the tarmac. It has no weight yet.
static RoadSample sample_at(const Probe *probe, const Road *road, RoadPoint point, double outside)
{
    double beyond = outside - firm_width(road, point);
    RoadSample sample = {
        .strip = outside <= 0                ? STRIP_TARMAC
                 : outside <= point.pavement ? STRIP_PAVEMENT
                 : beyond <= 0               ? STRIP_VERGE
                                             : STRIP_NONE,
        .height = point.height,
        .slope = point.slope,
        .is_sealed = beyond <= 0 && road->kind != ROAD_DIRT,
        .cover = beyond <= 0,
        .is_overrun = road->graded && point.beyond_end &&
                      (!road_is_bridge(road, point.segment) ||
                       point.height < probe->terrain.height + 2 * BLEND_HEIGHT + DECK_DEPTH)};
    if (beyond > 0 && road->graded)
        sample.cover =
            smoothstep(BANK.width, 0, beyond) *
            smoothstep(BANK.most, BANK.gentle, fabs(point.height - probe->terrain.height));
    return sample;
}

static void add_sample(Probe *probe, RoadSample sample, double weight)
{
    sample.weight = weight * sample.cover;
    if (sample.weight > 0 && probe->count < MAX_SURFACES)
        probe->samples[probe->count++] = sample;
}

static bool is_on_deck(const Probe *probe, const Junction *junction)
{
    Vec2 **outline = &world_scratch(probe->world)->points;
    list_clear(*outline);
    deck_outline_junction(world_tile(probe->world, junction->id.tile), junction, outline);
    return polygon_contains(*outline, (int)arrlen(*outline), probe->position);
}

// Metres outside the tarmac that a junction adds to one of its roads.
static double outside_junction(const Probe *probe, const Junction *junction, const Road *road)
{
    double turning_radius = road_turning_radius(road, junction);
    if (turning_radius > 0)
        return vec2_distance(junction->position, probe->position) - turning_radius;
    if (probe->in_cell && junction_gains(junction, probe->position))
        return 0;
    Vec2 **outline = &world_scratch(probe->world)->points;
    list_clear(*outline);
    junction_outline(junction, outline);
    return polygon_distance(*outline, (int)arrlen(*outline), probe->position);
}

// A junction takes in the corners that its roads leave bare, at the height of the nearer ones.
// `point` is as seen from one of them.
static void sample_junction(Probe *probe, FeatureId id, const Road *road, RoadPoint point)
{
    const Junction *junction = world_junction(probe->world, id);
    if (vec2_distance(junction->position, probe->position) > JUNCTION_REACH ||
        fabs(point.height - junction->height) > 2 * BLEND_HEIGHT)
        return;
    RoadSample sample = sample_at(probe, road, point, outside_junction(probe, junction, road));
    bool raised = road->graded ? road_is_bridge(road, point.segment) : junction->height > 0;
    if (sample.strip == STRIP_NONE && raised && is_on_deck(probe, junction))
        sample =
            (RoadSample){STRIP_VERGE, point.height, point.slope, .is_sealed = true, .cover = 1};
    add_sample(probe, sample, 0.01 / (1 + point.distance));
}

static void sample_road(Probe *probe, const Road *road, RoadPoint point)
{
    point.pavement = probe->in_cell ? point.pavement : 0;
    double outside = point.distance - road->width / 2;
    // The level disc at a road's end must not flatten the slope of the next road.
    double weight = fmax(0, firm_width(road, point) - outside) * (point.beyond_end ? 1e-3 : 1);
    add_sample(probe, sample_at(probe, road, point, outside), weight + 1e-9);
    if (outside > 0) {
        sample_junction(probe, road->from, road, point);
        sample_junction(probe, road->to, road, point);
    }
}

static void sample_roads(Probe *probe)
{
    FeatureId **ids = &world_scratch(probe->world)->ids;
    list_clear(*ids);
    world_find_roads(probe->world, aabb_around(probe->position, ROAD_REACH), ids);
    list_each (id, *ids) {
        const Road *road = world_road(probe->world, *id);
        RoadPoint passes[ROAD_MAX_PASSES];
        int count =
            road_surface_passes(road, probe->position, road->width / 2 + ROAD_REACH, passes);
        for (int i = 0; i < count; i++)
            sample_road(probe, road, passes[i]);
    }
}

static bool platform_contains(const Platform *platform, Vec2 position)
{
    return polygon_contains(platform->outline.corners, platform->outline.count, position);
}

// A road that runs onto a platform outweighs it.
static void sample_platforms(Probe *probe)
{
    const Tile *tile = world_tile_at(probe->world, probe->position);
    list_each (platform, tile->platforms)
        if (platform_contains(platform, probe->position))
            add_sample(probe,
                       (RoadSample){STRIP_PLATFORM, platform_height_at(platform, probe->position),
                                    platform->slope, .cover = 1},
                       0.01);
}

// Blends the highest of the samples that are under an asker, and lowers `ceiling` to the rest.
static RoadSample level_under(const Probe *probe, double from, double *ceiling)
{
    double top = -INFINITY;
    for (int i = 0; i < probe->count; i++)
        if (probe->samples[i].height <= from + GROUND_STEP)
            top = fmax(top, probe->samples[i].height);

    RoadSample blend = {0};
    for (int i = 0; i < probe->count; i++) {
        const RoadSample *sample = &probe->samples[i];
        double weight = sample->weight * fmax(0, 1 - fabs(sample->height - top) / BLEND_HEIGHT);
        if (weight > 0) {
            blend.strip = MAX(blend.strip, sample->strip);
            blend.is_sealed |= sample->is_sealed;
            blend.cover = fmax(blend.cover, sample->cover);
            blend.weight += weight;
            blend.height = lerp(blend.height, sample->height, weight / blend.weight);
            blend.slope = vec2_lerp(blend.slope, sample->slope, weight / blend.weight);
        } else if (sample->height > top && sample->strip != STRIP_NONE && !sample->is_overrun) {
            *ceiling = fmin(*ceiling, sample->height - DECK_DEPTH);
        }
    }
    return blend;
}

static const FeatureId *parcels_at(World *world, Vec2 position, ParcelKind kind)
{
    FeatureId **ids = &world_scratch(world)->ids;
    list_clear(*ids);
    world_find_parcels(world, aabb_around(position, 0), kind, ids);
    return *ids;
}

// GROUND_MEADOW if no block is there.
static GroundMaterial block_material(World *world, Vec2 position)
{
    GroundMaterial material = GROUND_MEADOW;
    const FeatureId *ids = parcels_at(world, position, PARCEL_BLOCK);
    list_each (id, ids) {
        const Parcel *block = world_parcel(world, *id);
        if (parcel_contains(block, position))
            material = parcel_has_lawn_at(block, position, 0) ? GROUND_LAWN : GROUND_PAVEMENT;
        else if (material == GROUND_MEADOW &&
                 polygon_contains(block->outline, (int)arrlen(block->outline), position))
            material = GROUND_ROAD; // where the kerb is rounded off
    }
    return material;
}

// The topmost, or NULL.
static const CoverArea *cover_at(World *world, Vec2 position)
{
    const CoverArea *top = NULL;
    const FeatureId *ids = parcels_at(world, position, PARCEL_CELL);
    list_each (id, ids) {
        const Parcel *cell = world_parcel(world, *id);
        list_each (area, cell->areas)
            if ((!top || area->cover > top->cover) &&
                holed_polygon_contains(&area->polygon, position))
                top = area;
    }
    return top;
}

// Of a land's ground that has no cover.
static GroundMaterial natural_material(World *world, Vec2 position, TerrainSurface terrain)
{
    if (!world_source(world)->vegetation_at)
        return GROUND_MEADOW;
    Vegetation plants = world_vegetation_at(world, position);
    bool is_beach = terrain.height - SEA_LEVEL < lerp(SAND.least, SAND.most, plants.beach);
    return plants.salt > 0.5                           ? GROUND_DIRT
           : is_beach || world_source(world)->is_sandy ? GROUND_SAND
                                                       : GROUND_MEADOW;
}

// Of the ground that no road, block or platform covers.
static GroundMaterial open_material(const Probe *probe)
{
    if (probe->terrain.water > probe->terrain.height)
        return GROUND_WATER;
    const CoverArea *cover = cover_at(probe->world, probe->position);
    return cover ? COVER_MATERIALS[cover->cover]
                 : natural_material(probe->world, probe->position, probe->terrain);
}

Ground ground_at(World *world, Vec2 position, double from)
{
    const FeatureId *cells = parcels_at(world, position, PARCEL_CELL);
    Probe probe = {world, position, .in_cell = arrlen(cells) > 0};
    TerrainSurface terrain = probe.terrain = world_terrain_surface(world, position);
    sample_roads(&probe);
    sample_platforms(&probe);
    Ground ground = {.height = terrain.height, .slope = terrain.slope, .ceiling = INFINITY};
    RoadSample road = level_under(&probe, fmax(from, terrain.height), &ground.ceiling);
    if (road.cover > 0 && road.height >= terrain.height) {
        ground.height = lerp(terrain.height, road.height, road.cover);
        ground.slope = vec2_lerp(terrain.slope, road.slope, road.cover);
    }

    ground.material =
        probe.in_cell || road.height > 0 ? GROUND_MEADOW : block_material(world, position);
    if (ground.material != GROUND_MEADOW) {
        ground.kerb = ground.material == GROUND_ROAD ? 0 : KERB_HEIGHT;
    } else if (road.strip == STRIP_PAVEMENT || road.strip == STRIP_PLATFORM) {
        ground.material = GROUND_PAVEMENT;
        ground.kerb = road.strip == STRIP_PAVEMENT ? KERB_HEIGHT : 0;
    } else {
        ground.material = road.strip == STRIP_NONE ? open_material(&probe) : GROUND_ROAD;
        ground.is_unpaved = road.strip != STRIP_NONE && !road.is_sealed;
    }
    if (ground.material == GROUND_WATER) {
        ground.depth =
            terrain.water > terrain.height ? fmax(0, terrain.water - ground.height) : INFINITY;
        ground.height = fmax(ground.height, terrain.water);
    }
    return ground;
}

void ground_find_platforms(World *world, Aabb area, double below, Solid **list)
{
    const Tile *tile = world_tile_at(world, aabb_centre(area));
    list_each (platform, tile->platforms) {
        Solid solid = {.box = points_bounds(platform->outline.corners, platform->outline.count),
                       .height = (platform->kind == PLATFORM_PIER ? DECK_DEPTH : QUAY_FOOT) - below,
                       .kind = SOLID_PIER,
                       .footprint = platform->outline};
        if (!aabb_touches(solid.box, area))
            continue;
        double top = platform_height_at(platform, solid_nearest(&solid, aabb_centre(area)));
        double lowest = top; // of a gangway
        for (int i = 0; i < platform->outline.count; i++)
            lowest = fmin(lowest, platform_height_at(platform, platform->outline.corners[i]));
        solid.base = lowest - below - solid.height;
        solid.height += top - lowest;
        arrput(*list, solid);
    }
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
