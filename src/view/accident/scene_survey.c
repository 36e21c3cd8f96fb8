#include "view/accident/scene_survey.h"

#include <assert.h>

#include "core/list.h"
#include "view/accident/scene_dressing.h"
#include "view/accident/scene_fixtures.h"
#include "view/accident/scene_ground.h"
#include "view/frustum.h"

#define PALETTE 0

// Metres.
#define LOT_SIDE 240.0
#define DRESSING_SIDE 120.0
#define GROUND_SIDE 960.0
#define ABOVE_ALL 12.0 // the tallest tree, and what may stand on a roof

enum { CHUNK_BARE, CHUNK_FLOWERY, CHUNK_LOT };

static Aabb square(CacheKey key, double side)
{
    return aabb_around((Vec2){(key.x + 0.5) * side, (key.z + 0.5) * side}, side / 2);
}

// `counts` says how many lots there were once each square had been given its own.
static Lot *lot_for(SceneSurvey *survey, GHashTable *counts, Aabb box)
{
    Vec2 centre = aabb_centre(box);
    CacheKey key = {(int)floor(centre.x / LOT_SIDE), (int)floor(centre.z / LOT_SIDE), CHUNK_LOT};
    g_autofree char *name = g_strdup_printf("%d %d", key.x, key.z);
    if (!g_hash_table_contains(counts, name)) {
        arrput(survey->lots, ((Lot){key, box}));
        g_hash_table_insert(counts, g_strdup(name),
                            g_memdup2(&(ptrdiff_t){arrlen(survey->lots)}, sizeof(ptrdiff_t)));
    }
    assert(survey->lots);
    Lot *lot = &survey->lots[*(ptrdiff_t *)g_hash_table_lookup(counts, name) - 1];
    lot->bounds = aabb_union(lot->bounds, box);
    return lot;
}

static StreetLayout copy_streets(const StreetLayout *layout)
{
    StreetLayout copy = {0};
    list_each (road, layout->roads) {
        arrput(copy.roads, ((SampledRoad){NULL, road->width, road->lanes, road->bounds}));
        list_each (sample, road->samples)
            arrput(arrlast(copy.roads).samples, *sample);
    }
    list_each (corner, layout->corners)
        arrput(copy.corners, *corner);
    list_each (stripe, layout->stripes)
        arrput(copy.stripes, *stripe);
    return copy;
}

SceneSurvey scene_survey_new(const Scene *scene, const StreetLayout *layout)
{
    SceneSurvey survey = {copy_streets(layout), .action = scene_action_bounds(scene),
                          .tallest = ABOVE_ALL};
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    list_each (solid, scene->buildings) {
        Lot *lot = lot_for(&survey, counts, solid->box);
        arrput(lot->solids, (int)arrlen(survey.solids));
        arrput(survey.solids, *solid);
        survey.tallest = fmax(survey.tallest, solid->height + ABOVE_ALL);
    }
    list_each (sign, scene->signs) {
        Lot *lot = lot_for(&survey, counts, aabb_around(sign->pose.position, 0));
        arrput(lot->signs, (int)arrlen(survey.signs));
        arrput(survey.signs, *sign);
    }
    return survey;
}

void scene_survey_free(SceneSurvey *survey)
{
    list_each (lot, survey->lots) {
        arrfree(lot->solids);
        arrfree(lot->signs);
    }
    arrfree(survey->lots);
    street_layout_free(&survey->layout);
    arrfree(survey->solids);
    arrfree(survey->signs);
}

static Chunk *make_lot(const SceneSurvey *survey, Font *font, const Lot *lot)
{
    Chunk *chunk = chunk_new_empty(lot->bounds, 0);
    list_each (number, lot->solids)
        scene_add_solid(chunk, font, palette_numbered(PALETTE), &survey->solids[*number]);
    list_each (number, lot->signs)
        scene_add_sign(chunk, &survey->signs[*number], *number);
    return chunk_finish(chunk);
}

static void survey_lots(const SceneSurvey *survey, Scenery *scenery, const Frame *frame)
{
    double range = QUALITIES[frame->quality].view_range + 2 * STREAMING_STEP;
    list_each (lot, survey->lots) {
        if (aabb_distance(lot->bounds, frame->viewpoint.pose.position) > range)
            continue;
        if (!scenery_keep_chunk(scenery, lot->key))
            scenery_add_chunk(scenery, lot->key, make_lot(survey, scenery->font, lot));
    }
}

// A new list of the squares that come within a range of the eye, or will before the next survey.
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

static void survey_dressing(const SceneSurvey *survey, Scenery *scenery, const Frame *frame)
{
    Dressing dressing = {&survey->layout, survey->solids, survey->action,
                         palette_numbered(PALETTE)};
    CacheKey *keys = squares_near(frame, DRESSING_SIDE, scenery_meadow_range(frame));
    list_each (key, keys) {
        Aabb area = square(*key, DRESSING_SIDE);
        bool near = aabb_distance(area, frame->viewpoint.pose.position) <
                    QUALITIES[frame->quality].trim_range;
        key->index = near ? CHUNK_FLOWERY : CHUNK_BARE;
        if (!scenery_keep_chunk(scenery, *key))
            scenery_add_chunk(scenery, *key, scene_dressing_new(&dressing, area, near));
    }
    arrfree(keys);
}

static void survey_ground(const SceneSurvey *survey, Scenery *scenery, const Frame *frame)
{
    CacheKey *keys = squares_near(frame, GROUND_SIDE, frustum_range(frame, 0));
    list_each (key, keys) {
        if (!scenery_keep_streets(scenery, *key))
            scenery_add_streets(scenery, *key,
                                scene_ground_mesh(&survey->layout, square(*key, GROUND_SIDE)));
    }
    arrfree(keys);
}

void scene_survey(const SceneSurvey *survey, Scenery *scenery, const Frame *frame)
{
    if (!scenery_begin_streaming(scenery, frame))
        return;
    survey_dressing(survey, scenery, frame);
    survey_lots(survey, scenery, frame);
    survey_ground(survey, scenery, frame);
    scenery_end_streaming(scenery);
}
