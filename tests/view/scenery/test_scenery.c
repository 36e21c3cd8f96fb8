#include "view/city/world_scenery.h"

#include <glib.h>

#include "camera/sweep.h"
#include "core/list.h"
#include "testing.h"
#include "view/city/world_chunk.h"
#include "view/visibility.h"

// Calls `check` on every block of home and its four neighbours, which are of each character.
static void for_each_block(void (*check)(World *world, FeatureId id, Font *font))
{
    static const Vec2i TILES[] = {{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    World *world = world_new(1841);
    Font *font = font_new(true);
    for (int i = 0; i < 5; i++) {
        const Tile *tile = world_tile(world, TILES[i]);
        list_each (parcel, tile->parcels)
            if (parcel->kind == PARCEL_BLOCK)
                check(world, parcel->id, font);
    }
    font_free(font);
    world_free(world);
}

static void check_whole_bays(World *world, FeatureId id, Font *font)
{
    Chunk *chunk = world_chunk_new(world, id, DETAIL_SHELL, font);
    for (BuildingLayer layer = LAYER_WALLS; layer <= LAYER_SHOPS; layer++) {
        const Mesh *mesh = &chunk->layers[layer];
        for (ptrdiff_t i = 0; i < arrlen(mesh->vertices); i += 4) {
            const Vertex *left = &mesh->vertices[i], *right = left + 1, *top = left + 2;
            assert_near(left->uv.x, roundf(left->uv.x), 0);
            assert_near(right->uv.x, roundf(right->uv.x), 0);
            assert_near(left->uv.y, roundf(left->uv.y), 0);
            assert_between(top->uv.y, -0.9, 0);
            double length = glms_vec3_distance(left->position, right->position);
            assert_between(length / (right->uv.x - left->uv.x), 2.2, 6);
        }
    }
    chunk_free(chunk);
}

TEST(every_wall_has_whole_bays_and_storeys_of_a_natural_size)
{
    for_each_block(check_whole_bays);
}

static void check_same_shell(World *world, FeatureId id, Font *font)
{
    Chunk *far = world_chunk_new(world, id, DETAIL_SHELL, font),
          *near = world_chunk_new(world, id, DETAIL_FULL, font);
    for (BuildingLayer layer = 0; layer <= LAYER_SHELL; layer++) {
        const Vertex *expected = far->layers[layer].vertices;
        assert_int_equal(arrlen(near->layers[layer].vertices), arrlen(expected));
        if (expected)
            assert_memory_equal(near->layers[layer].vertices, expected,
                                arrlenu(expected) * sizeof(Vertex));
    }
    chunk_free(far);
    chunk_free(near);
}

TEST(a_building_keeps_its_shape_and_colour_when_it_gains_detail)
{
    for_each_block(check_same_shell);
}

static void check_bounds(World *world, FeatureId id, Font *font)
{
    Chunk *chunk = world_chunk_new(world, id, DETAIL_FULL, font);
    list_each (building, chunk->buildings) {
        for (BuildingLayer layer = 0; layer < LAYER_COUNT; layer++) {
            const Mesh *mesh = &chunk->layers[layer];
            Span span = building->spans[layer];
            for (int i = span.first; i < span.first + span.count; i++) {
                vec3s point = mesh->vertices[mesh->indices[i]].position;
                Vec2 place = vec2_add(chunk->origin, (Vec2){point.x, point.z});
                assert_near(aabb_distance(building->bounds.box, place), 0, 0.01);
                assert_between(point.y, building->bounds.base, building->bounds.height);
                if (layer <= LAYER_SHELL)
                    assert_between(point.y, 0, world_parcel(world, id)->max_height + 0.01);
            }
        }
    }
    chunk_free(chunk);
}

TEST(nothing_sticks_out_of_the_box_that_it_is_culled_by)
{
    for_each_block(check_bounds);
}

static CullBounds random_box(Random *random)
{
    Vec2 centre = {random_real(random, -300, 300)};
    centre.z = random_real(random, -300, 300);
    CullBounds occluder = {aabb_around(centre, random_real(random, 3, 20))};
    occluder.height = random_real(random, 3, 40);
    return occluder;
}

static bool line_is_blocked(const CullBounds *occluders, int count, EyePoint eye, EyePoint target)
{
    for (int i = 0; i < count; i++) {
        // A slit narrower than one bearing may be missed.
        Aabb box =
            aabb_grow(occluders[i].box, aabb_distance(occluders[i].box, eye.position) * 0.004);
        Interval inside = segment_clip(eye.position, target.position, box);
        double lowest = fmin(eye_lerp(eye, target, inside.enter).height,
                             eye_lerp(eye, target, inside.leave).height);
        if (inside.enter <= inside.leave && lowest <= occluders[i].height)
            return true;
    }
    return false;
}

TEST(the_horizon_hides_much_and_only_what_is_really_hidden)
{
    Random random = {8};
    Horizon *horizon = g_new(Horizon, 1);
    int hidden = 0;
    for (int round = 0; round < 20; round++) {
        EyePoint eye = {.height = round % 2 ? 3 : 25};
        CullBounds occluders[150];
        horizon_begin(horizon, eye.position, eye.height);
        for (size_t i = 0; i < G_N_ELEMENTS(occluders); i++) {
            occluders[i] = random_box(&random);
            for (int side = 0; side < 4; side++)
                horizon_add(horizon,
                            &(Occluder){shape_corner(occluders[i].box, side + 1),
                                        shape_corner(occluders[i].box, side), occluders[i].height});
        }
        horizon_finish(horizon);
        for (int i = 0; i < 100; i++) {
            CullBounds object = random_box(&random);
            if (!horizon_hides(horizon, object.box, object.height))
                continue;
            hidden++;
            for (int corner = 0; corner < 4; corner++)
                assert_true(
                    line_is_blocked(occluders, G_N_ELEMENTS(occluders), eye,
                                    (EyePoint){shape_corner(object.box, corner), object.height}));
        }
    }
    assert_true(hidden > 500);
    g_free(horizon);
}

TEST(a_long_drive_keeps_only_what_is_near)
{
    World *world = world_new(2);
    Scenery scenery = scenery_new();
    Frame frame = {.viewpoint.height = 3};
    world_scenery_stream(&scenery, world, &frame);
    FeatureId *fields = NULL;
    world_find_parcels(world, aabb_around((Vec2){1, 1}, 0), PARCEL_FIELD, &fields);
    assert_non_null(fields);
    CacheKey first = {.index = DETAIL_COUNT * fields->number + DETAIL_FULL};
    arrfree(fields);
    assert_non_null(cache_find(scenery.chunk_cache, first));
    for (int step = 1; step <= 20; step++) {
        frame.viewpoint.pose.position.x = step * 300;
        world_scenery_stream(&scenery, world, &frame);
        assert_in_range(arrlen(scenery.chunks), 100, 700);
    }
    assert_null(cache_find(scenery.chunk_cache, first));
    scenery_free(&scenery);
    world_free(world);
}

// Streams nothing, but waits for streets at a distance.
static bool has_near_streets_after_pass(Scenery *scenery, const Frame *frame, double missing)
{
    scenery_start_clock(scenery, frame);
    assert_true(scenery_begin_streaming(scenery, frame));
    scenery_wait_for_streets(scenery, missing);
    scenery_end_streaming(scenery);
    return scenery_has_near_streets(scenery, frame);
}

TEST(streets_hide_the_ground_only_once_all_that_are_near_are_listed)
{
    Scenery scenery = scenery_new();
    Frame *frame = g_new0(Frame, 1);
    frame->may_defer = true;
    assert_false(scenery_has_near_streets(&scenery, frame));
    assert_false(has_near_streets_after_pass(&scenery, frame, 40));
    assert_true(has_near_streets_after_pass(&scenery, frame, 2000));

    frame->viewpoint.pose.position.x = 350; // too short a jump to be a cut
    assert_false(scenery_has_near_streets(&scenery, frame));
    assert_true(has_near_streets_after_pass(&scenery, frame, 2000));
    g_free(frame);
    scenery_free(&scenery);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_wall_has_whole_bays_and_storeys_of_a_natural_size),
        cmocka_unit_test(a_building_keeps_its_shape_and_colour_when_it_gains_detail),
        cmocka_unit_test(nothing_sticks_out_of_the_box_that_it_is_culled_by),
        cmocka_unit_test(the_horizon_hides_much_and_only_what_is_really_hidden),
        cmocka_unit_test(a_long_drive_keeps_only_what_is_near),
        cmocka_unit_test(streets_hide_the_ground_only_once_all_that_are_near_are_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
