#include "accident/streets/street_layout.h"

#include "core/list.h"
#include "testing.h"

static void add_curve(Scene *scene, const Vec2 points[4], double width, int lanes)
{
    SceneRoad road = {.width = width, .lanes = lanes};
    for (int i = 0; i < 4; i++)
        arrput(road.points, points[i]);
    arrput(scene->roads, road);
}

static void add_road(Scene *scene, Vec2 from, Vec2 to, double width, int lanes)
{
    add_curve(scene, (Vec2[]){from, vec2_lerp(from, to, 0.3), vec2_lerp(from, to, 0.7), to}, width,
              lanes);
}

// A road 14 m wide from west to east, and one of 7 m from the south that ends at `z`.
static Scene side_street(double z)
{
    Scene scene = scene_new();
    add_road(&scene, (Vec2){-50, 0}, (Vec2){50, 0}, 14, 2);
    add_road(&scene, (Vec2){0, 50}, (Vec2){0, z}, 7, 1);
    return scene;
}

// Frees the scene.
static StreetLayout lay_out(Scene scene)
{
    StreetLayout layout = street_layout_new(&scene);
    scene_free(&scene);
    return layout;
}

// All that is within 100 m of the origin. The caller frees it.
static StreetSquare gather(const StreetLayout *layout)
{
    StreetSquare all = {AABB_EMPTY};
    const StreetSquare **squares = street_layout_squares(layout, aabb_around((Vec2){0}, 100));
    list_each (square, squares) {
        all.bounds = aabb_union(all.bounds, (*square)->bounds);
        list_each (piece, (*square)->tarmac)
            arrput(all.tarmac, *piece);
        list_each (stripe, (*square)->stripes)
            arrput(all.stripes, *stripe);
    }
    arrfree(squares);
    return all;
}

static bool is_tarmac(const StreetLayout *layout, Vec2 point)
{
    StreetSquare all = gather(layout);
    bool found = false;
    list_each (piece, all.tarmac)
        found |= polygon_distance(piece->corners, piece->count, point) < 1e-9;
    arrfree(all.tarmac);
    arrfree(all.stripes);
    return found;
}

static bool is_painted(const StreetLayout *layout, Vec2 point)
{
    StreetSquare all = gather(layout);
    bool found = false;
    list_each (stripe, all.stripes)
        found |= polygon_contains(stripe->outline.corners, stripe->outline.count, point);
    arrfree(all.tarmac);
    arrfree(all.stripes);
    return found;
}

static double off_centre_line(const SampledRoad *road, Vec2 point)
{
    double least = INFINITY;
    for (ptrdiff_t i = 1; i < arrlen(road->samples); i++) {
        Vec2 from = road->samples[i - 1].position, to = road->samples[i].position;
        least = fmin(least,
                     vec2_distance(point, vec2_lerp(from, to, segment_nearest(from, to, point))));
    }
    return least;
}

TEST(a_crossroads_has_kerbs_of_four_metres_radius)
{
    StreetLayout layout = lay_out(side_street(-50));
    for (int i = 0; i < 4; i++) {
        Vec2 centre = {i % 2 ? 7.5 : -7.5, i / 2 ? 11 : -11};
        Vec2 inwards = {copysign(M_SQRT1_2, -centre.x), copysign(M_SQRT1_2, -centre.z)};
        assert_false(is_tarmac(&layout, vec2_add_scaled(centre, inwards, 3.8)));
        assert_true(is_tarmac(&layout, vec2_add_scaled(centre, inwards, 4.2)));
    }
    street_layout_free(&layout);
}

TEST(a_crossroads_has_zebras_and_its_signs_belong_behind_them)
{
    StreetLayout layout = lay_out(side_street(-50));
    for (int z = 8; z <= 15; z++)
        assert_int_equal(is_painted(&layout, (Vec2){2, z + 0.1}), z >= 10 && z <= 13);
    const Approach *south = street_layout_nearest_approach(&layout, (Vec2){4, 16}, 3);
    assert_non_null(south);
    assert_near(vec2_distance(south->pose.position, (Vec2){3.5, 15}), 0, 1e-6);
    assert_near(south->pose.heading, 0, 1e-6);
    assert_near(south->stop_line_length, 3.5, 1e-9);
    assert_null(street_layout_nearest_approach(&layout, (Vec2){40, 40}, 3));
    street_layout_free(&layout);
}

TEST(a_stop_line_is_painted_only_where_a_sign_is)
{
    Scene scene = side_street(0);
    arrput(scene.signs, ((SceneSign){.pose = {{3.5, 15}, 0}, .stop_line_length = 3.5}));
    StreetLayout layout = lay_out(scene);
    assert_true(is_painted(&layout, (Vec2){0.3, 15}) && is_painted(&layout, (Vec2){3.3, 15}));
    assert_false(is_painted(&layout, (Vec2){-1, 15}));
    for (int step = 0; step < 120; step++)
        assert_false(is_painted(&layout, (Vec2){0.25 * step - 15, 5.25}));
    street_layout_free(&layout);
}

TEST(a_side_street_that_ends_anywhere_on_the_main_road_makes_the_same_t)
{
    for (int z = -7; z <= 7; z++) {
        StreetLayout layout = lay_out(side_street(z));
        assert_true(is_tarmac(&layout, (Vec2){4, 7.5}) && !is_tarmac(&layout, (Vec2){4, -7.5}));
        assert_int_equal(arrlen(layout.approaches), 3);
        assert_near(arrlast(layout.roads[1].samples).position.z, 0, 1e-6);
        street_layout_free(&layout);
    }
}

TEST(roads_that_meet_end_to_end_have_no_zebra)
{
    for (int turn = 0; turn <= 120; turn += 15) {
        Scene scene = scene_new();
        add_road(&scene, (Vec2){0, 50}, (Vec2){0, 0}, 12, 2);
        add_road(&scene, (Vec2){0, 0}, vec2_scale(vec2_from_heading(radians(turn)), 50), 7, 1);
        StreetLayout layout = lay_out(scene);
        assert_int_equal(arrlen(layout.graph.junctions), 1);
        list_each (junction, layout.graph.junctions) {
            assert_int_equal(arrlen(junction->arms), 2);
            list_each (arm, junction->arms)
                assert_false(arm->crossing);
        }
        assert_true(is_tarmac(&layout, (Vec2){-2, -2}));
        street_layout_free(&layout);
    }
}

TEST(no_paint_lies_where_skewed_or_curved_roads_overlap)
{
    for (int skew = -50; skew <= 50; skew += 10) {
        Scene scene = scene_new();
        add_road(&scene, (Vec2){-80, 0}, (Vec2){80, 0}, 14, 2);
        add_curve(&scene, (Vec2[]){{skew, 60}, {15, 20}, {-5, -20}, {-skew, -60}}, 8, 1);
        StreetLayout layout = lay_out(scene);
        assert_int_equal(arrlen(layout.approaches), 4);
        StreetSquare all = gather(&layout);
        assert_non_null(all.stripes);
        list_each (stripe, all.stripes) {
            for (int step = 0; step <= 20; step++) {
                Vec2 point =
                    vec2_lerp(stripe->outline.corners[0], stripe->outline.corners[2], step / 20.0);
                assert_true(fabs(point.z) > 7 || off_centre_line(&layout.roads[1], point) > 4);
            }
        }
        arrfree(all.tarmac);
        arrfree(all.stripes);
        street_layout_free(&layout);
    }
}

TEST(lanes_are_equal_shares_and_keep_to_the_right)
{
    StreetLayout layout = lay_out(side_street(0));
    Pose lane;
    assert_true(street_layout_nearest_lane(&layout, (Vec2){30, 6}, 2, &lane));
    assert_near(vec2_distance(lane.position, (Vec2){30, 5.25}), 0, 1e-9);
    assert_near(lane.heading, radians(90), 1e-9);
    assert_true(street_layout_nearest_lane(&layout, (Vec2){30, -1}, 2, &lane));
    assert_near(lane.position.z, -1.75, 1e-9);
    assert_near(lane.heading, radians(-90), 1e-9);
    assert_false(street_layout_nearest_lane(&layout, (Vec2){30, 20}, 2, &lane));
    street_layout_free(&layout);
}

TEST(a_grid_of_thousands_of_roads_has_every_junction)
{
    enum { SIDE = 40 };
    Scene scene = scene_new();
    for (int row = 0; row <= SIDE; row++) {
        for (int i = 0; i < SIDE; i++) {
            add_road(&scene, (Vec2){60.0 * i, 60.0 * row}, (Vec2){60.0 * (i + 1), 60.0 * row}, 7,
                     1);
            add_road(&scene, (Vec2){60.0 * row, 60.0 * i}, (Vec2){60.0 * row, 60.0 * (i + 1)}, 7,
                     1);
        }
    }
    StreetLayout layout = lay_out(scene);
    assert_int_equal(arrlen(layout.approaches), 4 * (SIDE - 1) * (SIDE - 1) + 3 * 4 * (SIDE - 1));
    street_layout_free(&layout);
}

static void assert_nearby(Vec2 point)
{
    assert_between(vec2_length(point), 0, 1000);
}

// Points on a coarse grid make for shared ends, cusps, overlaps and roads of no length.
TEST(any_tangle_gives_sound_geometry)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int trial = 0; trial < 150; trial++) {
        Scene scene = scene_new();
        for (int road = 0; road < 5; road++) {
            Vec2 points[4];
            for (int i = 0; i < 4; i++) {
                points[i].x = (1 + trial % 25) * g_rand_int_range(random, -1, 2);
                points[i].z = (1 + trial % 25) * g_rand_int_range(random, -1, 2);
            }
            add_curve(&scene, points, g_rand_double_range(random, 2, 20), road % 3);
        }
        StreetLayout layout = lay_out(scene);
        list_each (road, layout.roads) {
            assert_true(arrlen(road->samples) >= 2);
            for (ptrdiff_t i = 1; i < arrlen(road->samples); i++)
                assert_true(road->samples[i].distance > road->samples[i - 1].distance);
            list_each (sample, road->samples)
                assert_nearby(vec2_add(sample->position, sample->right));
        }
        StreetSquare all = gather(&layout);
        list_each (piece, all.tarmac)
            assert_nearby(polygon_centroid(piece->corners, piece->count));
        list_each (stripe, all.stripes)
            assert_nearby(stripe->outline.corners[0]);
        arrfree(all.tarmac);
        arrfree(all.stripes);
        street_layout_free(&layout);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crossroads_has_kerbs_of_four_metres_radius),
        cmocka_unit_test(a_crossroads_has_zebras_and_its_signs_belong_behind_them),
        cmocka_unit_test(a_stop_line_is_painted_only_where_a_sign_is),
        cmocka_unit_test(a_side_street_that_ends_anywhere_on_the_main_road_makes_the_same_t),
        cmocka_unit_test(roads_that_meet_end_to_end_have_no_zebra),
        cmocka_unit_test(no_paint_lies_where_skewed_or_curved_roads_overlap),
        cmocka_unit_test(lanes_are_equal_shares_and_keep_to_the_right),
        cmocka_unit_test(a_grid_of_thousands_of_roads_has_every_junction),
        cmocka_unit_test(any_tangle_gives_sound_geometry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
