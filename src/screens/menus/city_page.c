// Choosing a city by its seed, or a real town by its file.
#include <inttypes.h>

#include "core/error.h"
#include "core/list.h"
#include "core/random.h"
#include "core/seed.h"
#include "screens/editing/file_dialog.h"
#include "screens/menus/menus.h"
#include "screens/shared/page.h"
#include "screens/shell/level_files.h"
#include "store/folders.h"
#include "ui/paint/text.h"
#include "ui/popups.h"
#include "ui/text_edit.h"
#include "ui/text_field.h"
#include "ui/widgets.h"

#define BUTTON_WIDTH (11 * UI_GRID)
#define TOWNS_WIDTH (35 * UI_GRID)
#define COLUMN_GAP (2 * UI_GRID)

typedef struct {
    Screen screen;
    char *typed;
    char *problem;                 // with what was typed, or NULL
    char *towns[MAX_RECENT_SEEDS]; // where each recent seed starts; found when first shown
    int scroll, town_scroll;
} CityPage;

static void open_city(CityPage *self, uint64_t seed)
{
    shell_open(self->screen.shell, SCREEN_CITY, &(ScreenArgs){.city.seed = seed});
}

static void open_typed_seed(CityPage *self, Ui *ui)
{
    uint64_t seed;
    g_autoptr(GError) error = NULL;
    if (seed_parse(self->typed, &seed, &error)) {
        if (!seed_is_number(self->typed))
            shell_notify(self->screen.shell, "“%s” is seed %" PRIu64, g_strstrip(self->typed),
                         seed);
        named_seeds_add(&self->screen.shell->profile->named_seeds, self->typed);
        open_city(self, seed);
        return;
    }
    g_free(self->problem);
    self->problem =
        g_strdup_printf("⚠ %c%s.", g_ascii_toupper(*error->message), error->message + 1);
    ui->refused = true;
}

static void set_typed(CityPage *self, const char *text)
{
    g_free(self->typed);
    self->typed = g_strdup(text);
    g_clear_pointer(&self->problem, g_free);
}

static void typed_seed(CityPage *self, Ui *ui, ScreenRect *area)
{
    ScreenRect row = cut_top(area, UI_ROW);
    ScreenRect drive = cut_right(&row, BUTTON_WIDTH), paste = cut_right(&row, BUTTON_WIDTH);
    TextFieldResult typed = ui_text_field(ui, row, "A number or any words", self->typed);
    if (typed.text)
        set_typed(self, typed.text);
    if (ui_button(ui, paste, "Paste", BUTTON_PLAIN)) {
        g_autofree char *pasted = text_edit_sanitise(ui->clipboard.read(ui->clipboard.context));
        set_typed(self, pasted);
    }
    if (ui_button(ui, drive, "Drive", BUTTON_PRIMARY) || (typed.text && typed.entered))
        open_typed_seed(self, ui);
    paint_label(&ui->painter, area_inset(cut_top(area, 3 * UI_GRID), UI_GRID, 0), ALIGN_LEFT,
                TEXT_SMALL, self->problem ? UI_ACCENT : UI_FAINT_INK,
                self->problem ? self->problem : "One seed gives everyone the same city.");
}

static void offered_seeds(CityPage *self, Ui *ui, ScreenRect row)
{
    Shell *shell = self->screen.shell;
    if (ui_button(ui, area_column(row, 0, 2), "Roll a new city", BUTTON_PLAIN))
        open_city(self,
                  seed_from_time(
                      (int64_t)(hash_combine(shell->world.seed, (uint64_t)shell->ticks) >> 1)));
    if (ui_button(ui, area_column(row, 1, 2), "Today's city", BUTTON_PLAIN))
        open_city(self, seed_of_day(shell->now));
    ui_tooltip(ui, "The same for everyone until midnight UTC.");
}

static void present_world(Shell *shell, Ui *ui, ScreenRect *area)
{
    const char *path = shell->world.path;
    page_section(ui, area, path ? "PRESENT TOWN" : "PRESENT SEED");
    ScreenRect row = cut_top(area, UI_ROW);
    g_autofree char *label = path ? g_filename_display_basename(path)
                                  : profile_seed_text(shell->profile, shell->world.seed);
    if (ui_button(ui, cut_right(&row, BUTTON_WIDTH), "Copy", BUTTON_PLAIN)) {
        g_autofree char *absolute = path ? g_canonicalize_filename(path, NULL) : NULL;
        g_autofree char *text = path ? g_filename_display_name(absolute) : g_strdup(label);
        ui->clipboard.write(ui->clipboard.context, text);
        shell_notify(shell, "Copied %s %s", path ? "the path of" : "seed", label);
    }
    paint_label(&ui->painter, area_inset(row, UI_GRID, 0), ALIGN_LEFT, TEXT_STRONG, UI_INK, label);
}

static char *first_town(uint64_t seed)
{
    World *world = world_new(seed);
    char *name = g_strdup(world_home_town(world)->name);
    world_free(world);
    return name;
}

static void recent_seeds(CityPage *self, Ui *ui, ScreenRect area)
{
    const uint64_t *seeds = self->screen.shell->profile->recent_seeds;
    ListRows rows = ui_list(ui, area, (int)arrlen(seeds), &self->scroll);
    for (int i = rows.first; i < rows.end; i++) {
        if (!self->towns[i])
            self->towns[i] = first_town(seeds[i]);
        g_autofree char *seed = profile_seed_text(self->screen.shell->profile, seeds[i]);
        if (ui_item(ui, cut_top(&rows.area, UI_ROW), TEXT_BODY, seed, self->towns[i]))
            open_city(self, seeds[i]);
    }
}

static bool open_town(Shell *shell, const char *path, G_GNUC_UNUSED void *context, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return error_set(error, ERROR_FAILURE, "there is no file %s", path);
    shell_open(shell, SCREEN_REAL_TOWN, &(ScreenArgs){.real_town.path = path});
    return true;
}

// An export lands among the downloads, so the dialog starts there until a town has been opened.
static void choose_town(Shell *shell)
{
    const RecentTown *latest = shell->profile->recent_towns;
    const char *downloads = g_get_user_special_dir(G_USER_DIRECTORY_DOWNLOAD);
    g_autofree char *usual =
        downloads ? g_strdup(downloads) : g_build_filename(g_get_home_dir(), "Downloads", NULL);
    g_autofree char *start = latest ? g_path_get_dirname(latest->path) : NULL;
    shell_push(shell,
               file_dialog_new(&(FileDialogDef){
                   .title = "Open a real town",
                   .folder = g_file_test(usual, G_FILE_TEST_IS_DIR) ? usual : g_get_home_dir(),
                   .endings = TOWN_ENDINGS,
                   .chosen = open_town,
                   .start = start && g_file_test(start, G_FILE_TEST_IS_DIR) ? start : NULL,
               }));
}

static bool has_namesake(const RecentTown *towns, int index)
{
    list_each (town, towns)
        if (town != &towns[index] && strcmp(town->name, towns[index].name) == 0)
            return true;
    return false;
}

static void recent_towns(CityPage *self, Ui *ui, ScreenRect area)
{
    Shell *shell = self->screen.shell;
    const RecentTown *towns = shell->profile->recent_towns;
    ListRows rows = ui_list(ui, area, (int)arrlen(towns), &self->town_scroll);
    for (int i = rows.first; i < rows.end; i++) {
        g_autofree char *file = g_filename_display_basename(towns[i].path);
        g_autofree char *shown = path_for_display(towns[i].path);
        if (ui_item(ui, cut_top(&rows.area, UI_ROW), TEXT_BODY, towns[i].name,
                    has_namesake(towns, i) ? file : "") &&
            !open_town(shell, towns[i].path, NULL, NULL)) {
            shell_notify(shell, "%s has been moved or deleted. Find it with “Open a real town”.",
                         shown);
            ui->refused = true;
        }
        ui_tooltip(ui, shown);
    }
}

static void town_column(CityPage *self, Ui *ui, ScreenRect area)
{
    const SettingSpec *spec = &SETTINGS[SETTING_ADDED_ROWS];
    int *value = &self->screen.shell->profile->settings.values[SETTING_ADDED_ROWS];
    ScreenRect toggle = cut_bottom(&area, UI_ROW);
    page_section(ui, &area, "RECENT TOWNS");
    recent_towns(self, ui, area);
    bool on = *value;
    if (ui_toggle(ui, toggle, spec->title, &on))
        *value = on;
    ui_tooltip(ui, spec->help);
}

// The page gains a second column once a real town has been driven.
static void widgets(Screen *screen, Ui *ui)
{
    CityPage *self = (CityPage *)screen;
    double towns_width = screen->shell->profile->recent_towns ? COLUMN_GAP + TOWNS_WIDTH : 0;
    ScreenRect area = page_begin(ui, "City", PAGE_WIDTH + towns_width);
    ScreenRect footer = cut_bottom(&area, UI_ROW), towns = area;
    area.width -= towns_width;
    ScreenRect opening = cut_bottom(&area, UI_ROW + UI_GAP + 3 * UI_GRID);

    page_section(ui, &area, "GO TO A SEED");
    typed_seed(self, ui, &area);
    offered_seeds(self, ui, cut_top(&area, UI_ROW));
    present_world(screen->shell, ui, &area);
    page_section(ui, &area, "RECENT");
    recent_seeds(self, ui, area);
    page_section(ui, &opening, "FROM A FILE THAT YOU EXPORT AT OPENSTREETMAP.ORG");
    if (ui_button(ui, opening, "Open a real town", BUTTON_PLAIN))
        choose_town(screen->shell);
    ui_tooltip(ui, "Export your neighbourhood from openstreetmap.org, then open the file here or "
                   "drop it on the window.");
    if (towns_width > 0)
        town_column(self, ui, cut_right(&towns, TOWNS_WIDTH));
    page_end(screen, ui, footer);
}

static void destroy(Screen *screen)
{
    CityPage *self = (CityPage *)screen;
    g_free(self->typed);
    g_free(self->problem);
    for (int i = 0; i < MAX_RECENT_SEEDS; i++)
        g_free(self->towns[i]);
}

void city_page_open(Shell *shell, G_GNUC_UNUSED const ScreenArgs *args)
{
    static const ScreenKind KIND = {.name = "seeds", .widgets = widgets, .destroy = destroy};
    CityPage *self = screen_new(&KIND, sizeof *self);
    set_typed(self, "");
    shell_push(shell, &self->screen);
}
