// `warren accident [SCENE]`.
#include <stdio.h>

#include "accident/lessons.h"
#include "accident/scene/scene_xml.h"
#include "accident/scene_report.h"
#include "app/cli/output.h"
#include "app/commands/commands.h"
#include "app/runtime/host.h"
#include "app/runtime/session.h"
#include "core/error.h"
#include "screens/shared/world_capture.h"
#include "screens/shell/level_files.h"
#include "screens/studio/export/scene_export.h"
#include "screens/studio/export/video_export.h"
#include "screens/studio/file_import.h"
#include "screens/studio/studio_screen.h"
#include "store/file.h"

#define PROGRESS_STEPS 10

typedef struct {
    Scene scene;
    const char *source; // NULL unless it is a lesson or a scene's file
    World *town;        // whose map is to be shown, or NULL
    Underlay picture;   // whose scale is to be set, if it has an image
} SourcedScene;

static bool open_studio(Shell *shell, const Options *options, void *context,
                        G_GNUC_UNUSED GError **error)
{
    SourcedScene *loaded = context;
    Studio *studio = studio_new(shell, scene_copy(&loaded->scene), loaded->source);
    if (options->has_view)
        studio->document.scene.view.mode = options->view;
    shell_push(shell, &studio->screen);
    if (loaded->town)
        studio_pick_junction(studio, g_steal_pointer(&loaded->town), true);
    if (loaded->picture.image)
        studio_take_picture(studio, &loaded->picture, false);
    return true;
}

static bool encode_video(Host *host, VideoJob *job, GError **error)
{
    if (!host_open_display(host, error) ||
        !video_encoder_start(&host->encoder, job, host->options->size, host->options->mute, error))
        return false;
    Quality quality = display_quality(&host->display, host->shell);
    for (int steps_reported = 0; !job->finished;) {
        if (!video_encoder_add_frame(&host->encoder, job, &host->display, quality, error))
            return false;
        for (; steps_reported < (int)(job->progress * PROGRESS_STEPS); steps_reported++)
            fprintf(stderr, "video: %d%%\n", (steps_reported + 1) * 100 / PROGRESS_STEPS);
    }
    return true;
}

static bool export_video(SourcedScene *loaded, const Options *options, GError **error)
{
    if (!video_encoder_is_installed(error))
        return false;
    Options headless_options = *options;
    headless_options.headless = true;
    Host host;
    host_start(&host, &headless_options);
    open_studio(host.shell, options, loaded, NULL);
    VideoJob *job = video_export_new(&((Studio *)shell_top(host.shell))->viewport, options->output);
    bool done = encode_video(&host, job, error);
    video_export_free(job);
    host_stop(&host);
    return done;
}

static bool export_document(const Scene *scene, const Options *options, GError **error)
{
    Profile *profile = profile_load();
    SpeedUnit unit = SPEED_UNITS[profile->settings.values[SETTING_UNITS]];
    profile_free(profile);
    Playback playback = playback_new(scene);
    StreetLayout layout = street_layout_new(scene);
    CaseFile file = case_file_new(scene, &playback, unit);
    bool done = scene_export(options->output, options->on_letter ? PAPER_LETTER : PAPER_A4, &file,
                             &layout, error);
    case_file_free(&file);
    street_layout_free(&layout);
    playback_free(&playback);
    return done;
}

static bool write_output(SourcedScene *loaded, const Options *options, GError **error)
{
    if (export_format_of(options->output) != EXPORT_FORMAT_COUNT)
        return export_document(&loaded->scene, options, error);
    if (!file_has_extension(options->output, ".xml"))
        return export_video(loaded, options, error);
    g_autoptr(GBytes) xml = scene_to_xml(&loaded->scene);
    return file_write(options->output, xml, error);
}

static bool report(const Scene *scene, const Options *options, GError **error)
{
    Playback playback = playback_new(scene);
    g_autofree char *text = options->json ? NULL : scene_report_text(scene, &playback);
    bool done =
        text ? output_text(text, error) : output_json(scene_report_json(scene, &playback), error);
    playback_free(&playback);
    return done;
}

static bool capture_spot(Scene *scene, World *town, const Options *options, GError **error)
{
    Pose spot = {0};
    if (!options_find_start(options, town, &spot, error))
        return false;
    Place place = place_at(town, spot.position);
    if (!place.has_roads)
        return error_set(error, ERROR_USAGE,
                         "--%s: the town has no road near there; leave it out to choose on the map",
                         options->has_place ? "place" : "at");
    *scene = world_capture_place(town, &place);
    return true;
}

static bool load_town(SourcedScene *loaded, const Options *options, GError **error)
{
    RealTownOptions as_mapped = {.side = options->world.town.side};
    World *town = world_open(options->world.path, as_mapped, error);
    if (!town)
        return false;
    if (!options->has_start) {
        *loaded = (SourcedScene){.scene = scene_new(), .town = town};
        return true;
    }
    bool captured = capture_spot(&loaded->scene, town, options, error);
    world_free(town);
    return captured;
}

static bool load_picture(SourcedScene *loaded, const Options *options, GError **error)
{
    if (options->output || options->report)
        return error_set(
            error, ERROR_USAGE,
            "a picture needs its scale set in the studio: leave out --output and --report");
    if (!level_read_picture(&loaded->picture, options->subject, error))
        return false;
    loaded->scene = scene_new();
    return true;
}

static bool load(SourcedScene *loaded, const Options *options, GError **error)
{
    if (options->world.path)
        return load_town(loaded, options, error);
    if (options->subject && level_is_picture(options->subject))
        return load_picture(loaded, options, error);
    loaded->source = options->subject ? options->subject : LESSONS->name;
    int lesson, part;
    TrafficSide side = options->world.town.side;
    if (lesson_find(loaded->source, &lesson, &part)) {
        loaded->scene = lesson_scene(lesson, part);
        lesson_set_side(&loaded->scene, side == SIDE_LEFT);
        return true;
    }
    if (side != SIDE_AUTOMATIC)
        return error_set(error, ERROR_USAGE,
                         "--side applies to a lesson or a real town: a scene's file has its own");
    if (!file_has_extension(loaded->source, ".xml") &&
        !g_file_test(loaded->source, G_FILE_TEST_EXISTS))
        return error_set(error, ERROR_FAILURE,
                         "'%s' is neither a built-in scene (see warren list) nor a file",
                         loaded->source);
    return level_read_scene(&loaded->scene, loaded->source, error);
}

bool accident_run(const Options *options, GError **error)
{
    SourcedScene loaded = {0};
    if (!load(&loaded, options, error))
        return false;
    bool done =
        (!options->output || write_output(&loaded, options, error)) &&
        (!options->report || report(&loaded.scene, options, error)) &&
        (options->output || options->report || session_run(options, open_studio, &loaded, error));
    scene_free(&loaded.scene);
    g_clear_pointer(&loaded.town, world_free);
    g_bytes_unref(loaded.picture.image);
    return done;
}
