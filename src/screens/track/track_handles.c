// The control polygon, and what the pointer does to it.
#include "core/list.h"
#include "screens/track/track_draft.h"
#include "ui/canvas/paint.h"
#include "ui/popups.h"

#define POLYGON_INK ((Colour){255, 252, 246, 96})

// In points.
static const struct {
    double least_side;       // a vertex nearer than this to the last is left out
    double least_split_side; // a shorter side shows no midpoint
    double least_knob, knob; // radii; a vertex is smaller in a crowd
    double knob_per_side;    // a share of the side's length
    double midpoint;         // a share of a vertex's radius
    double start;            // a radius
    double start_gap;        // from the road's edge
} SIZES = {
    .least_side = 2,
    .least_split_side = 24,
    .least_knob = 2,
    .knob = 5,
    .knob_per_side = 0.1,
    .midpoint = 0.45,
    .start = 6,
    .start_gap = 24,
};

// Vertices and midpoints take turns, after the start line.
enum { START_HANDLE };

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

Vec2 draft_start_handle(const Draft *draft, const Canvas *canvas)
{
    double offset = draft->course.points[0].width / 2 + SIZES.start_gap / canvas->scale;
    return course_pose(&draft->course, 0, -offset).position;
}

static void paint_polygon(const Draft *draft)
{
    const Canvas *canvas = &draft->canvas;
    Vec2 from = draft_side_point(draft, 0, 0);
    for (int i = 0; i < arrlen(draft->track.vertices); i++) {
        Vec2 to = draft_side_point(draft, i, 1);
        if (vec2_distance(from, to) * canvas->scale < SIZES.least_side)
            continue;
        canvas_paint_line(canvas, from, to, 1, POLYGON_INK);
        from = to;
    }
}

static void offer_handles(Draft *draft)
{
    Canvas *canvas = &draft->canvas;
    int count = (int)arrlen(draft->track.vertices);
    double usual_side = draft->course.length / count * canvas->scale;
    double knob = clamp(usual_side * SIZES.knob_per_side, SIZES.least_knob, SIZES.knob);
    Vec2 last = {INFINITY, INFINITY};
    for (int i = 0; i < count; i++) {
        Vec2 from = draft_side_point(draft, i, 0), to = draft_side_point(draft, i, 1);
        if (vec2_distance(from, to) * canvas->scale >= SIZES.least_split_side)
            canvas_handle(canvas, vertex_handle(i) + 1, vec2_lerp(from, to, 0.5),
                          (HandleStyle){HANDLE_ROUND, knob * SIZES.midpoint, UI_FAINT_INK});
        if (i != draft->selected && vec2_distance(last, from) * canvas->scale < SIZES.least_side)
            continue;
        canvas_handle(canvas, vertex_handle(i), from,
                      (HandleStyle){HANDLE_ROUND, knob, UI_INK, i == draft->selected});
        last = from;
    }
    canvas_handle(canvas, START_HANDLE, draft_start_handle(draft, canvas),
                  (HandleStyle){HANDLE_DIAMOND, SIZES.start, UI_INK});
}

// A midpoint becomes a vertex as it is grabbed, and the drag goes on with that.
static void grab(Draft *draft, int handle)
{
    if (is_vertex(handle)) {
        draft->selected = vertex_of(handle);
    } else if (handle != START_HANDLE) {
        CanvasDrag grip = draft->canvas.drag;
        draft_add_vertex(draft, vertex_of(handle));
        grip.handle = vertex_handle(draft->selected);
        draft->canvas.drag = grip;
    }
}

static void obey(Draft *draft, CanvasEvent event)
{
    switch (event.kind) {
    case CANVAS_IDLE:
        break;
    case CANVAS_GRAB:
        grab(draft, event.handle);
        break;
    case CANVAS_DRAG:
        if (event.handle == START_HANDLE)
            draft_move_start(draft, event.position);
        else
            draft_move_vertex(draft, vertex_of(event.handle), event.position);
        break;
    case CANVAS_CLICK:
        draft->selected = NO_VERTEX;
        break;
    case CANVAS_MENU:
        draft->selected = is_vertex(event.handle) ? vertex_of(event.handle) : NO_VERTEX;
        draft->popup = DRAFT_MENU;
        draft->menu = event;
        break;
    }
}

void draft_handles(Draft *draft, Ui *ui, ScreenRect area)
{
    canvas_begin(&draft->canvas, ui, area);
    if (ui->pass == PASS_PAINT)
        paint_polygon(draft);
    offer_handles(draft);
    obey(draft, canvas_end(&draft->canvas, ui));
}

void draft_context_menu(Draft *draft, Ui *ui)
{
    enum { VERTEX, START, ITEM_COUNT };
    bool on_vertex = draft->selected != NO_VERTEX;
    const char *const items[ITEM_COUNT] = {on_vertex ? "Delete this vertex" : "Add a vertex here",
                                           "Start the lap here"};
    Vec2 position = draft->menu.position;
    int chosen = ui_menu(ui, canvas_point(&draft->canvas, position), items, ITEM_COUNT);
    if (chosen == START) {
        draft_move_start(draft, position);
    } else if (chosen == VERTEX && on_vertex) {
        draft_delete_vertex(draft);
    } else if (chosen == VERTEX) {
        draft_add_vertex(draft, draft_nearest_side(draft, position));
        draft_move_vertex(draft, draft->selected, position);
    }
    if (chosen != POPUP_OPEN)
        draft->popup = DRAFT_NO_POPUP;
}
