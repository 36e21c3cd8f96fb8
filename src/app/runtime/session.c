#include "app/runtime/session.h"

#include "app/cli/output.h"
#include "app/runtime/frame_history.h"
#include "app/runtime/host.h"
#include "core/error.h"
#include "core/list.h"
#include "screens/editing/save_prompt.h"

#define SLEEP_AFTER 2.0 // seconds without input

typedef struct {
    Host host;
    Loop loop;
    Size screenshot_size; // for a script's screenshots
    FrameHistory frame_history;
    bool script_has_pointer; // once it has moved it; the real one's motion would add a jump
} Session;

static bool save_screenshot(Session *session, const char *path, GError **error)
{
    Image image = {0};
    return host_open_display(&session->host, error) &&
           display_capture(&session->host.display, &session->loop, session->screenshot_size, &image,
                           error) &&
           output_picture(path, image, error);
}

static bool point_at(Loop *loop, const ScriptStep *step, GError **error)
{
    const PlacedWidget *widget = ui_find(&loop->shell->ui, step->argument);
    if (!widget)
        return error_set(error, ERROR_FAILURE, "at %g s, there is no widget named '%s'",
                         (double)step->tick * TICK, step->argument);
    vec2s centre = area_centre(widget->pixels);
    loop_handle(loop, (Event){.kind = EVENT_POINTER, .pointer = {centre.x, centre.y}});
    return true;
}

static bool run_step(Session *session, const ScriptStep *step, GError **error)
{
    host_update(&session->host, &session->loop);
    session->script_has_pointer |=
        step->kind == STEP_POINT || (step->kind == STEP_EVENT && step->event.kind == EVENT_POINTER);
    if (step->kind == STEP_STATE)
        return output_json(loop_describe(&session->loop), error);
    if (step->kind == STEP_SCREENSHOT)
        return save_screenshot(session, step->argument, error);
    if (step->kind == STEP_POINT)
        return point_at(&session->loop, step, error);
    if (step->event.kind == EVENT_RESIZE) {
        session->screenshot_size = session->host.shell->size = step->event.size;
        if (session->host.display.window)
            window_resize(session->host.display.window, step->event.size);
    }
    return true;
}

static bool advance(Session *session, double seconds, GError **error)
{
    loop_add_time(&session->loop, seconds);
    for (const ScriptStep *step; (step = loop_run(&session->loop));)
        if (!run_step(session, step, error))
            return false;
    host_update(&session->host, &session->loop);
    return true;
}

static bool run_headless(Session *session, GError **error)
{
    while (session->loop.script && !loop_finished(&session->loop))
        if (!advance(session, LOOP_MAX_CATCH_UP, error))
            return false;
    const char *screenshot = session->host.options->screenshot;
    return !screenshot || save_screenshot(session, screenshot, error);
}

static void poll_events(Session *session, double timeout)
{
    Window *window = session->host.display.window;
    if (timeout > 0)
        display_present(&session->host.display);
    const Event *events = window_poll(window, timeout);
    list_each (event, events)
        if (event->kind != EVENT_POINTER || !session->script_has_pointer)
            loop_handle(&session->loop, *event);
    session->loop.input.caps = window_key_caps(window);
    if (window_size(window).width > 0)
        session->host.shell->size = window_size(window);
    if (window_take_close_request(window)) {
        session->host.shell->paused = false; // so that the save prompt can be answered
        save_prompt_before_quitting(session->host.shell);
    }
}

// A menu changes only when it is used, so it need not keep a processor busy. Any gamepad's input
// ends the wait, but one in use keeps the game awake, since a stick held still sends none.
static bool can_sleep(const Session *session)
{
    const Loop *loop = &session->loop;
    return !shell_top(loop->shell)->kind->tick && !loop->script && !loop->input.pad_active &&
           loop->shell->ui.idle_time > SLEEP_AFTER;
}

// `clock` is the moment, in microseconds, up to which time has been given to the loop.
static bool run_frame(Session *session, int64_t *clock, GError **error)
{
    Display *display = &session->host.display;
    Shell *shell = session->host.shell;
    bool idle = shell->paused || window_size(display->window).width == 0;
    bool stopped = idle && !session->loop.script; // a script's time runs on regardless
    poll_events(session, idle || can_sleep(session) ? LOOP_MAX_CATCH_UP : 0);

    int64_t now = g_get_monotonic_time();
    double seconds = (double)(now - *clock) / G_USEC_PER_SEC;
    *clock = now;
    if (!advance(session, stopped ? 0 : seconds, error))
        return false;

    Size size = window_size(display->window);
    if (size.width == 0)
        return true;
    RenderCost cost = display_draw(display, &session->loop, size);
    display_tune(display, shell, seconds, !idle && !cost.warming);
    // The game waits while shaders compile, so that nobody misses the opening or a corner.
    if (cost.warming) {
        *clock = g_get_monotonic_time();
        return renderer_check(display->renderer, error);
    }
    if (!idle)
        frame_history_add(&session->frame_history,
                          (FrameSample){.ms = seconds * 1000,
                                        .triangles = cost.triangles,
                                        .draw_calls = cost.draw_calls},
                          &shell->frame_stats);
    return true;
}

static bool run_in_window(Session *session, GError **error)
{
    if (!host_open_display(&session->host, error))
        return false;
    int64_t clock = g_get_monotonic_time();
    while (!loop_finished(&session->loop))
        if (!run_frame(session, &clock, error))
            return false;
    return true;
}

bool session_run(const Options *options, LevelOpener *open, void *context, GError **error)
{
    Script script = {0};
    if (options->script && !script_load(&script, options->script, error))
        return false;

    Session session = {.screenshot_size = options->size};
    host_start(&session.host, options);
    bool done = open(session.host.shell, options, context, error);
    if (done) {
        session.loop = loop_new(session.host.shell, options->script ? &script : NULL);
        done = options->headless ? run_headless(&session, error) : run_in_window(&session, error);
    }

    session.host.shell->failed = !done;
    loop_free(&session.loop);
    host_stop(&session.host);
    frame_history_free(&session.frame_history);
    script_free(&script);
    return done;
}
