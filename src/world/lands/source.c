#include "world/lands/source.h"

#include <glib.h>
#include <stdatomic.h>

#include "core/list.h"
#include "world/lands/grading/grading.h"
#include "world/lands/land_spec.h"
#include "world/lands/motorway/motorway.h"
#include "world/lands/start.h"

#define GENERATOR 2

// It never changes once it is made, but for `home`, so any thread may fill tiles from it.
typedef struct {
    WorldSource source;
    const LandSpec *spec;
    Landform landform;
    // Planned while the landform was chosen, for the first home tile to take; or NULL.
    LandRegion *_Atomic home;
} LandSource;

// What a tile keeps, to answer for its terrain and to make its objects.
typedef struct {
    LandRegion *region;
    Grading *grading;
    Lots *lots;
} LandTile;

static void free_land_tile(void *data)
{
    LandTile *land = data;
    lots_free(land->lots);
    grading_free(land->grading);
    land_region_free(land->region);
    g_free(land);
}

// The generator's first stages, in order.
static LandRegion *plan_region(const LandSource *self, Vec2i coords)
{
    const LandSpec *spec = self->spec;
    LandRegion *region = land_region_new(&self->landform, &spec->region, self->source.seed, coords);
    landmarks_reserve(spec->landmarks, region);
    motorway_add_cross_roads(region);
    towns_add_main_roads(spec->towns, region);
    roads_connect(spec->roads, region);
    return region;
}

// And the rest.
static void fill_tile(WorldSource *source, Tile *tile)
{
    LandSource *self = (LandSource *)source;
    const LandSpec *spec = self->spec;
    LandTile *land = tile->source_data = g_new0(LandTile, 1);
    tile->free_source_data = free_land_tile;
    LandRegion *planned =
        vec2i_equal(tile->coords, (Vec2i){0, 0}) ? atomic_exchange(&self->home, NULL) : NULL;
    LandRegion *region = land->region = planned ? planned : plan_region(self, tile->coords);
    tile->rivers = waterways_rivers(region->waterways);

    towns_add_streets(spec->towns, region);
    roads_finish(spec->roads, region, tile);
    motorway_build(region, tile);
    towns_describe(spec->towns, region, tile);
    landmarks_build(spec->landmarks, region, tile);
    land->grading = grading_new(spec->roads, region, tile);
    land->lots = lots_new(spec->lots, region, source, tile);
}

static WorldObject *make_objects(WorldSource *source, const Tile *tile, const Parcel *parcel)
{
    const LandTile *land = tile->source_data;
    return lots_objects(land->lots, source, tile, parcel);
}

static WorldObject *make_buildings(WorldSource *source G_GNUC_UNUSED, const Tile *tile,
                                   const Parcel *parcel)
{
    const LandTile *land = tile->source_data;
    return lots_buildings(land->lots, parcel);
}

static TileExit *find_exits(const WorldSource *source, Vec2i coords)
{
    RegionGate *gates = region_gates(&((const LandSource *)source)->landform, coords);
    TileExit *exits = NULL;
    list_each (gate, gates)
        arrput(exits, ((TileExit){gate->ends[gate->inner], gate->regions[!gate->inner]}));
    arrfree(gates);
    return exits;
}

static TerrainPoint terrain_at(const WorldSource *source, const Tile *tile, Vec2 position)
{
    if (!tile)
        return (TerrainPoint){landform_height(&((const LandSource *)source)->landform, position),
                              SEA_LEVEL};
    const LandTile *land = tile->source_data;
    return grading_apply(land->grading, position, land_region_terrain(land->region, position));
}

static Vegetation vegetation_at(const WorldSource *source, Vec2 position)
{
    return landform_vegetation(&((const LandSource *)source)->landform, position);
}

static void place_starts(WorldSource *source, const Tile *home)
{
    const LandTile *land = home->source_data;
    starts_place(source, &((LandSource *)source)->spec->home, land->region, land->lots, home);
}

static void free_source(WorldSource *source)
{
    LandRegion *home = ((LandSource *)source)->home;
    if (home)
        land_region_free(home);
    g_free(source);
}

// Only laying out the roads can show that there is room for a pass among them. There mostly is.
static void find_home_with_pass(LandSource *self)
{
    const LandSpec *spec = self->spec;
    do {
        LandRegion *home = plan_region(self, (Vec2i){0, 0});
        if (home->has_pass) {
            self->home = home;
            return;
        }
        land_region_free(home);
    } while (
        home_choose_again(&spec->home, &spec->region.sites, self->source.seed, &self->landform));
}

WorldSource *land_source_new(Land land, uint64_t seed)
{
    const LandSpec *spec = land_spec(land);
    LandSource *self = g_new(LandSource, 1);
    *self = (LandSource){
        .source = {.seed = seed,
                   .land = LAND_NAMES[land],
                   .has_sea = spec->landform.water == WATER_SEA,
                   .biome = spec->biome,
                   .white_centre_lines = spec->white_centre_lines,
                   .is_sandy = spec->is_sandy,
                   .guards_small_drops = spec->guards_small_drops,
                   .generator = GENERATOR,
                   .tile_size = REGION_SIDE_METRES,
                   .fills_slowly = true,
                   .place_starts = place_starts,
                   .fill_tile = fill_tile,
                   .make_objects = make_objects,
                   .make_buildings = make_buildings,
                   .find_exits = find_exits,
                   .terrain_at = terrain_at,
                   .vegetation_at = vegetation_at,
                   .free = free_source},
        .spec = spec,
        .landform = home_choose_landform(&spec->home, &spec->landform, &spec->region.sites, seed),
    };
    if (spec->home.needs_pass)
        find_home_with_pass(self);
    return &self->source;
}
