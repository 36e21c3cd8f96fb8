// Setting up a race.
#include "core/list.h"
#include "profile/records.h"
#include "race/import/track_file.h"
#include "screens/editing/file_dialog.h"
#include "screens/menus/menus.h"
#include "screens/menus/track_list.h"
#include "screens/shared/course_map.h"
#include "screens/shared/page.h"
#include "store/folders.h"
#include "ui/popups.h"
#include "ui/widgets.h"

#define WIDTH (88 * UI_GRID)
#define LIST_WIDTH (25 * UI_GRID)
#define BUTTON_WIDTH (14 * UI_GRID)
#define WEATHER_WIDTH (34 * UI_GRID)
#define SETUP_ROWS 6
#define MAX_SLIDER_LAPS 10

static const struct {
    const char *rules, *rivals;
} RULES_TIPS[RULES_COUNT] = {
    [RULES_CIRCUIT] = {"A field of rivals that race you, and can be pushed.",
                       "With none, race your own ghost."},
    [RULES_DUEL] = {"You against Red. Touch it, and you bounce off and stall.",
                    "A duel has one rival."},
    [RULES_TIME_ATTACK] = {"Alone against your ghost, from a rolling start.",
                           "A time attack has none."},
};

typedef struct {
    Screen screen;
    TrackEntry *tracks;
    int picked, scroll;
    RaceDef def;
    int mouse_drives;
} RacePage;

static bool add_file(G_GNUC_UNUSED Shell *shell, const char *path, void *context, GError **error)
{
    RacePage *self = context;
    if (!track_list_add_file(&self->tracks, path, error))
        return false;
    self->picked = self->scroll = 0;
    return true;
}

static void track_rows(RacePage *self, Ui *ui, ScreenRect area)
{
    ScreenRect open = cut_bottom(&area, UI_ROW);
    ListRows rows = ui_list(ui, area, (int)arrlen(self->tracks), &self->scroll);
    for (int i = rows.first; i < rows.end; i++) {
        ScreenRect row = cut_top(&rows.area, UI_ROW);
        if (i == self->picked)
            paint_panel(&ui->painter, row, UI_WIDGET_RADIUS, colour_faded(UI_ACCENT, 0.35));
        if (ui_item(ui, row, i == self->picked ? TEXT_BOLD : TEXT_BODY, self->tracks[i].label,
                    i == self->picked ? "✓" : ""))
            self->picked = i;
    }
    if (ui_button(ui, open, "Open a file", BUTTON_PLAIN)) {
        g_autofree char *folder = data_path(TRACKS_FOLDER);
        FileDialogDef def = {.title = "Open a track",
                             .folder = folder,
                             .endings = TRACK_EXTENSIONS,
                             .chosen = add_file,
                             .context = self};
        shell_push(self->screen.shell, file_dialog_new(&def));
    }
    ui_tooltip(ui, "A saved track, or a real circuit as CSV, GPX, KML or GeoJSON.");
}

static void paint_preview(const Painter *painter, ScreenRect area, const TrackEntry *entry,
                          const Shell *shell, WeatherKind weather)
{
    paint_panel(painter, area, UI_WIDGET_RADIUS, UI_BACKDROP);
    area = area_inset(area, 2 * UI_GRID, 1.5 * UI_GRID);
    if (entry->problem) {
        paint_paragraph(painter, area, ALIGN_LEFT, TEXT_BODY, UI_ACCENT, entry->problem);
        return;
    }
    double record = 0;
    VehicleKind vehicle = shell_own_vehicle(shell).kind;
    records_best_lap(
        shell->profile->records,
        (LapClass){track_fingerprint(&entry->track), RACE_HANDLING_VERSION, vehicle, weather},
        &record, NULL);
    g_autofree char *facts =
        g_strdup_printf("%.2f km  ·  %s  ·  %s  ·  %s%s", entry->course.length / 1000,
                        land_title(entry->track.land), VEHICLES[vehicle].title,
                        record > 0 ? "Your record " : "No record yet",
                        record > 0 ? clock_text(record, 3).text : "");
    paint_label(painter, cut_top(&area, 3 * UI_GRID), ALIGN_LEFT, TEXT_STRONG, UI_INK,
                entry->track.title);
    paint_label(painter, cut_top(&area, 2 * UI_GRID), ALIGN_LEFT, TEXT_SMALL, UI_ACCENT, facts);
    paint_paragraph(
        painter, cut_bottom(&area, paragraph_height(painter, area.width, TEXT_SMALL, entry->blurb)),
        ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK, entry->blurb);
    course_map_paint(painter, area_inset(area, UI_GRID, UI_GRID), &entry->course);
}

static void int_slider(Ui *ui, ScreenRect row, const char *label, int *value, int least, int most)
{
    double number = *value;
    if (ui_slider(ui, row, label, &number,
                  (Range){.min = least, .max = most, .step = 1, .unit = ""}))
        *value = (int)number;
}

static void setup_rows(RacePage *self, Ui *ui, ScreenRect area)
{
    RaceDef *def = &self->def;
    int rules = (int)def->rules, strength = (int)def->strength;
    ui_choice(ui, cut_top(&area, UI_ROW), "Rules", &rules,
              (const char *const[]){"Circuit", "Duel", "Time attack"}, RULES_COUNT);
    ui_tooltip(ui, RULES_TIPS[rules].rules);
    int fixed_rivals = rules == RULES_DUEL;
    bool is_alone = rules == RULES_TIME_ATTACK, traffic = def->traffic > 0 && !is_alone;
    int_slider(ui, cut_top(&area, UI_ROW), "Laps", &def->laps, 1, MAX_SLIDER_LAPS);
    int_slider(ui, cut_top(&area, UI_ROW), "Rivals",
               rules == RULES_CIRCUIT ? &def->rivals : &fixed_rivals, 0, RACE_MAX_RIVALS);
    ui_tooltip(ui, RULES_TIPS[rules].rivals);
    ui_choice(ui, cut_top(&area, UI_ROW), "Strength", &strength,
              (const char *const[]){"Mixed", "Easy", "Medium", "Hard", "Matched"}, 5);
    ui_tooltip(ui, "Matched rivals race at about your own pace. Mixed ones run from hard to easy.");
    ui_choice(ui, cut_top(&area, UI_ROW), "Drive with", &self->mouse_drives,
              (const char *const[]){"Keys or pad", "Mouse"}, 2);
    if (ui_toggle(ui, cut_top(&area, UI_ROW), "Traffic", &traffic) && !is_alone)
        def->traffic = traffic;
    ui_tooltip(ui, is_alone ? "A time attack has none." : "Slow cars in both directions.");
    def->rules = (RaceRules)rules;
    def->strength = (RaceStrength)strength;
}

// A second panel, which leaves the order of the first's widgets alone.
static void weather_panel(RacePage *self, Ui *ui, ScreenRect page)
{
    ScreenRect area = page_side_panel(ui, page, WEATHER_WIDTH, 3 * UI_GRID + UI_GAP + UI_ROW);
    int weather = (int)self->def.weather;
    page_section(ui, &area, "WEATHER");
    ui_choice(ui, area, "", &weather, WEATHER_TITLES, WEATHER_COUNT);
    ui_tooltip(ui, "Rain and snow leave less grip. Each weather has its own records.");
    self->def.weather = (WeatherKind)weather;
}

static void open_track(RacePage *self, const TrackEntry *entry, bool starts_race)
{
    Shell *shell = self->screen.shell;
    RaceSetup setup = {.def = self->def, .mouse_drives = self->mouse_drives};
    setup.def.autopilot = false;
    if (!entry->editor) {
        ScreenArgs args = {
            .track_editor = {.source = entry->source, .setup = setup, .starts_race = starts_race}};
        shell_open(shell, SCREEN_TRACK_EDITOR, &args);
        return;
    }
    for (ptrdiff_t i = arrlen(shell->screens) - 1; shell->screens[i] != entry->editor; i--)
        shell->screens[i]->closed = true;
    screen_free(g_steal_pointer(&entry->editor->suspended)); // its set-up is out of date
    shell->race_setup = setup;
    if (starts_race)
        shell_open(shell, SCREEN_RACE, &(ScreenArgs){.race.editor = entry->editor});
}

static void widgets(Screen *screen, Ui *ui)
{
    RacePage *self = (RacePage *)screen;
    painter_fit(&ui->painter, WIDTH + WEATHER_WIDTH + 5 * UI_GRID, UI_PAGE_HEIGHT);
    ScreenRect area = page_begin(ui, "Race", WIDTH), page = area;
    ScreenRect footer = cut_bottom(&area, UI_ROW);
    cut_bottom(&area, UI_GAP);
    track_rows(self, ui, cut_left(&area, LIST_WIDTH));
    cut_left(&area, UI_GRID);
    TrackEntry *entry = &self->tracks[self->picked];
    track_list_load(entry);
    setup_rows(self, ui, cut_bottom(&area, SETUP_ROWS * (UI_ROW + UI_GAP)));
    if (ui->pass == PASS_PAINT)
        paint_preview(&ui->painter, area, entry, screen->shell, self->def.weather);

    page_end(screen, ui, footer);
    ScreenRect start = cut_right(&footer, BUTTON_WIDTH),
               edit = cut_right(&footer, 1.3 * BUTTON_WIDTH);
    if (ui_button(ui, edit, "Edit the track",
                  entry->track.vertices ? BUTTON_PLAIN : BUTTON_DISABLED))
        open_track(self, entry, false);
    ui_tooltip(ui, "Reshape it, or draw a new one.");
    if (ui_button(ui, start, "Start", entry->problem ? BUTTON_DISABLED : BUTTON_PRIMARY))
        open_track(self, entry, true);
    weather_panel(self, ui, page);
}

static void destroy(Screen *screen)
{
    track_list_free(((RacePage *)screen)->tracks);
}

void race_page_open(Shell *shell, G_GNUC_UNUSED const ScreenArgs *args)
{
    static const ScreenKind KIND = {.name = "race-setup", .widgets = widgets, .destroy = destroy};
    RacePage *self = screen_new(&KIND, sizeof *self);
    self->tracks = track_list_new(shell);
    self->def = shell->race_setup.def;
    self->mouse_drives = shell->race_setup.mouse_drives;
    shell_push(shell, &self->screen);
}
