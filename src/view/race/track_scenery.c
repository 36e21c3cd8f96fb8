#include "view/race/track_scenery.h"

#include "core/list.h"
#include "view/city/world_scenery.h"
#include "view/props/planting.h"
#include "view/race/gantry.h"
#include "view/race/track_prop_meshes.h"
#include "view/visibility.h"
#include "world/landscape/landscape.h"

#define MAX_TITLE_LENGTH 32 // characters on the gantry
#define SEATED_PERCENT 50
#define LAMP_MODEL_HEIGHT 7.0 // metres
#define MOWN_WIDTH 7.5        // metres from the road, within which no flowers grow

static void (*const BUILDERS[TRACK_PROP_KIND_COUNT])(BuildingSite *site,
                                                     const TrackProp *track_prop) = {
    [TRACK_PROP_CHEVRON] = chevron_build,       [TRACK_PROP_DISTANCE_BOARD] = distance_board_build,
    [TRACK_PROP_HOARDING] = hoarding_build,     [TRACK_PROP_GRANDSTAND] = grandstand_build,
    [TRACK_PROP_PIT_GARAGE] = pit_garage_build,
};

TrackScenery track_scenery_new(TrackRoad road, Trackside *trackside, const char *title,
                               uint64_t seed)
{
    g_autofree char *capitals = g_utf8_strup(*title ? title : "Start", -1);
    g_autofree char *kept =
        g_utf8_substring(capitals, 0, MIN(g_utf8_strlen(capitals, -1), MAX_TITLE_LENGTH));
    TrackScenery track = {.road = road,
                          .trackside = trackside,
                          .title =
                              g_strconcat(kept, strlen(kept) < strlen(capitals) ? "…" : "", NULL),
                          .seed = seed,
                          .landscape = trackside_landscape(trackside),
                          .palette = *palette_numbered(BIOME_TEMPERATE, seed % PLAIN_PALETTES)};
    if (track.landscape) {
        track.road.on_terrain = true;
        track.palette =
            palette_of_town(world_source(track.landscape),
                            world_town_at(track.landscape, road.course->points->position));
    }
    for (int piece = 0; piece < track_road_pieces(road.course); piece++)
        arrput(track.pieces, track_road_bounds(road.course, piece));
    return track;
}

void track_scenery_free(TrackScenery *track)
{
    g_free(track->title);
    arrfree(track->pieces);
}

static Prop to_model_prop(const TrackProp *track_prop, const Palette *palette)
{
    WorldObject object = {{aabb_around(track_prop->pose.position, 0), track_prop->height,
                           TRACK_PROP_SPECS[track_prop->kind].solid},
                          .appearance = track_prop->appearance};
    Prop prop = prop_of_object(&object, palette, true);
    if (track_prop->kind != TRACK_PROP_TREE)
        prop.pose = track_prop->pose;
    if (track_prop->kind == TRACK_PROP_LAMP)
        prop.scale = (float)(track_prop->height / LAMP_MODEL_HEIGHT);
    prop.in_crowd = track_prop->kind == TRACK_PROP_BUNNY;
    return prop;
}

// Whatever grows in the land, on the same trunk.
static Prop to_tree(const TrackScenery *track, const TrackProp *tree)
{
    WorldObject object =
        landscape_roadside_tree(track->landscape, tree->pose.position, tree->appearance);
    return prop_of_object(&object, &track->palette, true);
}

static void fill_seats(Chunk *chunk, const TrackProp *stand, const Palette *palette)
{
    Random random = {stand->appearance};
    for (int seat = 0; seat < GRANDSTAND_SEATS; seat++) {
        if (!random_chance(&random, SEATED_PERCENT))
            continue;
        double height = 0;
        TrackProp bunny = {.kind = TRACK_PROP_BUNNY,
                           .pose = grandstand_seat(stand, seat, &height),
                           .appearance = random_next(&random)};
        bunny.pose.heading += random_real(&random, -0.5, 0.5);
        Prop prop = to_model_prop(&bunny, palette);
        prop.ground = height;
        prop.scale = (float)random_real(&random, 0.75, 1);
        arrput(chunk->props, prop);
    }
}

static void add_building(Chunk *chunk, Font *font, const TrackProp *track_prop)
{
    const TrackPropSpec *spec = &TRACK_PROP_SPECS[track_prop->kind];
    Vec2 half = {spec->width / 2, spec->depth / 2};
    BuildingSite site = {.layers = chunk->layers,
                         .plot = {vec2_scale(half, -1), half},
                         .height = track_prop->height,
                         .font = font};
    ChunkMark mark = chunk_mark(chunk);
    BUILDERS[track_prop->kind](&site, track_prop);
    chunk_place_building(chunk, mark, track_prop->pose, 0);
    arrlast(chunk->buildings).breaks = solid_breaks(&(Solid){.kind = spec->solid});
}

static bool is_unmown(void *road, Vec2 position)
{
    return course_clearance(((const TrackRoad *)road)->course, position, MOWN_WIDTH) >= MOWN_WIDTH;
}

static Aabb patch_box(int x, int z)
{
    return aabb_around((Vec2){(x + 0.5) * TRACKSIDE_PATCH, (z + 0.5) * TRACKSIDE_PATCH},
                       TRACKSIDE_PATCH / 2);
}

// `key.index` is one more than GUEST_KEYS if it has flowers.
static Chunk *make_chunk(const TrackScenery *track, Font *font, CacheKey key)
{
    Chunk *chunk = chunk_new_empty(patch_box(key.x, key.z), (unsigned)(key.x + 3 * key.z));
    const Palette *palette = &track->palette;
    const TrackProp *posts = trackside_gantry_posts(track->trackside);
    TrackProps track_props = trackside_patch(track->trackside, key.x, key.z);
    for (size_t i = 0; i < track_props.count; i++) {
        const TrackProp *track_prop = &track_props.items[i];
        if (BUILDERS[track_prop->kind])
            add_building(chunk, font, track_prop);
        else if (track_prop->kind == TRACK_PROP_TREE && track->landscape)
            arrput(chunk->props, to_tree(track, track_prop));
        else if (track_prop->kind != TRACK_PROP_GANTRY_POST)
            arrput(chunk->props, to_model_prop(track_prop, palette));
        else if (vec2_distance(track_prop->pose.position, posts[0].pose.position) == 0)
            gantry_build(chunk, font, posts, track->title);
        if (track_prop->kind == TRACK_PROP_GRANDSTAND)
            fill_seats(chunk, track_prop, palette);
    }
    chunk->is_empty = track->landscape && track_props.count == 0;
    if (key.index > GUEST_KEYS) {
        TrackRoad road = track->road;
        planting_scatter((GrassQuery){is_unmown, &road}, patch_box(key.x, key.z), palette,
                         random_at(track->seed, 0, key.x, key.z), &chunk->plants);
    }
    return chunk_finish(chunk);
}

static void stream_chunks(const TrackScenery *track, Scenery *scenery, const Frame *frame)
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
            bool has_flowers = !track->landscape && distance < QUALITIES[frame->quality].trim_range;
            CacheKey key = {x, z, GUEST_KEYS + has_flowers};
            if (!scenery_keep_chunk(scenery, key))
                scenery_add_chunk(scenery, key, make_chunk(track, scenery->font, key));
        }
    }
}

static void stream_road(const TrackScenery *track, Scenery *scenery, const Frame *frame)
{
    double range = frustum_range(frame, 0) + 2 * STREAMING_STEP;
    for (int piece = 0; piece < arrlen(track->pieces); piece++) {
        if (aabb_distance(track->pieces[piece], frame->viewpoint.pose.position) > range)
            continue;
        CacheKey key = {.index = GUEST_KEYS + piece};
        if (!scenery_keep_streets(scenery, key))
            scenery_add_streets(scenery, key, track_road_mesh(&track->road, piece));
    }
}

static void stream_track(const void *track, Scenery *scenery, const Frame *frame)
{
    stream_chunks(track, scenery, frame);
    stream_road(track, scenery, frame);
}

static bool is_mown(const void *track, Vec2 position)
{
    TrackRoad road = ((const TrackScenery *)track)->road;
    return !is_unmown(&road, position);
}

void track_scenery_stream(const TrackScenery *track, Scenery *scenery, const Frame *frame)
{
    if (track->landscape) {
        world_scenery_stream_with(scenery, track->landscape, frame,
                                  &(SceneryGuest){stream_track, is_mown, track});
    } else if (scenery_begin_streaming(scenery, frame)) {
        stream_track(track, scenery, frame);
        scenery_end_streaming(scenery);
    }
}
