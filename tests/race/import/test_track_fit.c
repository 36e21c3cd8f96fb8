#include "race/import/track_fit.h"

#include "core/random.h"
#include "imports.h"

// A clockwise loop with random lobes, far from the origin.
static ImportedLine random_line(uint64_t seed, int count)
{
    Random random = random_at(seed, 0, 0, 0);
    int lobes = random_int(&random, 3, 9);
    double depth = random_real(&random, 40, 160);
    ImportedLine imported = {0};
    for (int i = 0; i < count; i++) {
        double angle = TAU * i / count;
        Vec2 position = vec2_add_scaled((Vec2){5e5, -4e6}, vec2_from_heading(angle),
                                        600 + depth * sin(lobes * angle) + 80 * cos(2 * angle));
        arrput(imported.points,
               ((ImportedPoint){.position = position, .width = 12 + 3 * sin(3 * angle)}));
    }
    return imported;
}

static void assert_follows(const ImportedLine *imported, ptrdiff_t most_vertices)
{
    Track track = track_fit(imported);
    Course course = course_new(&track);
    double length = imported_loop_length(imported->points);
    Vec2 centre = aabb_centre(imported_bounds(imported->points));
    assert_in_range(arrlen(track.vertices), 8, most_vertices);
    assert_near(course.length, length, length * 0.003);
    assert_int_equal(course_direction(&course), COURSE_CLOCKWISE);
    Vec2 start = vec2_sub(imported->points[0].position, centre);
    assert_near(vec2_distance(course.points[0].position, start), 0, 1);
    list_each (point, imported->points) {
        CourseLocation location = course_nearest(&course, vec2_sub(point->position, centre));
        assert_near(location.offset, 0, 1);
        assert_near(course_at(&course, location.distance).width, point->width, 1);
    }
    course_free(&course);
    track_free(&track);
}

TEST(a_fit_keeps_the_line_widths_start_and_direction)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        g_auto(ImportedLine) imported = random_line(seed, 1000);
        assert_follows(&imported, 150);
    }
}

TEST(more_points_make_no_more_vertices)
{
    g_auto(ImportedLine) imported = random_line(1, TRACK_MAX_POINTS);
    assert_follows(&imported, 150);
}

TEST(sharp_corners_open_and_the_length_stays)
{
    // A hairpin 6 m across, and right angles.
    Course course = import_course("a.csv", "0,0\n400,0\n400,6\n200,6\n200,100\n0,100\n");
    assert_near(course.length, 1000, 10);
    list_each (point, course.points)
        assert_false(point->too_tight);
    course_free(&course);
}

TEST(vertices_gather_in_the_bends)
{
    Track track = import_text("a.csv", "0,0\n2000,0\n2000,60\n0,60\n");
    int in_middle_half = 0;
    list_each (vertex, track.vertices)
        in_middle_half += fabs(vertex->position.x) < 500;
    assert_in_range(in_middle_half, 1, arrlen(track.vertices) / 3);
    track_free(&track);
}

TEST(the_road_moves_towards_its_wider_side)
{
    // Clockwise, so the right is the inside.
    g_auto(ImportedLine) imported = {0};
    for (int i = 0; i < 400; i++)
        arrput(imported.points,
               ((ImportedPoint){.position = vec2_scale(vec2_from_heading(TAU * i / 400), 1000),
                                .width = 12,
                                .shift = 2}));
    Track track = track_fit(&imported);
    Course course = course_new(&track);
    assert_near(course.length / TAU, 998, 0.3);
    course_free(&course);
    track_free(&track);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fit_keeps_the_line_widths_start_and_direction),
        cmocka_unit_test(more_points_make_no_more_vertices),
        cmocka_unit_test(sharp_corners_open_and_the_length_stays),
        cmocka_unit_test(vertices_gather_in_the_bends),
        cmocka_unit_test(the_road_moves_towards_its_wider_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
