#include "screens/studio/export/export_form.h"

#include "accident/scene/scene_xml.h"
#include "screens/editing/document_widgets.h"
#include "screens/editing/file_dialog.h"
#include "screens/studio/export/scene_export.h"
#include "store/file.h"
#include "store/folders.h"
#include "ui/popups.h"
#include "ui/text_field.h"

#define FORM_WIDTH (47 * UI_GRID)
#define PREVIEW_WIDTH (43 * UI_GRID)
#define FORM_HEIGHT (60 * UI_GRID)
#define FIELD_HEIGHT (UI_CELL_HEADING + UI_ROW)

typedef struct {
    Screen screen;
    SceneDocument *document;
    Paper *paper;

    CaseFile file;
    unsigned revision;  // of the document, which an undo changes
    Texture preview;    // has no pixels if there is a problem
    char *problem;      // why there can be no report, or NULL
    int preview_height; // pixels that it was drawn at, or 0 if it is out of date
} ExportForm;

static const struct {
    const char *label, *tooltip, *dialog_title;
} FORMATS[EXPORT_FORMAT_COUNT] = {
    [EXPORT_PDF] = {"PDF", "The report, to print or to send", "Export the report as PDF"},
    [EXPORT_SVG] = {"SVG", "The report, to edit in a drawing program", "Export the report as SVG"},
    [EXPORT_OPENSCENARIO] = {"OpenSCENARIO", "The scene as it plays, for other simulators",
                             "Export the scene as OpenSCENARIO"},
};

static CaseFile open_case(const SceneDocument *document)
{
    return case_file_new(&document->scene, &document->playback,
                         shell_speed_unit(document->screen->shell));
}

static void follow_undo(ExportForm *self)
{
    if (self->revision == self->document->revision)
        return;
    case_file_free(&self->file);
    self->file = open_case(self->document);
    self->revision = self->document->revision;
    self->preview_height = 0;
}

// The form has only one field of many lines.
static bool is_typing_statement(const Ui *ui)
{
    return ui->edit.key && ui->edit.multiline;
}

// ---- The preview

static void redraw_preview(ExportForm *self, int height)
{
    g_autoptr(GError) error = NULL;
    texture_free(&self->preview);
    Page *page = page_new_preview(paper_size(*self->paper), height, &error);
    if (page) {
        report_page_draw(page, *self->paper, &self->file, &self->document->layout, &error);
        self->preview = page_finish_preview(page);
    }
    g_free(self->problem);
    self->problem = error ? g_strdup_printf("No report: %s.", error->message) : NULL;
    self->preview_height = height;
}

static void preview_widgets(ExportForm *self, const Ui *ui, ScreenRect area)
{
    Vec2 paper = paper_size(*self->paper);
    double scale = fmin(area.width / paper.x, area.height / paper.z);
    ScreenRect sheet = area_around(area_centre(area), scale * paper.x, scale * paper.z);
    int height = (int)lround(sheet.height * ui->painter.scale);
    if (ui->pass == PASS_LAYOUT && height != self->preview_height && !is_typing_statement(ui))
        redraw_preview(self, height);
    if (self->problem) {
        paint_panel(&ui->painter, sheet, UI_GAP, UI_BACKDROP);
        paint_paragraph(&ui->painter, area_inset(sheet, UI_MARGIN, sheet.height / 3), ALIGN_CENTRE,
                        TEXT_BODY, UI_ALARM, self->problem);
    } else if (self->preview.pixels) {
        paint_picture(&ui->painter, sheet, UI_GAP / 2, &self->preview);
    }
}

// ---- The words

static void store_note(ExportForm *self, char **note, const char *typed)
{
    if (!typed)
        return;
    g_autofree char *words = g_strstrip(g_strdup(typed));
    if (strcmp(words, *note ? *note : "") == 0)
        return;
    g_free(*note);
    *note = *words ? g_steal_pointer(&words) : NULL;
    scene_document_changed(self->document, CHANGE_METADATA);
    self->preview_height = 0;
}

static const char *labelled_field(Ui *ui, ScreenRect area, const char *label, const char *text)
{
    ui_cell_heading(ui, &area, label);
    return ui_text_field(ui, area, label, text ? text : "").text;
}

static void note_fields(ExportForm *self, Ui *ui, ScreenRect area)
{
    Scene *scene = &self->document->scene;
    CaseNotes *notes = &scene->notes;
    const char *title = labelled_field(ui, cut_top(&area, FIELD_HEIGHT), "Title", scene->title);
    if (title) {
        scene_document_set_title(self->document, title);
        self->preview_height = 0;
    }
    ScreenRect row = cut_top(&area, FIELD_HEIGHT);
    store_note(self, &notes->date,
               labelled_field(ui, cut_left(&row, 0.38 * row.width), "Date", notes->date));
    store_note(self, &notes->place, labelled_field(ui, row, "Place", notes->place));
    store_note(self, &notes->conditions,
               labelled_field(ui, cut_top(&area, FIELD_HEIGHT), "Conditions", notes->conditions));
    ui_tooltip(ui, "Such as the weather and the light. The report adds the surface and the side");
    ui_cell_heading(ui, &area, "Statement");
    const char *ended = ui_text_area(ui, area, "Statement",
                                     notes->statement ? notes->statement : "", SCENE_MAX_STATEMENT)
                            .text;
    // It is kept as it is typed, so that closing the window asks to save it.
    store_note(self, &notes->statement, is_typing_statement(ui) ? ui->edit.text->str : ended);
}

// ---- Files

static bool write_file(Shell *shell, const char *path, void *form, GError **error)
{
    const ExportForm *self = form;
    if (!file_make_folder(path, error) ||
        !scene_export(path, *self->paper, &self->file, &self->document->layout, error))
        return false;
    g_autofree char *shown = path_for_display(path);
    shell_notify(shell, "Saved %s", shown);
    return true;
}

static void ask_for_file(ExportForm *self, ExportFormat format)
{
    g_autofree char *folder = data_path("reports");
    g_autofree char *name = file_stem_for(self->document->screen->title);
    FileDialogDef dialog = {
        .title = FORMATS[format].dialog_title,
        .folder = folder,
        .endings = EXPORT_ENDINGS[format],
        .name = name,
        .chosen = write_file,
        .context = self,
    };
    shell_push(self->screen.shell, file_dialog_new(&dialog));
}

static void export_buttons(ExportForm *self, Ui *ui, ScreenRect row)
{
    for (ExportFormat format = 0; format < EXPORT_FORMAT_COUNT; format++) {
        const char *label = FORMATS[format].label;
        ButtonStyle style = self->problem && format != EXPORT_OPENSCENARIO ? BUTTON_DISABLED
                            : format == EXPORT_PDF                         ? BUTTON_PRIMARY
                                                                           : BUTTON_PLAIN;
        if (ui_button(ui, cut_left(&row, ui_button_width(ui, label) + UI_GRID), label, style))
            ask_for_file(self, format);
        ui_tooltip(ui, FORMATS[format].tooltip);
    }
    self->screen.closed |= ui_button(ui, row, "Close", BUTTON_PLAIN) || ui_take_nav(ui, NAV_BACK);
}

// ---- The screen

static void widgets(Screen *screen, Ui *ui)
{
    static const char *const PAPERS[PAPER_COUNT] = {"A4", "Letter"};
    ExportForm *self = (ExportForm *)screen;
    Document *history = self->document->screen->document;
    painter_fit(&ui->painter, UI_PAGE_WIDTH, UI_PAGE_HEIGHT);
    ScreenRect area = ui_modal(ui, "Export", FORM_WIDTH + 2 * UI_GRID + PREVIEW_WIDTH, FORM_HEIGHT);
    ScreenRect form = cut_left(&area, FORM_WIDTH), buttons = cut_bottom(&form, UI_ROW);
    ScreenRect paper_row = area_inset(cut_bottom(&form, UI_ROW + UI_GRID), 0, UI_GAP);
    note_fields(self, ui, form);
    int paper = (int)*self->paper;
    if (ui_choice(ui, paper_row, "Paper", &paper, PAPERS, PAPER_COUNT))
        self->preview_height = 0;
    *self->paper = (Paper)paper;
    export_buttons(self, ui, buttons);
    document_undo_keys(history, ui);
    if (!is_typing_statement(ui)) // so that it is one step for undo
        document_update(history, ui);
    follow_undo(self);
    preview_widgets(self, ui, cut_right(&area, PREVIEW_WIDTH));
}

static void destroy(Screen *screen)
{
    ExportForm *self = (ExportForm *)screen;
    case_file_free(&self->file);
    texture_free(&self->preview);
    g_free(self->problem);
}

void export_form_open(SceneDocument *document, Paper *paper)
{
    static const ScreenKind KIND = {.name = "export", .widgets = widgets, .destroy = destroy};
    ExportForm *self = screen_new(&KIND, sizeof *self);
    self->screen.handles_drops = true; // and ignores them
    self->document = document;
    self->paper = paper;
    self->file = open_case(document);
    self->revision = document->revision;
    shell_push(document->screen->shell, &self->screen);
}
