#include "screens/studio/studio_screen.h"

#include "accident/lessons.h"
#include "accident/scene/scene_xml.h"
#include "accident/scene_report.h"
#include "core/list.h"
#include "screens/editing/document.h"
#include "screens/editing/document_widgets.h"
#include "screens/editing/save_prompt.h"
#include "screens/shared/driving.h"
#include "screens/shell/level_files.h"
#include "screens/studio/drafting.h"
#include "screens/studio/parts.h"
#include "store/folders.h"
#include "ui/canvas/paint.h"

#define SCALE_BAR (14 * UI_GRID)
#define ZOOM_WIDTH (13 * UI_GRID) // that the zoom buttons take from the captions
#define ROOMY 1100.0              // points of width from which the report starts open
#define CRUISING 0.35             // throttle, for the engine's sound

static const HelpLine WATCHING_HELP[] = {
    {NULL, "Watching"},
    {"Space", "Play or pause"},
    {",  .", "Step back or on"},
    {"0", "Back to the start"},
    {"1  2  3", "Plan, 3D, driver's seat"},
    {"Drag", "Pan the plan; orbit in 3D"},
    {"Right drag", "Slide the 3D view"},
    {"Wheel", "Zoom"},
    {"U", "What the driver cannot see"},
    {"I", "Report"},
    {"P", "Present"},
    {"[  ]", "Step through the lessons"},
    {"G", "Ghost of the accident"},
    {"Ctrl+Z  Ctrl+Y", "Undo, redo"},
    {"Ctrl+S  Ctrl+O", "Save, open"},
};

// ---- The document

static const char *title_of(const Screen *screen)
{
    return screen->title;
}

static void retitle(Screen *screen, const char *title)
{
    studio_set_title((Studio *)screen, title);
}

static GBytes *write_scene(const Screen *screen)
{
    Scene seen = studio_scene_as_seen((const Studio *)screen);
    return scene_to_xml(&seen);
}

static bool read_scene(Screen *screen, const char *name, GBytes *contents, ReadPurpose purpose,
                       GError **error)
{
    Scene scene = {0};
    if (!scene_from_xml(&scene, name, contents, error))
        return false;
    (purpose == READ_UNDO_STEP ? studio_adopt : studio_show)((Studio *)screen, scene);
    return true;
}

static const char *const ENDINGS[] = {".xml", NULL};
static const DocumentKind DOCUMENT = {"scene",     SCENES_FOLDER,      ENDINGS,           title_of,
                                      write_scene, .read = read_scene, .retitle = retitle};

// ---- The screen

static void plan_widgets(Studio *studio, Ui *ui, ScreenRect stage)
{
    if (studio->presenting) {
        canvas_begin(&studio->canvas, ui, stage);
        canvas_end(&studio->canvas, ui);
    } else {
        drafting_canvas(studio, ui, stage);
    }
    canvas_paint_scale_bar(&studio->canvas, v2(stage.x + UI_GRID, stage.y + 4 * UI_GRID),
                           SCALE_BAR);
}

static void paint_seat_name(const Studio *studio, const Painter *painter, ScreenRect stage)
{
    int seat = studio_seat(studio);
    SpeedUnit unit = shell_speed_unit(studio->screen.shell);
    Vec2 velocity = playback_car(&studio->playback, seat, studio->time).kinematics.velocity;
    g_autofree char *text =
        g_strdup_printf("%s's seat  ·  %.0f %s", studio->scene.cars[seat].name,
                        vec2_length(velocity) * unit.per_metre_a_second, unit.name);
    ScreenRect tag = {stage.x, stage.y,
                      fmin(text_width(painter, TEXT_BOLD, text) + 3 * UI_GRID, stage.width / 2),
                      UI_ROW};
    paint_panel(painter, tag, UI_RADIUS, UI_DARK_PANEL);
    paint_label(painter, tag, ALIGN_CENTRE, TEXT_BOLD, UI_INK, text);
}

static void widgets(Screen *screen, Ui *ui)
{
    Studio *studio = (Studio *)screen;
    StudioAreas areas = studio_areas(studio, &ui->painter);
    ViewMode showing = studio_showing(studio);
    bool editing = !studio->presenting;
    if (showing == VIEW_MODE_PLAN)
        plan_widgets(studio, ui, areas.stage);
    else if (showing == VIEW_MODE_3D)
        studio_steer(studio, ui);
    else
        paint_seat_name(studio, &ui->painter, areas.stage);
    if (editing)
        drafting_panel(studio, ui, areas.panel);
    if (showing == VIEW_MODE_PLAN && editing)
        canvas_buttons(&studio->canvas, ui, areas.stage, scene_action_bounds(&studio->scene));
    ScreenRect clear = areas.stage;
    clear.width -= editing * ZOOM_WIDTH;
    notes_paint_caption(studio, &ui->painter, clear, studio->time);
    if (studio->shows_report)
        notes_report(studio, ui, areas.stage);
    timeline(studio, ui, areas.timeline);
    toolbars(studio, ui, areas.toolbars);
    if (editing)
        drafting_popups(studio, ui);
    else
        document_keys(screen->document, ui);
    document_update(screen->document, ui);
    screen->is_plan = studio_showing(studio) == VIEW_MODE_PLAN;
}

static void tick(Screen *screen, G_GNUC_UNUSED const Input *input)
{
    studio_catch_up((Studio *)screen);
    transport_tick((Studio *)screen);
}

static void update_sound(const Screen *screen, Soundscape *sound)
{
    const Studio *studio = (const Studio *)screen;
    int count = (int)arrlen(studio->scene.cars);
    if (studio_showing(studio) != VIEW_MODE_SEAT)
        sound->listener.position =
            studio_showing(studio) == VIEW_MODE_3D ? studio->orbit.centre : studio->canvas.centre;
    for (int i = 0; i < count && studio->playing; i++) {
        int car = (studio_seat(studio) + i) % count;
        CarSnapshot now = playback_car(&studio->playback, car, studio->time);
        double speed = vec2_length(now.kinematics.velocity);
        arrput(sound->cars,
               ((CarSound){car, now.kinematics.pose.position,
                           .speed = now.off_path ? 0 : speed * studio->rate,
                           .throttle = now.braking || now.off_path || speed == 0 ? 0 : CRUISING,
                           .slide = now.off_path ? fmin(speed / 3, 1) : 0}));
    }
}

static double time_shown(const Studio *studio, double blend)
{
    return fmax(0, studio->time + studio->playing * (blend - 1) * studio->rate * TICK);
}

static ViewParams view_params(Screen *screen, double blend)
{
    return studio_shot((Studio *)screen, time_shown((Studio *)screen, blend));
}

static void draw(Screen *screen, ViewParams view_params, double blend, Frame *frame)
{
    studio_draw((Studio *)screen, view_params, time_shown((Studio *)screen, blend), frame);
}

static Solids solids(Screen *screen, G_GNUC_UNUSED Aabb area)
{
    const Solid *buildings = ((Studio *)screen)->scene.buildings;
    return (Solids){buildings, arrlenu(buildings)};
}

static json_t *describe_cars(const Studio *studio)
{
    json_t *cars = json_array();
    list_each (car, studio->scene.cars) {
        Kinematics now =
            playback_car(&studio->playback, (int)(car - studio->scene.cars), studio->time)
                .kinematics;
        json_array_append_new(
            cars,
            driving_describe_car(car->name, &(Car){.pose = now.pose, .velocity = now.velocity},
                                 &(CarSpec){car->length, car->width}));
    }
    return cars;
}

static json_t *describe(const Screen *screen)
{
    static const char *const MODES[] = {"overhead", "free", "seat"};
    const Studio *studio = (const Studio *)screen;
    ViewMode showing = studio_showing(studio);
    Viewpoint eye = studio_shot(studio, studio->time).viewpoint;
    double distance = showing == VIEW_MODE_PLAN ? eye.height
                      : showing == VIEW_MODE_3D ? studio->orbit.distance
                                                : 0;
    const Caption *caption = scene_caption_at(&studio->scene, studio->time);
    json_t *scene = scene_report_json(&studio->scene, &studio->playback);
    json_object_update_new(scene,
                           json_pack("{s:f, s:b, s:b, s:b, s:b, s:s?}", "time", studio->time,
                                     "playing", studio->playing, "presenting", studio->presenting,
                                     "ghost", studio->has_ghost && studio->shows_ghost, "changed",
                                     document_is_modified(screen->document), "caption",
                                     caption ? caption->text : NULL));
    return json_pack("{s:s, s:{s:s, s:f, s:f, s:f, s:f}, s:o, s:o, s:o}", "level", "accident",
                     "camera", "mode", MODES[showing], "distance", distance, "x",
                     eye.pose.position.x, "y", eye.height, "z", eye.pose.position.z, "cars",
                     describe_cars(studio), "scene", scene, "drafting", drafting_describe(studio));
}

static void destroy(Screen *screen)
{
    Studio *studio = (Studio *)screen;
    document_free(screen->document);
    drafting_free(studio->drafting);
    studio_clear(studio);
    arrfree(studio->help);
}

// ---- Ways in

static HelpLine *all_help(void)
{
    HelpLine *help = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(WATCHING_HELP); i++)
        arrput(help, WATCHING_HELP[i]);
    for (const HelpLine *line = DRAFTING_HELP; line->meaning; line++)
        arrput(help, *line);
    arrput(help, (HelpLine){0});
    return help;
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
        .canvas = studio_canvas,
    };
    Studio *studio = screen_new(&KIND, sizeof *studio);
    studio->screen.shell = shell;
    studio->screen.help = studio->help = all_help();
    studio->drafting = drafting_new();
    studio->rate = 1;
    studio->shows_report = shell_painter(shell, NULL, shell->size).width > ROOMY;
    studio->lesson = NO_LESSON;
    int lesson, part;
    bool built_in = source && lesson_find(source, &lesson, &part);
    if (built_in)
        studio_show_lesson(studio, scene, lesson, part);
    else
        studio_show(studio, scene);
    studio->screen.document = document_new(&DOCUMENT, &studio->screen, built_in ? NULL : source);
    return studio;
}

static void enter(Shell *shell, void *source)
{
    Scene scene = {0};
    g_autoptr(GError) error = NULL;
    if (level_read_scene(&scene, source, &error))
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
    studio_visit(studio, args->replay.time);
    shell_push(shell, &studio->screen);
}
