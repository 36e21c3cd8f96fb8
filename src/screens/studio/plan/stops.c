#include "screens/studio/plan/stops.h"

#include "core/list.h"
#include "ui/canvas/paint.h"
#include "ui/paint/text.h"

#define MAX_LABELS 8
#define EYE_RADIUS 9.0 // points

static void paint_band(const Canvas *canvas, const StopMark *mark)
{
    Colour colour = colour_faded(colour_hex(STOP_PHASE_COLOURS[mark->phase]), 0.85);
    StripPoint run[STOP_MARK_POINTS];
    int count = 0;
    for (int i = 0; i < STOP_MARK_POINTS; i++) {
        run[count++] =
            (StripPoint){.position = mark->points[i], .width = STOP_MARK_WIDTH, .colour = colour};
        if (i + 1 < STOP_MARK_POINTS && stop_mark_is_inked(mark, i))
            continue;
        if (count > 1)
            canvas_paint_strip(canvas, run, count, false, 2);
        count = 0;
    }
    Vec2 end = mark->points[STOP_MARK_POINTS - 1];
    Vec2 across = vec2_scale(
        vec2_right(vec2_unit(vec2_sub(end, mark->points[STOP_MARK_POINTS / 2]))), STOP_MARK_WIDTH);
    if (mark->is_whole)
        canvas_paint_line(canvas, vec2_sub(end, across), vec2_add(end, across), 2, UI_INK);
}

static void paint_eye(const Painter *painter, vec2s centre)
{
    paint_dot(painter, centre, EYE_RADIUS + 1, UI_DARK_INK);
    paint_dot(painter, centre, EYE_RADIUS, colour_hex(STOP_PHASE_COLOURS[STOP_THINKING]));
    for (int lid = 0; lid < 2; lid++)
        paint_arc(painter, v2(centre.x, centre.y + (lid ? -3.6 : 3.6)), 7.4, lid * M_PI - 1.06,
                  lid * M_PI + 1.06, 1.4, UI_DARK_INK);
    paint_dot(painter, centre, 2.2, UI_DARK_INK);
}

void plan_paint_stop_bands(const Canvas *canvas, const StopMark *marks)
{
    list_each (mark, marks)
        paint_band(canvas, mark);
}

// Puts a label to one side of a point: as near as `gap` points, or further out to clear the others.
static void paint_stop_label(const Painter *painter, ScreenRect room, const PlanDrawParams *picture,
                             const StopMark *mark, vec2s at, Vec2 side, double gap,
                             ScreenRect **occupied)
{
    const char *whose = mark->is_what_if               ? "What if"
                        : mark->car != picture->driver ? SCENE_CAR_LABEL(picture->scene, mark->car)
                                                       : "";
    g_autofree char *text = g_strdup_printf("%s%s%s %.1f m", whose, *whose ? " · " : "",
                                            STOP_PHASE_TITLES[mark->phase], mark->metres);
    ScreenRect label = {.width = text_width(painter, TEXT_KEY, text) + 1.5 * UI_GRID,
                        .height = KEY_HEIGHT - UI_GAP};
    gap += (fabs(side.x) * label.width + fabs(side.z) * label.height) / 2;
    bool is_free = false;
    for (int row = 0; row < 3 && !is_free; row++) {
        double distance = gap + row * (label.height + 2);
        label = area_around(v2(at.x + side.x * distance, at.y + side.z * distance), label.width,
                            label.height);
        is_free = true;
        list_each (other, *occupied)
            is_free &= area_overlap(label, *other) == 0;
    }
    if (!area_contains(room, area_centre(label)))
        return;
    Colour colour = colour_hex(STOP_PHASE_COLOURS[mark->phase]);
    paint_panel(painter, label, UI_GAP, mark->is_what_if ? UI_DARK_PANEL : colour);
    paint_label(painter, label, ALIGN_CENTRE, TEXT_KEY,
                mark->is_what_if ? colour_mix(colour, UI_INK, 0.25) : UI_DARK_INK, text);
    arrput(*occupied, label);
}

// The car slows as it brakes, so half of the distance is gone in under a third of the time.
static int middle_point(const StopMark *mark)
{
    return mark->phase == STOP_BRAKING ? STOP_MARK_POINTS * 3 / 10 : STOP_MARK_POINTS / 2;
}

// A unit vector: towards the kerb for a what-if, and otherwise away from it.
static Vec2 label_side(const Scene *scene, const StopMark *mark)
{
    const Vec2 *middle = &mark->points[middle_point(mark)];
    return vec2_scale(vec2_right(vec2_unit(vec2_sub(middle[1], middle[-1]))),
                      mark->is_what_if == scene->keeps_left ? -1 : 1);
}

void plan_paint_stop_labels(const Canvas *canvas, const PlanDrawParams *picture,
                            const StopMark *marks, ScreenRect **occupied)
{
    const Scene *scene = picture->scene;
    for (int car = 0; car < arrlen(scene->cars); car++) {
        const Hazard *hazard = &scene->cars[car].hazard;
        bool is_marked = arrlen(marks) > 0 && (marks->car == car || marks->car != picture->driver);
        if (hazard->exists &&
            (!picture->presenting || (is_marked && picture->time >= hazard->time)))
            paint_eye(&canvas->painter,
                      canvas_point(canvas, stop_marks_hazard_point(scene, picture->playback, car)));
    }
    for (int i = 0; i < MIN(arrlen(marks), MAX_LABELS); i++) {
        const StopMark *mark = &marks[i];
        const Vec2 *middle = &mark->points[middle_point(mark)];
        double clearance = mark->is_what_if ? STOP_MARK_WIDTH : scene->cars[mark->car].width / 2;
        if (mark->is_whole)
            paint_stop_label(&canvas->painter, canvas->area, picture, mark,
                             canvas_point(canvas, *middle), label_side(scene, mark),
                             clearance * canvas->scale + UI_GAP, occupied);
    }
}

void stops_paint_3d_labels(const Painter *painter, ScreenRect area, const PlanDrawParams *picture,
                           const StopMark *marks, const Frame *frame, ScreenRect **occupied)
{
    for (int i = 0; i < MIN(arrlen(marks), MAX_LABELS); i++) {
        const StopMark *mark = &marks[i];
        const Vec2 *middle = &mark->points[middle_point(mark)];
        vec2s at, beside;
        if (!mark->is_whole || !frame_pixel(frame, *middle, 0, &at) ||
            !frame_pixel(frame, vec2_add(*middle, label_side(picture->scene, mark)), 0, &beside))
            continue;
        paint_stop_label(
            painter, area, picture, mark, v2(at.x / painter->scale, at.y / painter->scale),
            vec2_unit((Vec2){beside.x - at.x, beside.y - at.y}), 2 * UI_GRID, occupied);
    }
}
