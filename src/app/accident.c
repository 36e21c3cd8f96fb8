// `warren accident [SCENE]`.
#include <stdio.h>

#include "accident/lessons.h"
#include "accident/scene/scene_xml.h"
#include "accident/scene_report.h"
#include "app/commands.h"
#include "app/drive.h"
#include "app/host.h"
#include "app/output.h"
#include "core/error.h"
#include "screens/editing/file_dialog.h"
#include "screens/shell/level_files.h"
#include "screens/studio/filming.h"
#include "screens/studio/studio_screen.h"
#include "store/file.h"

#define PROGRESS_STEPS 10

typedef struct {
    Scene scene;
    const char *source;
} Subject;

static void open_studio(Shell *shell, const Options *options, void *context)
{
    const Subject *subject = context;
    Studio *studio = studio_new(shell, scene_copy(&subject->scene), subject->source);
    if (options->has_view)
        studio->scene.view.mode = options->view;
    shell_push(shell, &studio->screen);
}

static bool record(Host *host, Reel *reel, GError **error)
{
    if (!host_open_display(host, error) ||
        !video_start(&host->video, reel, host->options->size, error))
        return false;
    Quality quality = display_quality(&host->display, host->shell);
    for (int told = 0; !reel->over;) {
        if (!video_advance(&host->video, reel, &host->display, quality, error))
            return false;
        for (; told < (int)(reel->progress * PROGRESS_STEPS); told++)
            fprintf(stderr, "video: %d%%\n", (told + 1) * 100 / PROGRESS_STEPS);
    }
    return true;
}

static bool film(Subject *subject, const Options *options, GError **error)
{
    if (!video_is_possible(error))
        return false;
    Options unseen = *options;
    unseen.headless = true;
    Host host;
    host_start(&host, &unseen);
    open_studio(host.shell, options, subject);
    Reel *reel = filming_reel_new((Studio *)shell_top(host.shell), options->output);
    bool done = record(&host, reel, error);
    filming_reel_free(reel);
    host_stop(&host);
    return done;
}

static bool write_output(Subject *subject, const Options *options, GError **error)
{
    if (!path_has_ending(options->output, ".xml"))
        return film(subject, options, error);
    g_autoptr(GBytes) xml = scene_to_xml(&subject->scene);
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

bool accident_run(const Options *options, GError **error)
{
    Subject subject = {.source = options->subject ? options->subject : LESSONS->name};
    int lesson, part;
    if (!lesson_find(subject.source, &lesson, &part) && !path_has_ending(subject.source, ".xml") &&
        !g_file_test(subject.source, G_FILE_TEST_EXISTS))
        return error_set(error, ERROR_FAILURE,
                         "'%s' is neither a built-in scene (see warren list) nor a file",
                         subject.source);
    if (!level_read_scene(&subject.scene, subject.source, error))
        return false;
    bool done =
        (!options->output || write_output(&subject, options, error)) &&
        (!options->report || report(&subject.scene, options, error)) &&
        (options->output || options->report || drive_run(options, open_studio, &subject, error));
    scene_free(&subject.scene);
    return done;
}
