#include "accident/lessons.h"
#include "core/list.h"
#include "screens/editing/document.h"
#include "screens/editing/document_widgets.h"
#include "screens/editing/save_prompt.h"
#include "screens/studio/drafting.h"
#include "screens/studio/filming.h"
#include "screens/studio/parts.h"
#include "ui/popups.h"
#include "ui/widgets.h"

#define BAR (UI_ROW + 2 * UI_GAP)
#define CHOICE_WIDTH (21 * UI_GRID)
#define PARTS_WIDTH (25 * UI_GRID)
#define ARROW_WIDTH (4 * UI_GRID)
#define MOST_BUTTONS 4

typedef struct {
    bool (*shows)(const Studio *studio);
    void (*widgets)(Studio *studio, Ui *ui, ScreenRect row);
    const char *buttons[MOST_BUTTONS]; // their labels, to measure
    double besides;                    // points that its other widgets take, with their gaps
    bool has_document_buttons;
} Bar;

// Tighter than usual, so that the bars of a lesson fit on two rows.
static double button_width(const Ui *ui, const char *label)
{
    return ui_button_width(ui, label) - UI_GRID;
}

static ScreenRect cut_button(const Ui *ui, ScreenRect *row, const char *label)
{
    return cut_left(row, button_width(ui, label));
}

static bool switch_button(Ui *ui, ScreenRect *row, const char *label, bool *value, Key key,
                          const char *tip)
{
    bool used = ui_hotkey_button(ui, cut_button(ui, row, label), label,
                                 *value ? BUTTON_PRIMARY : BUTTON_PLAIN, key, tip);
    *value ^= used;
    return used;
}

// ---- Files

static void begin_empty(Screen *screen, G_GNUC_UNUSED void *data)
{
    studio_show((Studio *)screen, scene_new());
    document_reset(screen->document);
}

static bool when_editing(const Studio *studio)
{
    return !studio->presenting;
}

static void file_bar(Studio *studio, Ui *ui, ScreenRect row)
{
    if (ui_button(ui, cut_button(ui, &row, "New"), "New", BUTTON_PLAIN) || ui_control_key(ui, 'N'))
        save_prompt_before_replacing(&studio->screen, begin_empty, NULL);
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
    ViewState *view = &studio->scene.view;
    int showing = (int)view->mode;
    bool again = showing == VIEW_MODE_SEAT;
    ui_choice(ui, area, "", &showing, TITLES, G_N_ELEMENTS(TITLES));
    ui_tooltip(ui, "The plan (1), 3D (2), or the selected driver's seat (3; again for the next)");
    again &=
        ui_handles_input(ui) && ui->input->pressed[KEY_MOUSE_LEFT] && ui->held == ui->count - 1;
    for (int i = 0; i < (int)G_N_ELEMENTS(TITLES); i++) {
        if (ui_key(ui, (Key)(KEY_1 + i)) || ui_key(ui, (Key)(KEY_KEYPAD_1 + i))) {
            again = showing == VIEW_MODE_SEAT;
            showing = i;
        }
    }
    view->mode = (ViewMode)showing;
    if (again && showing == VIEW_MODE_SEAT && studio_seat(studio) != SCENE_NONE) {
        int next = studio_seat(studio) + 1;
        drafting_select_car(studio, next < arrlen(studio->scene.cars) ? next : 0, SCENE_NONE);
    }
}

static void view_bar(Studio *studio, Ui *ui, ScreenRect row)
{
    ViewState *view = &studio->scene.view;
    view_choice(studio, ui, cut_left(&row, CHOICE_WIDTH));
    if (switch_button(ui, &row, "Unseen", &view->shows_blind_spots, KEY_U,
                      "Shades in the plan what the selected driver cannot see") &&
        view->car == SCENE_NONE)
        drafting_select_car(studio, studio_seat(studio), SCENE_NONE);
    switch_button(ui, &row, "Report", &studio->shows_report, KEY_I,
                  "Each impact, or the closest gap");
    switch_button(ui, &row, "Present", &studio->presenting, KEY_P,
                  "Hides the tools, and enlarges the captions");
    if (ui_button(ui, row, "Video", BUTTON_PLAIN))
        filming_offer(studio);
    ui_tooltip(ui, "Exports this view as MP4, WebM or GIF, through ffmpeg");
}

// ---- Lessons

typedef struct {
    int scene; // counted through all lessons
    bool rockets;
} Turn;

static void turn(Screen *screen, void *data)
{
    const Turn *to = data;
    Studio *studio = (Studio *)screen;
    studio->rockets = to->rockets;
    int lesson = to->scene / LESSON_PARTS, part = to->scene % LESSON_PARTS;
    studio_show_lesson(studio, studio_lesson_scene(studio, lesson, part), lesson, part);
    document_reset(screen->document);
}

static bool in_lesson(const Studio *studio)
{
    return studio->lesson != NO_LESSON;
}

static void lesson_bar(Studio *studio, Ui *ui, ScreenRect row)
{
    static const char *const TITLES[LESSON_PARTS] = {"Accident", "Fix 1", "Fix 2"};
    const int count = LESSON_COUNT * LESSON_PARTS;
    int part = studio->part, now = studio->lesson * LESSON_PARTS + part;
    bool rockets = studio->rockets;
    if (ui_button(ui, cut_button(ui, &row, "Lessons"), "Lessons", BUTTON_PLAIN))
        studio_browse(studio);
    int way = -ui_hotkey_button(ui, cut_left(&row, ARROW_WIDTH), "←", BUTTON_PLAIN,
                                KEY_LEFT_BRACKET, "The scene before");
    ui_choice(ui, cut_left(&row, PARTS_WIDTH), "", &part, TITLES, LESSON_PARTS);
    ui_tooltip(ui, LESSONS[studio->lesson].parts[studio->part]);
    way += ui_hotkey_button(ui, cut_left(&row, ARROW_WIDTH), "→", BUTTON_PLAIN, KEY_RIGHT_BRACKET,
                            "The next scene");
    switch_button(ui, &row, "Rockets", &rockets, KEY_NONE,
                  "Replays the lesson with rocket ships and hulls");
    Turn to = {(now + way + part - studio->part + count) % count, rockets};
    if (to.scene != now || rockets != studio->rockets)
        save_prompt_before_replacing(&studio->screen, turn, g_memdup2(&to, sizeof to));
}

static bool out_of_lesson(const Studio *studio)
{
    return !in_lesson(studio);
}

static void browse_bar(Studio *studio, Ui *ui, ScreenRect row)
{
    if (ui_button(ui, row, "Lessons", BUTTON_PLAIN))
        studio_browse(studio);
}

static bool with_ghost(const Studio *studio)
{
    return studio->has_ghost || in_lesson(studio);
}

static void ghost_bar(Studio *studio, Ui *ui, ScreenRect row)
{
    ButtonStyle style = !studio->has_ghost    ? BUTTON_DISABLED
                        : studio->shows_ghost ? BUTTON_PRIMARY
                                              : BUTTON_PLAIN;
    studio->shows_ghost ^=
        ui_hotkey_button(ui, row, "Ghost", style, KEY_G, "Overlays the accident as it happened");
}

// ---- A visit from a drive

static bool on_visit(const Studio *studio)
{
    return studio->visiting;
}

static void end_visit(Screen *screen, G_GNUC_UNUSED void *data)
{
    screen->closed = true;
}

static void visit_bar(Studio *studio, Ui *ui, ScreenRect row)
{
    if (ui_button(ui, row, "Back to the drive", BUTTON_PRIMARY) || ui_shortcut(ui, ACTION_REPLAY))
        save_prompt_before_replacing(&studio->screen, end_visit, NULL);
    ui_key_tooltip(ui, "It goes on exactly where you left it",
                   ui->input->bindings.keys[ACTION_REPLAY][SLOT_FIRST]);
}

// ---- All of them

static const Bar BARS[] = {
    {when_editing, file_bar, {"New", "Menu"}, .has_document_buttons = true},
    {always, view_bar, {"Unseen", "Report", "Present", "Video"}, CHOICE_WIDTH + UI_GAP},
    {in_lesson, lesson_bar, {"Lessons", "Rockets"}, PARTS_WIDTH + 2 * ARROW_WIDTH + 3 * UI_GAP},
    {out_of_lesson, browse_bar, {"Lessons"}},
    {with_ghost, ghost_bar, {"Ghost"}},
    {on_visit, visit_bar, {"Back to the drive"}},
};

// Text is set in whole pixels, so its width in points changes with the size of the picture.
static double width_of(const Bar *bar, const Ui *ui)
{
    double width = UI_GAP + bar->besides;
    for (int i = 0; i < MOST_BUTTONS && bar->buttons[i]; i++)
        width += button_width(ui, bar->buttons[i]) + UI_GAP;
    return width + (bar->has_document_buttons ? document_buttons_width(ui) : 0);
}

// Moves on to the next bar's place, which is on a new row if it would pass the right edge.
static ScreenRect place(ScreenRect *last, double width, ScreenRect room)
{
    ScreenRect area = {last->x + last->width + UI_GAP, last->y, width, BAR};
    if (last->width == 0 || area.x + width > room.x + room.width)
        area = (ScreenRect){room.x, last->width == 0 ? room.y : last->y + BAR + UI_GAP, width, BAR};
    return *last = area;
}

double toolbars_height(const Studio *studio, const Painter *painter, double width)
{
    const Ui measurer = {.painter = *painter};
    ScreenRect last = {0};
    for (const Bar *bar = BARS; bar < BARS + G_N_ELEMENTS(BARS); bar++)
        if (bar->shows(studio))
            place(&last, width_of(bar, &measurer), (ScreenRect){.width = width});
    return last.y + BAR;
}

void toolbars(Studio *studio, Ui *ui, ScreenRect area)
{
    ScreenRect last = {0};
    for (const Bar *bar = BARS; bar < BARS + G_N_ELEMENTS(BARS); bar++)
        if (bar->shows(studio))
            bar->widgets(studio, ui, ui_panel(ui, place(&last, width_of(bar, ui), area), UI_GAP));
}
