#include "view/accident/accident_view.h"

#include "../parts.h"
#include "accident/lessons.h"
#include "core/list.h"
#include "testing.h"
#include "view/draw_context.h"

#define NOON 12.5

typedef struct {
    Scene scene;
    Playback playback;
    AccidentView *view;
    Frame *frame;
} TestView;

static TestView test_view_new(Scene scene)
{
    TestView test = {.scene = scene,
                     .playback = playback_new(&scene),
                     .view = accident_view_new(&scene),
                     .frame = frame_new()};
    return test;
}

static void test_view_free(TestView *test)
{
    frame_free(test->frame);
    accident_view_free(test->view);
    playback_free(&test->playback);
    scene_free(&test->scene);
}

static void draw(TestView *test, double time, Vec2 eye, int seat)
{
    frame_begin(test->frame, 1280, 720, QUALITY_LOW);
    AccidentDrawParams picture = {
        .scene = &test->scene,
        .playback = &test->playback,
        .time = time,
        .hour = NOON,
        .viewpoint = {.pose = {eye}, .height = 12, .pitch = -0.4, .field_of_view = 1},
        .seat = seat};
    accident_view_draw(test->view, &picture, test->frame);
}

TEST(a_moment_looks_the_same_played_backwards_as_jumped_to)
{
    TestView jumped = test_view_new(lesson_scene(0, 0)), played = test_view_new(lesson_scene(0, 0));
    double moment = jumped.playback.collisions[0].time + 0.3;
    draw(&jumped, moment, (Vec2){0, 30}, SCENE_NONE);
    for (int before = 40; before >= 0; before--)
        draw(&played, moment + 0.05 * before, (Vec2){before, 30}, SCENE_NONE);
    const Frame *first = jumped.frame, *second = played.frame;
    assert_true(instance_count(first, PART_SHARD) > 0);
    assert_int_equal(instance_count(first, PART_SHARD), instance_count(second, PART_SHARD));
    assert_int_equal(arrlen(first->sprites.vertices), arrlen(second->sprites.vertices));
    assert_memory_equal(first->sprites.vertices, second->sprites.vertices,
                        arrlenu(first->sprites.vertices) * sizeof(Vertex));
    for (int i = 0; i < first->pass_count; i++)
        assert_true(vec2_distance(first->maps[i].centre, second->maps[i].centre) == 0);
    draw(&played, 0, (Vec2){0, 30}, SCENE_NONE);
    assert_int_equal(instance_count(second, PART_SHARD), 0);
    test_view_free(&jumped);
    test_view_free(&played);
}

TEST(an_empty_scene_is_a_meadow)
{
    TestView test = test_view_new(scene_new());
    draw(&test, 0, (Vec2){0}, SCENE_NONE);
    assert_true(instance_count(test.frame, PART_TREE_ROUND_FAR) > 0);
    assert_int_equal(test.frame->scene.counts[SHADER_ROAD], 0);
    test_view_free(&test);
}

TEST(the_most_cars_are_all_drawn_far_from_the_origin_and_the_drivers_own_as_a_cockpit)
{
    Scene scene = scene_new();
    Vec2 eye = {9e6, -9e6};
    for (int row = 0; row < 32; row++) {
        for (int column = -4; column < 4; column++) {
            SceneCar car = {.name = g_strdup_printf("%d %d", row, column),
                            .body = VEHICLE_SALOON,
                            .length = 4.5,
                            .width = 1.8,
                            .mass = 1400};
            Keyframe parked = {.time = 0,
                               .position = vec2_add(eye, (Vec2){3 * column, -30 - 6 * row})};
            arrput(car.keyframes, parked);
            arrput(scene.cars, car);
        }
    }
    TestView test = test_view_new(scene);
    draw(&test, 0, eye, 5);
    assert_int_equal(span_count(test.frame, vehicle_span(VEHICLE_SALOON, VEHICLE_PART_COCKPIT)), 1);
    assert_int_equal(span_count(test.frame, vehicle_span(VEHICLE_SALOON, VEHICLE_PART_BODY)) +
                         span_count(test.frame, vehicle_span(VEHICLE_SALOON, VEHICLE_PART_MIDDLE)) +
                         span_count(test.frame, vehicle_span(VEHICLE_SALOON, VEHICLE_PART_FAR)),
                     SCENE_MAX_CARS - 1);
    test_view_free(&test);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_moment_looks_the_same_played_backwards_as_jumped_to),
        cmocka_unit_test(an_empty_scene_is_a_meadow),
        cmocka_unit_test(
            the_most_cars_are_all_drawn_far_from_the_origin_and_the_drivers_own_as_a_cockpit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
