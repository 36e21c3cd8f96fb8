#include "core/list.h"
#include "screens/shared/driving.h"
#include "screens/shared/screen_canvas.h"
#include "screens/studio/mirror.h"
#include "screens/studio/parts.h"
#include "screens/studio/plan.h"

#define PANEL_WIDTH (33 * UI_GRID)
#define TAG_HEIGHT 1.0 // metres above a roof
#define MOST_TAGS 12
#define HOUR 14.5 // when shadows are short enough to hide nothing

static const struct {
    double turn, slide; // radians, and shares of the distance, for each point of a drag
    double key_turn;    // radians a second
    double pad_slide;   // shares of the distance a second
    double pad_zoom;    // notches a second
} STEERING = {.turn = 0.006, .slide = 0.0016, .key_turn = 1.4, .pad_slide = 0.8, .pad_zoom = 8};

StudioAreas studio_areas(const Studio *studio, Painter *painter)
{
    painter_fit(painter, UI_PAGE_WIDTH, UI_PAGE_HEIGHT);
    StudioAreas areas = {.stage = area_inset(painter_area(painter), UI_GRID, UI_GRID)};
    if (studio->filming)
        return areas;
    if (!studio->presenting) {
        areas.panel = cut_left(&areas.stage, PANEL_WIDTH);
        cut_left(&areas.stage, 0);
    }
    areas.toolbars = cut_top(&areas.stage, toolbars_height(studio, painter, areas.stage.width));
    areas.timeline = cut_bottom(&areas.stage, timeline_height(studio));
    return areas;
}

Canvas studio_canvas(const Screen *screen, Painter painter)
{
    const Studio *studio = (const Studio *)screen;
    Canvas canvas = studio->canvas;
    ScreenRect stage = studio_areas(studio, &painter).stage;
    canvas_place(&canvas, painter, stage);
    return canvas;
}

static Viewpoint viewpoint_at(const Studio *studio, double time)
{
    Shell *shell = studio->screen.shell;
    int seat = studio_seat(studio);
    if (studio_showing(studio) == VIEW_MODE_SEAT)
        return accident_seat_viewpoint(&studio->scene.cars[seat],
                                       playback_car(&studio->playback, seat, time));
    if (studio_showing(studio) == VIEW_MODE_3D)
        return orbit_viewpoint(&studio->orbit, driving_camera_settings(shell).field_of_view,
                               (Solids){studio->scene.buildings, arrlenu(studio->scene.buildings)});
    Canvas canvas = screen_canvas(&studio->screen);
    return canvas_viewpoint(&canvas);
}

ViewParams studio_shot(const Studio *studio, double time)
{
    const Shell *shell = studio->screen.shell;
    return (ViewParams){viewpoint_at(studio, time), shell->has_time ? shell->hour : HOUR};
}

static bool covers_any(ScreenRect area, const ScreenRect *others, int count)
{
    for (int i = 0; i < count; i++)
        if (area_overlap(area, others[i]) > 0)
            return true;
    return false;
}

// A tag gives way to those of earlier cars.
static void paint_tags(const Studio *studio, const Painter *painter, const Frame *frame,
                       double time)
{
    SpeedUnit unit = shell_speed_unit(studio->screen.shell);
    const SceneCar *cars = studio->scene.cars;
    ScreenRect shown[MOST_TAGS];
    int count = 0;
    for (int i = 0; i < MIN(arrlen(cars), MOST_TAGS); i++) {
        Kinematics now = playback_car(&studio->playback, i, time).kinematics;
        vec2s at;
        if (!frame_pixel(frame, now.pose.position, vehicle_size(cars[i].body).height + TAG_HEIGHT,
                         &at))
            continue;
        g_autofree char *text =
            g_strdup_printf("%s  %.0f %s", cars[i].name,
                            vec2_length(now.velocity) * unit.per_metre_a_second, unit.name);
        ScreenRect tag = area_around(
            v2(at.x / painter->scale, at.y / painter->scale - UI_GRID),
            fmin(text_width(painter, TEXT_KEY, text), 20 * UI_GRID) + 2 * UI_GRID, KEY_HEIGHT);
        if (covers_any(tag, shown, count))
            continue;
        shown[count++] = tag;
        paint_panel(painter, tag, KEY_HEIGHT, UI_PANEL);
        paint_label(painter, area_inset(tag, UI_GAP, 0), ALIGN_CENTRE, TEXT_KEY, UI_INK, text);
    }
}

void studio_draw(Studio *studio, ViewParams view_params, double time, Frame *frame)
{
    Shell *shell = studio->screen.shell;
    bool haunted = studio->has_ghost && studio->shows_ghost;
    const Scene *ghost_scene = haunted ? &studio->ghost_scene : NULL;
    const Playback *ghost = haunted ? &studio->ghost : NULL;
    Canvas canvas = screen_canvas_in_frame(&studio->screen, frame);
    ViewMode showing = studio_showing(studio);
    PlanPicture picture = {
        &studio->scene, &studio->layout,    &studio->playback,      ghost_scene, ghost,
        time,           studio->presenting, shell_speed_unit(shell)};
    if (showing == VIEW_MODE_PLAN) {
        frame->viewpoint = view_params.viewpoint;
        plan_paint(&canvas, &picture);
        return;
    }
    if (!studio->diorama)
        studio->diorama = accident_view_new(&studio->scene, &studio->layout);
    bool photographed = !studio->filming && shell_top(shell)->kind->view_params &&
                        shell_top(shell) != &studio->screen;
    int seat = showing == VIEW_MODE_SEAT && !photographed ? studio_seat(studio) : SCENE_NONE;
    accident_view_draw(studio->diorama,
                       &(AccidentPicture){&studio->scene, &studio->playback, ghost_scene, ghost,
                                          time, view_params.hour, view_params.viewpoint, seat},
                       frame);
    if (showing == VIEW_MODE_3D && !photographed)
        paint_tags(studio, &canvas.painter, frame, time);
    if (seat != SCENE_NONE)
        mirror_paint(&canvas.painter, canvas.area, &picture, seat);
}

void studio_steer(Studio *studio, Ui *ui)
{
    const Input *input = ui->input;
    Orbit *orbit = &studio->orbit;
    if (!ui_handles_input(ui) || ui->pointer_taken)
        return;
    vec2s drag = v2(input->motion.x / ui->painter.scale, input->motion.y / ui->painter.scale);
    if (input->down[KEY_MOUSE_LEFT] && !input->pressed[KEY_MOUSE_LEFT])
        orbit_turn(orbit, drag.x * STEERING.turn, drag.y * STEERING.turn);
    else if (input->down[KEY_MOUSE_RIGHT] || input->down[KEY_MOUSE_MIDDLE])
        orbit_slide(orbit, drag.y * STEERING.slide, -drag.x * STEERING.slide);
    orbit_zoom(orbit, input->scroll + input->pressed[KEY_PAGE_UP] - input->pressed[KEY_PAGE_DOWN]);
    if (ui_has_keys(ui))
        return;

    double turn = STEERING.key_turn * TICK, slide = STEERING.pad_slide * TICK;
    Pointer stick = driving_look(input, studio->screen.shell, false);
    orbit_turn(orbit, stick.x + turn * input_key_axis(input, KEY_RIGHT, KEY_LEFT),
               stick.y + turn * input_key_axis(input, KEY_DOWN, KEY_UP));
    orbit_slide(orbit,
                slide * input_key_axis(input, KEY_PAD_LEFT_STICK_DOWN, KEY_PAD_LEFT_STICK_UP),
                slide * input_key_axis(input, KEY_PAD_LEFT_STICK_LEFT, KEY_PAD_LEFT_STICK_RIGHT));
    orbit_zoom(orbit, STEERING.pad_zoom * TICK *
                          input_key_axis(input, KEY_PAD_LEFT_TRIGGER, KEY_PAD_RIGHT_TRIGGER));
}
