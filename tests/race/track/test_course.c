#include "race/track/track_course.h"

#include "core/random.h"
#include "plain_tracks.h"
#include "race/track/builtin_tracks.h"
#include "testing.h"

static Course course_from(Track track)
{
    Course course = course_new(&track);
    track_free(&track);
    return course;
}

static Course figure_of_eight(void)
{
    Track track = {0};
    assert_true(builtin_track_load("eight", &track));
    return course_from(track);
}

TEST(with_no_rounds_the_course_is_the_polygon)
{
    Course course = course_from(square_track(100));
    assert_near(course.length, 400, 1e-9);
    assert_near(vec2_distance(course_at(&course, 100).position, (Vec2){100, 0}), 0, 1e-9);
    assert_near(vec2_distance(course_pose(&course, -350, 3).position, (Vec2){50, 3}), 0, 1e-9);
    assert_near(course_at(&course, 551).parameter, 1.51, 1e-9);
    assert_near(course_at(&course, -0.5).parameter, 0, 1e-9);
    assert_true(course_at(&course, 100).too_tight);
    assert_false(course_at(&course, 50).too_tight);
    assert_int_equal(course_direction(&course), COURSE_CLOCKWISE);
    course_free(&course);
}

TEST(a_reversed_course_leaves_the_same_start_the_other_way)
{
    Track track = square_track(100);
    track.start = 0.25;
    track.reversed = true;
    Course course = course_from(track);
    assert_near(vec2_distance(course_at(&course, 10).position, (Vec2){15, 0}), 0, 1e-9);
    assert_near(course_at(&course, 10).heading, radians(-90), 1e-9);
    assert_int_equal(course_direction(&course), COURSE_ANTICLOCKWISE);
    course_free(&course);
}

TEST(curvature_hides_the_corners_of_a_coarse_circle)
{
    Course course = course_from(ring_track(100, 60)); // sides of 10 m
    list_each (point, course.points)
        assert_near(point->curvature, 1 / 100.0, 0.0003);
    course_free(&course);
}

TEST(the_road_ends_at_half_its_width_from_a_segment)
{
    Course course = course_from(square_track(100));
    CourseLocation inside = course_nearest(&course, (Vec2){51, -4.99});
    assert_near(inside.distance, 51, 1e-9);
    assert_near(inside.offset, -4.99, 1e-9);
    assert_true(inside.on_road);
    assert_true(course_is_road(&course, (Vec2){51, 4.99}));
    assert_false(course_is_road(&course, (Vec2){51, 5.01}));
    assert_near(course_clearance(&course, (Vec2){50, 20}, 100), 15, 1e-9);
    assert_near(course_clearance(&course, (Vec2){50, 20}, 8), 8, 0);
    course_free(&course);
}

TEST(the_index_agrees_with_a_scan_near_and_far)
{
    Course course = figure_of_eight();
    Random random = {1};
    for (int i = 0; i < 500; i++) {
        double reach = i % 5 ? 300 : 1e6;
        Vec2 position = {.x = random_real(&random, -reach, reach)};
        position.z = random_real(&random, -reach, reach);
        double scanned = fabs(course_follow(&course, position, 0, INFINITY).offset);
        assert_near(fabs(course_nearest(&course, position).offset), scanned, 1e-6);
        assert_near(course_clearance(&course, position, INFINITY),
                    scanned - course.points[0].width / 2, 1e-6);
    }
    course_free(&course);
}

TEST(following_keeps_to_its_own_road_at_a_crossing_and_counts_on_past_a_lap)
{
    Course course = figure_of_eight();
    assert_int_equal(course_direction(&course), COURSE_CROSSING);
    double followed = -20;
    for (int driven = -20; driven < 2 * course.length; driven++) {
        Vec2 position = course_pose(&course, driven, 4).position;
        followed = course_follow(&course, position, followed, 30).distance;
        assert_near(followed, driven, 0.5);
    }
    course_free(&course);
}

TEST(absurd_tracks_give_a_finite_course_of_bounded_size)
{
    Track tracks[] = {square_track(0), square_track(1e300), ring_track(15000, TRACK_MAX_POINTS)};
    for (size_t i = 0; i < G_N_ELEMENTS(tracks); i++) {
        tracks[i].rounds = TRACK_MAX_ROUNDS;
        Course course = course_from(tracks[i]);
        assert_between(arrlen(course.points), 3, 50000);
        assert_true(isfinite(course_at(&course, 12345).curvature));
        assert_between(course_nearest(&course, (Vec2){5, 5}).distance, 0, course.length);
        course_free(&course);
    }
}

TEST(a_race_starts_square_across_the_straight_before_a_sharp_corner)
{
    Track track = square_track(100);
    for (int reversed = 0; reversed < 2; reversed++) {
        track.reversed = reversed;
        Course course = course_for_racing(&track);
        Vec2 corner = track.vertices[0].position;
        assert_near(course.points[0].heading, radians(reversed ? -90 : 0), 1e-9);
        assert_between(course_nearest(&course, corner).distance, 10, 25);
        course_free(&course);
    }
    track.start = 0.25;
    Course course = course_for_racing(&track);
    assert_near(course.points[0].parameter, 0.25, 1e-9);
    course_free(&course);
    track_free(&track);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_rounds_the_course_is_the_polygon),
        cmocka_unit_test(a_reversed_course_leaves_the_same_start_the_other_way),
        cmocka_unit_test(curvature_hides_the_corners_of_a_coarse_circle),
        cmocka_unit_test(the_road_ends_at_half_its_width_from_a_segment),
        cmocka_unit_test(the_index_agrees_with_a_scan_near_and_far),
        cmocka_unit_test(following_keeps_to_its_own_road_at_a_crossing_and_counts_on_past_a_lap),
        cmocka_unit_test(absurd_tracks_give_a_finite_course_of_bounded_size),
        cmocka_unit_test(a_race_starts_square_across_the_straight_before_a_sharp_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
