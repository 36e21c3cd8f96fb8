// The track editor's side panel.
#include <string.h>

#include "core/list.h"
#include "screens/shared/page.h"
#include "screens/track/track_draft.h"
#include "ui/popups.h"
#include "ui/text_field.h"

// The slider covers the usual widths, so that every step is in reach. Keys go on to the limit.
static const Range WIDTHS = {TRACK_MIN_WIDTH, 30, 0.5, " m"};

static void heading(Draft *draft, Ui *ui, ScreenRect *area)
{
    TextFieldResult typed = ui_text_field(ui, cut_top(area, UI_ROW), "Title", draft->track.title);
    ui_tooltip(ui, "Click to rename the track");
    if (typed.text)
        draft_retitle(draft, typed.text);

    ScreenRect figures = area_inset(cut_top(area, 5 * UI_GRID), UI_GRID, 0);
    double metres = draft->course.length;
    g_autofree char *length = metres < 10000 ? g_strdup_printf("%.0f m", metres)
                                             : g_strdup_printf("%.1f km", metres / 1000);
    g_autofree char *count = g_strdup_printf("%d vertices", (int)arrlen(draft->track.vertices));
    paint_label(&ui->painter, figures, ALIGN_LEFT, TEXT_HEADING, UI_INK, length);
    figures = area_inset(figures, 0, UI_GAP);
    paint_label(&ui->painter, cut_top(&figures, 14), ALIGN_RIGHT, TEXT_SMALL, UI_FAINT_INK, count);
    bool changed = document_is_modified(draft->screen.document);
    paint_label(&ui->painter, figures, ALIGN_RIGHT, TEXT_SMALL, changed ? UI_ACCENT : UI_FAINT_INK,
                changed ? "Not saved" : "No changes");
}

// Whether a key that prints one of these signs was pressed. Where a layout has them only with
// Shift, typing the first counts instead.
static bool sign_pressed(const Ui *ui, const char *signs, Key on_keypad)
{
    bool printed = false, pressed = ui_key(ui, on_keypad);
    for (Key key = KEY_A; key < KEY_KEYPAD_0; key++) {
        const char *label = input_key_label(ui->input, key);
        bool prints = !label[1] && strchr(signs, label[0]);
        printed |= prints;
        pressed |= prints && ui_key(ui, key);
    }
    return pressed || (!printed && ui_takes_commands(ui) && strchr(ui->input->typed, signs[0]));
}

static void rounds_row(Draft *draft, Ui *ui, ScreenRect row)
{
    int *rounds = &draft->track.rounds;
    int way = sign_pressed(ui, "+=", KEY_KEYPAD_ADD) - sign_pressed(ui, "-", KEY_KEYPAD_SUBTRACT);
    way -= ui_button(ui, cut_left(&row, 1.5 * UI_ROW), "-",
                     *rounds > 0 ? BUTTON_PLAIN : BUTTON_DISABLED);
    ui_tooltip(ui, "Coarser: one round of subdivision fewer (-)");
    way += ui_button(ui, cut_right(&row, 1.5 * UI_ROW), "+",
                     *rounds < TRACK_MAX_ROUNDS ? BUTTON_PLAIN : BUTTON_DISABLED);
    ui_tooltip(ui, "Smoother: one more round of subdivision (+)");
    int wanted = CLAMP(*rounds + way, 0, TRACK_MAX_ROUNDS);
    if (wanted != *rounds) {
        *rounds = wanted;
        draft_edited(draft);
    }
    g_autofree char *text = g_strdup_printf("%d round%s", *rounds, *rounds == 1 ? "" : "s");
    paint_label(&ui->painter, row, ALIGN_CENTRE, TEXT_BODY, UI_INK, text);
}

// A choice of two, which a key also switches. Returns whether it was.
static bool switched(Ui *ui, ScreenRect row, bool second, const char *const titles[2], Key key,
                     const char *tip)
{
    int value = second;
    bool changed = ui_choice(ui, row, "", &value, titles, 2);
    key = ui_key_printing(ui, key);
    ui_key_tooltip(ui, tip, key);
    return changed || ui_key(ui, key);
}

static void curve_section(Draft *draft, Ui *ui, ScreenRect *area)
{
    static const char *const SCHEMES[] = {"B-spline", "Four-point"};
    page_section(ui, area, "CURVE");
    bool four_point = draft->track.smoothing == SMOOTHING_FOUR_POINT;
    if (switched(ui, cut_top(area, UI_ROW), four_point, SCHEMES, KEY_B,
                 "A B-spline cuts the corners; four-point passes through every vertex")) {
        draft->track.smoothing = four_point ? SMOOTHING_B_SPLINE : SMOOTHING_FOUR_POINT;
        draft_edited(draft);
    }
    rounds_row(draft, ui, cut_top(area, UI_ROW));
}

static void width_row(Draft *draft, Ui *ui, ScreenRect row)
{
    double width = draft_width(draft, draft->selected);
    bool changed = ui_slider(ui, row, "Width", &width, WIDTHS);
    g_autofree char *tip =
        g_strdup_printf("Of the selected vertex, or of them all when none is selected (%s and %s)",
                        input_key_label(ui->input, KEY_LEFT_BRACKET),
                        input_key_label(ui->input, KEY_RIGHT_BRACKET));
    ui_tooltip(ui, tip);
    int way = ui_key(ui, KEY_RIGHT_BRACKET) - ui_key(ui, KEY_LEFT_BRACKET);
    if (changed || way != 0)
        draft_set_width(draft, draft->selected,
                        clamp(width + way * WIDTHS.step, TRACK_MIN_WIDTH, TRACK_MAX_WIDTH));
}

static ButtonStyle with_a_vertex(const Draft *draft)
{
    return draft->selected == NO_VERTEX ? BUTTON_DISABLED : BUTTON_PLAIN;
}

static void vertex_section(Draft *draft, Ui *ui, ScreenRect *area)
{
    g_autofree char *name = g_strdup_printf("VERTEX %d", draft->selected + 1);
    page_section(ui, area, draft->selected == NO_VERTEX ? "ALL VERTICES" : name);
    width_row(draft, ui, cut_top(area, UI_ROW));
    ScreenRect row = cut_top(area, UI_ROW),
               all = cut_right(&row, ui_button_width(ui, "All widths"));
    if (ui_hotkey_button(ui, area_column(row, 0, 2), "Add", with_a_vertex(draft), KEY_INSERT,
                         "Adds a vertex after the selected one. Dragging a midpoint does too"))
        draft_add_vertex(draft, draft->selected);
    if (ui_hotkey_button(ui, area_column(row, 1, 2), "Delete", with_a_vertex(draft), KEY_DELETE,
                         "Removes the selected vertex") ||
        (draft->selected != NO_VERTEX && ui_key(ui, KEY_BACKSPACE)))
        draft_delete_vertex(draft);
    if (ui_hotkey_button(ui, all, "All widths", with_a_vertex(draft), KEY_W,
                         "Gives every vertex the width of the selected one"))
        draft_set_width(draft, NO_VERTEX, draft_width(draft, draft->selected));
}

static void lap_section(Draft *draft, Ui *ui, ScreenRect *area)
{
    static const char *const PACES[] = {"Constant", "By curvature"};
    page_section(ui, area, "LAP AND RUNNER");
    ScreenRect row = cut_top(area, UI_ROW);
    if (ui_hotkey_button(
            ui, area_column(row, 0, 2), "Start here", with_a_vertex(draft), KEY_L,
            "Moves the start line to the selected vertex. Its diamond can be dragged too")) {
        draft->track.start = draft->selected;
        draft_edited(draft);
    }
    if (ui_hotkey_button(ui, area_column(row, 1, 2), "Reverse", BUTTON_PLAIN, KEY_R,
                         "Drives the lap the other way round")) {
        draft->track.reversed ^= true;
        draft->runner.lap_fraction = fmod(1 - draft->runner.lap_fraction, 1);
        draft_edited(draft);
    }
    draft->runner.by_curvature ^=
        switched(ui, cut_top(area, UI_ROW), draft->runner.by_curvature, PACES, KEY_V,
                 "The runner keeps one speed, or slows for the bends");
}

static void race_button(Draft *draft, Ui *ui, ScreenRect area, bool overhead)
{
    Action action = overhead ? ACTION_RACE_2D : ACTION_RACE_3D;
    bool clicked = ui_button(ui, area, overhead ? "Race in 2D" : "Race in 3D", BUTTON_PRIMARY);
    ui_key_tooltip(ui, "Races the track as it is, saved or not",
                   ui->input->bindings.keys[action][SLOT_FIRST]);
    if (!clicked && !ui_shortcut(ui, action))
        return;
    Shell *shell = draft->screen.shell;
    document_commit_edit(draft->screen.document);
    ui->refused |= draft->fault != NULL;
    if (draft->fault)
        shell_notify(shell, "Cannot race yet: %s.", draft->fault);
    else
        shell_open(draft->screen.shell, SCREEN_RACE,
                   &(ScreenArgs){.race = {.editor = &draft->screen, .overhead = overhead}});
}

// Only where the panel has room to spare.
static void paint_advice(const Ui *ui, ScreenRect area)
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

void draft_panel(Draft *draft, Ui *ui, ScreenRect area)
{
    area = ui_panel(ui, area, 1.5 * UI_GRID);
    ScreenRect footer = cut_bottom(&area, 1.25 * UI_ROW);
    heading(draft, ui, &area);
    curve_section(draft, ui, &area);
    vertex_section(draft, ui, &area);
    lap_section(draft, ui, &area);
    page_section(ui, &area, "ANOTHER TRACK");
    draft_sources(draft, ui, &area);
    paint_advice(ui, area_inset(area, UI_GRID, 2 * UI_GRID));
    race_button(draft, ui, area_column(footer, 0, 2), true);
    race_button(draft, ui, area_column(footer, 1, 2), false);
}
