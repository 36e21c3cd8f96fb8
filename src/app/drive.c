#include "app/drive.h"

#include "app/host.h"
#include "app/meter.h"
#include "app/output.h"
#include "core/error.h"
#include "core/list.h"
#include "screens/editing/leave.h"

#define REST_AFTER 2.0 // seconds

typedef struct {
    Host host;
    Loop loop;
    Size picture; // the size of a script's screenshots
    Meter meter;
} Drive;

static bool save_picture(Drive *drive, const char *path, GError **error)
{
    Image image = {0};
    return host_open_display(&drive->host, error) &&
           display_capture(&drive->host.display, &drive->loop, drive->picture, &image, error) &&
           output_picture(path, image, error);
}

static bool point_at(Loop *loop, const Step *step, GError **error)
{
    const PlacedWidget *widget = ui_find(&loop->shell->ui, step->path);
    if (!widget)
        return error_set(error, ERROR_FAILURE, "at %g s, there is no widget named '%s'",
                         (double)step->tick * TICK, step->path);
    vec2s centre = area_centre(widget->pixels);
    loop_handle(loop, (Event){EVENT_POINTER, .pointer = {centre.x, centre.y}});
    return true;
}

static bool perform(Drive *drive, const Step *step, GError **error)
{
    host_serve(&drive->host, &drive->loop);
    if (step->kind == STEP_STATE)
        return output_json(loop_describe(&drive->loop), error);
    if (step->kind == STEP_SCREENSHOT)
        return save_picture(drive, step->path, error);
    if (step->kind == STEP_POINT)
        return point_at(&drive->loop, step, error);
    if (step->event.kind == EVENT_RESIZE) {
        drive->picture = drive->host.shell->size = step->event.size;
        if (drive->host.display.window)
            window_resize(drive->host.display.window, step->event.size);
    }
    return true;
}

static bool advance(Drive *drive, double seconds, GError **error)
{
    loop_add_time(&drive->loop, seconds);
    for (const Step *step; (step = loop_run(&drive->loop));)
        if (!perform(drive, step, error))
            return false;
    host_serve(&drive->host, &drive->loop);
    return true;
}

static bool run_headless(Drive *drive, GError **error)
{
    while (drive->loop.script && !loop_finished(&drive->loop))
        if (!advance(drive, LOOP_MAX_CATCH_UP, error))
            return false;
    const char *screenshot = drive->host.options->screenshot;
    return !screenshot || save_picture(drive, screenshot, error);
}

static void take_events(Drive *drive, double patience)
{
    Window *window = drive->host.display.window;
    if (patience > 0)
        display_catch_up(&drive->host.display);
    const Event *events = window_poll(window, patience);
    list_each (event, events)
        loop_handle(&drive->loop, *event);
    drive->loop.input.caps = keyboard_caps(); // the layout can change with no event
    if (window_size(window).width > 0)
        drive->host.shell->size = window_size(window);
    if (window_take_close_request(window)) {
        drive->host.shell->paused = false; // so that a question can be answered
        leave_to_quit(drive->host.shell);
    }
}

// A menu changes only when it is used, so it need not keep a processor busy. Pads wake nobody.
static bool is_restful(const Drive *drive)
{
    const Loop *loop = &drive->loop;
    return !shell_top(loop->shell)->kind->tick && !loop->script && !loop->input.pad_adopted &&
           loop->shell->ui.idle_time > REST_AFTER;
}

// `clock` is the moment, in microseconds, up to which time has been given to the loop.
static bool run_frame(Drive *drive, int64_t *clock, GError **error)
{
    Display *display = &drive->host.display;
    Shell *shell = drive->host.shell;
    bool idle = shell->paused || window_size(display->window).width == 0;
    bool stopped = idle && !drive->loop.script; // a script's time runs on regardless
    take_events(drive, idle || is_restful(drive) ? LOOP_MAX_CATCH_UP : 0);

    int64_t now = g_get_monotonic_time();
    double seconds = (double)(now - *clock) / G_USEC_PER_SEC;
    *clock = now;
    if (!advance(drive, stopped ? 0 : seconds, error))
        return false;

    Size size = window_size(display->window);
    if (size.width == 0)
        return true;
    RenderCost cost = display_draw(display, &drive->loop, size);
    // The game waits while shaders compile, so that nobody misses the opening or a corner.
    if (cost.warming) {
        *clock = g_get_monotonic_time();
        return renderer_check(display->renderer, error);
    }
    if (!idle)
        meter_add(&drive->meter, (FrameSample){seconds * 1000, cost.triangles, cost.draw_calls},
                  &shell->figures);
    return true;
}

static bool run_in_window(Drive *drive, GError **error)
{
    if (!host_open_display(&drive->host, error))
        return false;
    int64_t clock = g_get_monotonic_time();
    while (!loop_finished(&drive->loop))
        if (!run_frame(drive, &clock, error))
            return false;
    return true;
}

bool drive_run(const Options *options, Opener *open, void *subject, GError **error)
{
    Script script = {0};
    if (options->script && !script_load(&script, options->script, error))
        return false;

    Drive drive = {.picture = options->size};
    host_start(&drive.host, options);
    open(drive.host.shell, options, subject);
    drive.loop = loop_new(drive.host.shell, options->script ? &script : NULL);
    bool done = options->headless ? run_headless(&drive, error) : run_in_window(&drive, error);

    drive.host.shell->failed = !done;
    loop_free(&drive.loop);
    host_stop(&drive.host);
    meter_free(&drive.meter);
    script_free(&script);
    return done;
}
