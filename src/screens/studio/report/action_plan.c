#include "screens/studio/report/action_plan.h"

#include "accident/stop_marks.h"
#include "core/list.h"
#include "screens/studio/report/symbols.h"

#define PATH_STEPS 40
#define MIN_SHIFT 0.6       // metres between two moments, for both to be drawn
#define MIN_EXTENT 12.0     // metres that the plan shows each way from the first party
#define MIN_ARROW_PATH 30.0 // points

// A road user at one moment, on the page.
typedef struct {
    const CaseParty *party;
    FigureStyle style;
    Obb outline;
    int shape; // in the diagram
} PlanFigure;

static Obb outline_at(const CaseFile *file, const CaseParty *party, Moment moment)
{
    return playback_car(file->playback, party->car, party->times[moment]).obb;
}

static bool is_drawn(const CaseFile *file, const CaseParty *party, Moment moment)
{
    return moment == MOMENT_AT ||
           (party->is_principal &&
            !vec2_within(outline_at(file, party, moment).centre,
                         outline_at(file, party, MOMENT_AT).centre, MIN_SHIFT));
}

// Where its car first hits something or, failing that, stops.
static Obb what_if_outline(const CaseFile *file)
{
    int car = file->scene->what_if.car;
    const Collision *hit = playback_first_collision(&file->other, car);
    const EmergencyStop *stop = playback_stop(&file->other, car);
    return playback_car(&file->other, car,
                        hit    ? hit->time
                        : stop ? stop->stopped
                               : file->key_time)
        .obb;
}

// Moves it out from under the car's path, to the side that a what-if's does not take, and past
// those of other cars.
static void set_aside(StopMark *mark, const Scene *scene, int earlier_stops)
{
    double right = (scene->keeps_left ? 1 : -1) *
                   (scene->cars[mark->car].width / 2 + (1 + 2 * earlier_stops) * STOP_MARK_WIDTH);
    const StopMark was = *mark;
    for (int i = 0; i < STOP_MARK_POINTS; i++) {
        Vec2 along =
            vec2_sub(was.points[MIN(i + 1, STOP_MARK_POINTS - 1)], was.points[MAX(i - 1, 0)]);
        mark->points[i] = vec2_add_scaled(was.points[i], vec2_right(vec2_unit(along)), right);
    }
}

// Those of the principals. Returns a list.
static StopMark *stop_marks(const CaseFile *file)
{
    StopMark *marks =
        stop_marks_new((StopMarkQuery){.scene = file->scene,
                                       .playback = file->playback,
                                       .what_if = file->scene->what_if.exists ? &file->other : NULL,
                                       .driver = SCENE_NONE,
                                       .until = INFINITY});
    for (ptrdiff_t i = arrlen(marks) - 1; i >= 0; i--)
        if (!case_file_party(file, marks[i].car)->is_principal)
            arrdel(marks, i);
    for (int i = 0, stops = 0; i < arrlen(marks) && !marks[i].is_what_if; i++) {
        stops += i > 0 && marks[i].car != marks[i - 1].car;
        set_aside(&marks[i], file->scene, stops);
    }
    return marks;
}

static void add_corners(Vec2 **points, Obb outline)
{
    ConvexPolygon polygon = obb_polygon(outline);
    for (int i = 0; i < polygon.count; i++)
        arrput(*points, polygon.corners[i]);
}

static Vec2 position_between(const CaseFile *file, const CaseParty *party, Moment from, int step)
{
    double time = lerp(party->times[from], party->times[from + 1], (double)step / PATH_STEPS);
    return playback_car(file->playback, party->car, time).obb.centre;
}

Vec2 *action_plan_extent(const CaseFile *file)
{
    Vec2 *points = NULL;
    Aabb least = arrlen(file->parties) > 0
                     ? aabb_around(outline_at(file, file->parties, MOMENT_AT).centre, MIN_EXTENT)
                     : scene_bounds(file->scene);
    arrput(points, least.min);
    arrput(points, least.max);
    list_each (party, file->parties) {
        for (Moment moment = 0; party->sets_scale && moment < MOMENT_COUNT; moment++) {
            add_corners(&points, outline_at(file, party, moment));
            for (int step = 0; moment < MOMENT_AFTER && step < PATH_STEPS; step++)
                arrput(points, position_between(file, party, moment, step));
        }
    }
    StopMark *marks = stop_marks(file);
    list_each (mark, marks)
        for (int i = 0; i < STOP_MARK_POINTS; i++)
            arrput(points, mark->points[i]);
    arrfree(marks);
    if (file->scene->what_if.exists)
        add_corners(&points, what_if_outline(file));
    list_each (tape, file->scene->measurements)
        for (int i = 0; i < 2; i++)
            arrput(points, tape->ends[i]);
    return points;
}

// ---- Lines

static void draw_path(Diagram *diagram, const CaseFile *file, const CaseParty *party, Moment from)
{
    Vec2 points[PATH_STEPS + 1];
    double distances[PATH_STEPS + 1] = {0};
    for (int i = 0; i <= PATH_STEPS; i++) {
        points[i] = diagram_point(diagram, position_between(file, party, from, i));
        distances[i] = i == 0 ? 0 : distances[i - 1] + vec2_distance(points[i - 1], points[i]);
    }
    page_add_line(diagram->page, points, PATH_STEPS + 1);
    page_paint(diagram->page, NO_FILL, from == MOMENT_BEFORE ? PATH_BEFORE : PATH_AFTER);
    diagram_reserve_line(diagram, points, PATH_STEPS + 1);
    int middle = 1;
    while (distances[middle] < distances[PATH_STEPS] / 2)
        middle++;
    if (distances[PATH_STEPS] > MIN_ARROW_PATH)
        symbol_arrowhead(diagram->page, points[middle],
                         vec2_unit(vec2_sub(points[middle], points[middle - 1])));
}

static void draw_stop(Diagram *diagram, const StopMark *mark)
{
    Vec2 points[STOP_MARK_POINTS];
    for (int i = 0; i < STOP_MARK_POINTS; i++)
        points[i] = diagram_point(diagram, mark->points[i]);
    symbol_band(diagram->page, points, STOP_MARK_POINTS, mark->phase == STOP_BRAKING);
    diagram_reserve_line(diagram, points, STOP_MARK_POINTS);
}

// The points are even in time, so those of the braking crowd towards its end.
static void label_stop(Diagram *diagram, const CaseFile *file, const StopMark *mark)
{
    int middle = STOP_MARK_POINTS / (mark->phase == STOP_BRAKING ? 3 : 2);
    g_autofree char *text = g_strdup_printf(
        "%d%s: %s %.1f m", case_file_party(file, mark->car)->number,
        mark->is_what_if ? " what if" : "", STOP_PHASE_TITLES[mark->phase], mark->metres);
    diagram_label(diagram, diagram_point(diagram, mark->points[middle]), NO_SHAPE, LABEL_PLAIN,
                  text);
}

// ---- Road users

static void add_figure(Diagram *diagram, PlanFigure **figures, const CaseParty *party,
                       FigureStyle style, Obb ground)
{
    Obb outline = symbol_outline(diagram_obb(diagram, ground));
    if (!aabb_touches(obb_bounds(outline), diagram->frame))
        return;
    // A what-if is only an edge, so the number of what it lies over may still go there.
    int shape = style == FIGURE_WHAT_IF ? NO_SHAPE : diagram_reserve(diagram, outline);
    arrput(*figures, ((PlanFigure){party, style, outline, shape}));
}

// Returns a list, in the order of the parties.
static PlanFigure *figures_of(Diagram *diagram, const CaseFile *file)
{
    const WhatIf *what_if = &file->scene->what_if;
    PlanFigure *figures = NULL;
    list_each (party, file->parties) {
        for (Moment moment = 0; moment < MOMENT_COUNT; moment++)
            if (is_drawn(file, party, moment))
                add_figure(diagram, &figures, party,
                           party->is_principal ? (FigureStyle)moment : FIGURE_BYSTANDER,
                           party->is_principal
                               ? outline_at(file, party, moment)
                               : playback_car(file->playback, party->car, file->key_time).obb);
        if (what_if->exists && what_if->car == party->car)
            add_figure(diagram, &figures, party, FIGURE_WHAT_IF, what_if_outline(file));
    }
    return figures;
}

// People go on top, or a vehicle would hide them.
static void draw_figures(Page *page, const Scene *scene, const PlanFigure *figures, bool vulnerable)
{
    static const FigureStyle ORDER[] = {FIGURE_BYSTANDER, FIGURE_BEFORE, FIGURE_AFTER, FIGURE_AT,
                                        FIGURE_WHAT_IF};
    for (size_t i = 0; i < G_N_ELEMENTS(ORDER); i++) {
        list_each (figure, figures) {
            const SceneCar *car = &scene->cars[figure->party->car];
            if (figure->style == ORDER[i] && vehicle_is_vulnerable(car->body) == vulnerable)
                symbol_road_user(page, figure->outline, car->body, colour_hex(car->colour),
                                 figure->style);
        }
    }
    list_each (figure, figures) {
        VehicleKind body = scene->cars[figure->party->car].body;
        if (figure->style >= FIGURE_AFTER && figure->style != FIGURE_BYSTANDER &&
            vehicle_is_vulnerable(body) == vulnerable)
            symbol_hidden_edge(page, figure->outline, body, figure->style);
    }
}

// The first of each principal.
static void draw_impacts(Diagram *diagram, const CaseFile *file)
{
    const Collision *last = NULL;
    list_each (party, file->parties) {
        const Collision *hit = party->hit;
        if (!party->is_principal || !hit || hit == last)
            continue;
        last = hit;
        Vec2 point = diagram_point(diagram, hit->point);
        symbol_impact(diagram->page, point);
        diagram_reserve(diagram, upright_box(point, (Vec2){IMPACT_RADIUS, IMPACT_RADIUS}));
    }
}

static Vec2 tail_of(const PlanFigure *figure)
{
    Obb outline = figure->outline;
    return vec2_add_scaled(outline.centre, outline.forward, -outline.half_length);
}

// One that hardly moves is drawn once, and stands for the other moments too.
static void number_figure(Diagram *diagram, const CaseFile *file, const PlanFigure *figure)
{
    static const char *const SUFFIXES[] = {[FIGURE_BEFORE] = "a",
                                           [FIGURE_AT] = "b",
                                           [FIGURE_AFTER] = "c",
                                           [FIGURE_BYSTANDER] = "",
                                           [FIGURE_WHAT_IF] = " what if"};
    bool is_at = figure->style == FIGURE_AT;
    g_autofree char *text =
        g_strdup_printf("%d%s%s%s", figure->party->number,
                        is_at && !is_drawn(file, figure->party, MOMENT_BEFORE) ? "a, " : "",
                        SUFFIXES[figure->style],
                        is_at && !is_drawn(file, figure->party, MOMENT_AFTER) ? ", c" : "");
    Vec2 anchor = figure->shape == NO_SHAPE ? tail_of(figure) : figure->outline.centre;
    diagram_label(diagram, anchor, figure->shape, LABEL_BADGE, text);
}

// From its tail, to keep the leader off its number.
static void name_figure(Diagram *diagram, const CaseFile *file, const PlanFigure *figure)
{
    const CaseParty *party = figure->party;
    double speed = round(case_file_speed_at(file, party, (Moment)figure->style));
    g_autofree char *text =
        speed == 0 ? g_strdup_printf("%s, standing", party->name)
                   : g_strdup_printf("%s, %.0f %s", party->name, speed, file->unit.name);
    diagram_label(diagram, tail_of(figure), NO_SHAPE, LABEL_PLAIN, text);
}

void action_plan_draw(Diagram *diagram, const CaseFile *file)
{
    StopMark *marks = stop_marks(file);
    PlanFigure *figures = figures_of(diagram, file);
    list_each (party, file->parties)
        for (Moment from = 0; party->is_principal && from < MOMENT_AFTER; from++)
            draw_path(diagram, file, party, from);
    list_each (mark, marks)
        draw_stop(diagram, mark);
    draw_figures(diagram->page, file->scene, figures, false);
    draw_impacts(diagram, file);
    draw_figures(diagram->page, file->scene, figures, true);

    list_each (figure, figures)
        if (figure->style != FIGURE_BYSTANDER)
            number_figure(diagram, file, figure);
    list_each (figure, figures)
        if (figure->style <= FIGURE_AT && (figure == figures || figure[-1].party != figure->party))
            name_figure(diagram, file, figure);
    list_each (mark, marks)
        label_stop(diagram, file, mark);
    list_each (figure, figures)
        if (figure->style == FIGURE_BYSTANDER)
            number_figure(diagram, file, figure);
    arrfree(figures);
    arrfree(marks);
}
