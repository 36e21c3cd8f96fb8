#include "view/terrain/patch.h"

#include <glib.h>

#include "core/list.h"
#include "view/terrain/drape.h"

// Metres.
#define SWASH 0.3 // water is meshed under ground that is so far above it, since waves lift it
#define HIDDEN_DEPTH 0.5 // ground under so much water is left out
#define BANK_HEIGHT 1.2  // of the bare earth beside a lake or a river

// Metres up for each along, at which half of the ground is rock. A coarse mesh flattens slopes.
static const double ROCK_SLOPES[TERRAIN_LEVELS] = {0.8, 0.78, 0.75, 0.71, 0.66, 0.6, 0.54, 0.48};

static const Vec2i SIDES[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

typedef struct {
    Patch *patch;
    PatchGrid grid;
    double water[PATCH_POINTS][PATCH_POINTS];            // metres: the level at each point
    uint32_t water_vertices[PATCH_POINTS][PATCH_POINTS]; // one more than each index; 0 for none
} Mesher;

static uint32_t point_index(Vec2i point)
{
    return (uint32_t)(point.z * PATCH_POINTS + point.x);
}

static Vertex *point_vertex(const Patch *patch, Vec2i point)
{
    return &patch->ground.vertices[point_index(point)];
}

// Its least and greatest height, as it morphs.
static double lowest(const Vertex *vertex)
{
    return vertex->position.y + fminf(vertex->uv.x, 0);
}

static double highest(const Vertex *vertex)
{
    return vertex->position.y + fmaxf(vertex->uv.x, 0);
}

// A dry point takes the level of the water beside it, so that a lake lies flat up to its shore.
static double water_level(const PatchGrid *grid, Vec2i at)
{
    TerrainPoint point = patch_grid_point(grid, at.x, at.z);
    if (terrain_is_wet(point))
        return point.water;
    double sum = 0;
    int count = 0;
    for (int i = 0; i < 9; i++) {
        TerrainPoint near = patch_grid_point(grid, at.x + i % 3 - 1, at.z + i / 3 - 1);
        sum += terrain_is_wet(near) ? near.water : 0;
        count += terrain_is_wet(near);
    }
    return count ? fmin(sum / count, point.height) : point.water;
}

static double rockiness(const PatchGrid *grid, Vec2i at, Vec2 slope, double beach)
{
    double height = patch_grid_point(grid, at.x, at.z).height, steepest = 0, cliff = 0;
    for (int i = 0; i < 4; i++) {
        TerrainPoint near = patch_grid_point(grid, at.x + SIDES[i].x, at.z + SIDES[i].z);
        steepest = fmax(steepest, fabs(near.height - height) / grid->cell);
        // A sea cliff may be narrower than a cell.
        if (near.height < SEA_LEVEL || height < SEA_LEVEL)
            cliff = fmax(cliff, smoothstep(3, 16, fabs(height - near.height)) * (1 - beach) *
                                    smoothstep(16, 4, height));
    }
    double steepness = (steepest + vec2_length(slope)) / 2;
    return fmax(0.5 * steepness / ROCK_SLOPES[grid->id.level], 0.7 * cliff);
}

static double convexity(const PatchGrid *grid, Vec2i at)
{
    double fall = 0;
    for (int i = 0; i < 4; i++)
        fall +=
            patch_grid_point(grid, at.x, at.z).height -
            patch_grid_point(grid, at.x + PATCH_APRON * SIDES[i].x, at.z + PATCH_APRON * SIDES[i].z)
                .height;
    return fall / (4 * PATCH_APRON * grid->cell);
}

static void add_point(Mesher *mesher, World *world, const GroundPalette *palette, Vec2i at)
{
    const PatchGrid *grid = &mesher->grid;
    Vec2 offset = {at.x * grid->cell, at.z * grid->cell};
    Vec2 position = vec2_add(grid->origin, offset);
    Vec2 slope = {patch_grid_point(grid, at.x + 1, at.z).height -
                      patch_grid_point(grid, at.x - 1, at.z).height,
                  patch_grid_point(grid, at.x, at.z + 1).height -
                      patch_grid_point(grid, at.x, at.z - 1).height};
    slope = vec2_scale(slope, 0.5 / grid->cell);
    double height = patch_grid_point(grid, at.x, at.z).height;
    double water = mesher->water[at.z][at.x] = water_level(grid, at);

    Vegetation vegetation = world_vegetation_at(world, position);
    GroundSite site = {position, grid->cell, height, slope, convexity(grid, at), vegetation};
    Vertex material = ground_material(palette, &site);
    material.terrain.rock = unit_byte(rockiness(grid, at, slope, vegetation.beach));
    if (water > SEA_LEVEL && grid->cell <= 4 * TERRAIN_STEP)
        material.colour = colour_mix(material.colour, colour_faded(palette->earth, 0),
                                     0.7 * smoothstep(BANK_HEIGHT, 0, height - water));
    mesh_vertex(&mesher->patch->ground, material, v3(offset.x, height, offset.z),
                glms_vec3_normalize(v3(-slope.x, 1, -slope.z)));
}

// A point lies on one of its parent's, or half way between two.
static void set_morph_target(Patch *patch, const Patch *parent, Vec2i at)
{
    Vertex *vertex = point_vertex(patch, at);
    const Vertex *a = vertex, *b = vertex;
    if (parent) {
        Vec2i twice = {(patch->id.coords.x - 2 * parent->id.coords.x) * PATCH_CELLS + at.x,
                       (patch->id.coords.z - 2 * parent->id.coords.z) * PATCH_CELLS + at.z};
        a = point_vertex(parent, (Vec2i){twice.x / 2, twice.z / 2});
        b = point_vertex(parent, (Vec2i){(twice.x + 1) / 2, (twice.z + 1) / 2});
    }
    vertex->uv.x = (a->position.y + b->position.y) / 2 - vertex->position.y;
    vertex->accent = colour_mix(a->colour, b->colour, 0.5);
    vertex->terrain.coarse_rock = (uint8_t)((a->terrain.rock + b->terrain.rock) / 2);
    vertex->terrain.coarse_normal[0] = (uint8_t)((a->normal[0] + b->normal[0]) / 2 + 128);
    vertex->terrain.coarse_normal[1] = (uint8_t)((a->normal[2] + b->normal[2]) / 2 + 128);
}

static uint32_t water_vertex(Mesher *mesher, Vec2i at)
{
    uint32_t *known = &mesher->water_vertices[at.z][at.x];
    if (!*known) {
        const Vertex *bed = point_vertex(mesher->patch, at);
        double level = mesher->water[at.z][at.x];
        Vertex material = {.uv = v2(bed->uv.x, level - bed->position.y - WATER_FULL_DEPTH)};
        *known = 1 + mesh_vertex(&mesher->patch->water, material,
                                 v3(bed->position.x, level, bed->position.z), v3(0, 1, 0));
    }
    return *known - 1;
}

static void add_triangle(Mesher *mesher, const Vec2i corners[3], bool covered)
{
    bool wet = false, dry = false;
    for (int i = 0; i < 3; i++) {
        const Vertex *vertex = point_vertex(mesher->patch, corners[i]);
        double level = mesher->water[corners[i].z][corners[i].x];
        wet |= lowest(vertex) < level + SWASH;
        dry |= highest(vertex) > level - HIDDEN_DEPTH;
    }
    if (dry && !covered)
        mesh_triangle(&mesher->patch->ground, point_index(corners[0]), point_index(corners[1]),
                      point_index(corners[2]));
    for (int i = 0; i < 3 && wet; i++) {
        uint32_t index = water_vertex(mesher, corners[i]);
        arrput(mesher->patch->water.indices, index);
    }
}

static void add_cell(Mesher *mesher, const Drape *drape, Vec2i cell)
{
    Vec2i across = {cell.x + 1, cell.z + 1};
    add_triangle(mesher, (Vec2i[]){cell, across, {across.x, cell.z}},
                 drape->covered[cell.z][cell.x][0]);
    add_triangle(mesher, (Vec2i[]){cell, {cell.x, across.z}, across},
                 drape->covered[cell.z][cell.x][1]);
}

static Vec2i step_from(Vec2i point, Vec2i direction, int steps)
{
    return (Vec2i){point.x + steps * direction.x, point.z + steps * direction.z};
}

static void measure_block(const Mesher *mesher, PatchBlock *block, Vec2i corner)
{
    double low = INFINITY, high = -INFINITY;
    for (int z = corner.z; z <= corner.z + BLOCK_CELLS; z++) {
        for (int x = corner.x; x <= corner.x + BLOCK_CELLS; x++) {
            const Vertex *vertex = point_vertex(mesher->patch, (Vec2i){x, z});
            low = fmin(low, fmax(lowest(vertex), mesher->water[z][x] - HIDDEN_DEPTH));
            high = fmax(high, fmax(highest(vertex), mesher->water[z][x] + SWASH));
        }
    }
    block->low = (float)low;
    block->high = (float)high;

    Vec2i middle = step_from(corner, (Vec2i){1, 1}, BLOCK_CELLS / 2);
    for (int side = 0; side < 4; side++) {
        double ridge = INFINITY;
        for (int i = 0; i <= BLOCK_CELLS / 2; i++)
            ridge =
                fmin(ridge, lowest(point_vertex(mesher->patch, step_from(middle, SIDES[side], i))));
        block->ridges[side] = (float)ridge;
    }
}

// Each triangle faces the eye only when there is a gap behind it.
static Span add_seam(Patch *patch, Vec2i corner, int side)
{
    int first = (int)arrlen(patch->ground.indices);
    Vec2i along = SIDES[(side + 1) % 4];
    Vec2i middle =
        step_from(step_from(corner, (Vec2i){1, 1}, BLOCK_CELLS / 2), SIDES[side], BLOCK_CELLS / 2);
    for (int i = -BLOCK_CELLS / 2; i < BLOCK_CELLS / 2; i += 2)
        mesh_triangle(&patch->ground, point_index(step_from(middle, along, i)),
                      point_index(step_from(middle, along, i + 1)),
                      point_index(step_from(middle, along, i + 2)));
    return mesh_span_from(&patch->ground, first);
}

static void add_blocks(Mesher *mesher, const Drape *drape, const Drape *rivers)
{
    Patch *patch = mesher->patch;
    for (int i = 0; i < PATCH_BLOCKS * PATCH_BLOCKS; i++) {
        Vec2i corner = {i % PATCH_BLOCKS * BLOCK_CELLS, i / PATCH_BLOCKS * BLOCK_CELLS};
        PatchBlock *block = &patch->blocks[i / PATCH_BLOCKS][i % PATCH_BLOCKS];
        int ground = (int)arrlen(patch->ground.indices), water = (int)arrlen(patch->water.indices);
        // Cover comes first, since a hidden pixel costs almost nothing.
        list_each (index, drape->indices[i / PATCH_BLOCKS][i % PATCH_BLOCKS])
            arrput(patch->ground.indices, *index);
        list_each (index, rivers->indices[i / PATCH_BLOCKS][i % PATCH_BLOCKS])
            arrput(patch->water.indices, *index);
        for (int cell = 0; cell < BLOCK_CELLS * BLOCK_CELLS; cell++)
            add_cell(mesher, drape,
                     (Vec2i){corner.x + cell % BLOCK_CELLS, corner.z + cell / BLOCK_CELLS});
        block->ground = mesh_span_from(&patch->ground, ground);
        block->water = mesh_span_from(&patch->water, water);
        measure_block(mesher, block, corner);
    }
    // These come after, so that the spans of neighbouring blocks join.
    for (int z = 0; z < PATCH_BLOCKS; z++)
        for (int x = 0; x < PATCH_BLOCKS; x++)
            for (int side = 0; side < 4 && patch->blocks[z][x].ground.count > 0; side++)
                patch->blocks[z][x].seams[side] =
                    add_seam(patch, (Vec2i){x * BLOCK_CELLS, z * BLOCK_CELLS}, side);
}

Patch *patch_new(World *world, const GroundPalette *palette, PatchId id, const Patch *parent)
{
    Patch *patch = g_new0(Patch, 1);
    Mesher mesher = {.patch = patch};
    patch_grid_sample(&mesher.grid, world, id);
    patch->id = id;
    patch->tiles = (int)arrlen(mesher.grid.tiles);
    patch->parent_mesh = parent ? parent->ground.id : 0;

    for (int i = 0; i < PATCH_POINTS * PATCH_POINTS; i++)
        add_point(&mesher, world, palette, (Vec2i){i % PATCH_POINTS, i / PATCH_POINTS});
    for (int i = 0; i < PATCH_POINTS * PATCH_POINTS; i++)
        set_morph_target(patch, parent, (Vec2i){i % PATCH_POINTS, i / PATCH_POINTS});

    Drape drape = {0}, rivers = {0};
    drape_cover(&drape, &patch->ground, &mesher.grid, world);
    drape_rivers(&rivers, &patch->water, &patch->ground, &mesher.grid);
    add_blocks(&mesher, &drape, &rivers);
    drape_free(&rivers);
    drape_free(&drape);
    patch_grid_free(&mesher.grid);
    mesh_shrink(&patch->ground);
    mesh_shrink(&patch->water);
    return patch;
}

void patch_free(Patch *patch)
{
    mesh_free(&patch->ground);
    mesh_free(&patch->water);
    g_free(patch);
}
