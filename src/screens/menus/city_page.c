// Choosing a city by its land and seed, or a real town by its file.
#include <inttypes.h>

#include "core/error.h"
#include "core/list.h"
#include "core/random.h"
#include "core/seed.h"
#include "screens/editing/file_dialog.h"
#include "screens/menus/menus.h"
#include "screens/menus/seed_preview.h"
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

static const struct {
    double min, max; // points across
} PREVIEW = {.min = 20 * UI_GRID, .max = 52 * UI_GRID};

typedef struct {
    Screen screen;
    char *typed;
    char *problem; // with what was typed, or NULL
    Land land;
    uint64_t rolled;
    SeedPreview *preview;
    int scroll, town_scroll;

    // In this pass: the seed that the player seems about to choose.
    bool has_candidate;
    Seed candidate;
    char candidate_words[SEED_MAX_WORDS + 1];
} CityPage;

static void open_city(CityPage *self, Seed seed)
{
    shell_open(self->screen.shell, SCREEN_CITY, &(ScreenArgs){.city.seed = seed});
}

static void propose(CityPage *self, Seed seed, const char *words)
{
    self->has_candidate = true;
    self->candidate = seed;
    g_strlcpy(self->candidate_words, words ? words : "", sizeof self->candidate_words);
}

// For the widget just added, which opens a seed and previews it while it has the focus.
static void offer(CityPage *self, Ui *ui, Seed seed, bool chosen)
{
    if (ui_on_top_layer(ui) && *ui_focus_id(ui) == ui->count - 1)
        propose(self, seed,
                named_seeds_find(self->screen.shell->profile->named_seeds, seed.number));
    if (chosen)
        open_city(self, seed);
}

// "Coast 1841" names its own land, except in classic, where those words have always been a seed.
// Returns the part of the text that gave the number, or NULL.
static const char *parse_typed(const CityPage *self, const char *text, Seed *seed, GError **error)
{
    Land land = self->land;
    const char *rest = land == LAND_CLASSIC ? NULL : seed_split_label(text, &land);
    text = rest ? rest : text;
    return seed_parse_in(land, text, seed, error) ? text : NULL;
}

// With nothing typed, another land takes the present seed.
static bool carries_seed(const CityPage *self, const char *text)
{
    const WorldDef *world = &self->screen.shell->world;
    return g_strcmp0(text, "") == 0 && !world->path && world->seed.land != self->land;
}

static void open_typed_seed(CityPage *self, Ui *ui)
{
    if (carries_seed(self, self->typed)) {
        open_city(self, (Seed){self->land, self->screen.shell->world.seed.number});
        return;
    }
    Seed seed;
    g_autoptr(GError) error = NULL;
    const char *text = parse_typed(self, g_strstrip(self->typed), &seed, &error);
    if (text) {
        if (!seed_is_number(text))
            shell_notify(self->screen.shell, "“%s” is seed %" PRIu64, text, seed.number);
        named_seeds_add(&self->screen.shell->profile->named_seeds, text);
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

// Previews it too.
static const char *advice_on(CityPage *self, const char *text)
{
    Seed seed;
    const char *source = parse_typed(self, text, &seed, NULL);
    g_autofree char *words = source ? seed_words(source) : NULL;
    if (source)
        propose(self, seed, words);
    if (carries_seed(self, text))
        return "Drive opens the present seed in this land.";
    Land named;
    return self->land == LAND_CLASSIC && seed_split_label(text, &named) && named != LAND_CLASSIC
               ? "Those words name a classic city. For the land, choose it above."
               : "One land and seed give everyone the same city.";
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
    const char *advice = advice_on(self, ui->edit.key ? ui->edit.text->str : self->typed);
    paint_label(&ui->painter, area_inset(cut_top(area, 3 * UI_GRID), UI_GRID, 0), ALIGN_LEFT,
                TEXT_SMALL, self->problem ? UI_ACCENT : UI_FAINT_INK,
                self->problem ? self->problem : advice);
}

static void offered_seeds(CityPage *self, Ui *ui, ScreenRect row)
{
    offer(self, ui, (Seed){self->land, self->rolled},
          ui_button(ui, area_column(row, 0, 2), "Roll a new city", BUTTON_PLAIN));
    offer(self, ui, (Seed){self->land, seed_of_day(self->screen.shell->now)},
          ui_button(ui, area_column(row, 1, 2), "Today's city", BUTTON_PLAIN));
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
        // Only its code names a land wherever it is pasted.
        Seed seed = shell->world.seed;
        g_autofree char *text =
            path ? g_filename_display_name(absolute)
                 : g_strdup(seed.land == LAND_CLASSIC ? label : seed_code(seed).text);
        ui->clipboard.write(ui->clipboard.context, text);
        shell_notify(shell, "Copied %s %s", path ? "the path of" : "seed", label);
    }
    paint_label(&ui->painter, area_inset(row, UI_GRID, 0), ALIGN_LEFT, TEXT_STRONG, UI_INK, label);
}

static void recent_seeds(CityPage *self, Ui *ui, ScreenRect area)
{
    const Seed *seeds = self->screen.shell->profile->recent_seeds;
    ListRows rows = ui_list(ui, area, (int)arrlen(seeds), &self->scroll);
    for (int i = rows.first; i < rows.end; i++) {
        g_autofree char *label = profile_seed_text(self->screen.shell->profile, seeds[i]);
        const char *town =
            ui->pass == PASS_PAINT
                ? seed_preview_town(self->preview, seeds[i], self->screen.shell->is_scripted)
                : "";
        offer(self, ui, seeds[i], ui_item(ui, cut_top(&rows.area, UI_ROW), TEXT_BODY, label, town));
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
    g_autofree char *usual = downloads_folder();
    g_autofree char *start = latest ? g_path_get_dirname(latest->path) : NULL;
    shell_push(shell, file_dialog_new(&(FileDialogDef){
                          .title = "Open a real town",
                          .folder = usual,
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
    ScreenRect toggle = cut_bottom(&area, UI_ROW);
    page_section(ui, &area, "RECENT TOWNS");
    recent_towns(self, ui, area);
    page_setting(self->screen.shell, ui, toggle, SETTING_ADDED_ROWS);
}

static void land_choice(CityPage *self, Ui *ui, ScreenRect row)
{
    const char *titles[LAND_COUNT];
    for (Land land = 0; land < LAND_COUNT; land++)
        titles[land] = land_title(land);
    int land = (int)self->land;
    ui_choice(ui, row, "", &land, titles, LAND_COUNT);
    self->land = (Land)land;
}

// To the right of the page, if there is room.
static void paint_preview(CityPage *self, const Painter *painter, double page_right)
{
    const Shell *shell = self->screen.shell;
    double width = fmin(painter->width - page_right - 4 * COLUMN_GAP, PREVIEW.max);
    if (width < PREVIEW.min)
        return;
    Seed seed = {self->land, shell->world.path ? self->rolled : shell->world.seed.number};
    if (!self->has_candidate)
        propose(self, seed, named_seeds_find(shell->profile->named_seeds, seed.number));
    ScreenRect panel = {page_right + COLUMN_GAP, COLUMN_GAP, width + 2 * COLUMN_GAP,
                        width + 2 * COLUMN_GAP + 7 * UI_GRID};
    paint_panel(painter, panel, UI_RADIUS, UI_DARK_PANEL);
    ScreenRect area = area_inset(panel, COLUMN_GAP, COLUMN_GAP);
    seed_preview_paint(self->preview, painter, cut_top(&area, width), self->candidate,
                       shell->is_scripted);
    g_autofree char *label =
        seed_label(self->candidate, *self->candidate_words ? self->candidate_words : NULL);
    paint_label(painter, cut_top(&area, UI_ROW), ALIGN_CENTRE, TEXT_STRONG, UI_INK,
                seed_preview_town(self->preview, self->candidate, shell->is_scripted));
    paint_label(painter, area, ALIGN_CENTRE, TEXT_BODY, UI_FAINT_INK, label);
}

// The page gains a second column once a real town has been driven.
static void widgets(Screen *screen, Ui *ui)
{
    CityPage *self = (CityPage *)screen;
    double towns_width = screen->shell->profile->recent_towns ? COLUMN_GAP + TOWNS_WIDTH : 0;
    ScreenRect area = page_begin(ui, "City", PAGE_WIDTH + towns_width);
    ScreenRect footer = cut_bottom(&area, UI_ROW), towns = area;
    double towns_right = area.x + area.width;
    area.width -= towns_width;
    ScreenRect lands = cut_top(&area, UI_ROW);
    self->has_candidate = false;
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
    land_choice(self, ui, lands); // last, so that the field is the first to have the focus
    if (ui->pass == PASS_PAINT)
        paint_preview(self, &ui->painter, towns_right + COLUMN_GAP);
}

static void destroy(Screen *screen)
{
    CityPage *self = (CityPage *)screen;
    g_free(self->typed);
    g_free(self->problem);
    seed_preview_free(self->preview);
}

void city_page_open(Shell *shell, G_GNUC_UNUSED const ScreenArgs *args)
{
    static const ScreenKind KIND = {.name = "seeds", .widgets = widgets, .destroy = destroy};
    CityPage *self = screen_new(&KIND, sizeof *self);
    const Seed *recent = shell->profile->recent_seeds;
    self->land = arrlen(recent) > 0 ? recent->land : shell->world.seed.land;
    self->rolled = seed_from_time(
        (int64_t)(hash_combine(shell->world.seed.number, (uint64_t)shell->ticks) >> 1));
    self->preview = seed_preview_new();
    set_typed(self, "");
    shell_push(shell, &self->screen);
}
