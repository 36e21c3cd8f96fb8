#include "screens/menus/seed_preview.h"

#include <stdatomic.h>

#include "core/list.h"
#include "screens/map/map_labels.h"
#include "screens/map/map_markers.h"
#include "screens/map/map_painter.h"
#include "ui/canvas/paint.h"
#include "world/world_def.h"

#define RADIUS 1400.0    // metres
#define RIM_WIDTH 2.0    // points
#define ICON_RADIUS 9.0  // points
#define RIM_ARCS 4       // one would show its corners
#define TILE_MARGIN 50.0 // metres
#define STALE_DIMMING 0.5

static const MapStyle STYLE = {.land_gamma = 1.5, .relief_step = 32, .min_country_width = 1.5};

// The work for one seed. The thread shares it, so that closing the menu need not wait for it.
typedef struct {
    Seed seed;
    bool wants_map;

    // The thread's, until it has finished.
    World *world;
    MapCache *cache;
    Vec2 centre;
    atomic_bool finished;
} PreviewJob;

typedef struct {
    Seed seed;
    char name[TOWN_NAME_SIZE];
} HomeTown;

struct SeedPreview {
    PreviewJob *shown, *running; // either may be NULL
    GThread *thread;             // of the one that is running
    HomeTown *towns;             // a list
    bool needs_map;              // which goes before any name
};

static void job_clear(void *data)
{
    PreviewJob *job = data;
    g_clear_pointer(&job->cache, map_cache_free);
    world_free(job->world);
}

static void job_release(PreviewJob *job)
{
    g_atomic_rc_box_release_full(job, job_clear);
}

// As near the home town's middle as it can be without needing a second slow tile.
static Vec2 map_centre(World *world)
{
    const WorldSource *source = world_source(world);
    Vec2 middle = aabb_centre(world_home_town(world)->bounds);
    double leeway = fmax(source->tile_size / 2 - RADIUS - TILE_MARGIN, 0);
    return source->fills_slowly ? aabb_nearest(aabb_around((Vec2){0}, leeway), middle) : middle;
}

static void *run_job(void *data)
{
    PreviewJob *job = data;
    job->world = world_generate(job->seed.land, job->seed.number);
    if (job->wants_map) {
        job->centre = map_centre(job->world);
        job->cache = map_cache_new(job->world);
        map_cache_fill(job->cache, aabb_around(job->centre, RADIUS), STYLE.relief_step);
    }
    job->finished = true;
    job_release(job);
    return NULL;
}

static void start_job(SeedPreview *preview, Seed seed, bool wants_map)
{
    PreviewJob *job = preview->running = g_atomic_rc_box_new0(PreviewJob);
    job->seed = seed;
    job->wants_map = wants_map;
    preview->thread = g_thread_new("preview", run_job, g_atomic_rc_box_acquire(job));
}

static const HomeTown *find_town(const SeedPreview *preview, Seed seed)
{
    list_each (town, preview->towns)
        if (seed_equal(town->seed, seed))
            return town;
    return NULL;
}

static void finish_job(SeedPreview *preview)
{
    g_clear_pointer(&preview->thread, g_thread_join);
    PreviewJob *job = g_steal_pointer(&preview->running);
    HomeTown town = {.seed = job->seed};
    g_strlcpy(town.name, world_home_town(job->world)->name, sizeof town.name);
    if (!find_town(preview, job->seed))
        arrput(preview->towns, town);
    if (job->wants_map) {
        g_clear_pointer(&preview->shown, job_release);
        preview->shown = job;
    } else {
        job_release(job);
    }
}

static bool shows(const SeedPreview *preview, Seed seed)
{
    return preview->shown && seed_equal(preview->shown->seed, seed);
}

static void collect(SeedPreview *preview, bool waits)
{
    if (preview->running && (waits || preview->running->finished))
        finish_job(preview);
}

// One job runs at a time, so seeds that are typed meanwhile are skipped.
static void update_map(SeedPreview *preview, Seed seed, bool waits)
{
    collect(preview, waits);
    if (!preview->running && !shows(preview, seed)) {
        start_job(preview, seed, true);
        collect(preview, waits);
    }
    preview->needs_map = !shows(preview, seed);
}

void seed_preview_paint(SeedPreview *preview, const Painter *painter, ScreenRect area, Seed seed,
                        bool waits)
{
    update_map(preview, seed, waits);
    vec2s middle = area_centre(area);
    double radius = (area.width - RIM_WIDTH) / 2;
    const PreviewJob *job = preview->shown;
    Canvas canvas =
        canvas_round(painter, middle, radius, (Pose){.position = job ? job->centre : (Vec2){0}},
                     radius / RADIUS);
    if (job) {
        map_paint_ground(&canvas, job->cache, &STYLE);
        map_paint_icons(&canvas, job->cache, ICON_RADIUS);
        Vec2 start = world_source(job->world)->start.position;
        if (vec2_distance(start, job->centre) < RADIUS)
            map_paint_start(painter, canvas_point(&canvas, start));
    }
    if (!shows(preview, seed))
        canvas_clear(&canvas, colour_faded(UI_DARK_INK, STALE_DIMMING));
    // Wide enough to cover the corners of the canvas's clip polygon.
    for (int i = 0; i < RIM_ARCS; i++)
        paint_arc(painter, middle, 0.99 * radius, TAU * i / RIM_ARCS, TAU * (i + 1.05) / RIM_ARCS,
                  RIM_WIDTH + 0.02 * radius, UI_INK);
}

const char *seed_preview_town(SeedPreview *preview, Seed seed, bool waits)
{
    collect(preview, waits);
    if (!preview->running && !preview->needs_map && !find_town(preview, seed)) {
        start_job(preview, seed, false);
        collect(preview, waits);
    }
    const HomeTown *town = find_town(preview, seed);
    return town ? town->name : "";
}

SeedPreview *seed_preview_new(void)
{
    return g_new0(SeedPreview, 1);
}

void seed_preview_free(SeedPreview *preview)
{
    g_clear_pointer(&preview->thread, g_thread_unref);
    g_clear_pointer(&preview->running, job_release);
    g_clear_pointer(&preview->shown, job_release);
    arrfree(preview->towns);
    g_free(preview);
}
