// `warren [SEED]`: the city screen, in a window or headless.
#include <inttypes.h>

#include "app/commands.h"
#include "app/display.h"
#include "app/meter.h"
#include "app/output.h"
#include "core/list.h"
#include "screens/city_screen.h"

typedef struct {
    const Options *options;
    Shell shell;
    Loop loop;
    Display display; // headless, it opens for the first picture
    Size picture;    // the size of screenshots
    Meter meter;
} Drive;

static bool open_display(Drive *drive, GError **error)
{
    if (drive->display.renderer)
        return true;
    g_autofree char *title = g_strdup_printf("Warren - seed %" PRIu64, drive->options->seed);
    if (!display_open(&drive->display, drive->options, title, error))
        return false;
    drive->shell.figures.renderer = renderer_name(drive->display.renderer);
    return true;
}

static bool save_picture(Drive *drive, const char *path, GError **error)
{
    return open_display(drive, error) &&
           display_save(&drive->display, &drive->loop, drive->picture, path, error);
}

static bool perform(Drive *drive, const Step *step, GError **error)
{
    if (step->kind == STEP_STATE)
        return output_json(loop_describe(&drive->loop), error);
    if (step->kind == STEP_SCREENSHOT)
        return save_picture(drive, step->path, error);
    if (step->event.kind == EVENT_RESIZE) {
        drive->picture = step->event.size;
        if (drive->display.window)
            window_resize(drive->display.window, step->event.size);
    }
    return true;
}

static bool advance(Drive *drive, double seconds, GError **error)
{
    loop_add_time(&drive->loop, seconds);
    for (const Step *step; (step = loop_run(&drive->loop));)
        if (!perform(drive, step, error))
            return false;
    return true;
}

static bool run_headless(Drive *drive, GError **error)
{
    while (drive->loop.script && !loop_finished(&drive->loop))
        if (!advance(drive, LOOP_MAX_CATCH_UP, error))
            return false;
    return !drive->options->screenshot || save_picture(drive, drive->options->screenshot, error);
}

static void take_events(Drive *drive, double patience)
{
    Window *window = drive->display.window;
    window_capture_cursor(window, drive->shell.cursor_captured);
    const Event *events = window_poll(window, patience);
    list_each (event, events) {
        loop_handle(&drive->loop, *event);
        // The player may have changed layout while away.
        if (event->kind == EVENT_FOCUS && event->focused)
            drive->loop.input.caps = keyboard_caps();
    }
}

// `clock` is the moment, in microseconds, up to which time has been given to the loop.
static bool run_frame(Drive *drive, int64_t *clock, GError **error)
{
    Window *window = drive->display.window;
    bool idle = drive->shell.paused || window_size(window).width == 0;
    bool stopped = idle && !drive->loop.script; // a script's time runs on regardless
    take_events(drive, idle ? LOOP_MAX_CATCH_UP : 0);

    int64_t now = g_get_monotonic_time();
    double seconds = (double)(now - *clock) / G_USEC_PER_SEC;
    *clock = now;
    if (!advance(drive, stopped ? 0 : seconds, error))
        return false;

    Size size = window_size(window);
    if (size.width == 0)
        return true;
    RenderCost cost = display_draw(&drive->display, &drive->loop, size);
    // The game waits while shaders compile, so that nobody misses the opening or a corner.
    if (cost.warming) {
        *clock = g_get_monotonic_time();
        return renderer_check(drive->display.renderer, error);
    }
    if (!idle)
        meter_add(&drive->meter, (FrameSample){seconds * 1000, cost.triangles, cost.draw_calls},
                  &drive->shell.figures);
    return true;
}

static bool run_in_window(Drive *drive, GError **error)
{
    if (!open_display(drive, error))
        return false;
    drive->loop.input.caps = keyboard_caps();
    int64_t clock = g_get_monotonic_time();
    while (!loop_finished(&drive->loop) && !window_wants_to_close(drive->display.window))
        if (!run_frame(drive, &clock, error))
            return false;
    return true;
}

static Screen *first_screen(const Options *options, Shell *shell)
{
    CityScreenDef def = {
        .seed = options->seed,
        .has_start = options->has_start,
        .has_heading = options->has_heading,
        .start = options->start,
        .has_time = options->has_time,
        .hour = options->hour,
        .autopilot = options->autopilot,
        .skip_fly_in = options->screenshot && !options->script,
    };
    return city_screen_new(&def, shell);
}

bool drive_run(const Options *options, GError **error)
{
    Script script = {0};
    if (options->script && !script_load(&script, options->script, error))
        return false;
    output_seed(options->seed);

    Drive drive = {.options = options, .shell.figures.renderer = "", .picture = options->size};
    Screen *screen = first_screen(options, &drive.shell);
    drive.loop = loop_new(screen, &drive.shell, options->script ? &script : NULL);
    bool done = options->headless ? run_headless(&drive, error) : run_in_window(&drive, error);

    screen->destroy(screen);
    display_close(&drive.display);
    meter_free(&drive.meter);
    script_free(&script);
    return done;
}
