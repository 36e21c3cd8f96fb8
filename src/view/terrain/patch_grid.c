#include "view/terrain/patch_grid.h"

#include <glib.h>

#include "core/list.h"

#define GRID_SIDE (PATCH_POINTS + 2 * PATCH_APRON)
#define GRID_ORIGIN (-2048.0)  // metres: where patches start, so that few lie in two tiles
#define COARSEST_TILED_LEVEL 5 // coarser ones are too wide to hold their tiles, or to show them
#define COARSEST_CARVED_LEVEL 4
#define FIRST_FILLED_LEVEL 2 // from which the beds of rivers are filled in
#define BANK_WIDTH 7.0       // metres beyond a river's half width, by which it is dry
#define DRY_MARGIN 0.4       // metres above the water, below which no dry point is lowered
#define TILE_INSET 0.01      // metres: keeps a search of one tile out of the next

Aabb patch_bounds(PatchId id)
{
    double side = PATCH_CELLS * patch_cell_size(id.level);
    Vec2 corner = {GRID_ORIGIN + id.coords.x * side, GRID_ORIGIN + id.coords.z * side};
    return (Aabb){corner, {corner.x + side, corner.z + side}};
}

PatchId patch_at(int level, Vec2 position)
{
    double side = PATCH_CELLS * patch_cell_size(level);
    return (PatchId){level,
                     {(int)floor((position.x - GRID_ORIGIN) / side),
                      (int)floor((position.z - GRID_ORIGIN) / side)}};
}

GridTriangle grid_triangle(Vec2i cell, Vec2 place)
{
    double east = place.x - cell.x, south = place.z - cell.z;
    Vec2i corner = east > south ? (Vec2i){cell.x + 1, cell.z} : (Vec2i){cell.x, cell.z + 1};
    return (GridTriangle){{cell, corner, {cell.x + 1, cell.z + 1}},
                          {1 - fmax(east, south), fabs(east - south), fmin(east, south)}};
}

// Returns a list.
static Aabb *chosen_parts(TileChoice choice, PatchId id)
{
    World *world = choice.world;
    if (id.level > COARSEST_TILED_LEVEL)
        return NULL;
    Aabb area = aabb_grow(patch_bounds(id), PATCH_APRON * patch_cell_size(id.level) + 1);
    double size = world_source(world)->tile_size;
    Aabb *parts = NULL;
    Vec2i *tiles = NULL;
    world_find_tiles(world, area, &tiles);
    list_each (coords, tiles) {
        Aabb tile = aabb_around((Vec2){coords->x * size, coords->z * size}, size / 2 - TILE_INSET);
        Aabb part = {aabb_nearest(tile, area.min), aabb_nearest(tile, area.max)};
        if (choice.awaited ? aabb_touches(*choice.awaited, tile) : world_is_ready(world, part))
            arrput(parts, part);
    }
    arrfree(tiles);
    return parts;
}

int patch_tile_count(TileChoice tiles, PatchId id)
{
    Aabb *parts = chosen_parts(tiles, id);
    int count = (int)arrlen(parts);
    arrfree(parts);
    return count;
}

static TerrainPoint sample(const PatchGrid *grid, World *world, Vec2 position)
{
    // A point on the edge between two tiles belongs to the one to its south-east.
    Aabb inside = aabb_around(vec2_add(position, (Vec2){2 * TILE_INSET, 2 * TILE_INSET}), 0);
    list_each (part, grid->tiles)
        if (aabb_touches(*part, inside))
            return world_terrain_at(world, position);
    return world_landform_at(world, position);
}

typedef struct {
    const PatchGrid *grid;
    double drops[GRID_SIDE][GRID_SIDE]; // metres by which each point must be lowered
} Carving;

// The nearest point takes most of the drop, so that as little as possible is left in the air.
static void carve_point(Carving *carving, Vec2 position, double height)
{
    const PatchGrid *grid = carving->grid;
    Vec2 place = vec2_add(vec2_scale(vec2_sub(position, grid->origin), 1 / grid->cell),
                          (Vec2){PATCH_APRON, PATCH_APRON});
    if (fmin(place.x, place.z) < 0 || fmax(place.x, place.z) >= GRID_SIDE - 1)
        return;
    GridTriangle triangle = grid_triangle((Vec2i){(int)place.x, (int)place.z}, place);
    double excess = -height, squares = 0;
    for (int i = 0; i < 3; i++) {
        Vec2i point = triangle.points[i];
        excess += triangle.weights[i] * grid->points[point.z][point.x].height;
        squares += triangle.weights[i] * triangle.weights[i];
    }
    for (int i = 0; i < 3 && excess > 0; i++) {
        double *drop = &carving->drops[triangle.points[i].z][triangle.points[i].x];
        *drop = fmax(*drop, excess * triangle.weights[i] / squares);
    }
}

static void carve_road(Carving *carving, const Road *road, Aabb area)
{
    double reach = road_half_width(road) + fmax(road->pavements[0], road->pavements[1]);
    for (ptrdiff_t i = 1; road->heights && i < arrlen(road->points); i++) {
        Vec2 from = road->points[i - 1], to = road->points[i];
        if (!aabb_touches(aabb_grow(aabb_spanning(from, to), reach), area))
            continue;
        Vec2 side = vec2_scale(vec2_right(vec2_unit(vec2_sub(to, from))), reach);
        int steps = 1 + (int)(3 * vec2_distance(from, to) / carving->grid->cell);
        for (int step = 0; step <= steps; step++) {
            double along = (double)step / steps;
            double height = lerp(road->heights[i - 1], road->heights[i], along);
            for (int across = -1; across <= 1; across++)
                carve_point(carving, vec2_add_scaled(vec2_lerp(from, to, along), side, across),
                            height);
        }
    }
}

PatchRoad *patch_grid_roads(const PatchGrid *grid, World *world)
{
    PatchRoad *roads = NULL;
    int *indices = NULL;
    list_each (part, grid->tiles) {
        // Not by id, since the tile that owns a road may not be ready.
        const Tile *tile = world_tile_at(world, aabb_centre(*part));
        aabb_tree_query(&tile->road_tree, *part, INT_MAX, &indices);
        list_each (index, indices)
            arrput(roads, ((PatchRoad){&tile->roads[*index], *part}));
    }
    arrfree(indices);
    return roads;
}

static void carve_roads(PatchGrid *grid, World *world)
{
    Carving carving = {.grid = grid};
    PatchRoad *roads = patch_grid_roads(grid, world);
    list_each (each, roads)
        carve_road(&carving, each->road, each->area);
    arrfree(roads);

    for (int z = 0; z < GRID_SIDE; z++) {
        for (int x = 0; x < GRID_SIDE; x++) {
            TerrainPoint *point = &grid->points[z][x];
            point->height = fmax(point->height - carving.drops[z][x],
                                 fmin(point->height, point->water + DRY_MARGIN));
        }
    }
}

// From the middle of a river to its right bank.
static Vec2 river_side(const RiverPoint *points, ptrdiff_t i)
{
    Vec2 along =
        vec2_sub(points[MIN(i + 1, arrlen(points) - 1)].position, points[MAX(i - 1, 0)].position);
    return vec2_scale(vec2_right(vec2_unit(along)), points[i].half_width);
}

// Whether it runs through a lake or the sea there.
static bool is_open_water(const WorldSource *source, const Tile *tile, RiverPoint point, Vec2 side)
{
    Vec2 bank = vec2_scale(vec2_unit(side), point.half_width + BANK_WIDTH);
    return terrain_is_wet(source->terrain_at(source, tile, vec2_add(point.position, bank))) &&
           terrain_is_wet(source->terrain_at(source, tile, vec2_sub(point.position, bank)));
}

static void fill_bed(PatchGrid *grid, Vec2 from, Vec2 to, double reach)
{
    Aabb box = aabb_moved(aabb_grow(aabb_spanning(from, to), reach), vec2_scale(grid->origin, -1));
    Aabb cells = {vec2_scale(box.min, 1 / grid->cell), vec2_scale(box.max, 1 / grid->cell)};
    int last = PATCH_CELLS + PATCH_APRON;
    for (int z = MAX((int)cells.min.z, -PATCH_APRON); z <= fmin(cells.max.z, last); z++) {
        for (int x = MAX((int)cells.min.x, -PATCH_APRON); x <= fmin(cells.max.x, last); x++) {
            Vec2 place = vec2_add_scaled(grid->origin, (Vec2){x, z}, grid->cell);
            TerrainPoint *point = &grid->points[z + PATCH_APRON][x + PATCH_APRON];
            if (vec2_distance(vec2_lerp(from, to, segment_nearest(from, to, place)), place) < reach)
                point->height = fmax(point->height, point->water + DRY_MARGIN);
        }
    }
}

static void add_river(PatchGrid *grid, const WorldSource *source, const Tile *tile,
                      const RiverPoint *points, Aabb area)
{
    for (ptrdiff_t i = 1; i < arrlen(points); i++) {
        Vec2 from = points[i - 1].position, to = points[i].position;
        double reach = points[i].half_width + BANK_WIDTH;
        if (!aabb_touches(aabb_grow(aabb_spanning(from, to), reach), area))
            continue;
        Vec2 before = river_side(points, i - 1), after = river_side(points, i);
        if (is_open_water(source, tile, points[i - 1], before) &&
            is_open_water(source, tile, points[i], after))
            continue;
        ConvexPolygon piece = {{vec2_sub(from, before), vec2_sub(to, after), vec2_add(to, after),
                                vec2_add(from, before)},
                               4};
        arrput(grid->reaches, piece);
        if (grid->id.level >= FIRST_FILLED_LEVEL)
            fill_bed(grid, from, to, reach);
    }
}

static void add_rivers(PatchGrid *grid, World *world)
{
    list_each (part, grid->tiles) {
        const Tile *tile = world_tile_at(world, aabb_centre(*part));
        list_each (river, tile->rivers)
            add_river(grid, world_source(world), tile, river->points, *part);
    }
}

void patch_grid_sample(PatchGrid *grid, TileChoice tiles, PatchId id)
{
    World *world = tiles.world;
    grid->id = id;
    grid->origin = patch_bounds(id).min;
    grid->cell = patch_cell_size(id.level);
    grid->reaches = NULL;
    grid->tiles = chosen_parts(tiles, id);
    for (int z = 0; z < GRID_SIDE; z++) {
        for (int x = 0; x < GRID_SIDE; x++) {
            Vec2 place = {x - PATCH_APRON, z - PATCH_APRON};
            TerrainPoint point =
                sample(grid, world, vec2_add_scaled(grid->origin, place, grid->cell));
            grid->points[z][x] =
                (TerrainPoint){point.height - tiles.sea_level, point.water - tiles.sea_level};
        }
    }
    if (id.level >= FIRST_FILLED_LEVEL - 1) // the level before morphs into it
        add_rivers(grid, world);
    if (id.level > 0 && id.level <= COARSEST_CARVED_LEVEL)
        carve_roads(grid, world);
}

void patch_grid_free(PatchGrid *grid)
{
    arrfree(grid->tiles);
    arrfree(grid->reaches);
}
