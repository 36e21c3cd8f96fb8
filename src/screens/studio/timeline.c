#include "accident/motion/keyframe_edit.h"
#include "core/list.h"
#include "screens/studio/drafting.h"
#include "screens/studio/parts.h"
#include "ui/canvas/paint.h"
#include "ui/popups.h"
#include "ui/widgets.h"

#define RULER (3 * UI_GRID)
#define ROW (2 * UI_GRID)
#define BAR UI_GRID
#define NAME_WIDTH (11 * UI_GRID)
#define MOST_ROWS 4
#define REACH 7.0       // points within which the pointer takes a keyframe
#define LABEL_ROOM 46.0 // points, at least, from one figure on the ruler to the next
#define SNAP 0.01       // seconds
#define NUDGE 0.1       // seconds, for Left and Right
#define SPARE 1.15      // of the scene's length, so that a bar can be dragged past its end
#define LEAST_SPAN 5.0  // seconds

static int row_count(const Studio *studio)
{
    return studio->presenting ? 0 : MIN((int)arrlen(studio->scene.cars), MOST_ROWS);
}

double timeline_height(const Studio *studio)
{
    return 2 * UI_GRID + UI_ROW + UI_GAP + RULER + row_count(studio) * (ROW + UI_GAP);
}

static double x_at(const Studio *studio, ScreenRect track, double time)
{
    return track.x + track.width * fmin(time / studio->timeline.span, 1);
}

static double time_pointed(const Studio *studio, const Ui *ui, ScreenRect track)
{
    return (ui_pointer(ui).x - track.x) / track.width * studio->timeline.span;
}

static void paint_ruler(const Studio *studio, const Painter *painter, ScreenRect track)
{
    static const double STEPS[] = {0.5, 1, 2, 5, 10, 20, 60, 120};
    double span = studio->timeline.span, foot = track.y + track.height;
    const double *step = STEPS;
    while (step < STEPS + G_N_ELEMENTS(STEPS) - 1 && *step / span * track.width < LABEL_ROOM)
        step++;
    for (int i = 0; i * *step <= span; i++) {
        double x = x_at(studio, track, i * *step);
        g_autofree char *figure = g_strdup_printf("%g", i * *step);
        paint_panel(painter, (ScreenRect){x, foot - 6, 1, 6}, 0, UI_FAINT_INK);
        paint_text(painter, x, track.y + UI_GRID, ALIGN_CENTRE, (TextStyle){11}, UI_FAINT_INK,
                   figure);
    }
    list_each (caption, studio->scene.captions) {
        double from = x_at(studio, track, caption->time);
        double to = x_at(studio, track, caption->time + caption->duration);
        paint_panel(painter, (ScreenRect){from + 1, foot - 3, to - from - 2, 3}, 1, UI_CONTROL);
    }
    list_each (hit, studio->playback.collisions) {
        vec2s at = v2(x_at(studio, track, hit->time), foot - UI_GRID);
        paint_dot(painter, at, UI_GRID, UI_ACCENT);
        paint_text(painter, at.x, at.y, ALIGN_CENTRE, TEXT_KEY, UI_DARK_INK, "!");
    }
}

static void ruler(Studio *studio, Ui *ui, ScreenRect track)
{
    WidgetState widget = ui_add_widget(ui, area_inset(track, -REACH, 0), "Time");
    ui_paint_background(ui, area_inset(track, -REACH, 0), widget, 0.4);
    int way = ui_take_left_right(ui, widget);
    if (way != 0 || (widget.held && ui_handles_input(ui))) {
        double wanted = way ? studio->time + way * NUDGE : time_pointed(studio, ui, track);
        studio->time = clamp(round(wanted / SNAP) * SNAP, 0, studio->timeline.span);
        studio->playing = false;
    }
    if (ui->pass == PASS_PAINT)
        paint_ruler(studio, &ui->painter, track);
}

static void take_hold(Studio *studio, Ui *ui, ScreenRect track, int car)
{
    const Keyframe *keyframes = studio->scene.cars[car].keyframes;
    Timeline *line = &studio->timeline;
    double time = time_pointed(studio, ui, track), reach = REACH / track.width * line->span;
    line->keyframe = SCENE_NONE;
    list_each (keyframe, keyframes) {
        if (fabs(keyframe->time - time) < reach && !studio->scene.view.hides_keyframes) {
            reach = fabs(keyframe->time - time);
            line->keyframe = (int)(keyframe - keyframes);
        }
    }
    line->grip = keyframes[MAX(line->keyframe, 0)].time - time;
    line->followed = car;
    drafting_select_car(studio, car, line->keyframe);
    if (line->keyframe != SCENE_NONE)
        studio->time = keyframes[line->keyframe].time;
}

static void drag(Studio *studio, int car, double time)
{
    int keyframe = studio->timeline.keyframe;
    const Keyframe *keyframes = studio->scene.cars[car].keyframes;
    if (keyframe >= arrlen(keyframes))
        return;
    time = round(time / SNAP) * SNAP;
    if (keyframe == SCENE_NONE) {
        edit_shift_car(&studio->scene, car, time - keyframes->time);
    } else {
        edit_set_time(&studio->scene, car, keyframe, time);
        studio->time = keyframes[keyframe].time;
    }
    studio_edited(studio, EDITED_CARS);
}

static void paint_bar(const Studio *studio, const Painter *painter, ScreenRect track, int car)
{
    const ViewState *view = &studio->scene.view;
    const Keyframe *keyframes = studio->scene.cars[car].keyframes;
    double from = x_at(studio, track, keyframes->time), y = area_centre(track).y, last = -INFINITY;
    double to = x_at(studio, track, arrlast(keyframes).time);
    ScreenRect bar = {from - BAR / 2, y - BAR / 2, to - from + BAR, BAR};
    paint_panel(painter, area_inset(bar, -1, -1), BAR, UI_FAINT_INK); // or a dark one would vanish
    paint_panel(painter, bar, BAR, colour_hex(studio->scene.cars[car].colour));
    for (int i = 0; i < arrlen(keyframes) && !view->hides_keyframes; i++) {
        double x = x_at(studio, track, keyframes[i].time);
        bool selected = view->car == car && view->keyframe == i;
        if (x - last > 2 || selected)
            paint_handle(painter, v2(last = x, y),
                         (HandleStyle){HANDLE_DIAMOND, 4, UI_INK, selected}, false);
    }
}

static void car_row(Studio *studio, Ui *ui, ScreenRect name, ScreenRect track, int car)
{
    g_autofree char *label = g_strconcat(studio->scene.cars[car].name, "'s bar", NULL);
    bool selected = studio->scene.view.car == car;
    WidgetState widget = ui_add_widget(
        ui, (ScreenRect){name.x, name.y, track.x + track.width + REACH - name.x, ROW}, label);
    ui_tooltip(ui, "Drag the bar to shift the car's arrival, or a diamond to retime one keyframe.");
    ui_paint_background(ui, ui->last, widget, selected ? 0.6 : 0);
    int way = ui_take_left_right(ui, widget);
    if (widget.pressed)
        take_hold(studio, ui, track, car);
    else if (widget.held && ui_handles_input(ui) && ui->input->motion.x != 0)
        drag(studio, car, time_pointed(studio, ui, track) + studio->timeline.grip);
    else if (way != 0 && edit_shift_car(&studio->scene, car, way * NUDGE) != 0)
        studio_edited(studio, EDITED_CARS);
    if (widget.clicked && !widget.held)
        drafting_select_car(studio, car, SCENE_NONE);
    paint_label(&ui->painter, area_inset(name, UI_GAP, 0), ALIGN_LEFT,
                (TextStyle){TEXT_SMALL.size, selected}, UI_INK, studio->scene.cars[car].name);
    if (ui->pass == PASS_PAINT)
        paint_bar(studio, &ui->painter, track, car);
}

// The wheel scrolls the rows, and a newly selected car is brought into view.
static void tend(Studio *studio, Ui *ui, ScreenRect area)
{
    Timeline *line = &studio->timeline;
    int selected = studio->scene.view.car, rows = row_count(studio);
    if (ui_handles_input(ui) && area_contains(area, ui_pointer(ui)))
        line->first_car -= (ui->input->scroll > 0) - (ui->input->scroll < 0);
    if (selected != line->followed && selected != SCENE_NONE)
        line->first_car = CLAMP(line->first_car, selected - rows + 1, selected);
    line->followed = selected;
    line->first_car = CLAMP(line->first_car, 0, (int)arrlen(studio->scene.cars) - rows);
    if (ui->held == UI_NOTHING || line->span == 0)
        line->span = studio->presenting ? studio_duration(studio)
                                        : fmax(LEAST_SPAN, SPARE * studio_duration(studio));
}

void timeline(Studio *studio, Ui *ui, ScreenRect area)
{
    tend(studio, ui, area);
    area = ui_panel(ui, area, UI_GRID);
    transport(studio, ui, cut_top(&area, UI_ROW));
    int rows = row_count(studio), first = studio->timeline.first_car;
    ScreenRect names = cut_left(&area, rows > 0 ? NAME_WIDTH : 0);
    ScreenRect tracks = area_inset(area, REACH, 0);
    ScreenRect needle = {x_at(studio, tracks, studio->time) - 1, tracks.y, 2, tracks.height};
    ruler(studio, ui, cut_top(&tracks, RULER));

    ScreenRect corner = cut_top(&names, RULER);
    g_autofree char *shown =
        g_strdup_printf("%d-%d of %d", first + 1, first + rows, (int)arrlen(studio->scene.cars));
    if (rows > 0 && rows < arrlen(studio->scene.cars))
        paint_label(&ui->painter, corner, ALIGN_CENTRE, (TextStyle){11}, UI_FAINT_INK, shown);
    for (int car = first; car < first + rows; car++) {
        ScreenRect name = cut_top(&names, ROW);
        car_row(studio, ui, name, cut_top(&tracks, ROW), car);
    }
    paint_panel(&ui->painter, needle, 1, UI_INK);
}
