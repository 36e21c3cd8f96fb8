// The tracks that the game supplies: built in, random and new.
#include "core/list.h"
#include "race/track/builtin_tracks.h"
#include "race/track/track_course.h"
#include "race/track/track_random.h"
#include "testing.h"

#define GRID_LENGTH 60 // metres

static Course raceable_course(Track track)
{
    assert_true(track_check(&track, NULL));
    assert_true(strlen(track.title) > 0);
    Course course = course_new(&track);
    track_free(&track);
    list_each (point, course.points) {
        assert_between(point->width, 10, 16);
        assert_near(point->curvature, 0, 1 / 14.0);
        assert_false(point->too_tight);
    }
    for (int behind = 0; behind <= GRID_LENGTH; behind++)
        assert_near(course_at(&course, -behind).curvature, 0, 1 / 250.0);
    return course;
}

static void assert_stretches_keep_apart(const Course *course)
{
    assert_int_not_equal(course_direction(course), COURSE_CROSSING);
    for (int distance = 0; distance < course->length; distance += 20) {
        CourseLocation other =
            course_follow(course, course_at(course, distance).position,
                          distance + course->length / 2, course->length / 2 - 100);
        assert_between(fabs(other.offset), 35, INFINITY);
    }
}

TEST(built_in_tracks_are_raceable_and_only_the_eight_crosses)
{
    for (int i = 0; i < BUILTIN_TRACK_COUNT; i++) {
        Track track = {0};
        assert_true(builtin_track_load(BUILTIN_TRACKS[i].name, &track));
        Course course = raceable_course(track);
        if (!g_str_equal(BUILTIN_TRACKS[i].name, "eight"))
            assert_stretches_keep_apart(&course);
        course_free(&course);
    }
    assert_false(builtin_track_load("kidney.xml", &(Track){0}));
}

TEST(a_new_track_is_raceable)
{
    Course course = raceable_course(track_oval());
    assert_stretches_keep_apart(&course);
    course_free(&course);
}

TEST(random_tracks_are_raceable_and_run_both_ways)
{
    int clockwise = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        Course course = raceable_course(track_random(seed));
        assert_between(course.length, 800, 2500);
        assert_stretches_keep_apart(&course);
        clockwise += course_direction(&course) == COURSE_CLOCKWISE;
        course_free(&course);
    }
    assert_between(clockwise, 30, 70);
}

TEST(a_seed_gives_the_same_track_and_fingerprint_everywhere)
{
    Track track = track_random(7);
    assert_string_equal(track.title, "Fernbank Run");
    assert_int_equal(track_fingerprint(&track), UINT64_C(0x8f058386d4751c77));
    track_free(&track);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_in_tracks_are_raceable_and_only_the_eight_crosses),
        cmocka_unit_test(a_new_track_is_raceable),
        cmocka_unit_test(random_tracks_are_raceable_and_run_both_ways),
        cmocka_unit_test(a_seed_gives_the_same_track_and_fingerprint_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
