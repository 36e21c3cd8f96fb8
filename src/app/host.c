#include "app/host.h"

#include <stdio.h>

#include "app/output.h"
#include "core/list.h"
#include "core/text.h"
#include "screens/editing/recovery.h"
#include "screens/screen_table.h"
#include "screens/shell/stack.h"
#include "store/file.h"
#include "store/folders.h"
#include "store/picture.h"

#define VIDEO_SHARE 150000 // microseconds of each frame
#define PAD_MAPPINGS "gamecontrollerdb.txt"

typedef struct {
    Image image;
    char *title;
} Picture;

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

static void tell(Host *host, const char *notice)
{
    fprintf(stderr, "warren: %s\n", notice);
    shell_notify(host->shell, "%s", notice);
}

static void pass_on_notices(Host *host)
{
    for (char *notice; (notice = profile_take_notice(host->shell->profile)); g_free(notice))
        tell(host, notice);
}

// The editors offer it, but the player may have no thought of opening one.
static void mention_unsaved_work(Shell *shell)
{
    if (recovery_is_waiting(TRACKS_FOLDER, ".xml"))
        shell_notify(shell, "An unsaved track was kept. To recover it: Race, then Edit the track");
    if (recovery_is_waiting(SCENES_FOLDER, ".xml"))
        shell_notify(shell, "An unsaved scene was kept. To recover it, open any accident");
}

void host_start(Host *host, const Options *options)
{
    *host = (Host){options, .clipboard = g_strdup(""), .seed = options->seed};
    if (!options->headless)
        host->audio = audio_open();
    Profile *profile = profile_load();
    options_override(options, profile);
    host->shell = shell_new(SCREEN_TABLE, profile, options->size,
                            (Clipboard){read_clipboard, write_clipboard, host});
    host->shell->has_time = options->has_time;
    host->shell->hour = options->hour;
    if (options->has_traffic && options->command == COMMAND_DRIVE)
        host->shell->traffic = options->race.traffic;
    host->shell->seed = options->seed;
    host->shell->now = g_get_real_time();
    pass_on_notices(host);
    if (!options->screenshot)
        mention_unsaved_work(host->shell);
}

void host_stop(Host *host)
{
    Profile *profile = host->shell->profile;
    profile_save(profile);
    saver_wait(profile->saver);
    pass_on_notices(host);
    video_abandon(&host->video);
    shell_free(host->shell);
    profile_free(profile);
    display_close(&host->display);
    g_clear_pointer(&host->audio, audio_close);
    g_free(host->clipboard);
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
        tell(host, error->message);
}

bool host_open_display(Host *host, GError **error)
{
    if (host->display.renderer)
        return true;
    if (!display_open(&host->display, host->options, host->shell, error))
        return false;
    host->shell->figures.renderer = renderer_name(host->display.renderer);
    if (host->display.window)
        add_pad_mappings(host);
    return true;
}

static char *save_picture(void *data)
{
    g_autofree Picture *picture = data;
    g_autofree char *title = picture->title;
    g_autoptr(GBytes) png = image_encode_png(&picture->image);
    image_free(&picture->image);
    return picture_save(title, png);
}

static void take_picture(Host *host, const Loop *loop)
{
    Shell *shell = host->shell;
    Picture picture = {0};
    g_autoptr(GError) error = NULL;
    shell->taking_picture = true;
    if (host_open_display(host, &error) &&
        display_capture(&host->display, loop, shell->size, &picture.image, &error)) {
        picture.title = g_strconcat("warren ", shell_level(shell)->title, NULL);
        saver_run(shell->profile->saver, save_picture, g_memdup2(&picture, sizeof picture));
        shell_cue(shell, CUE_SHUTTER);
    } else {
        tell(host, error->message);
    }
    shell->taking_picture = shell->wants_picture = false;
}

// A window must go on answering, so it gets a share at a time. A script gets it all at once.
static void make_video(Host *host, Reel *reel, bool all)
{
    g_autoptr(GError) error = NULL;
    int64_t deadline = g_get_monotonic_time() + VIDEO_SHARE;
    bool going = !reel->cancelled && host_open_display(host, &error) &&
                 (host->video.child || video_start(&host->video, reel, host->shell->size, &error));
    while (going && !reel->over && (all || g_get_monotonic_time() < deadline))
        going = video_advance(&host->video, reel, &host->display,
                              display_quality(&host->display, host->shell), &error);
    reel->over |= !going;
    if (!reel->over || reel->cancelled)
        return;
    g_autofree char *shown = path_for_display(reel->path);
    g_autofree char *notice =
        error ? file_notice(reel->path, error) : g_strconcat("Saved ", shown, NULL);
    tell(host, notice);
}

static void make_sound(Host *host)
{
    Shell *shell = host->shell;
    if (host->audio) {
        stack_listen(shell);
        audio_play(host->audio, &shell->sound);
    }
    list_clear(shell->sound.cues);
}

void host_serve(Host *host, const Loop *loop)
{
    Shell *shell = host->shell;
    shell->now = g_get_real_time();
    if (shell->seed != host->seed)
        output_seed(host->seed = shell->seed);
    if (shell->wants_picture)
        take_picture(host, loop);
    if (shell->reel && !shell->reel->over)
        make_video(host, shell->reel, loop->script);
    if (!shell->reel || shell->reel->over)
        video_abandon(&host->video);
    if (host->display.window)
        display_follow(&host->display, shell);
    make_sound(host);
    profile_save(shell->profile);
    if (loop->script) // whose output must not depend on how fast the disk is
        saver_wait(shell->profile->saver);
    pass_on_notices(host);
}
