#include "screens/studio/toolbars.h"

#include "accident/lessons.h"
#include "core/list.h"
#include "screens/editing/document.h"
#include "screens/editing/document_widgets.h"
#include "screens/editing/save_prompt.h"
#include "screens/studio/export/export_form.h"
#include "screens/studio/export/video_export.h"
#include "screens/studio/impact_report.h"
#include "ui/popups.h"
#include "ui/widgets.h"

#define BAR_HEIGHT (UI_ROW + 2 * UI_GAP)
#define CHOICE_WIDTH (21 * UI_GRID)
#define PARTS_WIDTH (25 * UI_GRID)
#define ARROW_WIDTH (4 * UI_GRID)
#define MAX_BUTTONS 4

typedef struct {
    bool (*is_shown)(const Studio *studio);
    void (*widgets)(Studio *studio, Ui *ui, ScreenRect row);
    const char *buttons[MAX_BUTTONS]; // their labels, to measure
    double extra_width;               // points that its other widgets take, with their gaps
    bool has_document_buttons;
    bool at_right; // of its row; only for the last
} Toolbar;

// Tighter than usual, so that the bars of a lesson fit on two rows.
static double button_width(const Ui *ui, const char *label)
{
    return ui_button_width(ui, label) - UI_GRID;
}

static ScreenRect cut_button(const Ui *ui, ScreenRect *row, const char *label)
{
    return cut_left(row, button_width(ui, label));
}

static bool toggle_button(Ui *ui, ScreenRect *row, const char *label, bool *value, Key key,
                          const char *tip)
{
    bool used = ui_hotkey_button(ui, cut_button(ui, row, label), label,
                                 *value ? BUTTON_PRIMARY : BUTTON_PLAIN, key, tip);
    *value ^= used;
    return used;
}

// ---- Files

static void new_scene(Screen *screen, G_GNUC_UNUSED void *data)
{
    studio_show_scene((Studio *)screen, studio_empty_scene(screen->shell));
    document_reset(screen->document);
}

static bool is_editing(const Studio *studio)
{
    return !studio->presenting;
}

static void file_bar(Studio *studio, Ui *ui, ScreenRect row)
{
    if (ui_button(ui, cut_button(ui, &row, "New"), "New", BUTTON_PLAIN) || ui_control_key(ui, 'N'))
        save_prompt_before_replacing(&studio->screen, new_scene, NULL);
    ui_tooltip(ui, "An empty scene (Ctrl+N)");
    document_buttons(studio->screen.document, ui, &row);
    if (ui_button(ui, row, "Menu", BUTTON_PLAIN))
        shell_open(studio->screen.shell, SCREEN_PAUSE_MENU, NULL);
    ui_key_tooltip(ui, "Help, settings and other levels", KEY_ESCAPE);
}

// ---- Watching

static bool always(G_GNUC_UNUSED const Studio *studio)
{
    return true;
}

// Asking for the seat again moves to the next car's.
static void view_choice(Studio *studio, Ui *ui, ScreenRect area)
{
    static const char *const TITLES[] = {"Plan", "3D", "Seat"};
    Scene *scene = &studio->document.scene;
    int mode = (int)scene->view.mode;
    bool seat_again = mode == VIEW_MODE_SEAT;
    ui_choice(ui, area, "", &mode, TITLES, G_N_ELEMENTS(TITLES));
    ui_tooltip(ui, "The plan (1), 3D (2), or the selected driver's seat (3; again for the next)");
    seat_again &=
        ui_handles_input(ui) && ui->input->pressed[KEY_MOUSE_LEFT] && ui->held == ui->count - 1;
    for (int i = 0; i < (int)G_N_ELEMENTS(TITLES); i++) {
        if (ui_key(ui, (Key)(KEY_1 + i)) || ui_key(ui, (Key)(KEY_KEYPAD_1 + i))) {
            seat_again = mode == VIEW_MODE_SEAT;
            mode = i;
        }
    }
    scene->view.mode = (ViewMode)mode;
    int seat = selection_seat(&studio->selection, scene);
    if (seat_again && mode == VIEW_MODE_SEAT && seat != SCENE_NONE) {
        int next = seat + 1 < arrlen(scene->cars) ? seat + 1 : 0;
        selection_set(&studio->selection, scene, whole_item(ITEM_CAR, next));
    }
}

static void view_bar(Studio *studio, Ui *ui, ScreenRect row)
{
    Scene *scene = &studio->document.scene;
    view_choice(studio, ui, cut_left(&row, CHOICE_WIDTH));
    if (toggle_button(ui, &row, "Unseen", &scene->view.shows_blind_spots, KEY_U,
                      "Shades in the plan what the selected driver cannot see") &&
        selection_driver(&studio->selection) == SCENE_NONE)
        selection_set(&studio->selection, scene,
                      whole_item(ITEM_CAR, selection_seat(&studio->selection, scene)));
    toggle_button(ui, &row, "Report", &studio->shows_report, KEY_I,
                  "Each impact, or the closest gap. For a page to print, use Export");
    toggle_button(ui, &row, "Present", &studio->presenting, KEY_P,
                  "Hides the tools, and enlarges the captions");
    if (ui_button(ui, row, "Video", BUTTON_PLAIN)) {
        studio->playhead.playing = false;
        video_export_open_dialog(&studio->viewport);
    }
    ui_tooltip(ui, "Exports this view as MP4, WebM or GIF, through ffmpeg");
}

// ---- Lessons

typedef struct {
    int scene; // lesson * LESSON_PARTS + part
    bool rockets;
} LessonChoice;

static void open_lesson(Screen *screen, void *data)
{
    const LessonChoice *choice = data;
    Studio *studio = (Studio *)screen;
    studio->uses_rockets = choice->rockets;
    int lesson = choice->scene / LESSON_PARTS, part = choice->scene % LESSON_PARTS;
    studio_show_lesson(studio, studio_lesson_scene(studio, lesson, part), lesson, part);
    document_reset(screen->document);
}

static bool in_lesson(const Studio *studio)
{
    return studio->document.lesson != NO_LESSON;
}

static void lesson_bar(Studio *studio, Ui *ui, ScreenRect row)
{
    static const char *const TITLES[LESSON_PARTS] = {"Accident", "Fix 1", "Fix 2"};
    const int count = LESSON_COUNT * LESSON_PARTS;
    int part = studio->document.part, now = studio->document.lesson * LESSON_PARTS + part;
    bool rockets = studio->uses_rockets;
    if (ui_button(ui, cut_button(ui, &row, "Lessons"), "Lessons", BUTTON_PLAIN))
        shell_open(studio->screen.shell, SCREEN_ACCIDENT_PAGE, NULL);
    int direction = -ui_hotkey_button(ui, cut_left(&row, ARROW_WIDTH), "←", BUTTON_PLAIN,
                                      KEY_LEFT_BRACKET, "The scene before");
    ui_choice(ui, cut_left(&row, PARTS_WIDTH), "", &part, TITLES, LESSON_PARTS);
    ui_tooltip(ui, LESSONS[studio->document.lesson].parts[studio->document.part]);
    direction += ui_hotkey_button(ui, cut_left(&row, ARROW_WIDTH), "→", BUTTON_PLAIN,
                                  KEY_RIGHT_BRACKET, "The next scene");
    ButtonStyle style = !LESSONS[studio->document.lesson].suits_rockets ? BUTTON_DISABLED
                        : rockets                                       ? BUTTON_PRIMARY
                                                                        : BUTTON_PLAIN;
    rockets ^= ui_button(ui, row, "Rockets", style);
    ui_tooltip(ui, "Replays one of the first six lessons with rocket ships and hulls");
    int step = direction + part - studio->document.part;
    LessonChoice choice = {.scene = (now + step + count) % count, .rockets = rockets};
    if (choice.scene != now || rockets != studio->uses_rockets)
        save_prompt_before_replacing(&studio->screen, open_lesson,
                                     g_memdup2(&choice, sizeof choice));
}

static bool out_of_lesson(const Studio *studio)
{
    return !in_lesson(studio);
}

static void browse_bar(Studio *studio, Ui *ui, ScreenRect row)
{
    if (ui_button(ui, row, "Lessons", BUTTON_PLAIN))
        shell_open(studio->screen.shell, SCREEN_ACCIDENT_PAGE, NULL);
}

static bool offers_ghost(const Studio *studio)
{
    return studio->document.has_ghost || in_lesson(studio);
}

static void ghost_bar(Studio *studio, Ui *ui, ScreenRect row)
{
    ButtonStyle style = !studio->document.has_ghost    ? BUTTON_DISABLED
                        : studio->viewport.shows_ghost ? BUTTON_PRIMARY
                                                       : BUTTON_PLAIN;
    studio->viewport.shows_ghost ^=
        ui_hotkey_button(ui, row, "Ghost", style, KEY_G, "Overlays the accident as it happened");
}

static bool can_ask(const Studio *studio)
{
    return studio->presenting && (in_lesson(studio) || studio->document.playback.collisions);
}

static void ask_bar(Studio *studio, Ui *ui, ScreenRect row)
{
    toggle_button(ui, &row, "Ask first", &studio->asks_first, KEY_Q,
                  "Pauses before the crash, and asks what happens next");
}

// ---- A scene from a drive

static bool is_from_drive(const Studio *studio)
{
    return studio->document.from_drive;
}

static void return_to_drive(Screen *screen, G_GNUC_UNUSED void *data)
{
    screen->closed = true;
}

static void drive_bar(Studio *studio, Ui *ui, ScreenRect row)
{
    if (ui_button(ui, row, "Back to the drive", BUTTON_PRIMARY) || ui_shortcut(ui, ACTION_REPLAY))
        save_prompt_before_replacing(&studio->screen, return_to_drive, NULL);
    ui_key_tooltip(ui, "It goes on exactly where you left it",
                   ui->input->bindings.keys[ACTION_REPLAY][SLOT_FIRST]);
}

// ---- Reports

static void export_bar(Studio *studio, Ui *ui, ScreenRect row)
{
    if (ui_button(ui, row, "Export", BUTTON_PLAIN) || ui_control_key(ui, 'P')) {
        studio->playhead.playing = false;
        export_form_open(&studio->document, &studio->paper);
    }
    ui_tooltip(ui, "A one-page report as PDF or SVG, or the scene as OpenSCENARIO (Ctrl+P)");
}

static bool shows_report(const Studio *studio)
{
    return studio->shows_report;
}

static void report_bar(Studio *studio, Ui *ui, ScreenRect row)
{
    impact_report_widgets(&studio->document, &studio->playhead, ui, row, studio->presenting);
}

// ---- Layout

static const Toolbar TOOLBARS[] = {
    {.is_shown = is_editing,
     .widgets = file_bar,
     .buttons = {"New", "Menu"},
     .has_document_buttons = true},
    {.is_shown = always,
     .widgets = view_bar,
     .buttons = {"Unseen", "Report", "Present", "Video"},
     .extra_width = CHOICE_WIDTH + UI_GAP},
    {.is_shown = in_lesson,
     .widgets = lesson_bar,
     .buttons = {"Lessons", "Rockets"},
     .extra_width = PARTS_WIDTH + 2 * ARROW_WIDTH + 3 * UI_GAP},
    {.is_shown = out_of_lesson, .widgets = browse_bar, .buttons = {"Lessons"}},
    {.is_shown = offers_ghost, .widgets = ghost_bar, .buttons = {"Ghost"}},
    {.is_shown = can_ask, .widgets = ask_bar, .buttons = {"Ask first"}},
    {.is_shown = is_from_drive, .widgets = drive_bar, .buttons = {"Back to the drive"}},
    {.is_shown = is_editing, .widgets = export_bar, .buttons = {"Export"}},
    {.is_shown = shows_report,
     .widgets = report_bar,
     .extra_width = IMPACT_REPORT_WIDTH,
     .at_right = true},
};

// Text is set in whole pixels, so its width in points changes with the size of the picture.
static double toolbar_width(const Toolbar *bar, const Ui *ui)
{
    double width = UI_GAP + bar->extra_width;
    for (int i = 0; i < MAX_BUTTONS && bar->buttons[i]; i++)
        width += button_width(ui, bar->buttons[i]) + UI_GAP;
    return width + (bar->has_document_buttons ? document_buttons_width(ui) : 0);
}

// Moves on to the next bar's place, which is on a new row if it would pass the right edge.
static ScreenRect next_place(ScreenRect *last, double width, ScreenRect bounds)
{
    ScreenRect area = {last->x + last->width + UI_GAP, last->y, width, BAR_HEIGHT};
    if (last->width == 0 || area.x + width > bounds.x + bounds.width)
        area = (ScreenRect){bounds.x, last->width == 0 ? bounds.y : last->y + BAR_HEIGHT + UI_GAP,
                            width, BAR_HEIGHT};
    return *last = area;
}

double toolbars_height(const Studio *studio, const Painter *painter, double width)
{
    const Ui measurer = {.painter = *painter};
    ScreenRect last = {0};
    for (const Toolbar *bar = TOOLBARS; bar < TOOLBARS + G_N_ELEMENTS(TOOLBARS); bar++)
        if (bar->is_shown(studio))
            next_place(&last, toolbar_width(bar, &measurer), (ScreenRect){.width = width});
    return last.y + BAR_HEIGHT;
}

void toolbars_widgets(Studio *studio, Ui *ui, ScreenRect area)
{
    ScreenRect last = {0};
    for (const Toolbar *bar = TOOLBARS; bar < TOOLBARS + G_N_ELEMENTS(TOOLBARS); bar++) {
        if (!bar->is_shown(studio))
            continue;
        ScreenRect place = next_place(&last, toolbar_width(bar, ui), area);
        if (bar->at_right)
            place.x = area.x + area.width - place.width;
        bar->widgets(studio, ui, ui_panel(ui, place, UI_GAP));
    }
}
