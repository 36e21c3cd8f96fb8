#include "app/runtime/video_encoder.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "app/runtime/soundtrack.h"
#include "audio/audio.h"
#include "core/error.h"
#include "store/file.h"

// Video players need an even width and height. They guess the colours of an untagged video from its
// size, and ffmpeg converts by BT.601 unless it is told otherwise.
#define TO_BT709                                                                                   \
    "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,"                                                           \
    "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd,format=yuv420p,"                 \
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv"

// Each sets a quality, since ffmpeg's default of 200 kbit/s is blocky. 50M is only a ceiling.
#define X264 "libx264 -crf 20"
#define OPENH264 "libopenh264 -b:v 50M -qmin 22 -qmax 26"
#define MPEG4 "mpeg4 -q:v 2"
#define VP9 "libvpx-vp9 -crf 32 -b:v 0 -deadline realtime -cpu-used 6"
#define VP8 "libvpx -crf 10 -b:v 50M -deadline realtime -cpu-used 6"

// ffmpeg picks the container's usual encoder.
#define SOUND_INPUT                                                                                \
    " -f s16le -ar " G_STRINGIFY(AUDIO_RATE) " -ac 2 -i pipe:" G_STRINGIFY(                        \
        CHILD_EXTRA_INPUT) " -b:a 128k"

typedef struct {
    int rate; // frames a second
    bool has_sound;
    const char *arguments;
    const char *codecs[5]; // the best that most players take comes first; NULL-terminated
} VideoFormat;

// In the order of VIDEO_ENDINGS.
static const VideoFormat FORMATS[] = {
    {.rate = 30,
     .has_sound = true,
     .arguments = TO_BT709 " -movflags +faststart+write_colr -f mp4",
     .codecs = {X264, OPENH264, VP9, MPEG4}},
    {.rate = 30, .has_sound = true, .arguments = TO_BT709 " -f webm", .codecs = {VP9, VP8}},
    {.rate = 20,
     .arguments =
         "-vf scale=min(iw\\,800):-1:flags=lanczos,split[a][b];[a]palettegen[p];[b][p]paletteuse "
         "-f gif",
     .codecs = {"gif"}},
};

bool video_encoder_is_installed(GError **error)
{
    g_autofree char *program = g_find_program_in_path("ffmpeg");
    return program ||
           error_set(error, ERROR_FAILURE,
                     "videos need ffmpeg, which is not installed (try: sudo apt install ffmpeg)");
}

// The words of a command that reads raw frames. Only `target` may hold spaces.
static GStrv ffmpeg_command(const VideoEncoder *encoder, const char *source, const char *codec,
                            const char *arguments, const char *target)
{
    g_autofree char *line = g_strdup_printf(
        "ffmpeg -y -loglevel error -f rawvideo -pix_fmt rgb24 -s %dx%d -r %d -i %s -c:v %s %s",
        encoder->size.width, encoder->size.height, encoder->rate, source, codec, arguments);
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    g_autofree char *file = g_strconcat("file:", target, NULL); // whatever its name
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (char **word = words; *word; word++)
        g_strv_builder_add(builder, *word);
    g_strv_builder_add(builder, file);
    return g_strv_builder_end(builder);
}

// Tries one frame. ffmpeg's list of encoders is no guide: some systems ship a dummy OpenH264.
static bool codec_works(const VideoEncoder *encoder, const char *codec)
{
    g_auto(GStrv) command =
        ffmpeg_command(encoder, ZERO_DEVICE, codec, TO_BT709 " -frames:v 1 -f null", NULL_DEVICE);
    int status = 0;
    return g_spawn_sync(NULL, command, NULL,
                        G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL |
                            G_SPAWN_STDERR_TO_DEV_NULL,
                        NULL, NULL, NULL, NULL, &status, NULL) &&
           status == 0;
}

// The last is not tried, so that ffmpeg itself says what is wrong if none works.
static const char *choose_codec(const VideoEncoder *encoder, const VideoFormat *format)
{
    const char *const *codec = format->codecs;
    while (codec[1] && !codec_works(encoder, *codec))
        codec++;
    return *codec;
}

// `heard` is the job whose sound it is to have, or NULL.
static bool spawn(VideoEncoder *encoder, const VideoFormat *format, VideoJob *heard, GError **error)
{
    bool has_sound = heard && format->has_sound;
    int sound = has_sound ? soundtrack_record(heard, error) : -1;
    if (has_sound && sound < 0)
        return false;
    g_auto(GStrv) command =
        ffmpeg_command(encoder, has_sound ? "-" SOUND_INPUT : "-", choose_codec(encoder, format),
                       format->arguments, encoder->partial);
    g_autoptr(GError) cause = NULL;
    return child_start(&encoder->ffmpeg, command, sound, &cause) ||
           error_set(error, ERROR_FAILURE, "cannot run ffmpeg: %s", cause->message);
}

bool video_encoder_start(VideoEncoder *encoder, VideoJob *job, Size size, bool mute, GError **error)
{
    if (!video_encoder_is_installed(error))
        return false;
    size_t format = 0;
    while (format + 1 < G_N_ELEMENTS(FORMATS) &&
           !file_has_extension(job->path, VIDEO_ENDINGS[format]))
        format++;
    int rate = FORMATS[format].rate;
    *encoder =
        (VideoEncoder){.size = size, .rate = rate, .frame_count = (int)ceil(job->seconds * rate)};
    if (!file_make_partial(job->path, &encoder->partial, &encoder->path, error))
        return false;
    child_guard(&encoder->ffmpeg, encoder->partial);
    if (spawn(encoder, &FORMATS[format], mute ? NULL : job, error))
        return true;
    video_encoder_abort(encoder);
    return false;
}

void video_encoder_abort(VideoEncoder *encoder)
{
    if (!encoder->partial)
        return;
    child_abort(&encoder->ffmpeg);
    g_free(encoder->partial);
    g_free(encoder->path);
    *encoder = (VideoEncoder){0};
}

static bool add_frame(VideoEncoder *encoder, VideoJob *job, Display *display, Quality quality,
                      GError **error)
{
    frame_begin(display->frame, encoder->size.width, encoder->size.height, quality);
    job->draw(job, (double)encoder->frames_written / encoder->rate, display->frame);
    renderer_draw_offscreen(display->renderer, display->frame);
    Image image = {0};
    if (!renderer_read(display->renderer, &image, error))
        return false;
    bool sent = child_write(&encoder->ffmpeg, image.pixels,
                            (size_t)(image_pixel(&image, 0, image.height) - image.pixels));
    image_free(&image);
    job->progress = (double)++encoder->frames_written / encoder->frame_count;
    if (!sent ||
        (encoder->frames_written == encoder->frame_count && !child_finish(&encoder->ffmpeg)))
        return error_set(error, ERROR_FAILURE, "ffmpeg could not make %s", encoder->path);
    if (encoder->frames_written == encoder->frame_count &&
        g_rename(encoder->partial, encoder->path) != 0)
        return error_set(error, ERROR_FAILURE, "cannot write %s: %s", encoder->path,
                         g_strerror(errno));
    return true;
}

bool video_encoder_add_frame(VideoEncoder *encoder, VideoJob *job, Display *display,
                             Quality quality, GError **error)
{
    bool added = add_frame(encoder, job, display, quality, error);
    job->finished = !added || encoder->frames_written == encoder->frame_count;
    if (job->finished)
        video_encoder_abort(encoder);
    return added;
}
