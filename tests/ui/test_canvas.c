#include "core/list.h"
#include "desk.h"
#include "ui/canvas_paint.h"
#include "ui/widgets.h"

// Two handles, 10 points apart at first, beside a panel.
typedef struct {
    Desk desk;
    Canvas canvas;
    Vec2 handles[2];
    int counts[CANVAS_MENU + 1]; // of each kind of event
} Board;

static const Area PANEL = {0, 0, 200, 720}, PLAN = {200, 0, 1080, 720};
static const vec2s FIRST = {{740, 360}}, EMPTY = {{400, 200}};

static void widgets(Desk *desk)
{
    Board *board = (Board *)desk;
    desk->ui.layer = 0; // as in a level
    canvas_begin(&board->canvas, &desk->ui, PLAN);
    for (int i = 0; i < 2; i++)
        canvas_handle(&board->canvas, i, board->handles[i], (HandleStyle){0});
    CanvasEvent event = canvas_end(&board->canvas, &desk->ui);
    if (event.kind == CANVAS_DRAG)
        board->handles[event.handle] = event.position;
    board->counts[event.kind]++;
    ui_panel(&desk->ui, PANEL, 0);
}

static void no_widgets(Desk *desk)
{
    desk->ui.layer = 0;
}

// A point is a metre, and the first handle is in the middle.
static Board *board_new(void)
{
    Board *board = g_realloc(desk_new(no_widgets), sizeof(Board));
    *board = (Board){board->desk, .handles = {{0, 0}, {10, 0}}};
    board->desk.widgets = widgets;
    canvas_fit(&board->canvas, aabb_around((Vec2){0}, 319));
    desk_tick(&board->desk);
    return board;
}

static void move(Board *board, vec2s from, double x, double y)
{
    point(&board->desk.input, from.x + x, from.y + y);
    desk_tick(&board->desk);
}

static void hold(Board *board, Key key, double seconds)
{
    down(&board->desk.input, key);
    for (int tick = 0; tick <= seconds * TICKS_PER_SECOND; tick++)
        desk_tick(&board->desk);
}

static void let_go(Board *board, Key key)
{
    up(&board->desk.input, key);
    desk_tick(&board->desk);
}

static void assert_at(Vec2 position, double x, double z)
{
    assert_near(position.x, x, 1e-3);
    assert_near(position.z, z, 1e-3);
}

TEST(the_nearest_handle_is_dragged_and_does_not_jump_to_the_pointer)
{
    Board *board = board_new();
    move(board, FIRST, 6, 3);
    assert_int_equal(board->canvas.hovered, 1);
    hold(board, KEY_MOUSE_LEFT, 1);
    move(board, FIRST, 7, 3);
    assert_at(board->handles[1], 10, 0);
    move(board, FIRST, 56, 23);
    assert_at(board->handles[1], 60, 20);
    assert_at(board->handles[0], 0, 0);
    desk_free(&board->desk);
}

TEST(losing_focus_ends_a_drag_and_is_no_click)
{
    const vec2s starts[] = {FIRST, EMPTY};
    for (int i = 0; i < 2; i++) {
        Board *board = board_new();
        move(board, starts[i], 0, 0);
        hold(board, KEY_MOUSE_LEFT, 0);
        input_handle(&board->desk.input, (Event){.kind = EVENT_FOCUS, .focused = false});
        move(board, starts[i], 100, 0);
        move(board, starts[i], 200, 0);
        assert_at(board->handles[0], 0, 0);
        assert_at(board->canvas.centre, 0, 0);
        assert_int_equal(board->counts[CANVAS_CLICK], 0);
        desk_free(&board->desk);
    }
}

TEST(the_ground_stays_under_the_pointer_through_zooming_and_panning)
{
    Board *board = board_new();
    move(board, EMPTY, 0, 0);
    Vec2 ground = canvas_ground(&board->canvas, EMPTY);
    input_handle(&board->desk.input, (Event){.kind = EVENT_SCROLL, .scroll = 5});
    hold(board, KEY_MOUSE_MIDDLE, 0);
    move(board, FIRST, 0, 0);
    assert_true(board->canvas.scale > 2);
    assert_at(canvas_ground(&board->canvas, FIRST), ground.x, ground.z);
    desk_free(&board->desk);
}

TEST(empty_space_tells_a_click_from_a_long_press_and_from_a_pan)
{
    Board *board = board_new();
    move(board, EMPTY, 0, 0);
    desk_press(&board->desk, KEY_MOUSE_LEFT);
    hold(board, KEY_MOUSE_LEFT, 2);
    let_go(board, KEY_MOUSE_LEFT);
    desk_press(&board->desk, KEY_MOUSE_RIGHT);
    hold(board, KEY_MOUSE_LEFT, 0);
    move(board, EMPTY, 30, 0);
    hold(board, KEY_MOUSE_LEFT, 2);
    let_go(board, KEY_MOUSE_LEFT);
    assert_int_equal(board->counts[CANVAS_CLICK], 1);
    assert_int_equal(board->counts[CANVAS_MENU], 2);
    assert_at(board->canvas.centre, -30, 0);
    desk_free(&board->desk);
}

TEST(a_panel_keeps_the_pointer_from_a_handle_beneath_it)
{
    Board *board = board_new();
    board->handles[0] = canvas_ground(&board->canvas, area_centre(PANEL));
    move(board, area_centre(PANEL), 0, 0);
    desk_press(&board->desk, KEY_MOUSE_LEFT);
    assert_int_equal(board->counts[CANVAS_GRAB] + board->counts[CANVAS_CLICK], 0);
    desk_free(&board->desk);
}

TEST(a_pad_drags_a_handle_past_the_edge_and_the_view_follows)
{
    Board *board = board_new();
    hold(board, KEY_PAD_A, 0);
    tilt(&board->desk.input, AXIS_LEFT_Y, 1);
    hold(board, KEY_PAD_A, 2);
    assert_true(board->handles[0].z > PLAN.height);
    assert_near(canvas_point(&board->canvas, board->handles[0]).y, PLAN.height, 0.01);
    desk_free(&board->desk);
}

TEST(a_long_strip_takes_few_vertices_at_any_zoom_and_none_far_from_the_picture)
{
    enum { COUNT = 50000 };
    const double radius = 15000;
    g_autofree Rung *ring = g_new(Rung, COUNT);
    for (int i = 0; i < COUNT; i++)
        ring[i] = (Rung){vec2_scale(vec2_from_heading(TAU * i / COUNT), radius), 2, UI_INK};
    Overlay overlay = {.font = font_new(false)};
    for (int power = -9; power <= 7; power++) {
        Canvas canvas = {.centre = ring[0].position, .scale = exp2(power)};
        canvas_place(&canvas, painter_new(&overlay, (Size){1280, 720}, 1), PLAN);
        mesh_clear(&overlay.mesh);
        canvas_paint_strip(&canvas, ring, COUNT, true, 1);
        canvas_paint_line(&canvas, (Vec2){-1e7, -radius}, (Vec2){1e7, -radius}, 1, UI_INK);
        assert_between((double)arrlen(overlay.mesh.vertices), 16, 4000);
        list_each (vertex, overlay.mesh.vertices) {
            assert_between(vertex->position.x, -400, 1680);
            assert_between(vertex->position.y, -400, 1120);
        }
    }
    mesh_free(&overlay.mesh);
    font_free(overlay.font);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearest_handle_is_dragged_and_does_not_jump_to_the_pointer),
        cmocka_unit_test(losing_focus_ends_a_drag_and_is_no_click),
        cmocka_unit_test(the_ground_stays_under_the_pointer_through_zooming_and_panning),
        cmocka_unit_test(empty_space_tells_a_click_from_a_long_press_and_from_a_pan),
        cmocka_unit_test(a_panel_keeps_the_pointer_from_a_handle_beneath_it),
        cmocka_unit_test(a_pad_drags_a_handle_past_the_edge_and_the_view_follows),
        cmocka_unit_test(a_long_strip_takes_few_vertices_at_any_zoom_and_none_far_from_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
