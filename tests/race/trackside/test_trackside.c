#include "race/trackside/trackside.h"

#include "core/list.h"
#include "race/track/builtin_tracks.h"
#include "race/track/track_random.h"
#include "testing.h"

#define MARGIN 40 // metres round a course that are looked at

static Course course_of(Track track)
{
    Course course = course_new(&track);
    track_free(&track);
    return course;
}

static Course builtin_course(const char *name)
{
    Track track = {0};
    assert_true(builtin_track_load(name, &track));
    return course_of(track);
}

// Two straights, so far apart, whose ends are joined.
static Course hairpins(double length, double apart)
{
    Track track = {.start = 0.5};
    const Vec2 corners[] = {{0, 0}, {length, 0}, {length, apart}, {0, apart}};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
        arrput(track.vertices, ((TrackVertex){corners[i], TRACK_DEFAULT_WIDTH}));
    return course_of(track);
}

// Returns a list.
static TrackProp *all_props(Trackside *trackside, const Course *course)
{
    TrackProp *all = NULL;
    Aabb area = aabb_grow(course->bounds, MARGIN);
    for (int x = (int)floor(area.min.x / TRACKSIDE_PATCH); x * TRACKSIDE_PATCH < area.max.x; x++) {
        for (int z = (int)floor(area.min.z / TRACKSIDE_PATCH); z * TRACKSIDE_PATCH < area.max.z;
             z++) {
            TrackProps props = trackside_patch(trackside, x, z);
            for (size_t i = 0; i < props.count; i++)
                arrput(all, props.items[i]);
        }
    }
    return all;
}

// Frees the course.
static void assert_road_is_clear(Course course)
{
    Trackside *trackside = trackside_new(&course, LAND_CLASSIC, 3);
    Solids solids = trackside_solids(trackside, aabb_grow(course.bounds, MARGIN));
    assert_true(solids.count > 10);
    for (size_t i = 0; i < solids.count; i++)
        list_each (point, course.points)
            assert_true(aabb_distance(solids.items[i].box, point->position) >
                        point->width / 2 + 1.9);
    trackside_free(trackside);
    course_free(&course);
}

TEST(nothing_solid_stands_on_or_close_to_any_stretch_of_road)
{
    for (int i = 0; i < BUILTIN_TRACK_COUNT; i++)
        assert_road_is_clear(builtin_course(BUILTIN_TRACKS[i].name));
    for (uint64_t seed = 1; seed <= 3; seed++)
        assert_road_is_clear(course_of(track_random(seed)));
    for (int apart = 9; apart < 60; apart += 7)
        assert_road_is_clear(hairpins(45 + 4 * apart, apart));
}

TEST(a_circuit_has_every_kind_of_prop_and_chevrons_outside_its_bends)
{
    Course course = builtin_course("grand-prix");
    Trackside *trackside = trackside_new(&course, LAND_CLASSIC, 3);
    TrackProp *props = all_props(trackside, &course);
    int counts[TRACK_PROP_KIND_COUNT] = {0}, outside = 0;
    list_each (prop, props) {
        counts[prop->kind]++;
        if (prop->kind == TRACK_PROP_CHEVRON)
            outside += course_nearest(&course, prop->pose.position).offset * prop->detail < 0;
    }
    for (TrackPropKind kind = 0; kind < TRACK_PROP_KIND_COUNT; kind++)
        assert_true(counts[kind] >= 2);
    // The nearest stretch to a few of them is not the one that they mark.
    assert_true(outside > 0.9 * counts[TRACK_PROP_CHEVRON]);
    arrfree(props);
    trackside_free(trackside);
    course_free(&course);
}

TEST(the_gantry_spans_a_stretch_that_runs_alongside_the_start)
{
    Course course = hairpins(200, 9);
    Trackside *trackside = trackside_new(&course, LAND_CLASSIC, 3);
    const TrackProp *posts = trackside_gantry_posts(trackside);
    assert_non_null(posts);
    assert_between(posts[0].pose.position.z, -9, -7);
    assert_between(posts[1].pose.position.z, 16, 18);
    trackside_free(trackside);
    course_free(&course);
}

TEST(a_small_area_finds_the_same_solids_as_a_search_of_them_all)
{
    Course course = builtin_course("eight");
    Trackside *whole = trackside_new(&course, LAND_CLASSIC, 3),
              *piecemeal = trackside_new(&course, LAND_CLASSIC, 3);
    Solids all = trackside_solids(whole, aabb_grow(course.bounds, 2 * MARGIN));
    for (size_t i = all.count; i-- > 0;) {
        Aabb area = aabb_around(all.items[i].box.min, 1);
        if (!aabb_touches(area, aabb_grow(course.bounds, MARGIN)))
            continue;
        size_t expected = 0;
        for (size_t j = 0; j < all.count; j++)
            expected += aabb_touches(all.items[j].box, area);
        assert_int_equal(trackside_solids(piecemeal, area).count, expected);
    }
    trackside_free(whole);
    trackside_free(piecemeal);
    course_free(&course);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_solid_stands_on_or_close_to_any_stretch_of_road),
        cmocka_unit_test(a_circuit_has_every_kind_of_prop_and_chevrons_outside_its_bends),
        cmocka_unit_test(the_gantry_spans_a_stretch_that_runs_alongside_the_start),
        cmocka_unit_test(a_small_area_finds_the_same_solids_as_a_search_of_them_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
