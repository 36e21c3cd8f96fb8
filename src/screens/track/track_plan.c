// The picture of the track in the editor, and its legend.
#include "core/list.h"
#include "screens/track/track_draft.h"
#include "ui/canvas/paint.h"
#include "ui/widgets.h"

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
    double least_road;          // across, however far out the view is
    double edges, verge, start; // added to that
    double dot_gap;             // at least, along the centre line
    double arrow, barb;
    double runner, ring, badge; // radii
} SIZES = {
    .least_road = 9,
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
    return fmax(point->width, SIZES.least_road / canvas->scale);
}

static void paint_road(const Draft *draft, const Canvas *canvas)
{
    const CoursePoint *points = draft->course.points;
    const PreviewRunner *runner = &draft->runner;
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

static void paint_start(const Draft *draft, const Canvas *canvas)
{
    Pose line = course_pose(&draft->course, 0, 0);
    double across = shown_width(canvas, draft->course.points) + SIZES.start / canvas->scale;
    double square = across / CHEQUERS;
    for (int row = 0; row < 2; row++) {
        for (int i = 0; i < CHEQUERS; i++) {
            double ahead = (row - 0.5) * square, left = i * square - across / 2;
            canvas_paint_line(canvas, pose_point(line, ahead, left),
                              pose_point(line, ahead, left + square), square * canvas->scale + 0.5,
                              (i + row) % 2 ? UI_INK : UI_DARK_INK);
        }
    }

    Pose tail = {draft_start_handle(draft, canvas), line.heading};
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

void draft_paint_plan(const Draft *draft, const Canvas *canvas)
{
    const Course *course = &draft->course;
    canvas_paint_ground(canvas);
    paint_road(draft, canvas);
    paint_dots(course, canvas);
    paint_start(draft, canvas);
    list_each (corner, draft->tight_corners)
        paint_tight_corner(canvas, &course->points[*corner]);
    Vec2 runner = course_at(course, preview_runner_distance(&draft->runner, course)).position;
    paint_runner(&canvas->painter, canvas_point(canvas, runner));
}

static void paint_speed_key(const Draft *draft, const Painter *painter, ScreenRect *area)
{
    SpeedUnit unit = shell_speed_unit(draft->screen.shell);
    double speed = preview_runner_speed(&draft->runner, &draft->course);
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

void draft_legend(const Draft *draft, Ui *ui, ScreenRect room)
{
    const Painter *painter = &ui->painter;
    int tight = (int)arrlen(draft->tight_corners), rows = 2 + (tight > 0);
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
    paint_speed_key(draft, painter, &area);
    canvas_paint_scale_bar(&draft->canvas, v2(room.x + 2 * UI_GRID, room.y + room.height - UI_GRID),
                           SCALE_BAR_WIDTH);
}
