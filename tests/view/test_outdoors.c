#include "view/environment/environment.h"

#include "core/list.h"
#include "parts.h"
#include "testing.h"
#include "view/race/race_view.h"

#define NOON 12.5

static const Viewpoint BEHIND = {{{0, 8}}, 3, 0, 1};
static const Vehicle PARKED;
static const VehicleList ONE_CAR = {&PARKED, 1};

static void draw(Environment *environment, Frame *frame, Viewpoint viewpoint, VehicleList vehicles)
{
    frame_begin(frame, 1280, 720, QUALITY_LOW);
    DrawContext context = environment_begin(frame, viewpoint, NOON, 0);
    environment_draw(environment, &context, vehicles, false);
    environment_end(&context);
}

TEST(a_view_draws_its_ground_maps_afresh_after_another_has_used_them)
{
    Environment *under = environment_new(1), *over = environment_new(2);
    Frame *frame = frame_new();
    draw(under, frame, BEHIND, ONE_CAR);
    draw(under, frame, BEHIND, ONE_CAR);
    assert_true(under->schedule.shares[0].count > 1);
    draw(over, frame, BEHIND, ONE_CAR);
    draw(under, frame, BEHIND, ONE_CAR);
    assert_true(frame->passes[0].first);
    assert_int_equal(under->schedule.shares[0].count, 1);
    frame_free(frame);
    environment_free(under);
    environment_free(over);
}

TEST(from_overhead_the_finest_shadow_map_covers_the_picture)
{
    Environment *environment = environment_new(1);
    Frame *frame = frame_new();
    for (int height = 80; height <= 500; height += 60) {
        draw(environment, frame, BEHIND, ONE_CAR);
        draw(environment, frame, (Viewpoint){{{0}}, height, -M_PI_2, radians(30)}, ONE_CAR);
        assert_between(frame->maps[0].side / (2 * height * tan(radians(15)) * 16 / 9), 1, 1.8);
    }
    frame_free(frame);
    environment_free(environment);
}

TEST(a_long_queue_of_cars_is_simplified_ahead_and_left_out_behind)
{
    Vehicle queue[256] = {0};
    for (int i = 1; i < 256; i++)
        queue[i].car.pose.position.z = i < 64 ? -4.5 * i : 6 * i;
    Environment *environment = environment_new(1);
    Frame *frame = frame_new();
    draw(environment, frame, BEHIND, (VehicleList){queue, G_N_ELEMENTS(queue)});
    ptrdiff_t near = copies_of(frame, PART_CAR_BODY),
              middle = copies_of(frame, PART_CAR_BODY_MIDDLE);
    assert_in_range(near, 2, 3);
    assert_in_range(middle, 5, 12);
    assert_int_equal(near + middle + copies_of(frame, PART_CAR_BODY_FAR), 64);
    frame_free(frame);
    environment_free(environment);
}

TEST(a_very_long_track_is_drawn_in_a_few_pieces_wherever_the_eye_is)
{
    Track track = track_oval();
    Course oval = course_new(&track);
    list_each (vertex, track.vertices)
        vertex->position = vec2_scale(vertex->position, 0.9 * TRACK_MAX_LENGTH / oval.length);
    Race *race = race_new(&track, RACE_DEF_DEFAULT);
    RaceView *view = race_view_new(race, track.title);
    Frame *frame = frame_new();
    for (int i = 0; i < 5; i++) {
        frame_begin(frame, 1280, 720, QUALITY_LOW);
        Viewpoint eye = {course_pose(&race->course, i * race->course.length / 5, 0), 3, 0, 1};
        race_view_draw(view, eye, NOON, 1, NULL, frame);
        assert_in_range(frame->scene.counts[SHADER_ROAD], 4, 8);
    }
    frame_free(frame);
    race_view_free(view);
    race_free(race);
    course_free(&oval);
    track_free(&track);
}

TEST(only_distant_models_are_lit_at_their_corners)
{
    Environment *environment = environment_new(1);
    Frame *frame = frame_new();
    const Vehicle cars[] = {PARKED, {{{{0, -100}}}}};
    draw(environment, frame, BEHIND, (VehicleList){cars, 2});
    assert_non_null(instances_of(frame, SHADER_MODEL, PART_CAR_BODY));
    assert_non_null(instances_of(frame, SHADER_DISTANT_MODEL, PART_CAR_BODY_FAR));
    frame_free(frame);
    environment_free(environment);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_draws_its_ground_maps_afresh_after_another_has_used_them),
        cmocka_unit_test(from_overhead_the_finest_shadow_map_covers_the_picture),
        cmocka_unit_test(a_long_queue_of_cars_is_simplified_ahead_and_left_out_behind),
        cmocka_unit_test(a_very_long_track_is_drawn_in_a_few_pieces_wherever_the_eye_is),
        cmocka_unit_test(only_distant_models_are_lit_at_their_corners),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
