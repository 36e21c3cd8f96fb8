#include "race/track/track.h"

#include "core/list.h"
#include "plain_tracks.h"
#include "race/track/track_course.h"
#include "testing.h"

static void assert_refused(Track track, const char *cause)
{
    g_autoptr(GError) error = NULL;
    assert_false(track_check(&track, &error));
    assert_non_null(strstr(error->message, cause));
    track_free(&track);
}

static Vec2 start_of(const Track *track)
{
    Course course = course_new(track);
    Vec2 start = course.points[0].position;
    course_free(&course);
    return start;
}

TEST(one_round_on_a_square_gives_the_textbook_points)
{
    static const Vec2 EXPECTED[][2] = {
        [SMOOTHING_B_SPLINE] = {{2, 2}, {8, 0}},
        [SMOOTHING_FOUR_POINT] = {{0, 0}, {8, -2}},
    };
    Track track = square_track(16);
    track.rounds = 1;
    for (int scheme = 0; scheme < 2; scheme++) {
        track.smoothing = (Smoothing)scheme;
        TrackVertex *line = track_subdivide(&track);
        assert_int_equal(arrlen(line), 8);
        for (int i = 0; i < 2; i++)
            assert_near(vec2_distance(line[i].position, EXPECTED[scheme][i]), 0, 1e-12);
        arrfree(line);
    }
    track_free(&track);
}

TEST(widths_blend_without_passing_those_drawn)
{
    Track track = square_track(100);
    track.vertices[0].width = 60;
    track.smoothing = SMOOTHING_FOUR_POINT;
    track.rounds = 4;
    TrackVertex *line = track_subdivide(&track);
    list_each (point, line)
        assert_between(point->width, 10, 60);
    assert_between(line[8].width, 30, 40);
    arrfree(line);
    track_free(&track);
}

TEST(adding_and_removing_a_midpoint_leaves_the_start_line_where_it_was)
{
    for (int side = 0; side < 4; side++)
        for (int step = 0; step < 16; step++) {
            Track track = square_track(100);
            track.start = step / 4.0;
            Vec2 start = start_of(&track);
            int added = track_split_side(&track, side);
            assert_near(vec2_distance(start_of(&track), start), 0, 1e-9);
            assert_true(track_remove_vertex(&track, added));
            assert_near(track.start, step / 4.0, 1e-9);
            track_free(&track);
        }
}

TEST(the_first_vertex_can_be_removed_but_not_one_of_the_last_three)
{
    Track track = square_track(100);
    assert_true(track_remove_vertex(&track, 0));
    assert_near(vec2_distance(start_of(&track), (Vec2){50, 50}), 0, 1e-9);
    assert_false(track_remove_vertex(&track, 0));
    assert_int_equal(arrlen(track.vertices), 3);
    track_free(&track);
}

TEST(a_track_that_cannot_be_raced_is_refused_with_the_cause)
{
    assert_refused((Track){0}, "at least 3 points");
    assert_refused(square_track(0), "coincide");
    assert_refused(square_track(20), "too short");
    assert_refused(square_track(25100), "100 km");
    assert_refused(square_track(1e300), "10000 km");
    assert_refused(square_track(NAN), "not a finite number");
    assert_refused(ring_track(100, TRACK_MAX_POINTS + 1), "100,000");
    Track narrow = square_track(100);
    narrow.vertices[2].width = 2;
    assert_refused(narrow, "too narrow for the car at point 3");
}

TEST(the_fingerprint_follows_the_road_and_not_the_title_or_numbering)
{
    Track track = square_track(100);
    uint64_t print = track_fingerprint(&track);
    Track other = track_copy(&track);
    other.title = g_strdup("Backwards");
    for (int i = 0; i < 4; i++)
        other.vertices[3 - i] = track.vertices[i];
    other.start = 3;
    assert_int_not_equal(track_fingerprint(&other), print);
    other.reversed = true;
    assert_int_equal(track_fingerprint(&other), print);
    other.vertices[1].width += 0.5;
    assert_int_not_equal(track_fingerprint(&other), print);
    track_free(&other);
    track_free(&track);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_round_on_a_square_gives_the_textbook_points),
        cmocka_unit_test(widths_blend_without_passing_those_drawn),
        cmocka_unit_test(adding_and_removing_a_midpoint_leaves_the_start_line_where_it_was),
        cmocka_unit_test(the_first_vertex_can_be_removed_but_not_one_of_the_last_three),
        cmocka_unit_test(a_track_that_cannot_be_raced_is_refused_with_the_cause),
        cmocka_unit_test(the_fingerprint_follows_the_road_and_not_the_title_or_numbering),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
