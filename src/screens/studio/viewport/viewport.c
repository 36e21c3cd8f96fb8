#include "screens/studio/viewport/viewport.h"

#include "core/list.h"
#include "screens/shared/driving.h"
#include "screens/studio/plan/plan.h"
#include "screens/studio/state/scene_sound.h"
#include "screens/studio/viewport/labels.h"
#include "screens/studio/viewport/mirror.h"

#define DEFAULT_HOUR 14.5           // when shadows are short enough to hide nothing
#define TAG_ROOM (3 * UI_GRID)      // above a car at the top of the picture
#define BUTTONS_ROOM (14 * UI_GRID) // for those in the corner of the plan
#define CAPTION_ROOM (5 * UI_GRID)  // at the foot of the picture
#define MAX_ACTION_DISTANCE 13.0    // metres from the orbit's centre to the bounds of the paths

static const struct {
    double turn, slide; // radians, and fractions of the distance, for each point of a drag
    double key_turn;    // radians a second
    double pad_slide;   // fractions of the distance a second
    double pad_zoom;    // notches a second
} ORBIT_RATES = {.turn = 0.006, .slide = 0.0016, .key_turn = 1.4, .pad_slide = 0.8, .pad_zoom = 8};

static Shell *shell_of(const Viewport *viewport)
{
    return viewport->document->screen->shell;
}

void viewport_free(Viewport *viewport)
{
    g_clear_pointer(&viewport->meshes, accident_view_free);
    underlay_view_free(&viewport->underlay);
}

ViewMode viewport_mode(const Viewport *viewport)
{
    const Scene *scene = &viewport->document->scene;
    ViewMode mode = scene->view.mode;
    return mode == VIEW_MODE_SEAT && arrlen(scene->cars) == 0 ? VIEW_MODE_PLAN : mode;
}

bool viewport_ghost_is_visible(const Viewport *viewport)
{
    return viewport->document->has_ghost && viewport->shows_ghost;
}

ScreenRect viewport_page(Painter *painter)
{
    painter_fit(painter, UI_PAGE_WIDTH, UI_PAGE_HEIGHT);
    return area_inset(painter_area(painter), UI_GRID, UI_GRID);
}

// ---- Cameras

void viewport_aim(Viewport *viewport, Aabb focus)
{
    viewport->shot = framing_shot(viewport->document, focus);
    viewport->aimed_revision = viewport->document->revision;
}

// The camera stays where the player left it, or on the accident of a lesson or a drive, unless
// editing in the plan has taken every path out of its view.
void viewport_tick(Viewport *viewport)
{
    const SceneDocument *document = viewport->document;
    if (viewport->aimed_revision == document->revision || scene_document_drag_in_progress(document))
        return;
    bool pinned = viewport->shot.moved || document->lesson != NO_LESSON || document->from_drive;
    bool lost_action = viewport_mode(viewport) == VIEW_MODE_PLAN &&
                       aabb_distance(scene_action_bounds(&document->scene),
                                     viewport->shot.orbit.centre) > MAX_ACTION_DISTANCE;
    if (!pinned || lost_action)
        viewport_aim(viewport, framing_action(document));
    viewport->aimed_revision = document->revision;
}

// What neither a panel nor a caption hides.
static ScreenRect clear_area(const Viewport *viewport, const Canvas *canvas)
{
    ScreenRect area = canvas->area;
    if (viewport->document->scene.captions)
        area.height -= CAPTION_ROOM;
    return area;
}

Orbit viewport_orbit(const Viewport *viewport, const Canvas *canvas, double time)
{
    ScreenRect picture = painter_area(&canvas->painter);
    ScreenRect area = area_inset(clear_area(viewport, canvas), 2 * TAG_ROOM, 0);
    cut_top(&area, TAG_ROOM);
    area.width = fmax(area.width, picture.width / 4);
    area.height = fmax(area.height, picture.height / 5);
    double field_of_view = driving_camera_settings(shell_of(viewport)).field_of_view;
    double per_point = 2 * tan(field_of_view / 2) / picture.height;
    vec2s middle = area_centre(picture);
    ViewWindow window = {.left = (middle.x - area.x) * per_point,
                         .right = (area.x + area.width - middle.x) * per_point,
                         .down = (area.y + area.height - middle.y) * per_point,
                         .up = (middle.y - area.y) * per_point};
    return shot_orbit(&viewport->shot, viewport->document, window, time);
}

static void control_orbit(const Viewport *viewport, Orbit *orbit, Ui *ui)
{
    const Input *input = ui->input;
    vec2s drag = v2(input->motion.x / ui->painter.scale, input->motion.y / ui->painter.scale);
    if (input->down[KEY_MOUSE_LEFT] && !input->pressed[KEY_MOUSE_LEFT])
        orbit_turn(orbit, drag.x * ORBIT_RATES.turn, drag.y * ORBIT_RATES.turn);
    else if (input->down[KEY_MOUSE_RIGHT] || input->down[KEY_MOUSE_MIDDLE])
        orbit_pan(orbit, drag.y * ORBIT_RATES.slide, -drag.x * ORBIT_RATES.slide);
    orbit_zoom(orbit, input->scroll + input->pressed[KEY_PAGE_UP] - input->pressed[KEY_PAGE_DOWN]);
    if (ui_wants_keyboard(ui))
        return;

    double turn = ORBIT_RATES.key_turn * TICK, slide = ORBIT_RATES.pad_slide * TICK;
    Pointer stick = driving_look(input, shell_of(viewport), false);
    orbit_turn(orbit, stick.x + turn * input_key_axis(input, KEY_RIGHT, KEY_LEFT),
               stick.y + turn * input_key_axis(input, KEY_DOWN, KEY_UP));
    orbit_pan(orbit, slide * input_key_axis(input, KEY_PAD_LEFT_STICK_DOWN, KEY_PAD_LEFT_STICK_UP),
              slide * input_key_axis(input, KEY_PAD_LEFT_STICK_LEFT, KEY_PAD_LEFT_STICK_RIGHT));
    orbit_zoom(orbit, ORBIT_RATES.pad_zoom * TICK *
                          input_key_axis(input, KEY_PAD_LEFT_TRIGGER, KEY_PAD_RIGHT_TRIGGER));
}

void viewport_control_orbit(Viewport *viewport, const Canvas *canvas, double time, Ui *ui)
{
    if (!ui_handles_input(ui) || ui->pointer_taken)
        return;
    Orbit before = viewport_orbit(viewport, canvas, time), orbit = before;
    control_orbit(viewport, &orbit, ui);
    if (vec2_distance(orbit.centre, before.centre) > 0 || orbit.heading != before.heading ||
        orbit.elevation != before.elevation || orbit.distance != before.distance)
        viewport->shot = (Shot){.orbit = orbit, .moved = true};
}

static Viewpoint viewpoint_at(const Viewport *viewport, const Canvas *canvas, double time)
{
    const Scene *scene = &viewport->document->scene;
    int seat = selection_seat(viewport->selection, scene);
    ViewMode mode = viewport_mode(viewport);
    if (mode == VIEW_MODE_SEAT)
        return accident_seat_viewpoint(scene, &viewport->document->playback, seat, time);
    if (mode == VIEW_MODE_PLAN)
        return canvas_viewpoint(canvas);
    Orbit orbit = viewport_orbit(viewport, canvas, time);
    return orbit_viewpoint(&orbit, driving_camera_settings(shell_of(viewport)).field_of_view,
                           (Solids){scene->buildings, arrlenu(scene->buildings)});
}

ViewParams viewport_view_params(const Viewport *viewport, const Canvas *canvas, double time)
{
    const Shell *shell = shell_of(viewport);
    return (ViewParams){
        .viewpoint = viewpoint_at(viewport, canvas, time),
        .hour = shell->has_time ? shell->hour : DEFAULT_HOUR,
        .weather = shell_fixes_weather(shell) ? weather_settled(shell->weather)
                                              : accident_weather(viewport->document->scene.surface),
    };
}

void viewport_add_sound(const Viewport *viewport, double time, double rate, Soundscape *sound)
{
    const SceneDocument *document = viewport->document;
    ViewMode mode = viewport_mode(viewport);
    if (mode != VIEW_MODE_SEAT)
        sound->listener.position =
            mode == VIEW_MODE_3D ? viewport->shot.orbit.centre : viewport->canvas.centre;
    scene_sound_add_cars(document, time, rate,
                         selection_seat(viewport->selection, &document->scene), sound);
}

// ---- Drawing

static PlanDrawParams plan_picture(const Viewport *viewport, const ViewportPicture *picture)
{
    const SceneDocument *document = viewport->document;
    bool with_ghost = viewport_ghost_is_visible(viewport), what_if = document->scene.what_if.exists;
    return (PlanDrawParams){
        .scene = &document->scene,
        .layout = &document->layout,
        .playback = &document->playback,
        .ghost_scene = what_if      ? &document->what_if_scene
                       : with_ghost ? &document->ghost_scene
                                    : NULL,
        .ghost = what_if      ? &document->what_if
                 : with_ghost ? &document->ghost
                              : NULL,
        .ghost_is_what_if = what_if,
        .time = picture->time,
        .driver = selection_driver(viewport->selection),
        .presenting = picture->presenting,
        .unit = shell_speed_unit(shell_of(viewport)),
    };
}

static void draw_scene(Viewport *viewport, const ViewportPicture *picture, Frame *frame)
{
    if (viewport->meshed_revision != viewport->document->revision)
        g_clear_pointer(&viewport->meshes, accident_view_free);
    viewport->meshed_revision = viewport->document->revision;

    const Canvas *canvas = &picture->canvas;
    PlanDrawParams plan = plan_picture(viewport, picture);
    ViewMode mode = viewport_mode(viewport);
    if (mode == VIEW_MODE_PLAN) {
        frame->viewpoint = picture->view_params.viewpoint;
        plan.underlay = underlay_view_texture(&viewport->underlay, &plan.scene->underlay);
        plan_paint(canvas, &plan);
        return;
    }

    if (!viewport->meshes)
        viewport->meshes = accident_view_new(plan.scene);
    bool from_seat = mode == VIEW_MODE_SEAT && !picture->in_photo_mode;
    int seat = from_seat ? selection_seat(viewport->selection, plan.scene) : SCENE_NONE;
    StopMark *stop_marks = plan_stop_marks(&plan);
    accident_view_draw(viewport->meshes,
                       &(AccidentDrawParams){
                           .scene = plan.scene,
                           .playback = plan.playback,
                           .ghost_scene = plan.ghost_scene,
                           .ghost = plan.ghost,
                           .time = plan.time,
                           .hour = picture->view_params.hour,
                           .weather = picture->view_params.weather,
                           .viewpoint = picture->view_params.viewpoint,
                           .seat = seat,
                           .stop_marks = stop_marks,
                       },
                       frame);
    underlay_view_draw(&viewport->underlay, &plan.scene->underlay, frame);
    if (from_seat)
        mirror_paint(&canvas->painter, canvas->area, &plan, seat);
    else if (!picture->in_photo_mode)
        labels_paint_3d(&canvas->painter, clear_area(viewport, canvas), &plan, stop_marks, frame);
    arrfree(stop_marks);
}

void viewport_draw(Viewport *viewport, const ViewportPicture *picture, Frame *frame)
{
    draw_scene(viewport, picture, frame);
    const Painter *painter = &picture->canvas.painter;
    ScreenRect area = picture->in_photo_mode ? painter_area(painter) : picture->canvas.area;
    if (!picture->in_photo_mode && !picture->presenting)
        area.width -= BUTTONS_ROOM;
    hud_credit(painter, area, viewport->document->scene.credit);
}
