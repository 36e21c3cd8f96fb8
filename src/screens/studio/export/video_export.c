#include "screens/studio/export/video_export.h"

#include "screens/editing/file_dialog.h"
#include "screens/shared/screen_canvas.h"
#include "screens/studio/export/video_titles.h"
#include "screens/studio/state/scene_sound.h"
#include "screens/studio/viewport/labels.h"
#include "store/file.h"
#include "store/folders.h"
#include "ui/popups.h"
#include "ui/widgets.h"

#define FINAL_HOLD 1.0 // seconds for which the last frame is held
#define DIALOG_WIDTH (40 * UI_GRID)

typedef struct {
    VideoJob job;
    Viewport *viewport;
} VideoExport;

typedef struct {
    Screen screen;
    VideoJob *job;
} ProgressScreen;

static void draw(VideoJob *job, double time, Frame *frame)
{
    Viewport *viewport = ((VideoExport *)job)->viewport;
    const SceneDocument *document = viewport->document;
    Painter painter = shell_painter(document->screen->shell, &frame->overlay,
                                    (Size){frame->width, frame->height});
    ScreenRect area = viewport_page(&painter);
    ViewportPicture picture = {
        .canvas = viewport->canvas,
        .time = fmin(time, scene_document_duration(document) - TICK),
        .presenting = true,
    };
    canvas_place(&picture.canvas, painter, area);
    picture.view_params = viewport_view_params(viewport, &picture.canvas, picture.time);
    viewport_draw(viewport, &picture, frame);
    labels_paint_caption(&painter, area, &document->scene, picture.time, true);
    video_titles_paint(viewport, &picture.canvas, picture.time);
}

// The cars fall silent while the last frame is held.
static void hear(VideoJob *job, double from, double to, Soundscape *sound)
{
    const Viewport *viewport = ((VideoExport *)job)->viewport;
    const SceneDocument *document = viewport->document;
    Canvas canvas = screen_canvas(document->screen);
    Viewpoint ear = viewport_view_params(viewport, &canvas, to).viewpoint;
    sound->listener = ear.pose;
    sound->listener_height = viewport_mode(viewport) == VIEW_MODE_SEAT ? ear.height : 0;
    if (to <= scene_document_duration(document))
        viewport_add_sound(viewport, to, 1, sound);
    scene_sound_add_impacts(document, from, to, sound);
}

VideoJob *video_export_new(Viewport *viewport, const char *path)
{
    VideoExport *self = g_new(VideoExport, 1);
    *self = (VideoExport){
        .job = {.path = g_strdup(path),
                .seconds = scene_document_duration(viewport->document) + FINAL_HOLD,
                .draw = draw,
                .hear = hear},
        .viewport = viewport,
    };
    return &self->job;
}

void video_export_free(VideoJob *job)
{
    g_free(job->path);
    g_free(job);
}

static void widgets(Screen *screen, Ui *ui)
{
    VideoJob *job = ((ProgressScreen *)screen)->job;
    g_autofree char *title =
        g_strdup_printf("Making the video: %.0f%%", floor(100 * job->progress));
    ScreenRect area = ui_modal(ui, title, DIALOG_WIDTH, 2 * UI_ROW), bar = cut_top(&area, UI_GRID);
    paint_panel(&ui->painter, bar, UI_GAP, UI_CONTROL);
    bar.width *= job->progress;
    paint_panel(&ui->painter, bar, UI_GAP, UI_ACCENT);
    job->cancelled |= ui_button(ui, cut_bottom(&area, UI_ROW), "Cancel", BUTTON_PLAIN) ||
                      ui_take_nav(ui, NAV_BACK);
}

static void tick(Screen *screen, G_GNUC_UNUSED const Input *input)
{
    screen->closed = ((ProgressScreen *)screen)->job->finished;
}

static void destroy(Screen *screen)
{
    screen->shell->video_job = NULL;
    video_export_free(((ProgressScreen *)screen)->job);
}

static bool start(Shell *shell, const char *path, void *viewport, GError **error)
{
    static const ScreenKind KIND = {
        .name = "filming",
        .widgets = widgets,
        .tick = tick,
        .destroy = destroy,
    };
    if (!file_make_folder(path, error))
        return false;
    ProgressScreen *self = screen_new(&KIND, sizeof *self);
    self->screen.handles_drops = true; // and ignores them
    shell->video_job = self->job = video_export_new(viewport, path);
    shell_push(shell, &self->screen);
    return true;
}

void video_export_open_dialog(Viewport *viewport)
{
    const Screen *screen = viewport->document->screen;
    g_autofree char *folder = data_path("videos"), *name = file_stem_for(screen->title);
    FileDialogDef dialog = {
        .title = "Export a video (.mp4, .webm or .gif)",
        .folder = folder,
        .endings = VIDEO_ENDINGS,
        .name = name,
        .chosen = start,
        .context = viewport,
        .saves_any = true,
    };
    shell_push(screen->shell, file_dialog_new(&dialog));
}
