#include "world/landscape/landscape.h"

#include "core/geometry/cell_range.h"
#include "core/list.h"
#include "core/noise.h"
#include "world/landscape/landscape_fields.h"
#include "world/layout/furniture.h"
#include "world/model/props.h"

#define CELLS 32 // along a tile's side
#define PLOTS 9  // along a cell's side, each with one tree at most

// Metres.
#define CELL_SIDE 128.0
#define CELLS_REACH 1100.0 // from the road, beyond which the terrain's own colours do
#define FIELDS_REACH 800.0
#define TALLEST 30.0 // of trees and houses, and of ground between the heights that are sampled
#define OVERHANG 32.0
#define GARDEN 14.0 // round a building
#define TRUNK_ROOM 3.0
#define GROVE 150.0 // the scale on which species change

#define FOREST 700        // trees in a thousand plots, where the woods are thickest
#define STEEPEST_WOOD 0.9 // metres up for each along

static const double TREE_HEIGHTS[] = {8.5, TREE_MAX_HEIGHT};

enum { LANDSCAPE_SITE, LANDSCAPE_PLAN, LANDSCAPE_WOODS };

typedef struct {
    WorldSource source;
    Land land;
    LandscapeGround ground;
    LandscapePlan plan;
} Landscape;

static const Landscape *landscape_of(const WorldSource *source)
{
    return (const Landscape *)source;
}

static Aabb square_of(const Parcel *cell)
{
    return (Aabb){cell->outline[0], cell->outline[2]};
}

static Parcel make_cell(const Landscape *self, FeatureId id, Aabb square)
{
    double low = INFINITY, high = -INFINITY;
    CellRange samples = {{0, 0}, {2, 2}};
    cells_each (at, samples) {
        TerrainPoint point = landscape_ground_at(
            &self->ground, vec2_add_scaled(square.min, (Vec2){at.x, at.z}, CELL_SIDE / 2));
        low = fmin(low, fmax(point.height, point.water));
        high = fmax(high, fmax(point.height, point.water));
    }
    double slack = 2 + (high - low) / 3;
    Parcel cell = {id, PARCEL_CELL, .base = low - slack,
                   .max_height = high - low + 2 * slack + TALLEST, .overhang = PROP_REACH};
    list_each (object, self->plan.objects) {
        if (!aabb_owns(square, aabb_centre(object->solid.box)))
            continue;
        cell.overhang = OVERHANG;
        cell.max_height =
            fmax(cell.max_height, object->solid.base + object->solid.height + TALLEST - cell.base);
    }
    ConvexPolygon outline = convex_from_aabb(square);
    for (int i = 0; i < outline.count; i++)
        arrput(cell.outline, outline.corners[i]);
    return cell;
}

static void fill_tile(WorldSource *source, Tile *tile)
{
    const Landscape *self = landscape_of(source);
    Aabb bounds = aabb_around(vec2_scale((Vec2){tile->coords.x, tile->coords.z}, source->tile_size),
                              source->tile_size / 2);
    CellRange cells = {{0, 0}, {CELLS - 1, CELLS - 1}};
    cells_each (at, cells) {
        Vec2 middle = vec2_add_scaled(bounds.min, (Vec2){at.x + 0.5, at.z + 0.5}, CELL_SIDE);
        Aabb square = aabb_around(middle, CELL_SIDE / 2);
        double clearance = circuit_clearance(&self->ground.circuit, middle, CELLS_REACH);
        if (clearance >= CELLS_REACH)
            continue;
        Parcel cell = make_cell(self, (FeatureId){tile->coords, at.z * CELLS + at.x}, square);
        if (clearance < FIELDS_REACH)
            cell.areas = landscape_fields_in(&land_spec(self->land)->lots->farmland, &self->ground,
                                             &self->plan, square);
        arrput(tile->parcels, cell);
    }
    list_each (landmark, self->plan.landmarks)
        if (aabb_owns(bounds, landmark->pose.position))
            arrput(tile->landmarks, *landmark);
    list_each (boat, self->plan.boats)
        if (aabb_owns(bounds, boat->pose.position))
            arrput(tile->boats, *boat);
}

static WorldObject *make_buildings(WorldSource *source, const Tile *tile G_GNUC_UNUSED,
                                   const Parcel *cell)
{
    WorldObject *objects = NULL;
    list_each (object, landscape_of(source)->plan.objects) {
        if (!aabb_owns(square_of(cell), aabb_centre(object->solid.box)))
            continue;
        arrput(objects, *object);
        arrlast(objects).plan = object->plan ? building_plan_copy(object->plan) : NULL;
    }
    return objects;
}

// Neighbours tend to be of one species.
static WorldObject make_tree(const Landscape *self, const TreeSpecies *choices, Vec2 position,
                             Random *random)
{
    double share = 0.5 + noise_at((uint32_t)self->source.seed, position, GROVE) +
                   random_real(random, -0.3, 0.3);
    SiteProp tree = furniture_tree((Pose){position},
                                   choices[(int)clamp(share * TREE_CHOICES, 0, TREE_CHOICES - 1)],
                                   TREE_HEIGHTS, random);
    WorldObject object = {prop_solid(SOLID_TREE, tree.pose), .appearance = random_next(random),
                          .species = tree.species};
    object.solid.height = tree.height;
    return object;
}

static bool is_clear(const Landscape *self, Vec2 position, double margin)
{
    ConvexPolygon spot = convex_from_aabb(aabb_around(position, margin));
    return landscape_plan_has_room(&self->plan, &spot, 0);
}

static bool is_farmed(const Parcel *cell, Vec2 position)
{
    list_each (area, cell->areas)
        if (holed_polygon_contains(&area->polygon, position))
            return true;
    return false;
}

static void grow_tree(const Landscape *self, const Tile *tile, const Parcel *cell, Vec2 position,
                      Random *random, WorldObject **objects)
{
    const TreeMix *mix = &land_spec(self->land)->lots->trees;
    const LandscapeGround *ground = &self->ground;
    if (circuit_clearance(&ground->circuit, position, LANDSCAPE_LEVEL) < LANDSCAPE_LEVEL ||
        is_farmed(cell, position))
        return;
    Vegetation plants = landscape_ground_vegetation(ground, position);
    bool in_garden = !is_clear(self, position, GARDEN);
    double odds = in_garden
                      ? mix->gardens
                      : mix->open * (1 - fmax(plants.sand, plants.salt)) + FOREST * plants.wood;
    if (random_real(random, 0, 1000) > odds || !is_clear(self, position, TRUNK_ROOM) ||
        !landscape_ground_is_dry(ground, position))
        return;
    TerrainSurface surface = tile_terrain_surface(&self->source, tile, position);
    if (vec2_length(surface.slope) > STEEPEST_WOOD)
        return;
    WorldObject tree =
        make_tree(self, mix->zones[in_garden ? ZONE_GARDENS : ZONE_NONE], position, random);
    tree.solid.base = surface.height;
    arrput(*objects, tree);
}

static WorldObject *make_objects(WorldSource *source, const Tile *tile, const Parcel *cell)
{
    WorldObject *objects = make_buildings(source, tile, cell);
    Vec2 corner = square_of(cell).min;
    Random random = random_at(source->seed, LANDSCAPE_WOODS, llround(corner.x), llround(corner.z));
    CellRange plots = {{0, 0}, {PLOTS - 1, PLOTS - 1}};
    cells_each (at, plots) {
        Vec2 place = {at.x + random_real(&random, 0.2, 0.8)};
        place.z = at.z + random_real(&random, 0.2, 0.8);
        grow_tree(landscape_of(source), tile, cell,
                  vec2_add_scaled(corner, place, CELL_SIDE / PLOTS), &random, &objects);
    }
    return objects;
}

static TerrainPoint terrain_at(const WorldSource *source, const Tile *tile G_GNUC_UNUSED,
                               Vec2 position)
{
    return landscape_ground_at(&landscape_of(source)->ground, position);
}

static Vegetation vegetation_at(const WorldSource *source, Vec2 position)
{
    return landscape_ground_vegetation(&landscape_of(source)->ground, position);
}

static void free_source(WorldSource *source)
{
    Landscape *self = (Landscape *)source;
    landscape_plan_free(&self->plan);
    arrfree(self->ground.circuit.line);
    g_free(self);
}

World *landscape_new(Land land, CircuitSite circuit, uint64_t seed)
{
    const LandSpec *spec = land_spec(land);
    Landscape *self = g_new(Landscape, 1);
    *self = (Landscape){
        .source = {.seed = landscape_spec(land)->seed,
                   .land = LAND_NAMES[land],
                   .has_sea = spec->landform.water == WATER_SEA,
                   .biome = spec->biome,
                   .is_sandy = spec->is_sandy,
                   .tile_size = CELLS * CELL_SIDE,
                   .start = *circuit.line,
                   .fill_tile = fill_tile,
                   .make_objects = make_objects,
                   .make_buildings = make_buildings,
                   .terrain_at = terrain_at,
                   .vegetation_at = vegetation_at,
                   .free = free_source},
        .land = land,
        .ground = landscape_ground_new(land, circuit, random_at(seed, LANDSCAPE_SITE, 0, 0))};
    self->plan = landscape_plan_new(land, &self->ground, random_at(seed, LANDSCAPE_PLAN, 0, 0));
    return world_from_source(&self->source);
}

double landscape_sea_level(const World *landscape)
{
    return SEA_LEVEL - landscape_of(world_source(landscape))->ground.altitude;
}

WorldObject landscape_roadside_tree(const World *landscape, Vec2 position, uint64_t seed)
{
    const Landscape *self = landscape_of(world_source(landscape));
    return make_tree(self, landscape_spec(self->land)->roadside, position, &(Random){seed});
}
