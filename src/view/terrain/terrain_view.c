#include "view/terrain/terrain_view.h"

#include <glib.h>

#include "core/cache.h"
#include "core/list.h"
#include "draw/shapes.h"
#include "view/terrain/hill_shadows.h"
#include "view/terrain/patch.h"

#define MAX_PATCHES 1024
#define TOP_LEVEL (TERRAIN_LEVELS - 1)
#define SPARE_PATCHES 1     // that a frame may mesh before they are needed
#define STALE_PATCHES 4     // that a frame may mesh again, when their tile has become ready
#define LOOK_AHEAD 1.15     // times a level's range, within which its patches are kept ready
#define SHADOWED_SHARE 0.45 // of the widest cascade's side: how far off ground is lit per pixel

// Radius and height, in metres. The open sea starts where land sinks from view.
static const vec2s OPEN_SEA[] = {{{0.7F * TERRAIN_FAR_PLANE, -1}},
                                 {{1.5F * TERRAIN_RANGE, -1}},
                                 {{TERRAIN_RANGE, -1}},
                                 {{0.75F * TERRAIN_RANGE, -1}}};

static const Vec2 SIDES[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

typedef struct {
    const Patch *patch;
    const PatchBlock *block;
    Aabb box;
    double order; // the same for all of a patch, and least for the nearest
} VisibleBlock;

// A cache's value, so that a patch can be replaced.
typedef struct {
    Patch *patch;
} PatchSlot;

struct TerrainView {
    World *world;
    double sea_level; // metres
    GroundPalette palette;
    HillShadows *shadows;
    Cache *patches;
    Mesh open_sea;

    // Of this frame.
    Frustum frustum;
    Aabb streamed; // the square that scenery comes from
    TileChoice tiles;
    Vec2 eye;
    double altitude, finest_range; // metres
    int spare_budget, stale_budget;
    VisibleBlock *visible;
};

static const Texture GROUND_TEXTURE = {"textures/ground.png"},
                     WATER_TEXTURE = {"textures/water.png"};

static void slot_free(void *pointer)
{
    PatchSlot *slot = pointer;
    patch_free(slot->patch);
    g_free(slot);
}

TerrainView *terrain_view_new(World *world)
{
    const WorldSource *source = world_source(world);
    TerrainView *view = g_new0(TerrainView, 1);
    view->world = world;
    view->palette = ground_palette_new(source->biome, season_of(source), source->seed);
    view->shadows = hill_shadows_new(world);
    view->patches = cache_new(MAX_PATCHES, slot_free);
    shape_lathe(&view->open_sea, (Vertex){0}, (Vec2){0}, 32, OPEN_SEA, G_N_ELEMENTS(OPEN_SEA));
    return view;
}

void terrain_view_free(TerrainView *view)
{
    hill_shadows_free(view->shadows);
    cache_free(view->patches);
    mesh_free(&view->open_sea);
    arrfree(view->visible);
    g_free(view);
}

void terrain_view_set_sea_level(TerrainView *view, double level)
{
    view->sea_level = level;
}

// Metres within which a level is drawn. shaders/terrain.glsl measures likewise.
static double level_range(const TerrainView *view, int level)
{
    return view->finest_range * (1 << level);
}

static double distance_to(const TerrainView *view, Aabb box)
{
    return vec2_length((Vec2){aabb_distance(box, view->eye), view->altitude});
}

// Whether a square is drawn at a finer level than this.
static bool is_refined(const TerrainView *view, int level, Aabb box)
{
    return level > 0 && distance_to(view, box) < level_range(view, level - 1);
}

static CacheKey key_of(PatchId id)
{
    return (CacheKey){id.coords.x, id.coords.z, id.level};
}

static const Patch *need_patch(TerrainView *view, PatchId id, const Patch *parent)
{
    PatchSlot *slot = cache_find(view->patches, key_of(id));
    if (!slot) {
        slot = cache_add(view->patches, key_of(id), g_new(PatchSlot, 1));
        slot->patch = patch_new(view->tiles, &view->palette, id, parent);
        view->spare_budget--;
    }
    return slot->patch;
}

static PatchId child_of(PatchId id, int quarter)
{
    return (PatchId){id.level - 1, {2 * id.coords.x + quarter % 2, 2 * id.coords.z + quarter / 2}};
}

// Keeps the patches all round the eye, and spends the frame's budgets on them.
static void maintain(TerrainView *view, PatchId id, const Patch *parent)
{
    PatchSlot *slot = cache_find(view->patches, key_of(id));
    if (!slot && view->spare_budget <= 0)
        return;
    if (slot && view->stale_budget > 0 &&
        ((parent && slot->patch->parent_mesh != parent->ground.id) ||
         slot->patch->tiles < patch_tile_count(view->tiles, id))) {
        patch_free(slot->patch);
        slot->patch = patch_new(view->tiles, &view->palette, id, parent);
        view->stale_budget--;
    }
    const Patch *patch = need_patch(view, id, parent);
    for (int quarter = 0; quarter < 4 && id.level > 0; quarter++) {
        PatchId child = child_of(id, quarter);
        if (distance_to(view, patch_bounds(child)) < LOOK_AHEAD * level_range(view, child.level))
            maintain(view, child, patch);
    }
}

static Aabb block_box(const Patch *patch, Vec2i block)
{
    double side = BLOCK_CELLS * patch_cell_size(patch->id.level);
    Vec2 middle = {block.x + 0.5, block.z + 0.5};
    return aabb_around(vec2_add_scaled(patch_bounds(patch->id).min, middle, side), side / 2);
}

static bool is_in_view(const TerrainView *view, Aabb box, double low, double high)
{
    double distance = aabb_distance(box, view->eye);
    return distance < TERRAIN_RANGE && distance * frame_mist(view->frustum.frame) < 1 &&
           frustum_touches(&view->frustum, (CullBounds){box, .base = low, .height = high});
}

static void select_block(TerrainView *view, const Patch *patch, Vec2i at)
{
    const PatchBlock *block = &patch->blocks[at.z][at.x];
    Aabb box = block_box(patch, at);
    int level = patch->id.level;
    if (!is_refined(view, level, box)) {
        double order = level + distance_to(view, patch_bounds(patch->id)) / (4 * TERRAIN_RANGE);
        if (is_in_view(view, box, block->low, block->high))
            arrput(view->visible, ((VisibleBlock){patch, block, box, order}));
        return;
    }
    // Finer levels may rise or fall a little beyond this one.
    double margin = patch_cell_size(level);
    if (!is_in_view(view, box, block->low - margin, block->high + margin))
        return;
    const Patch *child = need_patch(view, patch_at(level - 1, aabb_centre(box)), patch);
    for (int i = 0; i < 4; i++)
        select_block(view, child,
                     (Vec2i){2 * at.x % PATCH_BLOCKS + i % 2, 2 * at.z % PATCH_BLOCKS + i / 2});
}

static int nearer_first(const void *first, const void *second)
{
    const VisibleBlock *a = first, *b = second;
    if (a->order != b->order)
        return a->order < b->order ? -1 : 1;
    if (a->patch != b->patch)
        return a->patch->ground.id - b->patch->ground.id;
    return (int)(a->block - b->block);
}

void terrain_view_begin(TerrainView *view, Frame *frame)
{
    view->eye = frame->viewpoint.pose.position;
    // From the landform, which is smoother than the ground.
    TerrainPoint below = world_landform_at(view->world, view->eye);
    view->altitude = fmax(frame->viewpoint.height - fmax(below.height, below.water), 0);
    view->finest_range = QUALITIES[frame->quality].terrain_range;
    frame->terrain = (FrameTerrain){.present = true,
                                    .has_sea = world_source(view->world)->has_sea,
                                    .eye_altitude = view->altitude,
                                    .colours = view->palette.layers};
    hill_shadows_update(view->shadows, frame);
}

// What is in view is meshed at once, whatever the budgets, so that there is never a hole.
static void select_blocks(TerrainView *view, const Frame *frame)
{
    view->spare_budget = SPARE_PATCHES;
    view->stale_budget = frame->may_defer ? STALE_PATCHES : MAX_PATCHES;
    view->frustum = frustum_of(frame);
    view->streamed = aabb_around(view->eye, frustum_range(frame, TERRAIN_MAX_HEIGHT));
    view->tiles =
        (TileChoice){view->world, frame->may_defer ? NULL : &view->streamed, view->sea_level};

    Aabb reach = aabb_around(view->eye, TERRAIN_RANGE);
    Vec2i first = patch_at(TOP_LEVEL, reach.min).coords,
          last = patch_at(TOP_LEVEL, reach.max).coords;
    list_clear(view->visible);
    for (int z = first.z; z <= last.z; z++) {
        for (int x = first.x; x <= last.x; x++) {
            PatchId id = {TOP_LEVEL, {x, z}};
            maintain(view, id, NULL);
            const Patch *root = need_patch(view, id, NULL);
            for (int i = 0; i < PATCH_BLOCKS * PATCH_BLOCKS; i++)
                select_block(view, root, (Vec2i){i % PATCH_BLOCKS, i / PATCH_BLOCKS});
        }
    }
    list_sort(view->visible, nearer_first);
    cache_sweep(view->patches);
}

static void add_occluders(const TerrainView *view, Horizon *horizon)
{
    list_each (visible, view->visible) {
        if (visible->block->high < SEA_LEVEL + 1)
            continue;
        Vec2 middle = aabb_centre(visible->box);
        for (int side = 0; side < 4; side++) {
            Vec2 end = vec2_add_scaled(middle, SIDES[side], aabb_size(visible->box).x / 2);
            bool rightwards = vec2_cross(vec2_sub(middle, view->eye), SIDES[side]) > 0;
            horizon_add(horizon, &(Occluder){rightwards ? middle : end, rightwards ? end : middle,
                                             visible->block->ridges[side]});
        }
    }
    horizon_finish(horizon);
}

// Whether what lies beyond one side of a block is drawn at a coarser level.
static bool meets_coarser(const TerrainView *view, const VisibleBlock *visible, int side)
{
    int level = visible->patch->id.level;
    double size = aabb_size(visible->box).x;
    Vec2 origin = patch_bounds(visible->patch->id).min;
    Vec2 beyond = vec2_sub(vec2_add_scaled(aabb_centre(visible->box), SIDES[side], size), origin);
    Vec2 middle = {2 * floor(beyond.x / (2 * size)) + 1, 2 * floor(beyond.z / (2 * size)) + 1};
    return level < TOP_LEVEL &&
           !is_refined(view, level + 1, aabb_around(vec2_add_scaled(origin, middle, size), size));
}

static void draw_block(const TerrainView *view, Frame *frame, const VisibleBlock *visible,
                       bool has_streets)
{
    const QualitySpec *quality = &QUALITIES[frame->quality];
    const Patch *patch = visible->patch;
    Instance instance = instance_at(
        glms_translate_make(frame_point(frame, patch_bounds(patch->id).min, view->sea_level)),
        PAINT_PLAIN);
    instance.paint.gloss = (uint8_t)patch->id.level;

    double shadowed = SHADOWED_SHARE * quality->cascades[quality->cascade_count - 1].side;
    bool distant = isfinite(quality->phong_range) && !frame_is_overhead(frame) &&
                   distance_to(view, visible->box) > shadowed;
    Shader layered = distant ? SHADER_DISTANT_TERRAIN : SHADER_TERRAIN;
    const PatchBlock *block = visible->block;
    DrawList *list = &frame->scene;
    draw_list_add_span(list, distant ? layered : SHADER_PLAIN_TERRAIN, &patch->ground, block->plain,
                       &instance);
    draw_list_add_span(list, layered, &patch->ground, block->layered, &instance);
    if (!has_streets)
        draw_list_add_span(list, layered, &patch->ground, block->buried, &instance);
    draw_list_add_span(list, SHADER_WATER, &patch->water, block->water, &instance);
    for (int side = 0; side < 4; side++) {
        if (!meets_coarser(view, visible, side))
            continue;
        draw_list_add_span(list, layered, &patch->ground, block->seams[side], &instance);
        draw_list_add_span(list, SHADER_WATER, &patch->water, block->water_seams[side], &instance);
    }
}

void terrain_view_draw(TerrainView *view, Frame *frame, Horizon *horizon, bool has_streets)
{
    select_blocks(view, frame);
    add_occluders(view, horizon);
    for (Shader shader = SHADER_PLAIN_TERRAIN; shader <= SHADER_DISTANT_TERRAIN; shader++)
        frame->textures[shader] = &GROUND_TEXTURE;
    frame->textures[SHADER_WATER] = &WATER_TEXTURE;
    list_each (visible, view->visible)
        if (!horizon_hides(horizon, visible->box, visible->block->high))
            draw_block(view, frame, visible, has_streets);
    if (frame->terrain.has_sea)
        draw_list_add_mesh(&frame->scene, SHADER_WATER, &view->open_sea, v3(0, view->sea_level, 0));
}
