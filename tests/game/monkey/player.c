// The monkey's stand-in for the host and the window.
#include "monkey.h"

#include "core/list.h"
#include "screens/city/city_screen.h"
#include "screens/screen_table.h"
#include "screens/shell/stack.h"

#define VIDEO_STEP 0.02 // of a video, each tick

static const char *read_clipboard(void *monkey)
{
    return ((Monkey *)monkey)->clipboard;
}

static void write_clipboard(void *context, const char *text)
{
    Monkey *monkey = context;
    g_free(monkey->clipboard);
    monkey->clipboard = g_strdup(text);
}

void monkey_start(Monkey *monkey, uint64_t seed)
{
    *monkey = (Monkey){.random = random_at(seed, 0, 0, 0), .clipboard = g_strdup("two\nlines\t42")};
    g_random_set_seed((guint32)seed); // which names the copies for recovery
    monkey->shell =
        shell_new(SCREEN_TABLE, profile_load(), (Size){1280, 720},
                  (Clipboard){.read = read_clipboard, .write = write_clipboard, .context = monkey});
    shell_push(monkey->shell,
               city_screen_new(&(CityScreenDef){.world = world_new(seed)}, monkey->shell));
    monkey->loop = loop_new(monkey->shell, NULL);
    monkey->shell->is_scripted = true; // so that a seed always plays the same
    g_autoptr(GError) error = NULL;
    if (!display_open(&monkey->display, &(Options){.headless = true}, monkey->shell, &error))
        g_error("%s", error->message);
}

void monkey_stop(Monkey *monkey)
{
    Profile *profile = monkey->shell->profile;
    loop_free(&monkey->loop);
    shell_free(monkey->shell);
    profile_free(profile);
    display_close(&monkey->display);
    g_free(monkey->clipboard);
}

void monkey_send(Monkey *monkey, Event event)
{
    bool is_key = event.kind == EVENT_KEY_DOWN || event.kind == EVENT_KEY_UP;
    if (is_key && event.key == KEY_NONE)
        return;
    monkey->events++;
    loop_handle(&monkey->loop, event);
    if (event.kind == EVENT_RESIZE)
        monkey->shell->size = event.size;
}

// As the host does, but with no clock, no sound card and no ffmpeg.
static void serve_requests(Monkey *monkey)
{
    Shell *shell = monkey->shell;
    VideoJob *job = shell->video_job;
    if (shell->wants_screenshot) {
        shell->taking_screenshot = true;
        monkey_check_frame(monkey);
    }
    if (job && !job->finished) {
        if (random_chance(&monkey->random, 10))
            monkey_check_video_frame(monkey, job);
        job->progress = fmin(job->progress + VIDEO_STEP, 1);
        job->finished = job->cancelled || job->progress == 1;
    }
    shell->wants_to_quit = shell->wants_screenshot = shell->taking_screenshot = false;
    list_clear(shell->sound.cues);
    profile_save(shell->profile);
    saver_wait(shell->profile->saver); // so that a seed plays the same on any disk
    for (char *notice; (notice = profile_take_notice(shell->profile)); g_free(notice))
        shell_notify(shell, "%s", notice);
}

void monkey_wait(Monkey *monkey, int ticks)
{
    for (int64_t end = monkey->shell->ticks + ticks; monkey->shell->ticks < end;) {
        loop_add_time(&monkey->loop, 0.7 * TICK); // so that frames fall between ticks
        loop_run(&monkey->loop);
        serve_requests(monkey);
    }
}

void monkey_point(Monkey *monkey, vec2s pixel)
{
    monkey_send(monkey, (Event){.kind = EVENT_POINTER, .pointer = {pixel.x, pixel.y}});
}

void monkey_tap(Monkey *monkey, Key key)
{
    monkey_send(monkey, (Event){.kind = EVENT_KEY_DOWN, .key = key});
    monkey_wait(monkey, 1);
    monkey_send(monkey, (Event){.kind = EVENT_KEY_UP, .key = key});
    monkey_wait(monkey, 1);
}
