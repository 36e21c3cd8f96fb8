#include "view/terrain/terrain_view.h"

#include "testing.h"
#include "view/daylight.h"
#include "view/parts.h"
#include "view/terrain/ridge.h"

#define SOUTH M_PI

typedef struct {
    World *world;
    TerrainView *view;
    Frame *frame;
    Horizon horizon;
} Fixture;

static Fixture *fixture_new(World *world)
{
    Fixture *fixture = g_new0(Fixture, 1);
    fixture->world = world;
    fixture->view = terrain_view_new(world);
    fixture->frame = frame_new();
    return fixture;
}

static void fixture_free(Fixture *fixture)
{
    frame_free(fixture->frame);
    terrain_view_free(fixture->view);
    world_free(fixture->world);
    g_free(fixture);
}

static void look(Fixture *fixture, Pose pose, double height, double hour)
{
    Frame *frame = fixture->frame;
    frame_begin(frame, 640, 360, QUALITY_LOW);
    frame->may_defer = true;
    frame->viewpoint = (Viewpoint){pose, height, 0, radians(60)};
    frame->daylight = daylight_at(hour);
    terrain_view_begin(fixture->view, frame);
    horizon_begin(&fixture->horizon, pose.position, height);
    horizon_finish(&fixture->horizon);
    terrain_view_draw(fixture->view, frame, &fixture->horizon, false);
}

// How many spans of some shaders cover a point.
static int layers_over(const Frame *frame, Shader first, Shader last, Vec2 point)
{
    vec3s from_eye = frame_point(frame, point, 0);
    int count = 0;
    for (Shader shader = first; shader <= last; shader++) {
        for (int i = 0; i < frame->scene.counts[shader]; i++) {
            const Batch *batch = &frame->scene.batches[shader][i];
            Vec2 local = {from_eye.x - batch->instances->placement[0][3],
                          from_eye.z - batch->instances->placement[2][3]};
            list_each (span, batch->spans)
                count += vertex_over(batch->mesh, *span, local) != NULL;
        }
    }
    return count;
}

static int ground_over(const Frame *frame, Vec2 point)
{
    return layers_over(frame, SHADER_PLAIN_TERRAIN, SHADER_DISTANT_TERRAIN, point);
}

TEST(open_ground_is_drawn_once_for_kilometres_however_far_from_the_origin)
{
    Fixture *fixture = fixture_new(ridge_new());
    for (int far = 0; far < 2; far++) {
        Pose eye = {{far ? 9e6 : 1500.3, -20.7}, 0};
        look(fixture, eye, RIDGE_PLAIN + 30, 12);
        for (int i = 0; i < 60; i++) {
            double distance = 70 * pow(1.08, i); // up to 6.5 km
            Vec2 point = pose_point(eye, distance, 0.5 * distance * sin(i));
            assert_int_equal(ground_over(fixture->frame, point), 1);
        }
        assert_int_equal(ground_over(fixture->frame, pose_point(eye, -300, 0)), 0);
    }
    fixture_free(fixture);
}

TEST(a_ridge_hides_what_is_behind_it_until_the_eye_rises)
{
    Fixture *fixture = fixture_new(ridge_new());
    Pose eye = {{-100.5, 0}, SOUTH};
    Vec2 beach = {-90.3, RIDGE_SHORE_Z - 20.1};
    look(fixture, eye, RIDGE_PLAIN + 3, 12);
    assert_int_equal(ground_over(fixture->frame, beach), 0);
    assert_true(horizon_hides(&fixture->horizon, aabb_around(beach, 10), RIDGE_HEIGHT));

    look(fixture, eye, 3 * RIDGE_HEIGHT, 12);
    assert_int_equal(ground_over(fixture->frame, beach), 1);
    assert_false(horizon_hides(&fixture->horizon, aabb_around(beach, 10), 10));
    for (int kilometres = 2; kilometres <= 20; kilometres++)
        assert_true(layers_over(fixture->frame, SHADER_WATER, SHADER_WATER,
                                (Vec2){-90.3, 1001.1 * kilometres}) > 0);
    fixture_free(fixture);
}

static bool is_in_shadow(const Frame *frame, Vec2 point, double height)
{
    const Texture *map = frame->terrain.shadow_heights;
    Aabb area = frame->terrain.shadow_area;
    Vec2 texel = vec2_scale(vec2_sub(point, area.min), map->width / aabb_size(area).x);
    return height < texture_floats(map)[(int)texel.z * map->width + (int)texel.x];
}

// The sun keeps to the south.
TEST(a_ridge_shades_the_plain_when_the_sun_is_low_wherever_the_eye_has_moved)
{
    Fixture *fixture = fixture_new(ridge_new());
    for (int step = 0; step < 3; step++) {
        Pose eye = {{700 * step, -900 * step}, SOUTH};
        Vec2 behind = {50, RIDGE_Z - 230};
        look(fixture, eye, 50, 12.5);
        assert_false(is_in_shadow(fixture->frame, behind, RIDGE_PLAIN));
        for (int evening = 0; evening < 2; evening++) {
            look(fixture, eye, 50, evening ? 19.5 : 5.9);
            assert_true(is_in_shadow(fixture->frame, behind, RIDGE_PLAIN));
            assert_false(is_in_shadow(fixture->frame, behind, RIDGE_HEIGHT));
            assert_false(is_in_shadow(fixture->frame, (Vec2){50, RIDGE_Z + 150}, RIDGE_PLAIN + 10));
            assert_false(is_in_shadow(fixture->frame, (Vec2){50, -1000}, RIDGE_PLAIN));
        }
    }
    fixture_free(fixture);
}

TEST(land_is_drawn_before_its_tiles_are_ready_and_no_tile_is_waited_for)
{
    Fixture *fixture = fixture_new(world_generate(LAND_COAST, 3));
    Vec2 remote = {50000, 50000};
    world_prefetch(fixture->world, (Vec2){0}, 1);
    look(fixture, (Pose){remote}, 700, 12);
    assert_false(world_is_ready(fixture->world, aabb_around(remote, 1)));
    assert_true(layers_over(fixture->frame, SHADER_PLAIN_TERRAIN, SHADER_WATER,
                            vec2_add(remote, (Vec2){3.3, -2000.7})) > 0);
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(open_ground_is_drawn_once_for_kilometres_however_far_from_the_origin),
        cmocka_unit_test(a_ridge_hides_what_is_behind_it_until_the_eye_rises),
        cmocka_unit_test(a_ridge_shades_the_plain_when_the_sun_is_low_wherever_the_eye_has_moved),
        cmocka_unit_test(land_is_drawn_before_its_tiles_are_ready_and_no_tile_is_waited_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
