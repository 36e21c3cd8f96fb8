#include "screens/track/track_panel.h"

#include "core/list.h"
#include "core/random.h"
#include "core/seed.h"
#include "race/track/builtin_tracks.h"
#include "race/track/track_random.h"
#include "screens/editing/save_prompt.h"
#include "screens/shared/page.h"
#include "screens/track/track_pen.h"
#include "ui/popups.h"
#include "ui/text_field.h"
#include "ui/widgets.h"
#include <inttypes.h>

#include "core/text.h"

// ---- Starting from another track: an oval, a built-in one, or one made from a seed

#define LIST_WIDTH (76 * UI_GRID)
#define MAX_LIST_ROWS 10
#define RANDOM_SEED_LIMIT 100000 // keeps a random seed short enough to read out

static void start_from(Screen *screen, Track track)
{
    track_edit_load((TrackEditor *)screen, track);
    document_reset(screen->document);
}

static void start_from_oval(Screen *screen, G_GNUC_UNUSED void *data)
{
    start_from(screen, track_oval());
}

static void start_from_seed(Screen *screen, void *seed)
{
    start_from(screen, track_random(*(uint64_t *)seed));
}

static void start_from_builtin(Screen *screen, void *name)
{
    Track track = {0};
    if (builtin_track_load(name, &track))
        start_from(screen, track);
}

static void use_typed_seed(TrackEditor *editor, Ui *ui)
{
    Seed seed;
    g_autoptr(GError) error = NULL;
    if (seed_parse_in(LAND_CLASSIC, editor->seed, &seed, &error)) {
        save_prompt_before_replacing(&editor->screen, start_from_seed,
                                     g_memdup2(&seed.number, sizeof seed.number));
        return;
    }
    shell_notify(editor->screen.shell, "That is no seed: %s.", error->message);
    ui->refused = true;
}

static void random_row(TrackEditor *editor, Ui *ui, ScreenRect row)
{
    TextFieldResult typed = ui_text_field(ui, area_column(row, 0, 2), "Seed", editor->seed);
    ui_tooltip(ui, "A number or any words. One seed always gives the same track (Enter)");
    if (typed.text) {
        g_free(editor->seed);
        editor->seed = g_strdup(typed.text);
        editor->seed_pending = *typed.text;
    }
    bool asked =
        ui_hotkey_button(ui, area_column(row, 1, 2), "Random", BUTTON_PLAIN, KEY_G,
                         "Makes up a track, from a new seed unless you have just typed one");
    if (asked && !editor->seed_pending) {
        Shell *shell = editor->screen.shell;
        uint64_t seed =
            hash_combine(shell->world.seed.number, (uint64_t)shell->ticks) % RANDOM_SEED_LIMIT;
        g_free(editor->seed);
        editor->seed = g_strdup_printf("%" PRIu64, seed);
    }
    if (asked || (typed.text && typed.entered)) {
        editor->seed_pending = false;
        use_typed_seed(editor, ui);
    }
}

static void new_track_rows(TrackEditor *editor, Ui *ui, ScreenRect *area)
{
    ScreenRect row = cut_top(area, UI_ROW);
    if (ui_button(ui, area_column(row, 0, 2), "New", BUTTON_PLAIN) || ui_control_key(ui, 'N'))
        save_prompt_before_replacing(&editor->screen, start_from_oval, NULL);
    ui_tooltip(ui, "Starts again from an oval (Ctrl+N)");
    if (ui_hotkey_button(ui, area_column(row, 1, 2), "Built-in", BUTTON_PLAIN, KEY_T,
                         "The tracks that come with the game"))
        editor->popup = TRACK_POPUP_BUILTINS;
    random_row(editor, ui, cut_top(area, UI_ROW));
}

static char **load_builtin_titles(void)
{
    char **titles = g_new0(char *, (size_t)BUILTIN_TRACK_COUNT + 1);
    for (int i = 0; i < BUILTIN_TRACK_COUNT; i++) {
        Track track = {0};
        builtin_track_load(BUILTIN_TRACKS[i].name, &track);
        titles[i] = g_steal_pointer(&track.title);
        track_free(&track);
    }
    return titles;
}

void track_panel_builtins_popup(TrackEditor *editor, Ui *ui)
{
    if (!editor->builtin_titles)
        editor->builtin_titles = load_builtin_titles();
    double height = (MIN(BUILTIN_TRACK_COUNT, MAX_LIST_ROWS) + 1) * (UI_ROW + UI_GAP) + UI_GRID;
    ScreenRect area = ui_modal(ui, "Built-in tracks", LIST_WIDTH, height);
    ScreenRect footer = cut_bottom(&area, UI_ROW);
    ListRows rows = ui_list(ui, area, BUILTIN_TRACK_COUNT, &editor->builtin_scroll);
    for (int i = rows.first; i < rows.end; i++) {
        const BuiltinTrack *track = &BUILTIN_TRACKS[i];
        if (ui_item(ui, cut_top(&rows.area, UI_ROW), TEXT_BOLD, editor->builtin_titles[i],
                    track->blurb)) {
            editor->popup = TRACK_POPUP_NONE;
            save_prompt_before_replacing(&editor->screen, start_from_builtin,
                                         g_strdup(track->name));
        }
    }
    if (ui_button(ui, cut_right(&footer, 11 * UI_GRID), "Cancel", BUTTON_PLAIN) ||
        ui_take_nav(ui, NAV_BACK))
        editor->popup = TRACK_POPUP_NONE;
}

// ---- The panel

// The slider covers the usual widths, so that every step is in reach. Keys go on to the limit.
static const Range WIDTHS = {.min = TRACK_MIN_WIDTH, .max = 30, .step = 0.5, .unit = " m"};

static void heading(TrackEditor *editor, Ui *ui, ScreenRect *area)
{
    TextFieldResult typed = ui_text_field(ui, cut_top(area, UI_ROW), "Title", editor->track.title);
    ui_tooltip(ui, "Click to rename the track");
    if (typed.text)
        track_edit_set_title(editor, typed.text);

    ScreenRect figures = area_inset(cut_top(area, 5 * UI_GRID), UI_GRID, 0);
    double metres = editor->course.length;
    g_autofree char *length = metres < 10000 ? g_strdup_printf("%.0f m", metres)
                                             : g_strdup_printf("%.1f km", metres / 1000);
    g_autofree char *count = g_strdup_printf("%d vertices", (int)arrlen(editor->track.vertices));
    paint_label(&ui->painter, figures, ALIGN_LEFT, TEXT_HEADING, UI_INK, length);
    figures = area_inset(figures, 0, UI_GAP);
    paint_label(&ui->painter, cut_top(&figures, 14), ALIGN_RIGHT, TEXT_SMALL, UI_FAINT_INK, count);
    bool changed = document_is_modified(editor->screen.document);
    paint_label(&ui->painter, figures, ALIGN_RIGHT, TEXT_SMALL, changed ? UI_ACCENT : UI_FAINT_INK,
                changed ? "Not saved" : "No changes");
}

static void rounds_row(TrackEditor *editor, Ui *ui, ScreenRect row)
{
    int *rounds = &editor->track.rounds;
    int step = (ui_key(ui, KEY_EQUAL) || ui_key(ui, KEY_KEYPAD_ADD)) -
               (ui_key(ui, KEY_MINUS) || ui_key(ui, KEY_KEYPAD_SUBTRACT));
    step -= ui_button(ui, cut_left(&row, 1.5 * UI_ROW), "-",
                      *rounds > 0 ? BUTTON_PLAIN : BUTTON_DISABLED);
    ui_tooltip(ui, "Coarser: one round of subdivision fewer (-)");
    step += ui_button(ui, cut_right(&row, 1.5 * UI_ROW), "+",
                      *rounds < TRACK_MAX_ROUNDS ? BUTTON_PLAIN : BUTTON_DISABLED);
    ui_tooltip(ui, "Smoother: one more round of subdivision (+)");
    int wanted = CLAMP(*rounds + step, 0, TRACK_MAX_ROUNDS);
    if (wanted != *rounds) {
        *rounds = wanted;
        track_edit_commit(editor);
    }
    g_autofree char *text = g_strdup_printf("%d round%s", *rounds, text_plural(*rounds));
    paint_label(&ui->painter, row, ALIGN_CENTRE, TEXT_BODY, UI_INK, text);
}

// A choice of two, which a key also switches. Returns whether it changed.
static bool toggle_row(Ui *ui, ScreenRect row, bool second, const char *const titles[2], Key key,
                       const char *tip)
{
    int value = second;
    bool changed = ui_choice(ui, row, "", &value, titles, 2);
    ui_key_tooltip(ui, tip, key);
    return changed || ui_key(ui, key);
}

static void curve_section(TrackEditor *editor, Ui *ui, ScreenRect *area)
{
    static const char *const SCHEMES[] = {"B-spline", "Four-point"};
    page_section(ui, area, "CURVE");
    bool four_point = editor->track.smoothing == SMOOTHING_FOUR_POINT;
    if (toggle_row(ui, cut_top(area, UI_ROW), four_point, SCHEMES, KEY_B,
                   "A B-spline cuts the corners; four-point passes through every vertex")) {
        editor->track.smoothing = four_point ? SMOOTHING_B_SPLINE : SMOOTHING_FOUR_POINT;
        track_edit_commit(editor);
    }
    rounds_row(editor, ui, cut_top(area, UI_ROW));
}

static void width_row(TrackEditor *editor, Ui *ui, ScreenRect row)
{
    double width = track_edit_width(editor, editor->selected);
    bool changed = ui_slider(ui, row, "Width", &width, WIDTHS);
    g_autofree char *tip =
        g_strdup_printf("Of the selected vertex, or of them all when none is selected (%s and %s)",
                        input_key_label(ui->input, KEY_LEFT_BRACKET),
                        input_key_label(ui->input, KEY_RIGHT_BRACKET));
    ui_tooltip(ui, tip);
    int step = ui_key(ui, KEY_RIGHT_BRACKET) - ui_key(ui, KEY_LEFT_BRACKET);
    if (changed || step != 0)
        track_edit_set_width(editor, editor->selected,
                             clamp(width + step * WIDTHS.step, TRACK_MIN_WIDTH, TRACK_MAX_WIDTH));
}

static ButtonStyle vertex_button_style(const TrackEditor *editor)
{
    return editor->selected == NO_VERTEX ? BUTTON_DISABLED : BUTTON_PLAIN;
}

static void vertex_section(TrackEditor *editor, Ui *ui, ScreenRect *area)
{
    g_autofree char *name = g_strdup_printf("VERTEX %d", editor->selected + 1);
    page_section(ui, area, editor->selected == NO_VERTEX ? "ALL VERTICES" : name);
    width_row(editor, ui, cut_top(area, UI_ROW));
    ScreenRect row = cut_top(area, UI_ROW),
               all = cut_right(&row, ui_button_width(ui, "All widths"));
    if (ui_hotkey_button(ui, area_column(row, 0, 2), "Add", vertex_button_style(editor), KEY_INSERT,
                         "Adds a vertex after the selected one. Dragging a midpoint does too"))
        track_edit_add_vertex(editor, editor->selected);
    if (ui_hotkey_button(ui, area_column(row, 1, 2), "Delete", vertex_button_style(editor),
                         KEY_DELETE, "Removes the selected vertex") ||
        (editor->selected != NO_VERTEX && ui_key(ui, KEY_BACKSPACE)))
        track_edit_delete_vertex(editor);
    if (ui_hotkey_button(ui, all, "All widths", vertex_button_style(editor), KEY_W,
                         "Gives every vertex the width of the selected one"))
        track_edit_set_width(editor, NO_VERTEX, track_edit_width(editor, editor->selected));
}

static void lap_section(TrackEditor *editor, Ui *ui, ScreenRect *area)
{
    static const char *const PACES[] = {"Constant", "By curvature"};
    page_section(ui, area, "LAP AND RUNNER");
    ScreenRect row = cut_top(area, UI_ROW);
    if (ui_hotkey_button(
            ui, area_column(row, 0, 2), "Start here", vertex_button_style(editor), KEY_L,
            "Moves the start line to the selected vertex. Its diamond can be dragged too")) {
        editor->track.start = editor->selected;
        track_edit_commit(editor);
    }
    if (ui_hotkey_button(ui, area_column(row, 1, 2), "Reverse", BUTTON_PLAIN, KEY_R,
                         "Drives the lap the other way round")) {
        editor->track.reversed ^= true;
        editor->runner.lap_fraction = fmod(1 - editor->runner.lap_fraction, 1);
        track_edit_commit(editor);
    }
    editor->runner.by_curvature ^=
        toggle_row(ui, cut_top(area, UI_ROW), editor->runner.by_curvature, PACES, KEY_V,
                   "The runner keeps one speed, or slows for the bends");
}

static void race_button(TrackEditor *editor, Ui *ui, ScreenRect area, bool overhead)
{
    Action action = overhead ? ACTION_RACE_2D : ACTION_RACE_3D;
    bool clicked = ui_button(ui, area, overhead ? "Race in 2D" : "Race in 3D", BUTTON_PRIMARY);
    ui_key_tooltip(ui, "Races the track as it is, saved or not",
                   ui->input->bindings.keys[action][SLOT_FIRST]);
    if (!clicked && !ui_shortcut(ui, action))
        return;
    Shell *shell = editor->screen.shell;
    document_commit_edit(editor->screen.document);
    ui->refused |= editor->problem != NULL;
    if (editor->problem)
        shell_notify(shell, "Cannot race yet: %s.", editor->problem);
    else
        shell_open(editor->screen.shell, SCREEN_RACE,
                   &(ScreenArgs){.race = {.editor = &editor->screen, .overhead = overhead}});
}

// Only where the panel has room to spare.
static void paint_instructions(const Ui *ui, ScreenRect area)
{
    const char *text =
        ui->input->device == DEVICE_PAD
            ? "The left stick points, A grabs and X opens a menu. The triggers zoom. "
              "The d-pad reaches these buttons, and B leaves them."
            : "Drag a vertex to move it, or a small dot to make a new one. Drag the "
              "diamond to move the start line, and the ground to look about.";
    if (paragraph_height(&ui->painter, area.width, TEXT_SMALL, text) <= area.height)
        paint_paragraph(&ui->painter, area, ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK, text);
}

ScreenRect track_panel(TrackEditor *editor, Ui *ui, ScreenRect area)
{
    area = ui_panel(ui, area, 1.5 * UI_GRID);
    ScreenRect footer = cut_bottom(&area, 1.25 * UI_ROW);
    heading(editor, ui, &area);
    curve_section(editor, ui, &area);
    vertex_section(editor, ui, &area);
    lap_section(editor, ui, &area);
    page_section(ui, &area, "ANOTHER TRACK");
    new_track_rows(editor, ui, &area);
    ScreenRect last_row = cut_top(&area, UI_ROW);
    paint_instructions(ui, area_inset(area, UI_GRID, 2 * UI_GRID));
    race_button(editor, ui, area_column(footer, 0, 2), true);
    race_button(editor, ui, area_column(footer, 1, 2), false);
    return last_row;
}

void track_panel_last_row(TrackEditor *editor, Ui *ui, ScreenRect row)
{
    if (ui_hotkey_button(ui, area_column(row, 0, 2), "Draw",
                         editor->holds_pen ? BUTTON_PRIMARY : BUTTON_PLAIN, KEY_D,
                         "Replaces the road with one that you draw freehand"))
        track_pen_toggle(editor, ui);
    ScreenRect land = area_column(row, 1, 2);
    paint_panel(&ui->painter, land, UI_WIDGET_RADIUS, UI_CONTROL);
    if (ui_item(ui, land, TEXT_BODY, "Land", land_title(editor->track.land)) || ui_key(ui, KEY_N))
        editor->popup = TRACK_POPUP_LANDS;
    ui_key_tooltip(ui, "The scenery round the track. Its records stay", KEY_N);
}

void track_panel_lands_popup(TrackEditor *editor, Ui *ui, ScreenRect row)
{
    const char *titles[LAND_COUNT];
    for (Land land = 0; land < LAND_COUNT; land++)
        titles[land] = land_title(land);
    int chosen = ui_menu(ui, v2(row.x + row.width, row.y), titles, LAND_COUNT);
    if (chosen >= 0 && (Land)chosen != editor->track.land) {
        editor->track.land = (Land)chosen;
        track_edit_commit(editor);
    }
    if (chosen != POPUP_OPEN)
        editor->popup = TRACK_POPUP_NONE;
}
