#include "view/terrain/patch.h"

#include <glib.h>

#include "core/list.h"
#include "view/terrain/buried.h"
#include "view/terrain/drape.h"

// Metres.
#define SWASH 0.3 // water is meshed under ground that is so far above it, since waves lift it
#define HIDDEN_DEPTH 0.5 // ground under so much water is left out
#define FAN_DEPTH 6.0    // a block of deeper water is a fan, with half the triangles
#define BANK_HEIGHT 1.2  // of the bare earth beside a lake or a river

#define BLOCK_TRIANGLES (2 * BLOCK_CELLS * BLOCK_CELLS)

// shaders/terrain.frag shows no rock below this rockiness, and no sand above these metres, where
// there is no beach and where there is.
#define PLAIN_ROCK 0.37
#define LAST_PLAIN_LEVEL 1 // it shows no canopy until beyond this
static const double PLAIN_HEIGHTS[2] = {1.3, 3.5};

// A coarse mesh flattens slopes, so each level has rock on gentler ones.
static const double ROCK_SLOPE_SCALES[TERRAIN_LEVELS] = {1,    0.97, 0.94, 0.89,
                                                         0.82, 0.75, 0.68, 0.6};

static const Vec2i SIDES[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

typedef struct {
    Patch *patch;
    double sea_level; // as in TileChoice
    PatchGrid grid;
    Drape cover, rivers;
    bool buried[PATCH_CELLS][PATCH_CELLS][2];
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

static double rockiness(const PatchGrid *grid, const BiomeGround *biome, Vec2i at, Vec2 slope,
                        double beach)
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
    // The sea strips the soil from the foot of a slope.
    double foot = (1 - beach) * smoothstep(9, 4, height) * smoothstep(0.1, 0.3, steepest);
    return fmax(0.5 * steepness / (biome->rock_slope * ROCK_SLOPE_SCALES[grid->id.level]),
                0.7 * fmax(cliff, foot));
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
    GroundSite site = {position,
                       grid->cell,
                       height,
                       slope,
                       convexity(grid, at),
                       vegetation,
                       .rock = rockiness(grid, palette->biome, at, slope, vegetation.beach)};
    Vertex material = ground_material(palette, &site);
    if (water > SEA_LEVEL && grid->cell <= 4 * TERRAIN_STEP)
        material.colour =
            colour_mix(material.colour, colour_faded(colour_hex(palette->biome->earth), 0),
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

// The least and the greatest metres of water over a point. They are negative on land.
static double least_depth(const Mesher *mesher, Vec2i at)
{
    return mesher->water[at.z][at.x] - highest(point_vertex(mesher->patch, at));
}

static double greatest_depth(const Mesher *mesher, Vec2i at)
{
    return mesher->water[at.z][at.x] - lowest(point_vertex(mesher->patch, at));
}

static bool is_plain(const Mesher *mesher, Vec2i at)
{
    const Vertex *vertex = point_vertex(mesher->patch, at);
    return mesher->grid.id.level <= LAST_PLAIN_LEVEL &&
           MAX(vertex->terrain.rock, vertex->terrain.coarse_rock) < unit_byte(PLAIN_ROCK) &&
           lowest(vertex) > lerp(PLAIN_HEIGHTS[0], PLAIN_HEIGHTS[1], vertex->terrain.beach / 255.0);
}

typedef struct {
    Vec2i corners[3]; // anticlockwise
    int half;         // of the cell at its first corner, as in `Drape.covered`
} Triangle;

static Triangle block_triangle(Vec2i block, int number)
{
    Vec2i cell = {block.x * BLOCK_CELLS + number / 2 % BLOCK_CELLS,
                  block.z * BLOCK_CELLS + number / 2 / BLOCK_CELLS};
    Vec2i across = {cell.x + 1, cell.z + 1};
    return number % 2 ? (Triangle){{cell, {cell.x, across.z}, across}, 1}
                      : (Triangle){{cell, across, {across.x, cell.z}}, 0};
}

static void add_ground_triangle(Mesher *mesher, const Vec2i corners[3])
{
    mesh_triangle(&mesher->patch->ground, point_index(corners[0]), point_index(corners[1]),
                  point_index(corners[2]));
}

static void add_water_triangle(Mesher *mesher, const Vec2i corners[3])
{
    uint32_t indices[3];
    for (int i = 0; i < 3; i++)
        indices[i] = water_vertex(mesher, corners[i]);
    mesh_triangle(&mesher->patch->water, indices[0], indices[1], indices[2]);
}

static void add_indices(Mesh *mesh, const uint32_t *indices)
{
    list_each (index, indices)
        arrput(mesh->indices, *index);
}

static Span add_ground(Mesher *mesher, Vec2i block, bool plain)
{
    Mesh *mesh = &mesher->patch->ground;
    int first = (int)arrlen(mesh->indices);
    // Cover comes first, since a hidden pixel costs less.
    if (plain)
        add_indices(mesh, mesher->cover.indices[block.z][block.x]);
    for (int number = 0; number < BLOCK_TRIANGLES; number++) {
        Triangle triangle = block_triangle(block, number);
        bool shows = false, all_plain = true;
        for (int i = 0; i < 3; i++) {
            shows |= least_depth(mesher, triangle.corners[i]) < HIDDEN_DEPTH;
            all_plain &= is_plain(mesher, triangle.corners[i]);
        }
        Vec2i cell = triangle.corners[0];
        if (shows && all_plain == plain && !mesher->cover.covered[cell.z][cell.x][triangle.half])
            add_ground_triangle(mesher, triangle.corners);
    }
    return mesh_span_from(mesh, first);
}

static Span add_buried(Mesher *mesher, Vec2i block)
{
    int first = (int)arrlen(mesher->patch->ground.indices);
    for (int number = 0; number < BLOCK_TRIANGLES; number++) {
        Triangle triangle = block_triangle(block, number);
        if (mesher->buried[triangle.corners[0].z][triangle.corners[0].x][triangle.half])
            add_ground_triangle(mesher, triangle.corners);
    }
    return mesh_span_from(&mesher->patch->ground, first);
}

static Vec2i step_from(Vec2i point, Vec2i direction, int steps)
{
    return (Vec2i){point.x + steps * direction.x, point.z + steps * direction.z};
}

static Vec2i middle_of(Vec2i block)
{
    return (Vec2i){block.x * BLOCK_CELLS + BLOCK_CELLS / 2,
                   block.z * BLOCK_CELLS + BLOCK_CELLS / 2};
}

// So many points along one side of a block, clockwise.
static Vec2i rim_point(Vec2i block, int side, int along)
{
    return step_from(step_from(middle_of(block), SIDES[side], BLOCK_CELLS / 2),
                     SIDES[(side + 1) % 4], along - BLOCK_CELLS / 2);
}

static bool is_deep(const Mesher *mesher, Vec2i block)
{
    bool deep = true;
    for (int z = 0; z <= BLOCK_CELLS; z++)
        for (int x = 0; x <= BLOCK_CELLS; x++)
            deep &= least_depth(mesher, (Vec2i){block.x * BLOCK_CELLS + x,
                                                block.z * BLOCK_CELLS + z}) > FAN_DEPTH;
    return deep;
}

static Span add_water(Mesher *mesher, Vec2i block)
{
    Mesh *mesh = &mesher->patch->water;
    int first = (int)arrlen(mesh->indices);
    if (is_deep(mesher, block)) {
        for (int side = 0; side < 4; side++)
            for (int i = 0; i < BLOCK_CELLS; i++)
                add_water_triangle(mesher,
                                   (Vec2i[]){middle_of(block), rim_point(block, side, i + 1),
                                             rim_point(block, side, i)});
        return mesh_span_from(mesh, first);
    }
    add_indices(mesh, mesher->rivers.indices[block.z][block.x]);
    for (int number = 0; number < BLOCK_TRIANGLES; number++) {
        Triangle triangle = block_triangle(block, number);
        bool shows = false;
        for (int i = 0; i < 3; i++)
            shows |= greatest_depth(mesher, triangle.corners[i]) > -SWASH;
        if (shows)
            add_water_triangle(mesher, triangle.corners);
    }
    return mesh_span_from(mesh, first);
}

static void measure_block(const Mesher *mesher, PatchBlock *block, Vec2i at)
{
    Vec2i corner = rim_point(at, 0, 0);
    double low = INFINITY, high = -INFINITY;
    for (int z = corner.z; z <= corner.z + BLOCK_CELLS; z++) {
        for (int x = corner.x; x <= corner.x + BLOCK_CELLS; x++) {
            const Vertex *vertex = point_vertex(mesher->patch, (Vec2i){x, z});
            low = fmin(low, fmax(lowest(vertex), mesher->water[z][x] - HIDDEN_DEPTH));
            high = fmax(high, fmax(highest(vertex), mesher->water[z][x] + SWASH));
        }
    }
    block->low = (float)(low + mesher->sea_level);
    block->high = (float)(high + mesher->sea_level);

    Vec2i middle = middle_of(at);
    for (int side = 0; side < 4; side++) {
        double ridge = INFINITY;
        for (int i = 0; i <= BLOCK_CELLS / 2; i++)
            ridge =
                fmin(ridge, lowest(point_vertex(mesher->patch, step_from(middle, SIDES[side], i))));
        block->ridges[side] = (float)(ridge + mesher->sea_level);
    }
}

// Each triangle faces the eye only when there is a gap behind it.
static void add_seams(Mesher *mesher, PatchBlock *block, Vec2i at, int side)
{
    Patch *patch = mesher->patch;
    int ground = (int)arrlen(patch->ground.indices), water = (int)arrlen(patch->water.indices);
    for (int i = 0; i < BLOCK_CELLS; i += 2) {
        const Vec2i corners[] = {rim_point(at, side, i), rim_point(at, side, i + 1),
                                 rim_point(at, side, i + 2)};
        if (least_depth(mesher, corners[1]) < HIDDEN_DEPTH)
            add_ground_triangle(mesher, corners);
        if (greatest_depth(mesher, corners[1]) > 0)
            add_water_triangle(mesher, corners);
    }
    block->seams[side] = mesh_span_from(&patch->ground, ground);
    block->water_seams[side] = mesh_span_from(&patch->water, water);
}

// One kind of triangle at a time, so that the spans of neighbouring blocks join.
static void add_blocks(Mesher *mesher)
{
    PatchBlock(*blocks)[PATCH_BLOCKS] = mesher->patch->blocks;
    for (int z = 0; z < PATCH_BLOCKS; z++) {
        for (int x = 0; x < PATCH_BLOCKS; x++) {
            blocks[z][x].plain = add_ground(mesher, (Vec2i){x, z}, true);
            blocks[z][x].water = add_water(mesher, (Vec2i){x, z});
            measure_block(mesher, &blocks[z][x], (Vec2i){x, z});
        }
    }
    for (int z = 0; z < PATCH_BLOCKS; z++)
        for (int x = 0; x < PATCH_BLOCKS; x++)
            blocks[z][x].layered = add_ground(mesher, (Vec2i){x, z}, false);
    for (int z = 0; z < PATCH_BLOCKS; z++)
        for (int x = 0; x < PATCH_BLOCKS; x++) {
            blocks[z][x].buried = add_buried(mesher, (Vec2i){x, z});
            for (int side = 0; side < 4; side++)
                add_seams(mesher, &blocks[z][x], (Vec2i){x, z}, side);
        }
}

Patch *patch_new(TileChoice tiles, const GroundPalette *palette, PatchId id, const Patch *parent)
{
    Patch *patch = g_new0(Patch, 1);
    Mesher mesher = {.patch = patch, .sea_level = tiles.sea_level};
    World *world = tiles.world;
    patch_grid_sample(&mesher.grid, tiles, id);
    patch->id = id;
    patch->tiles = (int)arrlen(mesher.grid.tiles);
    patch->parent_mesh = parent ? parent->ground.id : 0;

    for (int i = 0; i < PATCH_POINTS * PATCH_POINTS; i++)
        add_point(&mesher, world, palette, (Vec2i){i % PATCH_POINTS, i / PATCH_POINTS});
    for (int i = 0; i < PATCH_POINTS * PATCH_POINTS; i++)
        set_morph_target(patch, parent, (Vec2i){i % PATCH_POINTS, i / PATCH_POINTS});

    buried_find(mesher.buried, &mesher.grid, world);
    // Like the triangles that cover hides, these stay out of the plain and layered spans.
    memcpy(mesher.cover.covered, mesher.buried, sizeof mesher.buried);
    drape_cover(&mesher.cover, &patch->ground, &mesher.grid, world, palette);
    drape_rivers(&mesher.rivers, &patch->water, &patch->ground, &mesher.grid);
    add_blocks(&mesher);
    drape_free(&mesher.cover);
    drape_free(&mesher.rivers);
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
