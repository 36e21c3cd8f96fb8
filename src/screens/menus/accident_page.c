// The Accidents page: the built-in lessons, and buttons to open or start a scene.
#include "accident/lessons.h"
#include "screens/editing/file_dialog.h"
#include "screens/menus/menus.h"
#include "screens/shared/page.h"
#include "screens/shell/level_files.h"
#include "store/folders.h"
#include "ui/popups.h"

#define WIDTH (84 * UI_GRID)
#define PARTS_WIDTH (31 * UI_GRID)
#define BUTTON_WIDTH (15 * UI_GRID)
#define SETTING_WIDTH (25 * UI_GRID)
#define TALLEST_ROW (7 * UI_GRID)
#define LINE_HEIGHT (2 * UI_GRID)

static void open_studio(Shell *shell, const char *source)
{
    shell_open(shell, SCREEN_STUDIO, &(ScreenArgs){.studio.source = source});
}

static void lesson_row(Shell *shell, Ui *ui, ScreenRect row, int lesson)
{
    static const char *const TITLES[LESSON_PARTS] = {"Accident", "Fix 1", "Fix 2"};
    bool mirrored = shell_setting(shell, SETTING_KEEP_LEFT);
    g_autofree char *title = lesson_words(LESSONS[lesson].title, mirrored);
    g_autofree char *blurb = lesson_words(LESSONS[lesson].blurb, mirrored);
    paint_panel(&ui->painter, row, UI_WIDGET_RADIUS, UI_BACKDROP);
    row = area_inset(row, 1.5 * UI_GRID, UI_GAP);
    ScreenRect buttons = area_inset(cut_right(&row, PARTS_WIDTH), 0, (row.height - UI_ROW) / 2);
    row = area_inset(row, 0, (row.height - 2 * LINE_HEIGHT - UI_GAP) / 2);
    paint_label(&ui->painter, cut_top(&row, LINE_HEIGHT), ALIGN_LEFT, TEXT_BOLD, UI_INK, title);
    paint_label(&ui->painter, row, ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK, blurb);
    for (int part = 0; part < LESSON_PARTS; part++) {
        g_autofree char *name = lesson_scene_name(lesson, part);
        if (ui_button(ui, area_column(buttons, part, LESSON_PARTS), TITLES[part], BUTTON_PLAIN))
            open_studio(shell, name);
        ui_name_part(ui, ui->last, name);
        ui_tooltip(ui, LESSONS[lesson].parts[part]);
    }
}

static bool open_file(Shell *shell, const char *path, G_GNUC_UNUSED void *context, GError **error)
{
    Scene scene = {0};
    if (!level_read_scene(&scene, path, error))
        return false;
    scene_free(&scene);
    open_studio(shell, path);
    return true;
}

static void widgets(Screen *screen, Ui *ui)
{
    ScreenRect area = page_begin(ui, "Accidents", WIDTH), footer = cut_bottom(&area, UI_ROW);
    double height = fmin(TALLEST_ROW, area.height / LESSON_COUNT - UI_GAP);
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++)
        lesson_row(screen->shell, ui, cut_top(&area, height), lesson);

    page_end(screen, ui, footer);
    ScreenRect new_scene = cut_right(&footer, BUTTON_WIDTH);
    if (ui_button(ui, cut_right(&footer, BUTTON_WIDTH), "Open a file", BUTTON_PLAIN)) {
        g_autofree char *folder = data_path(SCENES_FOLDER);
        FileDialogDef def = {.title = "Open a scene",
                             .folder = folder,
                             .endings = SCENE_ENDINGS,
                             .chosen = open_file};
        shell_push(screen->shell, file_dialog_new(&def));
    }
    if (ui_button(ui, new_scene, "New scene", BUTTON_PLAIN))
        open_studio(screen->shell, NULL);
    cut_right(&footer, UI_GRID);
    page_setting(screen->shell, ui, cut_right(&footer, SETTING_WIDTH), SETTING_KEEP_LEFT);
}

void accident_page_open(Shell *shell, G_GNUC_UNUSED const ScreenArgs *args)
{
    static const ScreenKind KIND = {.name = "lessons", .widgets = widgets};
    shell_push(shell, screen_new(&KIND, sizeof(Screen)));
}
