#include "app/video.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/error.h"
#include "screens/editing/file_dialog.h"
#include "store/file.h"

// Players want even sides.
#define EVEN "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2 -pix_fmt yuv420p"

// In the order of REEL_ENDINGS.
static const struct {
    int rate; // frames a second
    const char *arguments;
} FORMATS[] = {
    {30, EVEN " -movflags +faststart -f mp4"},
    {30, EVEN " -crf 32 -b:v 0 -deadline realtime -cpu-used 6 -f webm"},
    {20, "-vf scale=min(iw\\,800):-1:flags=lanczos,split[a][b];[a]palettegen[p];[b][p]paletteuse "
         "-f gif"},
};

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

// The video that is being made, and what those signals did before it.
static const Video *volatile unfinished;
static struct sigaction usual_actions[G_N_ELEMENTS(ENDING_SIGNALS)];

// Whether the child ended well.
static bool wait_for(GPid child)
{
    int status = 0;
    while (waitpid(child, &status, 0) < 0)
        if (errno != EINTR)
            return false;
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

// Safe in a signal handler. ffmpeg goes first, or it might make the file again.
static void clear_away(const Video *video)
{
    if (video->child) {
        kill(video->child, SIGKILL);
        wait_for(video->child);
    }
    unlink(video->partial);
}

static void stop_guarding(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(ENDING_SIGNALS); i++)
        sigaction(ENDING_SIGNALS[i], &usual_actions[i], NULL);
}

static void end_tidily(int number)
{
    clear_away(unfinished);
    stop_guarding();
    raise(number);
}

// A signal that was being ignored, as under nohup, still is.
static void guard(const Video *video)
{
    struct sigaction action = {.sa_handler = end_tidily};
    sigfillset(&action.sa_mask);
    unfinished = video;
    for (size_t i = 0; i < G_N_ELEMENTS(ENDING_SIGNALS); i++) {
        sigaction(ENDING_SIGNALS[i], NULL, &usual_actions[i]);
        if (usual_actions[i].sa_handler != SIG_IGN)
            sigaction(ENDING_SIGNALS[i], &action, NULL);
    }
}

bool video_is_possible(GError **error)
{
    g_autofree char *program = g_find_program_in_path("ffmpeg");
    return program ||
           error_set(error, ERROR_FAILURE,
                     "videos need ffmpeg, which is not installed (try: sudo apt install ffmpeg)");
}

static bool spawn(Video *video, const char *arguments, GError **error)
{
    g_autofree char *line = g_strdup_printf(
        "ffmpeg -y -loglevel error -f rawvideo -pix_fmt rgb24 -s %dx%d -r %d -i - %s",
        video->size.width, video->size.height, video->rate, arguments);
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    g_autofree char *target = g_strconcat("file:", video->partial, NULL); // whatever its name
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)words);
    g_strv_builder_add(builder, target);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    g_autoptr(GError) cause = NULL;
    signal(SIGPIPE, SIG_IGN); // an ffmpeg that dies is then a failed write
    return g_spawn_async_with_pipes(NULL, command, NULL,
                                    G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                        G_SPAWN_STDOUT_TO_DEV_NULL,
                                    NULL, NULL, &video->child, &video->pipe, NULL, NULL, &cause) ||
           error_set(error, ERROR_FAILURE, "cannot run ffmpeg: %s", cause->message);
}

bool video_start(Video *video, const Reel *reel, Size size, GError **error)
{
    if (!video_is_possible(error))
        return false;
    size_t format = 0;
    while (format + 1 < G_N_ELEMENTS(FORMATS) && !path_has_ending(reel->path, REEL_ENDINGS[format]))
        format++;
    int rate = FORMATS[format].rate;
    *video = (Video){.size = size, .rate = rate, .frames = (int)ceil(reel->seconds * rate)};
    if (!file_make_partial(reel->path, &video->partial, &video->path, error))
        return false;
    guard(video);
    if (spawn(video, FORMATS[format].arguments, error))
        return true;
    video_abandon(video);
    return false;
}

// Whether ffmpeg ended well.
static bool finish(Video *video)
{
    close(video->pipe);
    // Forgotten before it is reaped, so that a signal's handler can never kill its id's next owner.
    GPid child = video->child;
    waitid(P_PID, (id_t)child, &(siginfo_t){0}, WEXITED | WNOWAIT);
    video->child = 0;
    return wait_for(child);
}

void video_abandon(Video *video)
{
    if (!video->partial)
        return;
    stop_guarding();
    clear_away(video);
    if (video->child)
        close(video->pipe);
    g_free(video->partial);
    g_free(video->path);
    *video = (Video){0};
}

static bool send_image(const Video *video, const Image *image)
{
    const uint8_t *bytes = image->pixels, *end = image_pixel(image, 0, image->height);
    while (bytes < end) {
        ssize_t sent = write(video->pipe, bytes, (size_t)(end - bytes));
        if (sent < 0 && errno != EINTR)
            return false;
        bytes += MAX(sent, 0);
    }
    return true;
}

static bool add_frame(Video *video, Reel *reel, Display *display, Quality quality, GError **error)
{
    frame_begin(display->frame, video->size.width, video->size.height, quality);
    reel->draw(reel, (double)video->done / video->rate, display->frame);
    renderer_draw_offscreen(display->renderer, display->frame);
    Image image = {0};
    if (!renderer_read(display->renderer, &image, error))
        return false;
    bool sent = send_image(video, &image);
    image_free(&image);
    reel->progress = (double)++video->done / video->frames;
    if (!sent || (video->done == video->frames && !finish(video)))
        return error_set(error, ERROR_FAILURE, "ffmpeg could not make %s", video->path);
    if (video->done == video->frames && g_rename(video->partial, video->path) != 0)
        return error_set(error, ERROR_FAILURE, "cannot write %s: %s", video->path,
                         g_strerror(errno));
    return true;
}

bool video_advance(Video *video, Reel *reel, Display *display, Quality quality, GError **error)
{
    bool added = add_frame(video, reel, display, quality, error);
    reel->over = !added || video->done == video->frames;
    if (reel->over)
        video_abandon(video);
    return added;
}
