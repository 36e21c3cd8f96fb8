#include "screens/studio/filming.h"

#include "screens/editing/file_dialog.h"
#include "screens/shared/screen_canvas.h"
#include "screens/studio/parts.h"
#include "store/file.h"
#include "store/folders.h"
#include "ui/popups.h"
#include "ui/widgets.h"

#define TAIL 1.0 // seconds for which the last picture stays
#define SHEET_WIDTH (40 * UI_GRID)

typedef struct {
    VideoJob reel;
    Studio *studio;
} StudioReel;

typedef struct {
    Screen screen;
    VideoJob *reel;
} Progressing;

static void draw(VideoJob *reel, double time, Frame *frame)
{
    Studio *studio = ((StudioReel *)reel)->studio;
    bool was_presenting = studio->presenting;
    studio->filming = studio->presenting = true;
    time = fmin(time, studio_duration(studio) - TICK);
    studio_draw(studio, studio_shot(studio, time), time, frame);
    Canvas canvas = screen_canvas_in_frame(&studio->screen, frame);
    notes_paint_caption(studio, &canvas.painter, canvas.area, time);
    studio->filming = false;
    studio->presenting = was_presenting;
}

VideoJob *filming_reel_new(Studio *studio, const char *path)
{
    StudioReel reel = {{g_strdup(path), studio_duration(studio) + TAIL, draw}, studio};
    return g_memdup2(&reel, sizeof reel);
}

void filming_reel_free(VideoJob *reel)
{
    g_free(reel->path);
    g_free(reel);
}

static void widgets(Screen *screen, Ui *ui)
{
    VideoJob *reel = ((Progressing *)screen)->reel;
    g_autofree char *title =
        g_strdup_printf("Making the video: %.0f%%", floor(100 * reel->progress));
    ScreenRect area = ui_modal(ui, title, SHEET_WIDTH, 2 * UI_ROW), bar = cut_top(&area, UI_GRID);
    paint_panel(&ui->painter, bar, UI_GAP, UI_CONTROL);
    bar.width *= reel->progress;
    paint_panel(&ui->painter, bar, UI_GAP, UI_ACCENT);
    reel->cancelled |= ui_button(ui, cut_bottom(&area, UI_ROW), "Cancel", BUTTON_PLAIN) ||
                       ui_take_nav(ui, NAV_BACK);
}

static void tick(Screen *screen, G_GNUC_UNUSED const Input *input)
{
    screen->closed = ((Progressing *)screen)->reel->finished;
}

static void destroy(Screen *screen)
{
    screen->shell->video_job = NULL;
    filming_reel_free(((Progressing *)screen)->reel);
}

static bool start(Shell *shell, const char *path, void *studio, GError **error)
{
    static const ScreenKind KIND = {
        .name = "filming",
        .widgets = widgets,
        .tick = tick,
        .destroy = destroy,
    };
    if (!file_make_folder(path, error))
        return false;
    Progressing *self = screen_new(&KIND, sizeof *self);
    self->screen.handles_drops = true; // and ignores them
    shell->video_job = self->reel = filming_reel_new(studio, path);
    shell_push(shell, &self->screen);
    return true;
}

void filming_offer(Studio *studio)
{
    g_autofree char *folder = data_path("videos"), *name = file_stem_for(studio->screen.title);
    studio->playing = false;
    shell_push(studio->screen.shell, file_dialog_new(&(FileDialogDef){
                                         "Export a video (.mp4, .webm or .gif)", folder,
                                         VIDEO_ENDINGS, name, start, studio, .saves_any = true}));
}
