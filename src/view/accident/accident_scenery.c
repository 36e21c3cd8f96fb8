#include "view/accident/accident_scenery.h"

#include "core/list.h"
#include "view/accident/scene_buildings.h"
#include "view/accident/scene_props.h"
#include "view/scenery/street_stream.h"
#include "view/visibility.h"

#define PALETTE 0

// Metres.
#define CELL_SIDE 240.0
#define DECORATION_SIDE 120.0
#define HEADROOM 12.0 // the tallest tree, and what may stand on a roof

enum { CHUNK_TREES, CHUNK_TREES_AND_FLOWERS, CHUNK_PROPS };

static Aabb square(CacheKey key, double side)
{
    return aabb_around((Vec2){(key.x + 0.5) * side, (key.z + 0.5) * side}, side / 2);
}

// The cell that holds a box's centre, grown to cover the box. `indices` maps a square to its cell.
static PropCell *cell_for(AccidentScenery *accident, GHashTable *indices, Aabb box)
{
    Vec2 centre = aabb_centre(box);
    CacheKey key = {(int)floor(centre.x / CELL_SIDE), (int)floor(centre.z / CELL_SIDE),
                    CHUNK_PROPS};
    g_autofree char *name = g_strdup_printf("%d %d", key.x, key.z);
    int *index = g_hash_table_lookup(indices, name);
    if (!index) {
        index = g_new(int, 1);
        *index = (int)arrlen(accident->cells);
        g_hash_table_insert(indices, g_steal_pointer(&name), index);
        arrput(accident->cells, ((PropCell){.key = key, .bounds = box}));
    }
    g_assert(accident->cells);
    PropCell *cell = &accident->cells[*index];
    cell->bounds = aabb_union(cell->bounds, box);
    return cell;
}

AccidentScenery accident_scenery_new(const Scene *scene)
{
    AccidentScenery accident = {.layout = street_layout_new(scene),
                                .action_bounds = scene_action_bounds(scene),
                                .picture_bounds = underlay_bounds(&scene->underlay),
                                .max_height = HEADROOM};
    g_autoptr(GHashTable) indices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (int first = 0; first < arrlen(scene->buildings); first = (int)arrlen(accident.solids)) {
        Aabb box = AABB_EMPTY;
        for (int i = 0, count = scene_building_pieces(scene->buildings, first); i < count; i++) {
            arrput(accident.solids, scene->buildings[first + i]);
            box = aabb_union(box, arrlast(accident.solids).box);
        }
        PropCell *cell = cell_for(&accident, indices, box);
        arrput(cell->solids, first);
        accident.max_height = fmax(accident.max_height, scene->buildings[first].height + HEADROOM);
    }
    list_each (sign, scene->signs) {
        PropCell *cell = cell_for(&accident, indices, aabb_around(sign->pose.position, 0));
        arrput(cell->signs, (int)arrlen(accident.signs));
        arrput(accident.signs, *sign);
    }
    list_each (patch, accident.layout.patches) {
        PropCell *cell = cell_for(&accident, indices, patch_bounds(patch));
        arrput(cell->patches, (int)(patch - accident.layout.patches));
    }
    return accident;
}

void accident_scenery_free(AccidentScenery *accident)
{
    list_each (cell, accident->cells) {
        arrfree(cell->solids);
        arrfree(cell->signs);
        arrfree(cell->patches);
    }
    arrfree(accident->cells);
    street_layout_free(&accident->layout);
    arrfree(accident->solids);
    arrfree(accident->signs);
}

static Chunk *cell_chunk(const AccidentScenery *accident, Font *font, const PropCell *cell)
{
    Chunk *chunk = chunk_new_empty(cell->bounds, 0);
    list_each (index, cell->solids)
        scene_add_solid(chunk, font, palette_numbered(BIOME_TEMPERATE, PALETTE),
                        &accident->solids[*index], scene_building_pieces(accident->solids, *index));
    list_each (index, cell->signs)
        scene_add_sign(chunk, &accident->signs[*index], *index);
    list_each (index, cell->patches)
        scene_add_patch(chunk, &accident->layout.patches[*index]);
    return chunk_finish(chunk);
}

static void stream_props(const AccidentScenery *accident, Scenery *scenery, const Frame *frame)
{
    double range = QUALITIES[frame->quality].view_range + 2 * STREAMING_STEP;
    list_each (cell, accident->cells) {
        if (aabb_distance(cell->bounds, frame->viewpoint.pose.position) > range)
            continue;
        if (!scenery_keep_chunk(scenery, cell->key))
            scenery_add_chunk(scenery, cell->key, cell_chunk(accident, scenery->font, cell));
    }
}

// A new list of the squares within a range of the eye, now or before the next streaming pass.
static CacheKey *squares_near(const Frame *frame, double side, double range)
{
    CacheKey *keys = NULL;
    Vec2 eye = frame->viewpoint.pose.position;
    range += 2 * STREAMING_STEP;
    for (int x = (int)floor((eye.x - range) / side); x * side < eye.x + range; x++)
        for (int z = (int)floor((eye.z - range) / side); z * side < eye.z + range; z++)
            if (aabb_distance(square((CacheKey){x, z}, side), eye) < range)
                arrput(keys, ((CacheKey){x, z}));
    return keys;
}

static void stream_decoration(const AccidentScenery *accident, Scenery *scenery, const Frame *frame)
{
    DecorationDef def = {.layout = &accident->layout,
                         .solids = accident->solids,
                         .action_bounds = accident->action_bounds,
                         .picture_bounds = accident->picture_bounds,
                         .palette = palette_numbered(BIOME_TEMPERATE, PALETTE)};
    CacheKey *keys = squares_near(frame, DECORATION_SIDE, scenery_meadow_range(frame));
    list_each (key, keys) {
        Aabb area = square(*key, DECORATION_SIDE);
        bool near = aabb_distance(area, frame->viewpoint.pose.position) <
                    QUALITIES[frame->quality].trim_range;
        key->index = near ? CHUNK_TREES_AND_FLOWERS : CHUNK_TREES;
        if (!scenery_keep_chunk(scenery, *key))
            scenery_add_chunk(scenery, *key, scene_decoration_new(&def, area, near));
    }
    arrfree(keys);
}

static StreetPlan plan_area(void *layout, Aabb area, StreetDetail detail)
{
    return street_layout_plan(layout, area, detail);
}

void accident_scenery_stream(AccidentScenery *accident, Scenery *scenery, const Frame *frame)
{
    if (!scenery_begin_streaming(scenery, frame))
        return;
    stream_decoration(accident, scenery, frame);
    stream_props(accident, scenery, frame);
    street_stream(scenery, &(StreetSource){plan_area, &accident->layout, {.low_kerbs = true}},
                  frame);
    scenery_end_streaming(scenery);
}
