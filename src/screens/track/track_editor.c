#include "screens/track/track_editor.h"

#include <string.h>

#include "core/list.h"
#include "race/import/track_file.h"
#include "race/track/builtin_tracks.h"
#include "race/track/track_xml.h"
#include "screens/editing/document_widgets.h"
#include "screens/editing/save_prompt.h"
#include "screens/shared/screen_canvas.h"
#include "screens/shell/level_files.h"
#include "screens/track/track_canvas.h"
#include "screens/track/track_panel.h"
#include "screens/track/track_pen.h"
#include "store/folders.h"
#include "ui/popups.h"
#include "ui/widgets.h"

#define PANEL_WIDTH (33 * UI_GRID)
#define FOOTER_HEIGHT (9 * UI_GRID)

static const HelpLine HELP[] = {
    {NULL, "Shaping the track"},
    {"Drag", "Move a vertex or the start line"},
    {"Drag", "Make a vertex from a midpoint"},
    {"D", "Draw the road freehand"},
    {"Insert", "Add a vertex"},
    {"Delete", "Remove a vertex"},
    {"[  ]", "Narrower or wider"},
    {"W", "The same width everywhere"},
    {"+  -", "Smoother or coarser"},
    {"B", "B-spline or four-point"},
    {"L", "Start at this vertex"},
    {"R", "Reverse the lap"},
    {"N", "Scenery of another land"},
    {"V", "Runner's speed"},
    {"2  3", "Race in 2D or 3D"},
    {NULL, "Looking"},
    {"Drag, arrows", "Pan"},
    {"Wheel, Page up, Page down", "Zoom"},
    {"Home", "Fit"},
    {NULL, "Tracks and files"},
    {"Ctrl+Z", "Undo"},
    {"Ctrl+Y", "Redo"},
    {"Ctrl+S", "Save; with Shift, save as"},
    {"Ctrl+O", "Open"},
    {"Ctrl+N", "New"},
    {"T", "Built-in tracks"},
    {"G", "Random track"},
    {0},
};

// ---- The document

static const char *title_of(const Screen *screen)
{
    return screen->track->title;
}

static GBytes *write_track(const Screen *screen)
{
    return track_to_xml(screen->track);
}

static bool check_track(const Screen *screen, GError **error)
{
    return track_check(screen->track, error);
}

static bool read_track(Screen *screen, const char *name, Snapshot state, ReadPurpose purpose,
                       GError **error)
{
    Track track = {0};
    g_autofree char *summary = NULL;
    if (!(purpose == READ_FILE ? track_import(&track, name, state.contents, 1, &summary, error)
                               : track_from_xml(&track, name, state.contents, error)))
        return false;
    level_report_import(screen->shell, summary);
    (purpose == READ_UNDO_STEP ? track_edit_restore : track_edit_load)((TrackEditor *)screen,
                                                                       track);
    return true;
}

static void retitle(Screen *screen, const char *title)
{
    track_edit_set_title((TrackEditor *)screen, title);
}

static const DocumentKind DOCUMENT = {
    .noun = "track",
    .folder = TRACKS_FOLDER,
    .endings = TRACK_EXTENSIONS,
    .title = title_of,
    .write = write_track,
    .check = check_track,
    .read = read_track,
    .retitle = retitle,
};

// ---- The screen

typedef struct {
    ScreenRect panel, toolbar, canvas, footer;
} EditorLayout;

static EditorLayout lay_out(Painter *painter)
{
    painter_fit(painter, UI_PAGE_WIDTH, UI_PAGE_HEIGHT);
    EditorLayout layout = {.canvas = area_inset(painter_area(painter), UI_GRID, UI_GRID)};
    layout.panel = cut_left(&layout.canvas, PANEL_WIDTH);
    cut_left(&layout.canvas, 0);
    layout.toolbar = cut_top(&layout.canvas, UI_ROW + 2 * UI_GAP);
    layout.footer = cut_bottom(&layout.canvas, FOOTER_HEIGHT);
    return layout;
}

static Canvas placed_canvas(const Screen *screen, Painter painter)
{
    Canvas canvas = ((const TrackEditor *)screen)->canvas;
    ScreenRect area = lay_out(&painter).canvas;
    canvas_place(&canvas, painter, area);
    return canvas;
}

static void toolbar(TrackEditor *editor, Ui *ui, ScreenRect area)
{
    Shell *shell = editor->screen.shell;
    const Bindings *bindings = &ui->input->bindings;
    double button = ui_button_width(ui, "Menu");
    area.width = document_buttons_width(ui) + 2 * button + 4 * UI_GAP;
    ScreenRect row = ui_panel(ui, area, UI_GAP);
    document_buttons(editor->screen.document, ui, &row);
    cut_left(&row, 0);
    if (ui_button(ui, cut_left(&row, button), "Help", BUTTON_PLAIN))
        shell_open(shell, SCREEN_HELP, NULL);
    ui_key_tooltip(ui, "Lists the keys", bindings->keys[ACTION_HELP][SLOT_FIRST]);
    if (ui_button(ui, row, "Menu", BUTTON_PLAIN))
        shell_open(shell, SCREEN_PAUSE_MENU, NULL);
    ui_key_tooltip(ui, "Settings, the race's set-up and other levels", KEY_ESCAPE);
}

static void paint_problem(const TrackEditor *editor, const Painter *painter, ScreenRect room)
{
    g_autofree char *text = g_strdup_printf("⚠ Cannot be raced or saved: %s.", editor->problem);
    ScreenRect area = area_inset(room, 1.5 * UI_GRID, 1.5 * UI_GRID);
    area.width = fmin(area.width, text_width(painter, TEXT_SMALL, text) + 1);
    area.height = paragraph_height(painter, area.width, TEXT_SMALL, text);
    paint_panel(painter, area_inset(area, -1.5 * UI_GRID, -UI_GRID), UI_RADIUS, UI_ACCENT);
    paint_paragraph(painter, area, ALIGN_LEFT, TEXT_SMALL, UI_DARK_INK, text);
}

static void widgets(Screen *screen, Ui *ui)
{
    TrackEditor *editor = (TrackEditor *)screen;
    EditorLayout layout = lay_out(&ui->painter);
    (editor->holds_pen ? track_pen_draw : track_canvas_handles)(editor, ui, layout.canvas);
    ScreenRect last_row = track_panel(editor, ui, layout.panel);
    toolbar(editor, ui, layout.toolbar);
    canvas_buttons(&editor->canvas, ui, layout.footer, editor->bounds);
    track_canvas_legend(editor, ui, layout.footer);
    track_panel_last_row(editor, ui, last_row);
    if (editor->problem)
        paint_problem(editor, &ui->painter, layout.canvas);
    if (editor->popup == TRACK_POPUP_CONTEXT_MENU)
        track_canvas_context_menu(editor, ui);
    else if (editor->popup == TRACK_POPUP_BUILTINS)
        track_panel_builtins_popup(editor, ui);
    else if (editor->popup == TRACK_POPUP_LANDS)
        track_panel_lands_popup(editor, ui, last_row);
    document_update(screen->document, ui);
}

static void tick(Screen *screen, G_GNUC_UNUSED const Input *input)
{
    TrackEditor *editor = (TrackEditor *)screen;
    preview_runner_step(&editor->runner, &editor->course);
}

static void draw(Screen *screen, ViewParams view_params, G_GNUC_UNUSED double blend, Frame *frame)
{
    const TrackEditor *editor = (const TrackEditor *)screen;
    frame->viewpoint = view_params.viewpoint;
    Canvas canvas = screen_canvas_in_frame(screen, frame);
    track_canvas_paint(editor, &canvas);
}

// ---- For scripts

static json_t *describe_point(const Canvas *canvas, Vec2 position)
{
    vec2s point = canvas_point(canvas, position);
    return json_pack("{s:f, s:f, s:[f, f]}", "x", position.x, "z", position.z, "pixel",
                     point.x * canvas->painter.scale, point.y * canvas->painter.scale);
}

static json_t *describe_track(const TrackEditor *editor, const Canvas *canvas)
{
    const Track *track = &editor->track;
    const Course *course = &editor->course;
    const PreviewRunner *runner = &editor->runner;
    json_t *vertices = json_array();
    list_each (vertex, track->vertices) {
        json_t *entry = describe_point(canvas, vertex->position);
        json_object_set_new(entry, "width", json_real(vertex->width));
        json_array_append_new(vertices, entry);
    }
    json_t *pace = json_pack(
        "{s:s, s:f, s:f}", "mode", runner->by_curvature ? "curvature" : "constant", "speed",
        preview_runner_speed(runner, course), "distance", preview_runner_distance(runner, course));
    const char *path = document_path(editor->screen.document);
    g_autofree char *shown_path = path ? g_filename_display_name(path) : NULL;
    return json_pack(
        "{s:s, s:f, s:s, s:s, s:i, s:f, s:o, s:i, s:s?, s:b, s:s?, s:o, s:o, s:o, s:s, s:b}",
        "title", track->title, "length", course->length, "direction",
        course_direction_name(course_direction(course)), "smoothing",
        SMOOTHING_NAMES[track->smoothing], "rounds", track->rounds, "start", track->start,
        "start_handle", describe_point(canvas, track_canvas_start_handle(editor, canvas)),
        "tight_corners", (int)arrlen(editor->tight_corners), "fault", editor->problem, "changed",
        document_is_modified(editor->screen.document), "path", shown_path, "selected",
        editor->selected == NO_VERTEX ? json_null() : json_integer(editor->selected), "runner",
        pace, "vertices", vertices, "land", LAND_NAMES[track->land], "drawing", editor->holds_pen);
}

static json_t *describe(const Screen *screen)
{
    const TrackEditor *editor = (const TrackEditor *)screen;
    Canvas canvas = screen_canvas(screen);
    Viewpoint eye = canvas_viewpoint(&canvas);
    return json_pack("{s:s, s:{s:s, s:f, s:f, s:f, s:f}, s:[], s:o}", "level", "race", "camera",
                     "mode", "overhead", "distance", eye.height, "x", eye.pose.position.x, "y",
                     eye.height, "z", eye.pose.position.z, "cars", "track",
                     describe_track(editor, &canvas));
}

static void destroy(Screen *screen)
{
    TrackEditor *editor = (TrackEditor *)screen;
    document_free(screen->document);
    track_free(&editor->track);
    course_free(&editor->course);
    preview_runner_free(&editor->runner);
    arrfree(editor->tight_corners);
    arrfree(editor->stroke);
    g_free(editor->problem);
    g_free(editor->seed);
    g_strfreev(editor->builtin_titles);
}

static const ScreenKind KIND = {
    .name = "track-editor",
    .widgets = widgets,
    .tick = tick,
    .view_params = screen_canvas_view_params,
    .draw = draw,
    .describe = describe,
    .destroy = destroy,
    .canvas = placed_canvas,
};

Screen *track_editor_new(Shell *shell, Track track, const char *path)
{
    TrackEditor *editor = screen_new(&KIND, sizeof *editor);
    Screen *screen = &editor->screen;
    screen->shell = shell;
    screen->help = HELP;
    screen->is_plan = true;
    screen->track = &editor->track;
    editor->runner.by_curvature = true;
    editor->seed = g_strdup("");
    track_edit_load(editor, track);
    screen->document = document_new(&DOCUMENT, screen, path);
    return screen;
}

// The arguments of `track_editor_open`, kept while the player is asked about unsaved work.
typedef struct {
    RaceSetup setup;
    bool starts_race;
    char source[];
} OpenRequest;

static void enter(Shell *shell, void *data)
{
    const OpenRequest *request = data;
    Track track;
    g_autoptr(GError) error = NULL;
    g_autofree char *summary = NULL;
    bool built_in = builtin_track_load(request->source, &track);
    if (!built_in && !level_read_track(&track, request->source, 1, &summary, &error)) {
        shell_report_file_error(shell, request->source, error);
        return;
    }
    Screen *editor = track_editor_new(shell, track, built_in ? NULL : request->source);
    shell_replace(shell, editor);
    level_report_import(shell, summary);
    shell->race_setup = request->setup;
    if (request->starts_race)
        shell_open(shell, SCREEN_RACE, &(ScreenArgs){.race.editor = editor});
}

void track_editor_open(Shell *shell, const ScreenArgs *args)
{
    size_t size = strlen(args->track_editor.source) + 1;
    OpenRequest *request = g_malloc(sizeof *request + size);
    request->setup = args->track_editor.setup;
    request->starts_race = args->track_editor.starts_race;
    memcpy(request->source, args->track_editor.source, size);
    save_prompt_before_leaving(shell, enter, request);
}
