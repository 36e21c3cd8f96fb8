#include "screens/track/track_canvas.h"

#include "core/list.h"
#include "ui/canvas/paint.h"
#include "ui/popups.h"
#include "ui/widgets.h"

// ---- The road and its legend

#define VERGE ((Colour){30, 56, 50, 255})
#define WARNING ((Colour){236, 56, 72, 255})
#define DOT_INK ((Colour){18, 22, 34, 110})

#define LEGEND_WIDTH (25 * UI_GRID)
#define LEGEND_ROW (2.25 * UI_GRID)
#define SCALE_BAR_WIDTH (16 * UI_GRID)
#define CHEQUERS 7 // across the start line

// From the least speed to the top.
static const uint32_t SPEED_TINTS[] = {0xf0784c, 0xf6c85c, 0x7cd0a4, 0x4ca4dc, 0x5c70d4};

// In points.
static const struct {
    double min_road;            // across, however far out the view is
    double edges, verge, start; // added to that
    double dot_gap;             // at least, along the centre line
    double arrow, barb;
    double runner, ring, badge; // radii
} SIZES = {
    .min_road = 9,
    .edges = 3,
    .verge = 12,
    .start = 18,
    .dot_gap = 14,
    .arrow = 40,
    .barb = 7,
    .runner = 7,
    .ring = 15,
    .badge = 10,
};

static Colour tint_of_share(double share)
{
    const int last = G_N_ELEMENTS(SPEED_TINTS) - 1;
    double along = clamp(share, 0, 1) * last;
    int below = MIN((int)along, last - 1);
    return colour_mix(colour_hex(SPEED_TINTS[below]), colour_hex(SPEED_TINTS[below + 1]),
                      along - below);
}

static double share_of_speed(double speed)
{
    return (speed - RUNNER_MIN_SPEED) / (RUNNER_MAX_SPEED - RUNNER_MIN_SPEED);
}

static double shown_width(const Canvas *canvas, const CoursePoint *point)
{
    return fmax(point->width, SIZES.min_road / canvas->scale);
}

static void paint_road(const TrackEditor *editor, const Canvas *canvas)
{
    const CoursePoint *points = editor->course.points;
    const PreviewRunner *runner = &editor->runner;
    int count = (int)arrlen(points);
    StripPoint *strip = g_new(StripPoint, (size_t)count);
    for (int i = 0; i < count; i++)
        strip[i] = (StripPoint){points[i].position, shown_width(canvas, &points[i]), VERGE};
    canvas_paint_strip(canvas, strip, count, true, SIZES.verge);
    for (int i = 0; i < count; i++)
        strip[i].colour = points[i].too_tight ? WARNING : UI_INK;
    canvas_paint_strip(canvas, strip, count, true, SIZES.edges);
    for (int i = 0; i < count; i++)
        strip[i].colour = tint_of_share(
            share_of_speed(runner->by_curvature ? runner->speeds[i] : RUNNER_CONSTANT_SPEED));
    canvas_paint_strip(canvas, strip, count, true, 0);
    g_free(strip);
}

// The points that the curve is resampled at, or every second or fourth of them, and so on.
static void paint_dots(const Course *course, const Canvas *canvas)
{
    double gaps = SIZES.dot_gap / (course->spacing * canvas->scale);
    int stride = (int)clamp(exp2(ceil(log2(gaps))), 1, (double)arrlen(course->points));
    Aabb view = canvas_view(canvas);
    for (int i = 0; i < arrlen(course->points); i += stride)
        if (aabb_distance(view, course->points[i].position) == 0)
            paint_panel(&canvas->painter,
                        area_around(canvas_point(canvas, course->points[i].position), 3, 3), 1.5,
                        DOT_INK);
}

static void paint_start(const TrackEditor *editor, const Canvas *canvas)
{
    Pose line = course_pose(&editor->course, 0, 0);
    double across = shown_width(canvas, editor->course.points) + SIZES.start / canvas->scale;
    double square = across / CHEQUERS;
    for (int row = 0; row < 2; row++) {
        for (int i = 0; i < CHEQUERS; i++) {
            double ahead = (row - 0.5) * square, left = i * square - across / 2;
            canvas_paint_line(canvas, pose_point(line, ahead, left),
                              pose_point(line, ahead, left + square), square * canvas->scale + 0.5,
                              (i + row) % 2 ? UI_INK : UI_DARK_INK);
        }
    }

    Pose tail = {track_canvas_start_handle(editor, canvas), line.heading};
    Pose tip = {pose_point(tail, SIZES.arrow / canvas->scale, 0), line.heading};
    double barb = SIZES.barb / canvas->scale;
    canvas_paint_line(canvas, tail.position, tip.position, 2.5, UI_INK);
    for (int side = -1; side <= 1; side += 2)
        canvas_paint_line(canvas, pose_point(tip, -barb, side * barb), tip.position, 2.5, UI_INK);
}

static void paint_warning(const Painter *painter, vec2s centre)
{
    paint_dot(painter, centre, SIZES.badge, WARNING);
    paint_text(painter, centre.x, centre.y - 1, ALIGN_CENTRE, TEXT_KEY, UI_INK, "⚠");
}

// A ring round the corner, with a badge on its outer side.
static void paint_tight_corner(const Canvas *canvas, const CoursePoint *corner)
{
    double radius = corner->width / 2 + SIZES.ring / canvas->scale;
    if (aabb_distance(canvas_view(canvas), corner->position) > 2 * radius)
        return;
    Vec2 outside = pose_point((Pose){corner->position, corner->heading}, 0,
                              -copysign(radius + SIZES.badge / canvas->scale, corner->curvature));
    paint_arc(&canvas->painter, canvas_point(canvas, corner->position), radius * canvas->scale, 0,
              TAU, 2, WARNING);
    paint_warning(&canvas->painter, canvas_point(canvas, outside));
}

static void paint_runner(const Painter *painter, vec2s centre)
{
    paint_dot(painter, centre, SIZES.runner + 3, UI_INK);
    paint_dot(painter, centre, SIZES.runner + 1, UI_DARK_INK);
    paint_dot(painter, centre, SIZES.runner - 2, colour_hex(0x2fe08a));
}

void track_canvas_paint(const TrackEditor *editor, const Canvas *canvas)
{
    const Course *course = &editor->course;
    canvas_paint_ground(canvas);
    paint_road(editor, canvas);
    paint_dots(course, canvas);
    paint_start(editor, canvas);
    list_each (corner, editor->tight_corners)
        paint_tight_corner(canvas, &course->points[*corner]);
    Vec2 runner = course_at(course, preview_runner_distance(&editor->runner, course)).position;
    paint_runner(&canvas->painter, canvas_point(canvas, runner));
}

static void paint_speed_key(const TrackEditor *editor, const Painter *painter, ScreenRect *area)
{
    SpeedUnit unit = shell_speed_unit(editor->screen.shell);
    double speed = preview_runner_speed(&editor->runner, &editor->course);
    g_autofree char *now = g_strdup_printf("%.0f %s", speed * unit.per_metre_a_second, unit.name);
    ScreenRect row = cut_top(area, LEGEND_ROW);
    paint_label(painter, row, ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK, "Runner's speed");
    paint_label(painter, row, ALIGN_RIGHT, TEXT_KEY, UI_INK, now);

    row = cut_top(area, LEGEND_ROW);
    g_autofree char *least = g_strdup_printf("%.0f", RUNNER_MIN_SPEED * unit.per_metre_a_second);
    g_autofree char *most = g_strdup_printf("%.0f", RUNNER_MAX_SPEED * unit.per_metre_a_second);
    paint_label(painter, cut_left(&row, 2.5 * UI_GRID), ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK,
                least);
    paint_label(painter, cut_right(&row, 3.5 * UI_GRID), ALIGN_RIGHT, TEXT_SMALL, UI_FAINT_INK,
                most);
    ScreenRect bar = area_inset(row, 0, (row.height - UI_GRID) / 2);
    for (int x = 0; x < bar.width; x += 2)
        paint_panel(painter, (ScreenRect){bar.x + x, bar.y, 2, bar.height}, 0,
                    tint_of_share(x / bar.width));
    double along = bar.x + clamp(share_of_speed(speed), 0, 1) * bar.width;
    paint_panel(painter, (ScreenRect){along - 1, row.y, 2, row.height}, 1, UI_INK);
}

void track_canvas_legend(const TrackEditor *editor, Ui *ui, ScreenRect room)
{
    const Painter *painter = &ui->painter;
    int tight = (int)arrlen(editor->tight_corners), rows = 2 + (tight > 0);
    ScreenRect column = cut_left(&room, LEGEND_WIDTH);
    ScreenRect area = ui_panel(
        ui, cut_bottom(&column, rows * (LEGEND_ROW + UI_GAP) + 2.5 * UI_GRID), 1.5 * UI_GRID);
    if (tight > 0) {
        ScreenRect row = cut_top(&area, LEGEND_ROW);
        paint_warning(painter, area_centre(cut_left(&row, 2 * SIZES.badge)));
        g_autofree char *text =
            g_strdup_printf(" %d %s too tight", tight, tight == 1 ? "corner is" : "corners are");
        paint_label(painter, row, ALIGN_LEFT, TEXT_SMALL, UI_INK, text);
    }
    paint_speed_key(editor, painter, &area);
    canvas_paint_scale_bar(
        &editor->canvas, v2(room.x + 2 * UI_GRID, room.y + room.height - UI_GRID), SCALE_BAR_WIDTH);
}

// ---- The control polygon and its handles

#define POLYGON_INK ((Colour){255, 252, 246, 96})

// In points.
static const struct {
    double min_side;           // a vertex nearer than this to the last is left out
    double min_split_side;     // a shorter side shows no midpoint
    double min_radius, radius; // radii; a vertex is smaller in a crowd
    double radius_per_side;    // a share of the side's length
    double midpoint;           // a share of a vertex's radius
    double start;              // a radius
    double start_gap;          // from the road's edge
} HANDLE_SIZES = {
    .min_side = 2,
    .min_split_side = 24,
    .min_radius = 2,
    .radius = 5,
    .radius_per_side = 0.1,
    .midpoint = 0.45,
    .start = 6,
    .start_gap = 24,
};

// Handle 0 is the start line. After it, vertices and midpoints alternate.
enum { START_HANDLE };

// A point on the side from this vertex to the next.
static Vec2 side_point(const TrackEditor *editor, int vertex, double share)
{
    const TrackVertex *vertices = editor->track.vertices;
    int next = (int)loop_index(vertex + 1, arrlen(vertices));
    return vec2_lerp(vertices[vertex].position, vertices[next].position, share);
}

static int nearest_side(const TrackEditor *editor, Vec2 position)
{
    int nearest = 0;
    double least = INFINITY;
    for (int i = 0; i < arrlen(editor->track.vertices); i++) {
        double share =
            segment_nearest(side_point(editor, i, 0), side_point(editor, i, 1), position);
        double gap = vec2_distance(side_point(editor, i, share), position);
        if (gap < least) {
            least = gap;
            nearest = i;
        }
    }
    return nearest;
}

static int vertex_handle(int vertex)
{
    return 2 * vertex + 1;
}

static bool is_vertex(int handle)
{
    return handle > START_HANDLE && handle % 2 == 1;
}

// For a midpoint, the vertex before it.
static int vertex_of(int handle)
{
    return (handle - 1) / 2;
}

Vec2 track_canvas_start_handle(const TrackEditor *editor, const Canvas *canvas)
{
    double offset = editor->course.points[0].width / 2 + HANDLE_SIZES.start_gap / canvas->scale;
    return course_pose(&editor->course, 0, -offset).position;
}

static void paint_polygon(const TrackEditor *editor)
{
    const Canvas *canvas = &editor->canvas;
    Vec2 from = side_point(editor, 0, 0);
    for (int i = 0; i < arrlen(editor->track.vertices); i++) {
        Vec2 to = side_point(editor, i, 1);
        if (vec2_distance(from, to) * canvas->scale < HANDLE_SIZES.min_side)
            continue;
        canvas_paint_line(canvas, from, to, 1, POLYGON_INK);
        from = to;
    }
}

static void add_handles(TrackEditor *editor)
{
    Canvas *canvas = &editor->canvas;
    int count = (int)arrlen(editor->track.vertices);
    double usual_side = editor->course.length / count * canvas->scale;
    double radius = clamp(usual_side * HANDLE_SIZES.radius_per_side, HANDLE_SIZES.min_radius,
                          HANDLE_SIZES.radius);
    Vec2 last = {INFINITY, INFINITY};
    for (int i = 0; i < count; i++) {
        Vec2 from = side_point(editor, i, 0), to = side_point(editor, i, 1);
        if (vec2_distance(from, to) * canvas->scale >= HANDLE_SIZES.min_split_side)
            canvas_handle(canvas, vertex_handle(i) + 1, vec2_lerp(from, to, 0.5),
                          (HandleStyle){.shape = HANDLE_ROUND,
                                        .radius = radius * HANDLE_SIZES.midpoint,
                                        .colour = UI_FAINT_INK});
        if (i != editor->selected &&
            vec2_distance(last, from) * canvas->scale < HANDLE_SIZES.min_side)
            continue;
        canvas_handle(canvas, vertex_handle(i), from,
                      (HandleStyle){.shape = HANDLE_ROUND,
                                    .radius = radius,
                                    .colour = UI_INK,
                                    .selected = i == editor->selected});
        last = from;
    }
    canvas_handle(
        canvas, START_HANDLE, track_canvas_start_handle(editor, canvas),
        (HandleStyle){.shape = HANDLE_DIAMOND, .radius = HANDLE_SIZES.start, .colour = UI_INK});
}

// A midpoint becomes a vertex as it is grabbed, and the drag goes on with that.
static void grab(TrackEditor *editor, int handle)
{
    if (is_vertex(handle)) {
        editor->selected = vertex_of(handle);
    } else if (handle != START_HANDLE) {
        CanvasDrag grip = editor->canvas.drag;
        track_edit_add_vertex(editor, vertex_of(handle));
        grip.handle = vertex_handle(editor->selected);
        editor->canvas.drag = grip;
    }
}

static void handle_event(TrackEditor *editor, CanvasEvent event)
{
    switch (event.kind) {
    case CANVAS_IDLE:
        break;
    case CANVAS_GRAB:
        grab(editor, event.handle);
        break;
    case CANVAS_DRAG:
        if (event.handle == START_HANDLE)
            track_edit_move_start(editor, event.position);
        else
            track_edit_move_vertex(editor, vertex_of(event.handle), event.position);
        break;
    case CANVAS_CLICK:
        editor->selected = NO_VERTEX;
        break;
    case CANVAS_MENU:
        editor->selected = is_vertex(event.handle) ? vertex_of(event.handle) : NO_VERTEX;
        editor->popup = TRACK_POPUP_CONTEXT_MENU;
        editor->menu_event = event;
        break;
    }
}

void track_canvas_handles(TrackEditor *editor, Ui *ui, ScreenRect area)
{
    canvas_begin(&editor->canvas, ui, area);
    if (ui->pass == PASS_PAINT)
        paint_polygon(editor);
    add_handles(editor);
    handle_event(editor, canvas_end(&editor->canvas, ui));
}

void track_canvas_context_menu(TrackEditor *editor, Ui *ui)
{
    enum { VERTEX, START, ITEM_COUNT };
    bool on_vertex = editor->selected != NO_VERTEX;
    const char *const items[ITEM_COUNT] = {on_vertex ? "Delete this vertex" : "Add a vertex here",
                                           "Start the lap here"};
    Vec2 position = editor->menu_event.position;
    int chosen = ui_menu(ui, canvas_point(&editor->canvas, position), items, ITEM_COUNT);
    if (chosen == START) {
        track_edit_move_start(editor, position);
    } else if (chosen == VERTEX && on_vertex) {
        track_edit_delete_vertex(editor);
    } else if (chosen == VERTEX) {
        track_edit_add_vertex(editor, nearest_side(editor, position));
        track_edit_move_vertex(editor, editor->selected, position);
    }
    if (chosen != POPUP_OPEN)
        editor->popup = TRACK_POPUP_NONE;
}
