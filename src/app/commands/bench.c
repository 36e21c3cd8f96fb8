// `warren bench`: a fixed tour. Game time advances by frames, so every machine draws the same ones.
#include "app/cli/output.h"
#include "app/commands/commands.h"
#include "app/runtime/display.h"
#include "app/runtime/frame_history.h"
#include "core/error.h"
#include "core/list.h"
#include "screens/city/city_screen.h"
#include "screens/screen_table.h"
#include "view/daylight.h"

#define SEED 1841
#define FRAME_SECONDS (1.0 / 60)

typedef struct {
    const char *name;
    double hour;
    bool fly_in, country;
} Leg;

static const Leg LEGS[] = {
    {.name = "fly-in", .hour = DAYLIGHT_DEFAULT_HOUR, .fly_in = true},
    {.name = "downtown", .hour = DAYLIGHT_DEFAULT_HOUR},
    {.name = "country road", .hour = DAYLIGHT_DEFAULT_HOUR, .country = true},
    {.name = "night", .hour = 23},
};

typedef struct {
    const Options *options;
    WorldDef world;   // borrows the options' path
    Profile *profile; // the defaults, so that every machine draws the same
    Display display;
    Quality quality;
    Size size;
    size_t frames;        // in each leg
    FrameSample *samples; // a list, one leg after another
} Bench;

static Screen *screen_for(const Leg *leg, World *world, Shell *shell)
{
    CityScreenDef def = {
        .world = world,
        .has_start = leg->country,
        .has_heading = leg->country,
        .start = world_source(world)->country_start,
        .autopilot = true,
        .skip_fly_in = !leg->fly_in,
    };
    shell->has_time = true;
    shell->hour = leg->hour;
    return city_screen_new(&def, shell);
}

static FrameSample time_frame(Bench *bench, Loop *loop)
{
    int64_t start = g_get_monotonic_time();
    loop_add_time(loop, FRAME_SECONDS);
    loop_run(loop);
    RenderCost cost = display_draw(&bench->display, loop, bench->size);
    renderer_finish(bench->display.renderer);
    double ms = (double)(g_get_monotonic_time() - start) / 1000;
    return (FrameSample){.ms = ms, .triangles = cost.triangles, .draw_calls = cost.draw_calls};
}

// Follows the window's size, and ignores keys and focus. False once the window is closed.
static bool poll_window(Bench *bench)
{
    Window *window = bench->display.window;
    if (!window)
        return true;
    window_poll(window, 0);
    if (window_size(window).width > 0)
        bench->size = window_size(window);
    return !window_take_close_request(window);
}

static bool time_leg(Bench *bench, Shell *shell, GError **error)
{
    if (!bench->display.renderer && !display_open(&bench->display, bench->options, shell, error))
        return false;
    bench->quality = display_quality(&bench->display, shell);
    Loop loop = loop_new(shell, NULL);
    // Not counted: these load the place and compile shaders.
    while (display_draw(&bench->display, &loop, bench->size).warming)
        continue;
    renderer_finish(bench->display.renderer);
    size_t frame = 0;
    for (; frame < bench->frames && poll_window(bench); frame++) {
        FrameSample sample = time_frame(bench, &loop);
        arrput(bench->samples, sample);
    }
    loop_free(&loop);
    if (frame < bench->frames)
        return error_set(error, ERROR_FAILURE, "the window was closed before the tour ended");
    return renderer_check(bench->display.renderer, error);
}

static bool run_leg(Bench *bench, const Leg *leg, GError **error)
{
    World *world = world_load(&bench->world, error);
    if (!world)
        return false;
    if (leg == LEGS)
        output_world(&bench->world);
    Shell *shell = shell_new(SCREEN_TABLE, bench->profile, bench->size, (Clipboard){0});
    shell->weather = bench->options->weather;
    shell_push(shell, screen_for(leg, world, shell));
    bool done = time_leg(bench, shell, error);
    shell_free(shell);
    return done;
}

static FrameStats stats_of_legs(const Bench *bench, size_t first, size_t count)
{
    return frame_stats_of(bench->samples + first * bench->frames, count * bench->frames,
                          renderer_name(bench->display.renderer));
}

static json_t *row_json(const char *name, FrameStats stats)
{
    return json_pack("{s:s, s:f, s:f, s:i, s:i}", "name", name, "median_ms", stats.median_ms,
                     "p99_ms", stats.p99_ms, "triangles", stats.triangles, "draw_calls",
                     stats.draw_calls);
}

static bool report_json(const Bench *bench, GError **error)
{
    FrameStats overall = stats_of_legs(bench, 0, G_N_ELEMENTS(LEGS));
    json_t *rows = json_array();
    for (size_t i = 0; i < G_N_ELEMENTS(LEGS); i++)
        json_array_append_new(rows, row_json(LEGS[i].name, stats_of_legs(bench, i, 1)));
    json_t *report = json_pack("{s:s, s:s, s:i, s:i, s:i, s:o, s:o}", "renderer", overall.renderer,
                               "quality", quality_name(bench->quality), "width", bench->size.width,
                               "height", bench->size.height, "frames", (int)bench->frames, "legs",
                               rows, "overall", row_json("overall", overall));
    return output_json(report, error);
}

static void append_row(GString *table, const char *name, FrameStats stats)
{
    g_string_append_printf(table, "%-12s %10.2f %10.2f %10d %11d\n", name, stats.median_ms,
                           stats.p99_ms, stats.triangles, stats.draw_calls);
}

static bool report_table(const Bench *bench, GError **error)
{
    FrameStats overall = stats_of_legs(bench, 0, G_N_ELEMENTS(LEGS));
    g_autoptr(GString) table = g_string_new(NULL);
    g_string_append_printf(table, "renderer: %s\n%dx%d, %s quality, %zu frames a leg\n\n",
                           overall.renderer, bench->size.width, bench->size.height,
                           quality_name(bench->quality), bench->frames);
    g_string_append(table, "leg           median ms    99th ms  triangles  draw calls\n");
    for (size_t i = 0; i < G_N_ELEMENTS(LEGS); i++)
        append_row(table, LEGS[i].name, stats_of_legs(bench, i, 1));
    append_row(table, "overall", overall);
    return output_text(table->str, error);
}

static bool run_tour(Bench *bench, const Options *options, GError **error)
{
    options_override(options, bench->profile);
    profile_override(bench->profile, SETTING_VSYNC, false);
    for (size_t i = 0; i < G_N_ELEMENTS(LEGS); i++)
        if (!run_leg(bench, &LEGS[i], error))
            return false;
    return options->json ? report_json(bench, error) : report_table(bench, error);
}

bool bench_run(const Options *options, GError **error)
{
    Bench bench = {.options = options,
                   .world = options->world,
                   .profile = profile_in_memory(),
                   .size = options->size,
                   .frames = (size_t)options->frames};
    if (!options->has_seed)
        bench.world.seed.number = SEED;
    bool done = run_tour(&bench, options, error);
    display_close(&bench.display);
    profile_free(bench.profile);
    arrfree(bench.samples);
    return done;
}
