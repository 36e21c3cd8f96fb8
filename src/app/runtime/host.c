#include "app/runtime/host.h"

#include <stdio.h>

#include "app/cli/output.h"
#include "core/list.h"
#include "core/text.h"
#include "profile/venue_pictures.h"
#include "screens/editing/recovery.h"
#include "screens/screen_table.h"
#include "screens/shell/stack.h"
#include "store/file.h"
#include "store/folders.h"
#include "store/picture.h"

#define VIDEO_BUDGET 150000 // microseconds of each frame
#define PAD_MAPPINGS "gamecontrollerdb.txt"
#define PAD_VARIABLE "SDL_GAMECONTROLLERCONFIG"

typedef struct {
    Image image;
    char *title;
} Screenshot;

static const char *read_clipboard(void *context)
{
    Host *host = context;
    if (host->display.window) {
        g_free(host->clipboard);
        host->clipboard = g_strdup(window_clipboard(host->display.window));
    }
    return host->clipboard;
}

static void write_clipboard(void *context, const char *text)
{
    Host *host = context;
    if (host->display.window)
        window_set_clipboard(host->display.window, text);
    g_free(host->clipboard);
    host->clipboard = g_strdup(text);
}

static void report(Host *host, const char *notice)
{
    fprintf(stderr, "warren: %s\n", notice);
    shell_notify(host->shell, "%s", notice);
}

static void report_profile_notices(Host *host)
{
    for (char *notice; (notice = profile_take_notice(host->shell->profile)); g_free(notice))
        report(host, notice);
}

// Only the editors offer recovery, and the player might not open one.
static void mention_unsaved_work(Shell *shell)
{
    if (recovery_has_orphan(TRACKS_FOLDER))
        shell_notify(shell, "An unsaved track was kept. To recover it: Race, then Edit the track");
    if (recovery_has_orphan(SCENES_FOLDER))
        shell_notify(shell, "An unsaved scene was kept. To recover it, open any accident");
}

void host_start(Host *host, const Options *options)
{
    *host = (Host){
        .options = options, .clipboard = g_strdup(""), .world = world_def_copy(&options->world)};
    if (!options->headless)
        host->audio = audio_open();
    Profile *profile = profile_load();
    options_override(options, profile);
    host->shell =
        shell_new(SCREEN_TABLE, profile, options->size,
                  (Clipboard){.read = read_clipboard, .write = write_clipboard, .context = host});
    host->shell->has_time = options->has_time;
    host->shell->hour = options->hour;
    host->shell->weather = options->weather;
    host->shell->has_weather = options->has_weather;
    host->shell->race_setup.def.weather = options->race.weather;
    if (options->has_traffic && options->command == COMMAND_DRIVE)
        host->shell->traffic = options->race.traffic;
    host->shell->world = world_def_copy(&options->world);
    if (options->seed_text)
        named_seeds_add(&host->shell->profile->named_seeds, options->seed_text);
    host->shell->now = g_get_real_time();
    report_profile_notices(host);
    if (!options->screenshot)
        mention_unsaved_work(host->shell);
}

// It costs a frame, so it is taken only as play stops: under a menu, or on quitting.
static void take_venue_picture(Host *host)
{
    Shell *shell = host->shell;
    list_each (screen, shell->screens) {
        Image image = {0};
        if (!(*screen)->picture_is_due || !host->display.renderer || shell->failed)
            continue;
        (*screen)->picture_is_due = false;
        if (display_capture_scene(&host->display, *screen,
                                  (Size){2 * VENUE_PICTURE_WIDTH, 2 * VENUE_PICTURE_HEIGHT},
                                  &image))
            venue_picture_save(shell->profile->saver, (*screen)->venue, image);
    }
}

void host_stop(Host *host)
{
    Profile *profile = host->shell->profile;
    take_venue_picture(host);
    profile_save(profile);
    saver_wait(profile->saver);
    report_profile_notices(host);
    video_encoder_abort(&host->encoder);
    shell_free(host->shell);
    profile_free(profile);
    display_close(&host->display);
    g_clear_pointer(&host->audio, audio_close);
    g_free(host->clipboard);
    world_def_free(&host->world);
}

static void add_pad_mappings(Host *host)
{
    g_autofree char *path = config_path(PAD_MAPPINGS);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) contents = file_read(path, &error);
    g_autofree char *text = contents ? text_decode(contents, &error) : NULL;
    if (contents && (!text || !window_add_pad_mappings(text, &error)))
        g_prefix_error(&error, "%s: ", path);
    if (error)
        report(host, error->message);
}

// Steam sets this for the games that it starts.
static void add_pad_mappings_from_environment(Host *host)
{
    const char *text = g_getenv(PAD_VARIABLE);
    g_autoptr(GError) error = NULL;
    if (text && !window_add_pad_mappings(text, &error)) {
        g_prefix_error(&error, PAD_VARIABLE ": ");
        report(host, error->message);
    }
}

bool host_open_display(Host *host, GError **error)
{
    if (host->display.renderer)
        return true;
    if (!display_open(&host->display, host->options, host->shell, error))
        return false;
    host->shell->frame_stats.renderer = renderer_name(host->display.renderer);
    if (host->display.window) {
        add_pad_mappings(host);
        add_pad_mappings_from_environment(host);
    }
    return true;
}

static char *save_screenshot(void *data)
{
    g_autofree Screenshot *screenshot = data;
    g_autofree char *title = screenshot->title;
    g_autoptr(GBytes) png = image_encode_png(&screenshot->image);
    image_free(&screenshot->image);
    return picture_save(title, png);
}

static void take_screenshot(Host *host, const Loop *loop)
{
    Shell *shell = host->shell;
    Screenshot screenshot = {0};
    g_autoptr(GError) error = NULL;
    shell->taking_screenshot = true;
    if (host_open_display(host, &error) &&
        display_capture(&host->display, loop, shell->size, &screenshot.image, &error)) {
        screenshot.title = g_strconcat("warren ", shell_level(shell)->title, NULL);
        saver_run(shell->profile->saver, save_screenshot,
                  g_memdup2(&screenshot, sizeof screenshot));
        shell_play_cue(shell, CUE_SHUTTER);
    } else {
        report(host, error->message);
    }
    shell->taking_screenshot = shell->wants_screenshot = false;
}

// Encodes for VIDEO_BUDGET each frame, so that the window stays responsive, or else to the end.
static void encode_video(Host *host, VideoJob *job, bool to_end)
{
    g_autoptr(GError) error = NULL;
    int64_t deadline = g_get_monotonic_time() + VIDEO_BUDGET;
    bool ok = !job->cancelled && host_open_display(host, &error) &&
              (host->encoder.path || video_encoder_start(&host->encoder, job, host->shell->size,
                                                         host->options->mute, &error));
    while (ok && !job->finished && (to_end || g_get_monotonic_time() < deadline))
        ok = video_encoder_add_frame(&host->encoder, job, &host->display,
                                     display_quality(&host->display, host->shell), &error);
    job->finished |= !ok;
    if (!job->finished || job->cancelled)
        return;
    g_autofree char *shown = path_for_display(job->path);
    g_autofree char *notice =
        error ? file_notice(job->path, error) : g_strconcat("Saved ", shown, NULL);
    report(host, notice);
}

static void play_sound(Host *host)
{
    Shell *shell = host->shell;
    if (host->audio) {
        stack_update_sound(shell);
        audio_play(host->audio, &shell->sound);
    }
    list_clear(shell->sound.cues);
}

void host_update(Host *host, const Loop *loop)
{
    Shell *shell = host->shell;
    shell->now = g_get_real_time();
    if (!world_def_equal(&shell->world, &host->world)) {
        world_def_free(&host->world);
        host->world = world_def_copy(&shell->world);
        output_world(&host->world);
    }
    if (shell->wants_screenshot)
        take_screenshot(host, loop);
    if (!shell_top(shell)->kind->view_params)
        take_venue_picture(host);
    if (shell->video_job && !shell->video_job->finished)
        encode_video(host, shell->video_job, loop->script);
    if (!shell->video_job || shell->video_job->finished)
        video_encoder_abort(&host->encoder);
    if (host->display.window)
        display_sync_window(&host->display, shell);
    play_sound(host);
    profile_save(shell->profile);
    if (loop->script) // a script's output must not depend on the disk's speed
        saver_wait(shell->profile->saver);
    report_profile_notices(host);
}
