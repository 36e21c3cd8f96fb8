#include "screens/studio/studio_screen.h"

#include "accident/lessons.h"
#include "accident/scene/scene_xml.h"
#include "accident/scene_report.h"
#include "core/list.h"
#include "screens/editing/document.h"
#include "screens/editing/document_widgets.h"
#include "screens/editing/save_prompt.h"
#include "screens/shared/driving.h"
#include "screens/shared/screen_canvas.h"
#include "screens/shell/level_files.h"
#include "screens/studio/editor/tools.h"
#include "screens/studio/file_import.h"
#include "screens/studio/panel/side_panel.h"
#include "screens/studio/question.h"
#include "screens/studio/toolbars.h"
#include "screens/studio/viewport/labels.h"
#include "store/folders.h"
#include "ui/canvas/paint.h"

#define PANEL_WIDTH (33 * UI_GRID)
#define SCALE_BAR (14 * UI_GRID)
#define ZOOM_WIDTH (13 * UI_GRID) // that the zoom buttons take from the captions
#define WIDE_WINDOW 1100.0        // points of width from which the report starts open

static const HelpLine HELP[] = {
    {.meaning = "Watching"},
    {"Space", "Play or pause"},
    {",  .", "Step back or on"},
    {"0", "Back to the start"},
    {"1  2  3", "Plan, 3D, driver's seat"},
    {"Drag", "Pan the plan; orbit in 3D"},
    {"Right drag", "Slide the 3D view"},
    {"Wheel", "Zoom"},
    {"U", "What the driver cannot see"},
    {"I", "Report"},
    {"P  Q", "Present; ask before the crash"},
    {"[  ]", "Step through the lessons"},
    {"G", "Ghost of the accident"},
    {"Ctrl+Z  Ctrl+Y", "Undo, redo"},
    {"Ctrl+S  Ctrl+O", "Save, open"},
    {"Ctrl+P", "Export a report"},
    {.meaning = "Editing"},
    {"Click", "Select, or use the tool"},
    {"Drag", "Move a handle, or pan"},
    {"Hold, right click", "Open the menu"},
    {"Shift", "Keep a road to 15° steps"},
    {"Enter, Esc", "Put the tool down"},
    {"Insert", "Add a keyframe"},
    {"Delete", "Remove the selection"},
    {"L  B", "Linear or Bézier"},
    {"T  E", "Twist or twist-bender"},
    {0},
};

// ---- Files and undo

static const char *get_title(const Screen *screen)
{
    return screen->title;
}

static void set_title(Screen *screen, const char *title)
{
    scene_document_set_title(&((Studio *)screen)->document, title);
}

static GBytes *write_scene(const Screen *screen)
{
    Scene scene = studio_scene_to_save((const Studio *)screen);
    return scene_to_xml(&scene);
}

static Snapshot snapshot_scene(const Screen *screen)
{
    Scene scene = ((const Studio *)screen)->document.scene;
    scene.view = (ViewState){.car = SCENE_NONE, .keyframe = SCENE_NONE};
    GBytes *picture = scene.underlay.image;
    return (Snapshot){scene_to_snapshot(&scene), picture ? g_bytes_ref(picture) : NULL};
}

static bool read_scene(Screen *screen, const char *name, Snapshot state, ReadPurpose purpose,
                       GError **error)
{
    Scene scene = {0};
    if (!scene_from_snapshot(&scene, name, state.contents, state.attachment, error))
        return false;
    if (purpose == READ_UNDO_STEP)
        studio_restore_scene((Studio *)screen, scene);
    else
        studio_show_scene((Studio *)screen, scene);
    return true;
}

static const char *const ENDINGS[] = {".xml", ".osm", ".pbf", ".gz", ".png", ".jpg", ".jpeg", NULL};

static const DocumentKind DOCUMENT = {
    .noun = "scene",
    .folder = SCENES_FOLDER,
    .endings = ENDINGS,
    .title = get_title,
    .write = write_scene,
    .snapshot = snapshot_scene,
    .read = read_scene,
    .retitle = set_title,
};

// ---- Widgets

typedef struct {
    ScreenRect side_panel; // empty when presenting
    ScreenRect toolbars, timeline;
    ScreenRect viewport; // what the others leave uncovered
} StudioAreas;

// Also fits the painter to the page.
static StudioAreas lay_out(const Studio *studio, Painter *painter)
{
    StudioAreas areas = {.viewport = viewport_page(painter)};
    ScreenRect *rest = &areas.viewport;
    if (!studio->presenting) {
        areas.side_panel = cut_left(rest, PANEL_WIDTH);
        cut_left(rest, 0);
    }
    areas.toolbars = cut_top(rest, toolbars_height(studio, painter, rest->width));
    areas.timeline = cut_bottom(rest, timeline_height(&studio->timeline, studio->presenting));
    return areas;
}

static Canvas placed_canvas(const Screen *screen, Painter painter)
{
    const Studio *studio = (const Studio *)screen;
    Canvas canvas = studio->viewport.canvas;
    ScreenRect area = lay_out(studio, &painter).viewport;
    canvas_place(&canvas, painter, area);
    return canvas;
}

static void plan_widgets(Studio *studio, Ui *ui, ScreenRect area)
{
    Canvas *canvas = &studio->viewport.canvas;
    if (studio->presenting) {
        canvas_begin(canvas, ui, area);
        canvas_end(canvas, ui);
    } else {
        plan_input_begin(&studio->plan_input, &studio->editor, ui, area);
    }
    canvas_paint_scale_bar(canvas, v2(area.x + UI_GRID, area.y + 4 * UI_GRID), SCALE_BAR);
    labels_paint_surface(&ui->painter, v2(area.x + UI_GRID, area.y + 5 * UI_GRID),
                         studio->document.scene.surface);
}

static CarSnapshot car_now(const Studio *studio, int car)
{
    return playback_car(&studio->document.playback, car, studio->playhead.time);
}

static void orbit_widgets(Studio *studio, Ui *ui, ScreenRect area)
{
    Canvas canvas = studio->viewport.canvas;
    canvas_place(&canvas, ui->painter, area);
    viewport_control_orbit(&studio->viewport, &canvas, studio->playhead.time, ui);
}

static void paint_seat_label(const Studio *studio, const Painter *painter, ScreenRect area)
{
    const Scene *scene = &studio->document.scene;
    int seat = selection_seat(&studio->selection, scene);
    labels_paint_seat(painter, area, SCENE_CAR_LABEL(scene, seat), scene->cars[seat].body,
                      vec2_length(car_now(studio, seat).kinematics.velocity),
                      shell_speed_unit(studio->screen.shell));
}

static bool is_asking(const Studio *studio)
{
    return studio->presenting && studio->asks_first &&
           question_is_due(&studio->playhead, &studio->document);
}

static void widgets(Screen *screen, Ui *ui)
{
    Studio *studio = (Studio *)screen;
    const Scene *scene = &studio->document.scene;
    StudioAreas areas = lay_out(studio, &ui->painter);
    ViewMode mode = viewport_mode(&studio->viewport);
    bool editing = !studio->presenting;
    if (mode == VIEW_MODE_PLAN)
        plan_widgets(studio, ui, areas.viewport);
    else if (mode == VIEW_MODE_3D)
        orbit_widgets(studio, ui, areas.viewport);
    else
        paint_seat_label(studio, &ui->painter, areas.viewport);
    if (editing)
        side_panel_widgets(&studio->editor, ui, areas.side_panel);
    if (mode == VIEW_MODE_PLAN && editing)
        canvas_buttons(&studio->viewport.canvas, ui, areas.viewport, scene_action_bounds(scene));

    ScreenRect caption_area = areas.viewport;
    caption_area.width -= editing * ZOOM_WIDTH;
    if (is_asking(studio))
        question_paint(&ui->painter, caption_area, &studio->document);
    else
        labels_paint_caption(&ui->painter, caption_area, scene, studio->playhead.time, !editing);
    timeline_widgets(&studio->timeline, ui, areas.timeline, !editing);
    toolbars_widgets(studio, ui, areas.toolbars);

    if (editing)
        plan_input_end(&studio->plan_input, &studio->editor, ui);
    else
        document_keys(screen->document, ui);
    document_update(screen->document, ui);
    screen->weather = &screen->shell->weather;
    screen->is_plan = viewport_mode(&studio->viewport) == VIEW_MODE_PLAN;
}

// ---- Time, sound and pictures

static void tick(Screen *screen, G_GNUC_UNUSED const Input *input)
{
    Studio *studio = (Studio *)screen;
    studio_follow_side_setting(studio);
    scene_document_tick(&studio->document);
    viewport_tick(&studio->viewport);
    double before = studio->playhead.time;
    playhead_tick(&studio->playhead, &studio->document, &screen->shell->sound);
    if (studio->presenting && studio->asks_first)
        question_pause_if_due(&studio->playhead, &studio->document, before);
}

static void update_sound(const Screen *screen, Soundscape *sound)
{
    const Studio *studio = (const Studio *)screen;
    if (studio->playhead.playing)
        viewport_add_sound(&studio->viewport, studio->playhead.time, studio->playhead.rate, sound);
}

static ViewParams view_params_at(const Studio *studio, double time)
{
    Canvas canvas = screen_canvas(&studio->screen);
    return viewport_view_params(&studio->viewport, &canvas, time);
}

static ViewParams view_params(Screen *screen, double blend)
{
    const Studio *studio = (const Studio *)screen;
    return view_params_at(studio, playhead_blended_time(&studio->playhead, blend));
}

static void draw(Screen *screen, ViewParams view_params, double blend, Frame *frame)
{
    Studio *studio = (Studio *)screen;
    const Screen *top = shell_top(screen->shell);
    ViewportPicture picture = {
        .canvas = screen_canvas_in_frame(screen, frame),
        .view_params = view_params,
        .time = playhead_blended_time(&studio->playhead, blend),
        .presenting = studio->presenting,
        .in_photo_mode = top != screen && top->kind->view_params,
    };
    viewport_draw(&studio->viewport, &picture, frame);
}

static Solids solids(Screen *screen, G_GNUC_UNUSED Aabb area)
{
    const Solid *buildings = ((Studio *)screen)->document.scene.buildings;
    return (Solids){buildings, arrlenu(buildings)};
}

// ---- JSON for a script's `state`

static json_t *describe_item(SceneItem item)
{
    static const char *const KINDS[ITEM_KIND_COUNT] = {
        [ITEM_CAR] = "car",           [ITEM_CAPTION] = "caption",
        [ITEM_ROAD] = "road",         [ITEM_SIGN] = "sign",
        [ITEM_BUILDING] = "building", [ITEM_MEASUREMENT] = "measurement",
        [ITEM_PICTURE] = "picture",
    };
    if (item.kind == ITEM_NONE)
        return json_null();
    return json_pack("{s:s, s:i, s:o}", "kind", KINDS[item.kind], "index", item.index, "part",
                     item.part == WHOLE_ITEM ? json_null() : json_integer(item.part));
}

static json_t *describe_pixel(const Canvas *canvas, Vec2 position)
{
    vec2s point = canvas_point(canvas, position);
    return json_pack("[f, f]", point.x * canvas->painter.scale, point.y * canvas->painter.scale);
}

static json_t *describe_editor(const SceneEditor *editor, const Handle *handles)
{
    const Canvas *canvas = editor->canvas;
    json_t *entries = json_array();
    list_each (handle, handles) {
        json_t *entry = describe_item(handle->item);
        json_object_update_new(entry, json_pack("{s:b, s:f, s:f, s:o}", "tip", handle->is_velocity,
                                                "x", handle->position.x, "z", handle->position.z,
                                                "pixel", describe_pixel(canvas, handle->position)));
        json_array_append_new(entries, entry);
    }
    return json_pack("{s:s, s:s, s:o, s:o, s:f, s:o}", "tool", TOOL_NAMES[editor->tool], "advice",
                     side_panel_advice(editor), "selected", describe_item(editor_selected(editor)),
                     "origin", describe_pixel(canvas, (Vec2){0}), "pixels_per_metre",
                     canvas->scale * canvas->painter.scale, "handles", entries);
}

static json_t *describe_camera(const Studio *studio)
{
    static const char *const MODES[] = {
        [VIEW_MODE_PLAN] = "overhead", [VIEW_MODE_3D] = "free", [VIEW_MODE_SEAT] = "seat"};
    ViewMode mode = viewport_mode(&studio->viewport);
    Viewpoint eye = view_params_at(studio, studio->playhead.time).viewpoint;
    Canvas canvas = screen_canvas(&studio->screen);
    Orbit orbit = viewport_orbit(&studio->viewport, &canvas, studio->playhead.time);
    double distance = mode == VIEW_MODE_PLAN ? eye.height
                      : mode == VIEW_MODE_3D ? orbit.distance
                                             : 0;
    return json_pack("{s:s, s:f, s:f, s:f, s:f}", "mode", MODES[mode], "distance", distance, "x",
                     eye.pose.position.x, "y", eye.height, "z", eye.pose.position.z);
}

static json_t *describe_cars(const Studio *studio)
{
    const SceneCar *cars = studio->document.scene.cars;
    json_t *entries = json_array();
    for (int i = 0; i < arrlen(cars); i++) {
        Kinematics now = car_now(studio, i).kinematics;
        json_array_append_new(
            entries,
            driving_describe_car(cars[i].name, cars[i].body,
                                 &(Car){.pose = now.pose, .velocity = now.velocity},
                                 &(CarSpec){.length = cars[i].length, .width = cars[i].width}));
    }
    return entries;
}

static json_t *describe_scene(const Studio *studio)
{
    const SceneDocument *document = &studio->document;
    const Playhead *playhead = &studio->playhead;
    const Caption *caption = scene_caption_at(&document->scene, playhead->time);
    json_t *scene = scene_report_json(&document->scene, &document->playback);
    json_object_update_new(scene,
                           json_pack("{s:f, s:b, s:b, s:b, s:b, s:s?}", "time", playhead->time,
                                     "playing", playhead->playing, "presenting", studio->presenting,
                                     "ghost", viewport_ghost_is_visible(&studio->viewport),
                                     "changed", document_is_modified(studio->screen.document),
                                     "caption", caption ? caption->text : NULL));
    json_object_set_new(scene, "asking", json_boolean(is_asking(studio)));
    json_object_set_new(scene, "what_if",
                        document->scene.what_if.exists
                            ? scene_report_json(&document->what_if_scene, &document->what_if)
                            : json_null());
    return scene;
}

static json_t *describe(const Screen *screen)
{
    const Studio *studio = (const Studio *)screen;
    return json_pack("{s:s, s:o, s:o, s:o, s:o}", "level", "accident", "camera",
                     describe_camera(studio), "cars", describe_cars(studio), "scene",
                     describe_scene(studio), "drafting",
                     describe_editor(&studio->editor, studio->plan_input.handles));
}

// ---- Opening and closing

static void destroy(Screen *screen)
{
    document_free(screen->document);
    studio_destroy((Studio *)screen);
}

Studio *studio_new(Shell *shell, Scene scene, const char *source)
{
    static const ScreenKind KIND = {
        .name = "studio",
        .widgets = widgets,
        .tick = tick,
        .update_sound = update_sound,
        .view_params = view_params,
        .draw = draw,
        .solids = solids,
        .describe = describe,
        .destroy = destroy,
        .import_file = studio_import_file,
        .canvas = placed_canvas,
    };
    Studio *studio = screen_new(&KIND, sizeof *studio);
    studio->screen.shell = shell;
    studio->screen.help = HELP;
    studio_init(studio);
    studio->shows_report = shell_painter(shell, NULL, shell->size).width > WIDE_WINDOW;
    int lesson, part;
    bool built_in = source && lesson_find(source, &lesson, &part);
    if (built_in) {
        lesson_set_side(&scene, shell_setting(shell, SETTING_KEEP_LEFT));
        studio_show_lesson(studio, scene, lesson, part);
    } else {
        studio_show_scene(studio, scene);
    }
    studio->screen.document = document_new(&DOCUMENT, &studio->screen, built_in ? NULL : source);
    return studio;
}

static void enter(Shell *shell, void *source)
{
    Scene scene = source ? (Scene){0} : studio_empty_scene(shell);
    g_autoptr(GError) error = NULL;
    if (!source || level_read_scene(&scene, source, &error))
        shell_replace(shell, &studio_new(shell, scene, source)->screen);
    else
        shell_report_file_error(shell, source, error);
}

void studio_screen_open(Shell *shell, const ScreenArgs *args)
{
    save_prompt_before_leaving(shell, enter, g_strdup(args->studio.source));
}

void studio_replay_open(Shell *shell, const ScreenArgs *args)
{
    Studio *studio = studio_new(shell, args->replay.scene, NULL);
    studio_show_capture(studio, args->replay.time);
    shell_push(shell, &studio->screen);
}
