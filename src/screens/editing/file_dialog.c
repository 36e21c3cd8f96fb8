#include "screens/editing/file_dialog.h"

#include <string.h>

#include "core/list.h"
#include "store/file.h"
#include "store/folders.h"
#include "ui/popups.h"
#include "ui/text_edit.h"
#include "ui/text_field.h"
#include "ui/widgets.h"

#define WIDTH (76 * UI_GRID)
#define HEIGHT (60 * UI_GRID)
#define BUTTON_WIDTH (11 * UI_GRID)

typedef struct {
    char *path, *label, *sort_key;
    bool is_folder;
} FileEntry;

typedef struct {
    Screen screen;
    FileDialogDef def;
    char *default_folder, *folder;
    FileEntry *entries; // a list, folders first
    int scroll;
    char *typed;
    char *spare;    // the name offered in place of one that cannot be used, or NULL
    char *problem;  // or NULL
    char *existing; // the file that the player is being asked about replacing, or NULL
    bool saves;
} FileDialog;

static void replace_text(char **text, char *with)
{
    g_free(*text);
    *text = with;
}

// ---- The folder

static void free_entries(FileDialog *self)
{
    list_each (entry, self->entries) {
        g_free(entry->path);
        g_free(entry->label);
        g_free(entry->sort_key);
    }
    arrfree(self->entries);
}

static bool has_listed_ending(const FileDialog *self, const char *name)
{
    for (const char *const *ending = self->def.endings; *ending; ending++)
        if (file_has_extension(name, *ending) &&
            (!self->saves || self->def.saves_any || ending == self->def.endings))
            return true;
    return false;
}

static int compare_entries(const void *first, const void *second)
{
    const FileEntry *a = first, *b = second;
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder
                                        : strcmp(a->sort_key, b->sort_key);
}

static void enter_folder(FileDialog *self, const char *folder)
{
    replace_text(&self->folder, g_canonicalize_filename(folder, self->folder));
    free_entries(self);
    self->scroll = 0;
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) listing = g_dir_open(self->folder, 0, &error);
    bool failed = !listing && !g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
    replace_text(&self->problem, failed ? file_notice(self->folder, error) : NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(self->folder, name, NULL);
        bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
        if (*name == '.' || !(is_folder || has_listed_ending(self, name)))
            continue;
        char *label = g_filename_display_name(name);
        g_autofree char *folded = g_utf8_casefold(label, -1);
        FileEntry entry = {.path = g_steal_pointer(&path),
                           .label = label,
                           .sort_key = g_utf8_collate_key_for_filename(folded, -1),
                           .is_folder = is_folder};
        arrput(self->entries, entry);
    }
    list_sort(self->entries, compare_entries);
}

// ---- Choosing

static void finish(FileDialog *self, Ui *ui, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_filename_display_basename(path);
    bool is_spare = self->def.spare_chosen && g_strcmp0(name, self->spare) == 0;
    if ((is_spare ? self->def.spare_chosen : self->def.chosen)(self->screen.shell, path,
                                                               self->def.context, &error)) {
        self->screen.closed = true;
        return;
    }
    replace_text(&self->problem, file_notice(path, error));
    ui->refused = true;
}

// If the file is read-only or there is an objection to it, says so and offers a free name: beside
// it, or else in the usual place.
static bool offer_spare_name(FileDialog *self, const char *path, const char *objection)
{
    if (file_is_read_only(path))
        objection = "is read-only";
    if (!objection)
        return false;
    g_autofree char *folder = g_path_get_dirname(path), *name = g_path_get_basename(path);
    enter_folder(self, folder_is_writable(folder) ? folder : self->default_folder);
    g_autofree char *here = g_build_filename(self->folder, name, NULL);
    g_autofree char *shown = path_for_display(path);
    replace_text(&self->spare, unused_name_like(here));
    replace_text(&self->typed, g_strdup(self->spare));
    replace_text(&self->problem,
                 g_strdup_printf("%s %s. Save under another name.", shown, objection));
    return true;
}

static void choose(FileDialog *self, Ui *ui, const char *path)
{
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        enter_folder(self, path);
        return;
    }
    const char *ending = self->saves && !has_listed_ending(self, path) ? self->def.endings[0] : "";
    g_autofree char *whole = g_strconcat(path, ending, NULL);
    if (self->saves && offer_spare_name(self, whole, NULL))
        ui->refused = true;
    else if (self->saves && g_file_test(whole, G_FILE_TEST_EXISTS))
        self->existing = g_steal_pointer(&whole);
    else
        finish(self, ui, whole);
}

// File managers and terminals copy a path in quotes, as a file: address, or starting with ~.
static char *typed_path(const FileDialog *self)
{
    g_autofree char *text = g_strstrip(g_strdup(self->typed));
    if (*text == '"' || *text == '\'') {
        char *unquoted = g_shell_unquote(text, NULL);
        replace_text(&text, unquoted ? unquoted : g_strdup(text));
    }
    char *from_uri = g_filename_from_uri(text, NULL, NULL);
    if (from_uri)
        return from_uri;
    if (strcmp(text, "~") == 0 || g_str_has_prefix(text, "~/"))
        return g_build_filename(g_get_home_dir(), text + 1, NULL);
    return g_canonicalize_filename(text, self->folder);
}

static void choose_typed(FileDialog *self, Ui *ui)
{
    g_autofree char *path = typed_path(self);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        replace_text(&self->typed, g_strdup(""));
    choose(self, ui, path);
}

// ---- Widgets

static void name_row(FileDialog *self, Ui *ui, ScreenRect row)
{
    ScreenRect accept = cut_right(&row, BUTTON_WIDTH), paste = cut_right(&row, BUTTON_WIDTH);
    // Enter accepts the suggested name, instead of starting to edit it.
    bool entered = *self->typed && ui->focus.ids[ui->layer] == ui->count &&
                   ui->input->pressed[KEY_ENTER] && ui_take_nav(ui, NAV_ACTIVATE);
    TextFieldResult typed = ui_text_field(ui, row, "A name or a path", self->typed);
    if (typed.text)
        replace_text(&self->typed, g_strdup(typed.text));
    if (ui_button(ui, paste, "Paste", BUTTON_PLAIN))
        replace_text(&self->typed, text_edit_sanitise(ui->clipboard.read(ui->clipboard.context)));
    ButtonStyle style = *self->typed || ui->edit.key ? BUTTON_PRIMARY : BUTTON_DISABLED;
    if (ui_button(ui, accept, self->saves ? "Save" : "Open", style) || entered ||
        (typed.text && typed.entered))
        choose_typed(self, ui);
}

static void folder_row(FileDialog *self, Ui *ui, ScreenRect row)
{
    if (ui_button(ui, cut_left(&row, ui_button_width(ui, "Up")), "Up", BUTTON_PLAIN))
        enter_folder(self, "..");
    if (ui_button(ui, cut_left(&row, ui_button_width(ui, "Home")), "Home", BUTTON_PLAIN))
        enter_folder(self, g_get_home_dir());
    if (ui_button(ui, cut_left(&row, ui_button_width(ui, "My files")), "My files", BUTTON_PLAIN))
        enter_folder(self, self->default_folder);
    ui_tooltip(ui, "Where the game keeps them unless you choose another folder");

    // The end of a long path says more than its start.
    row = area_inset(row, UI_GRID, 0);
    g_autofree char *whole = path_for_display(self->folder);
    const char *tail = whole;
    while (*tail && text_width(&ui->painter, TEXT_SMALL, tail) > row.width - 2 * UI_GRID)
        tail = g_utf8_next_char(tail);
    g_autofree char *shown = g_strconcat(tail == whole ? "" : "…", tail, NULL);
    paint_label(&ui->painter, row, ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK, shown);
}

static void entry_list(FileDialog *self, Ui *ui, ScreenRect area)
{
    paint_panel(&ui->painter, area, UI_WIDGET_RADIUS, UI_BACKDROP);
    if (!self->entries)
        paint_label(&ui->painter, area, ALIGN_CENTRE, TEXT_BODY, UI_FAINT_INK, "Nothing here yet");
    ListRows rows = ui_list(ui, area, (int)arrlen(self->entries), &self->scroll);
    g_autofree char *chosen = NULL;
    for (int i = rows.first; i < rows.end; i++) {
        const FileEntry *entry = &self->entries[i];
        if (ui_item(ui, cut_top(&rows.area, UI_ROW), entry->is_folder ? TEXT_BOLD : TEXT_BODY,
                    entry->label, entry->is_folder ? "Folder" : ""))
            replace_text(&chosen, g_strdup(entry->path));
    }
    if (chosen)
        choose(self, ui, chosen);
}

// On a banner cut from the top of an area.
static void paint_problem(const Painter *painter, ScreenRect *area, const char *problem)
{
    double height = paragraph_height(painter, area->width - 2 * UI_GRID, TEXT_BOLD, problem);
    ScreenRect banner = cut_top(area, height + 2 * UI_GRID);
    paint_panel(painter, banner, UI_WIDGET_RADIUS, colour_faded(UI_ACCENT, 0.25));
    paint_paragraph(painter, area_inset(banner, UI_GRID, UI_GRID), ALIGN_LEFT, TEXT_BOLD, UI_INK,
                    problem);
}

static void ask_to_replace(FileDialog *self, Ui *ui)
{
    static const char *const ANSWERS[] = {"Replace", "Cancel"};
    g_autofree char *shown = path_for_display(self->existing);
    g_autofree char *message = g_strdup_printf("%s already exists.", shown);
    int answer = ui_dialog(ui, "Replace this file?", message, ANSWERS, G_N_ELEMENTS(ANSWERS));
    if (answer == 0)
        finish(self, ui, self->existing);
    if (answer != POPUP_OPEN)
        replace_text(&self->existing, NULL);
}

static void widgets(Screen *screen, Ui *ui)
{
    FileDialog *self = (FileDialog *)screen;
    painter_fit(&ui->painter, UI_PAGE_WIDTH, UI_PAGE_HEIGHT);
    ScreenRect area = ui_modal(ui, self->def.title, WIDTH, HEIGHT),
               footer = cut_bottom(&area, UI_ROW);
    name_row(self, ui, cut_top(&area, UI_ROW));
    if (self->problem)
        paint_problem(&ui->painter, &area, self->problem);
    folder_row(self, ui, cut_top(&area, UI_ROW));
    entry_list(self, ui, area);
    if (ui_button(ui, cut_right(&footer, BUTTON_WIDTH), "Cancel", BUTTON_PLAIN) ||
        ui_take_nav(ui, NAV_BACK))
        screen->closed = true;
    if (ui_handles_input(ui) && ui->input->dropped && !self->saves)
        choose(self, ui, ui->input->dropped);
    if (self->existing)
        ask_to_replace(self, ui);
}

static void destroy(Screen *screen)
{
    FileDialog *self = (FileDialog *)screen;
    free_entries(self);
    g_free(self->default_folder);
    g_free(self->folder);
    g_free(self->typed);
    g_free(self->spare);
    g_free(self->problem);
    g_free(self->existing);
}

Screen *file_dialog_new(const FileDialogDef *def)
{
    static const ScreenKind KIND = {.name = "file-dialog", .widgets = widgets, .destroy = destroy};
    FileDialog *self = screen_new(&KIND, sizeof *self);
    self->def = *def;
    self->saves = def->name != NULL;
    self->screen.handles_drops = true;
    self->typed = g_strdup(self->saves ? def->name : "");
    self->default_folder = g_canonicalize_filename(def->folder, NULL);
    enter_folder(self, def->start ? def->start : def->folder);
    if (self->saves) {
        g_autofree char *offered = g_build_filename(self->folder, def->name, NULL);
        offer_spare_name(self, offered, def->objection);
    }
    return &self->screen;
}
