#include "core/list.h"
#include "ui/canvas/paint.h"
#include "ui/fixture.h"
#include "ui/widgets.h"

// Two handles, 10 points apart at first, beside a panel.
typedef struct {
    Fixture fixture;
    Canvas canvas;
    Vec2 handles[2];
    int counts[CANVAS_MENU + 1]; // of each kind of event
} CanvasFixture;

static const ScreenRect PANEL = {0, 0, 200, 720}, PLAN = {200, 0, 1080, 720};
static const vec2s FIRST = {{740, 360}}, EMPTY = {{400, 200}};

static void widgets(Fixture *fixture)
{
    CanvasFixture *scene = (CanvasFixture *)fixture;
    fixture->ui.layer = 0; // as in a level
    canvas_begin(&scene->canvas, &fixture->ui, PLAN);
    for (int i = 0; i < 2; i++)
        canvas_handle(&scene->canvas, i, scene->handles[i], (HandleStyle){0});
    CanvasEvent event = canvas_end(&scene->canvas, &fixture->ui);
    if (event.kind == CANVAS_DRAG)
        scene->handles[event.handle] = event.position;
    scene->counts[event.kind]++;
    ui_panel(&fixture->ui, PANEL, 0);
}

static void no_widgets(Fixture *fixture)
{
    fixture->ui.layer = 0;
}

// A point is a metre, and the first handle is in the middle.
static CanvasFixture *scene_new(void)
{
    CanvasFixture *scene = g_realloc(fixture_new(no_widgets), sizeof(CanvasFixture));
    *scene = (CanvasFixture){scene->fixture, .handles = {{0, 0}, {10, 0}}};
    scene->fixture.widgets = widgets;
    canvas_fit(&scene->canvas, aabb_around((Vec2){0}, 319));
    fixture_tick(&scene->fixture);
    return scene;
}

static void move(CanvasFixture *scene, vec2s from, double x, double y)
{
    point(&scene->fixture.input, from.x + x, from.y + y);
    fixture_tick(&scene->fixture);
}

static void hold(CanvasFixture *scene, Key key, double seconds)
{
    down(&scene->fixture.input, key);
    for (int tick = 0; tick <= seconds * TICKS_PER_SECOND; tick++)
        fixture_tick(&scene->fixture);
}

static void release(CanvasFixture *scene, Key key)
{
    up(&scene->fixture.input, key);
    fixture_tick(&scene->fixture);
}

static void assert_at(Vec2 position, double x, double z)
{
    assert_near(position.x, x, 1e-3);
    assert_near(position.z, z, 1e-3);
}

TEST(the_nearest_handle_is_dragged_and_does_not_jump_to_the_pointer)
{
    CanvasFixture *scene = scene_new();
    move(scene, FIRST, 6, 3);
    assert_int_equal(scene->canvas.hovered, 1);
    hold(scene, KEY_MOUSE_LEFT, 1);
    move(scene, FIRST, 7, 3);
    assert_at(scene->handles[1], 10, 0);
    move(scene, FIRST, 56, 23);
    assert_at(scene->handles[1], 60, 20);
    assert_at(scene->handles[0], 0, 0);
    fixture_free(&scene->fixture);
}

TEST(losing_focus_ends_a_drag_and_is_no_click)
{
    const vec2s starts[] = {FIRST, EMPTY};
    for (int i = 0; i < 2; i++) {
        CanvasFixture *scene = scene_new();
        move(scene, starts[i], 0, 0);
        hold(scene, KEY_MOUSE_LEFT, 0);
        input_handle(&scene->fixture.input, (Event){.kind = EVENT_FOCUS, .focused = false});
        move(scene, starts[i], 100, 0);
        move(scene, starts[i], 200, 0);
        assert_at(scene->handles[0], 0, 0);
        assert_at(scene->canvas.centre, 0, 0);
        assert_int_equal(scene->counts[CANVAS_CLICK], 0);
        fixture_free(&scene->fixture);
    }
}

TEST(the_ground_stays_under_the_pointer_through_zooming_and_panning)
{
    CanvasFixture *scene = scene_new();
    move(scene, EMPTY, 0, 0);
    Vec2 ground = canvas_ground(&scene->canvas, EMPTY);
    input_handle(&scene->fixture.input, (Event){.kind = EVENT_SCROLL, .scroll = 5});
    hold(scene, KEY_MOUSE_MIDDLE, 0);
    move(scene, FIRST, 0, 0);
    assert_true(scene->canvas.scale > 2);
    assert_at(canvas_ground(&scene->canvas, FIRST), ground.x, ground.z);
    fixture_free(&scene->fixture);
}

TEST(empty_space_tells_a_click_from_a_long_press_and_from_a_pan)
{
    CanvasFixture *scene = scene_new();
    move(scene, EMPTY, 0, 0);
    fixture_press(&scene->fixture, KEY_MOUSE_LEFT);
    hold(scene, KEY_MOUSE_LEFT, 2);
    release(scene, KEY_MOUSE_LEFT);
    fixture_press(&scene->fixture, KEY_MOUSE_RIGHT);
    hold(scene, KEY_MOUSE_LEFT, 0);
    move(scene, EMPTY, 30, 0);
    hold(scene, KEY_MOUSE_LEFT, 2);
    release(scene, KEY_MOUSE_LEFT);
    assert_int_equal(scene->counts[CANVAS_CLICK], 1);
    assert_int_equal(scene->counts[CANVAS_MENU], 2);
    assert_at(scene->canvas.centre, -30, 0);
    fixture_free(&scene->fixture);
}

TEST(a_panel_keeps_the_pointer_from_a_handle_beneath_it)
{
    CanvasFixture *scene = scene_new();
    scene->handles[0] = canvas_ground(&scene->canvas, area_centre(PANEL));
    move(scene, area_centre(PANEL), 0, 0);
    fixture_press(&scene->fixture, KEY_MOUSE_LEFT);
    assert_int_equal(scene->counts[CANVAS_GRAB] + scene->counts[CANVAS_CLICK], 0);
    fixture_free(&scene->fixture);
}

TEST(a_pad_drags_a_handle_past_the_edge_and_the_view_follows)
{
    CanvasFixture *scene = scene_new();
    hold(scene, KEY_PAD_A, 0);
    tilt(&scene->fixture.input, AXIS_LEFT_Y, 1);
    hold(scene, KEY_PAD_A, 2);
    assert_true(scene->handles[0].z > PLAN.height);
    assert_near(canvas_point(&scene->canvas, scene->handles[0]).y, PLAN.height, 0.01);
    fixture_free(&scene->fixture);
}

TEST(a_long_strip_takes_few_vertices_at_any_zoom_and_none_far_from_the_picture)
{
    enum { COUNT = 50000 };
    const double radius = 15000;
    g_autofree StripPoint *ring = g_new(StripPoint, COUNT);
    for (int i = 0; i < COUNT; i++)
        ring[i] = (StripPoint){vec2_scale(vec2_from_heading(TAU * i / COUNT), radius), 2, UI_INK};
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
