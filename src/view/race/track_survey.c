#include "view/race/track_survey.h"

#include "core/list.h"
#include "view/frustum.h"
#include "view/props/planting.h"
#include "view/race/gantry.h"
#include "view/race/track_buildings.h"

#define LONGEST_TITLE 32 // characters on the gantry
#define SEATED_PERCENT 50
#define LAMP_MODEL_HEIGHT 7.0 // metres
#define MOWN 7.5              // metres from the road, within which no flowers grow

static void (*const BUILDERS[TRACK_PROP_KIND_COUNT])(BuildingSite *site,
                                                     const TrackProp *fixture) = {
    [TRACK_PROP_CHEVRON] = chevron_build,   [TRACK_PROP_DISTANCE_BOARD] = distance_board_build,
    [TRACK_PROP_HOARDING] = hoarding_build, [TRACK_PROP_GRANDSTAND] = stand_build,
    [TRACK_PROP_PIT_GARAGE] = pit_build,
};

TrackSurvey track_survey_new(Scenery *scenery, TrackRoad road, Trackside *trackside,
                             const char *title, uint64_t seed)
{
    g_autofree char *capitals = g_utf8_strup(*title ? title : "Start", -1);
    g_autofree char *kept =
        g_utf8_substring(capitals, 0, MIN(g_utf8_strlen(capitals, -1), LONGEST_TITLE));
    TrackSurvey survey = {
        road, trackside, g_strconcat(kept, strlen(kept) < strlen(capitals) ? "…" : "", NULL), seed};
    site_prepare_text(scenery->font, survey.title);
    for (int piece = 0; piece < track_road_pieces(road.course); piece++)
        arrput(survey.pieces, track_road_bounds(road.course, piece));
    return survey;
}

void track_survey_free(TrackSurvey *survey)
{
    g_free(survey->title);
    arrfree(survey->pieces);
}

static Prop prop_of_fixture(const TrackProp *fixture, const Palette *palette)
{
    Thing thing = {{aabb_around(fixture->pose.position, 0), fixture->height,
                    TRACK_PROP_SPECS[fixture->kind].solid},
                   .look = fixture->look};
    Prop prop = prop_of_thing(&thing, palette, true);
    if (fixture->kind != TRACK_PROP_TREE)
        prop.pose = fixture->pose;
    if (fixture->kind == TRACK_PROP_LAMP)
        prop.scale = (float)(fixture->height / LAMP_MODEL_HEIGHT);
    prop.in_crowd = fixture->kind == TRACK_PROP_BUNNY;
    return prop;
}

static void fill_seats(Chunk *chunk, const TrackProp *stand, const Palette *palette)
{
    Random random = {stand->look};
    for (int seat = 0; seat < STAND_SEATS; seat++) {
        if (!random_chance(&random, SEATED_PERCENT))
            continue;
        double height = 0;
        TrackProp bunny = {TRACK_PROP_BUNNY, stand_seat(stand, seat, &height),
                           .look = random_next(&random)};
        bunny.pose.heading += random_real(&random, -0.5, 0.5);
        Prop prop = prop_of_fixture(&bunny, palette);
        prop.ground = height;
        prop.scale = (float)random_real(&random, 0.75, 1);
        arrput(chunk->props, prop);
    }
}

static void add_building(Chunk *chunk, Font *font, const TrackProp *fixture)
{
    const TrackPropSpec *spec = &TRACK_PROP_SPECS[fixture->kind];
    Vec2 half = {spec->width / 2, spec->depth / 2};
    BuildingSite site = {
        chunk->layers, {vec2_scale(half, -1), half}, fixture->height, .font = font};
    ChunkMark mark = chunk_mark(chunk);
    BUILDERS[fixture->kind](&site, fixture);
    chunk_place_building(
        chunk, mark, fixture->pose,
        (CullBounds){aabb_around(fixture->pose.position, vec2_length(half) + 0.5), site.height});
}

static bool is_unmown(void *road, Vec2 position)
{
    return course_clearance(((const TrackRoad *)road)->course, position, MOWN) >= MOWN;
}

static Aabb patch_box(int x, int z)
{
    return aabb_around((Vec2){(x + 0.5) * TRACKSIDE_PATCH, (z + 0.5) * TRACKSIDE_PATCH},
                       TRACKSIDE_PATCH / 2);
}

// `key.index` says whether it has flowers.
static Chunk *make_chunk(const TrackSurvey *survey, Font *font, CacheKey key)
{
    Chunk *chunk = chunk_new_empty(patch_box(key.x, key.z), (unsigned)(key.x + 3 * key.z));
    const Palette *palette = palette_numbered(survey->seed);
    const TrackProp *posts = trackside_gantry(survey->trackside);
    TrackProps fixtures = trackside_patch(survey->trackside, key.x, key.z);
    for (size_t i = 0; i < fixtures.count; i++) {
        const TrackProp *fixture = &fixtures.items[i];
        if (BUILDERS[fixture->kind])
            add_building(chunk, font, fixture);
        else if (fixture->kind != TRACK_PROP_GANTRY_POST)
            arrput(chunk->props, prop_of_fixture(fixture, palette));
        else if (vec2_distance(fixture->pose.position, posts[0].pose.position) == 0)
            gantry_build(chunk, font, posts, survey->title);
        if (fixture->kind == TRACK_PROP_GRANDSTAND)
            fill_seats(chunk, fixture, palette);
    }
    if (key.index) {
        TrackRoad road = survey->road;
        planting_scatter((GrassQuery){is_unmown, &road}, patch_box(key.x, key.z), palette,
                         random_at(survey->seed, 0, key.x, key.z), &chunk->plants);
    }
    return chunk_finish(chunk);
}

static void survey_chunks(const TrackSurvey *survey, Scenery *scenery, const Frame *frame)
{
    Vec2 eye = frame->viewpoint.pose.position;
    double range = scenery_meadow_range(frame);
    Aabb area = aabb_grow(aabb_around(eye, range), 2 * STREAMING_STEP);
    for (int x = (int)floor(area.min.x / TRACKSIDE_PATCH); x * TRACKSIDE_PATCH < area.max.x; x++) {
        for (int z = (int)floor(area.min.z / TRACKSIDE_PATCH); z * TRACKSIDE_PATCH < area.max.z;
             z++) {
            double distance = aabb_distance(patch_box(x, z), eye) - 2 * STREAMING_STEP;
            if (distance >= range)
                continue;
            CacheKey key = {x, z, distance < QUALITIES[frame->quality].trim_range};
            if (!scenery_keep_chunk(scenery, key))
                scenery_add_chunk(scenery, key, make_chunk(survey, scenery->font, key));
        }
    }
}

static void survey_road(const TrackSurvey *survey, Scenery *scenery, const Frame *frame)
{
    double range = frustum_range(frame, 0) + 2 * STREAMING_STEP;
    for (int piece = 0; piece < arrlen(survey->pieces); piece++) {
        if (aabb_distance(survey->pieces[piece], frame->viewpoint.pose.position) > range)
            continue;
        CacheKey key = {.index = piece};
        if (!scenery_keep_streets(scenery, key))
            scenery_add_streets(scenery, key, track_road_mesh(&survey->road, piece));
    }
}

void track_survey(const TrackSurvey *survey, Scenery *scenery, const Frame *frame)
{
    if (!scenery_begin_streaming(scenery, frame))
        return;
    survey_chunks(survey, scenery, frame);
    survey_road(survey, scenery, frame);
    scenery_end_streaming(scenery);
}
