#include "screens/challenge/challenge_dialogs.h"

#include "core/error.h"
#include "profile/challenge.h"
#include "screens/editing/file_dialog.h"
#include "store/folders.h"
#include "ui/popups.h"

#define WIDTH (62 * UI_GRID)

typedef struct {
    Screen screen;
    char *path;
    char *summary, *advice;
} SavedDialog;

static void widgets(Screen *screen, Ui *ui)
{
    const SavedDialog *self = (const SavedDialog *)screen;
    const Painter *painter = &ui->painter;
    g_autofree char *shown = path_for_display(self->path);
    painter_fit(&ui->painter, WIDTH + 4 * UI_MARGIN, UI_PAGE_HEIGHT);
    double path_height = paragraph_height(painter, WIDTH - 3 * UI_GRID, TEXT_BOLD, shown),
           advice_height = paragraph_height(painter, WIDTH, TEXT_BODY, self->advice);
    ScreenRect area =
        ui_modal(ui, "Challenge saved", WIDTH, path_height + advice_height + UI_ROW + 11 * UI_GRID);
    ScreenRect buttons = cut_bottom(&area, UI_ROW);
    paint_label(painter, cut_top(&area, 3 * UI_GRID), ALIGN_LEFT, TEXT_BOLD, UI_ACCENT,
                self->summary);
    cut_top(&area, UI_GAP);
    ScreenRect box = cut_top(&area, path_height + 2 * UI_GRID);
    paint_panel(painter, box, UI_WIDGET_RADIUS, UI_DARK_PANEL);
    paint_paragraph(painter, area_inset(box, 1.5 * UI_GRID, UI_GRID), ALIGN_LEFT, TEXT_BOLD, UI_INK,
                    shown);
    cut_top(&area, UI_GAP);
    paint_paragraph(painter, area, ALIGN_LEFT, TEXT_BODY, UI_FAINT_INK, self->advice);

    if (ui_button(ui, area_column(buttons, 0, 2), "Done", BUTTON_PRIMARY) ||
        ui_take_nav(ui, NAV_BACK))
        screen->closed = true;
    if (ui_button(ui, area_column(buttons, 1, 2), "Copy the path", BUTTON_PLAIN)) {
        g_autofree char *text = g_filename_display_name(self->path);
        ui->clipboard.write(ui->clipboard.context, text);
        shell_notify(screen->shell, "Copied the path of the challenge");
    }
}

static void destroy(Screen *screen)
{
    SavedDialog *self = (SavedDialog *)screen;
    g_free(self->path);
    g_free(self->summary);
    g_free(self->advice);
}

static char *advice_on(const Challenge *challenge)
{
    GString *text = g_string_new("Send this file to a friend. They drop it on Warren’s window, "
                                 "and race the ghost of your best time.");
    if (challenge->town_file)
        g_string_append_printf(text, " They need your “%s” too, in the same folder.",
                               challenge->town_file);
    return g_string_free(text, FALSE);
}

void challenge_saving_open(Shell *shell, G_GNUC_UNUSED const ScreenArgs *args)
{
    static const ScreenKind KIND = {
        .name = "challenge-saved", .widgets = widgets, .destroy = destroy};
    const Screen *level = shell_level(shell);
    Challenge challenge = {0};
    level->kind->make_challenge(level, &challenge);
    g_autofree char *path = NULL;
    g_autoptr(GError) error = NULL;
    if (challenge_save(&challenge, &path, &error)) {
        SavedDialog *self = screen_new(&KIND, sizeof *self);
        self->path = g_steal_pointer(&path);
        self->summary = g_strdup_printf("%s  ·  %s  ·  %s", clock_text(challenge.seconds, 3).text,
                                        VEHICLES[challenge.vehicle].title, challenge.title);
        self->advice = advice_on(&challenge);
        shell_push(shell, &self->screen);
    } else {
        shell_report_file_error(shell, path, error);
    }
    challenge_free(&challenge);
}

// It is read here too, so that the dialog stays to show what is wrong with it.
static bool open_chosen(Shell *shell, const char *path, G_GNUC_UNUSED void *context, GError **error)
{
    Challenge challenge = {0};
    if (!challenge_read(&challenge, path, error))
        return false;
    challenge_free(&challenge);
    shell_open(shell, SCREEN_CHALLENGE, &(ScreenArgs){.challenge.path = path});
    return true;
}

// A friend's file lands among the downloads.
void challenge_choice_open(Shell *shell, G_GNUC_UNUSED const ScreenArgs *args)
{
    static const char *const ENDINGS[] = {CHALLENGE_ENDING, NULL};
    g_autofree char *folder = downloads_folder();
    shell_push(shell, file_dialog_new(&(FileDialogDef){.title = "Open a challenge",
                                                       .folder = folder,
                                                       .endings = ENDINGS,
                                                       .chosen = open_chosen}));
}
