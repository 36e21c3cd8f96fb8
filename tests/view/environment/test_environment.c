#include "view/environment/environment.h"

#include <glib.h>

#include "../parts.h"
#include "core/list.h"
#include "testing.h"

#define NOON 12.5
#define TREES 40

static const Viewpoint BEHIND = {.pose.position = {0, 8}, .height = 3, .field_of_view = 1};
static const Vehicle PARKED;
static const VehicleList ONE_CAR = {.items = &PARKED, .count = 1};

static void draw(Environment *environment, Frame *frame, Viewpoint viewpoint, VehicleList vehicles)
{
    frame_begin(frame, 1280, 720, QUALITY_LOW);
    DrawContext context = environment_begin(environment, frame, (ViewParams){viewpoint, NOON}, 0);
    environment_draw(environment, &context, vehicles, false);
    environment_end(&context);
}

// A row of trees ahead of the eye, each in a chunk of its own.
static Environment *environment_with_trees(void)
{
    Environment *environment = environment_new(1);
    for (int i = 0; i < TREES; i++) {
        Prop tree = {.part = PART_TREE_ROUND, .pose.position = {10, -2 * i}, .scale = 1};
        Chunk *chunk = chunk_new_empty(aabb_around(tree.pose.position, 1), (unsigned)i);
        arrput(chunk->props, tree);
        scenery_add_chunk(&environment->scenery, (CacheKey){.index = i}, chunk);
    }
    scenery_end_streaming(&environment->scenery);
    return environment;
}

// The models that a frame draws into the finest shadow map.
static ptrdiff_t shadow_casters(const Frame *frame)
{
    const DrawList *list = &frame->passes[0].list;
    ptrdiff_t count = 0;
    for (int i = 0; i < list->counts[SHADER_MODEL]; i++)
        count += arrlen(list->batches[SHADER_MODEL][i].instances);
    return count;
}

static bool draws_the_map_that_it_reads(const Frame *frame)
{
    return frame->passes[0].map.layer == frame->maps[0].layer;
}

TEST(a_shadow_map_is_redrawn_over_several_frames_and_read_only_once_it_is_whole)
{
    Environment *environment = environment_with_trees();
    Frame *frame = frame_new();
    draw(environment, frame, BEHIND, ONE_CAR);
    ptrdiff_t drawn = 0;
    for (int i = 0; i < 100 && drawn < TREES; i++) {
        draw(environment, frame, BEHIND, ONE_CAR);
        assert_in_range(shadow_casters(frame), 0, TREES / 2);
        drawn += shadow_casters(frame);
        assert_int_equal(draws_the_map_that_it_reads(frame), drawn == TREES);
    }
    assert_int_equal(drawn, TREES);
    frame_free(frame);
    environment_free(environment);
}

TEST(a_view_redraws_all_its_shadows_at_once_after_another_view_has_used_the_frame)
{
    Environment *under = environment_with_trees(), *over = environment_new(2);
    Frame *frame = frame_new();
    draw(under, frame, BEHIND, ONE_CAR);
    draw(under, frame, BEHIND, ONE_CAR);
    draw(over, frame, BEHIND, ONE_CAR);
    draw(under, frame, BEHIND, ONE_CAR);
    assert_true(frame->passes[0].first && draws_the_map_that_it_reads(frame));
    assert_int_equal(shadow_casters(frame), TREES);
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
        draw(environment, frame,
             (Viewpoint){.height = height, .pitch = -M_PI_2, .field_of_view = radians(30)},
             ONE_CAR);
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
    ptrdiff_t near = span_count(frame, vehicle_span(VEHICLE_COUPE, VEHICLE_PART_BODY)),
              middle = span_count(frame, vehicle_span(VEHICLE_COUPE, VEHICLE_PART_MIDDLE));
    assert_in_range(near, 2, 3);
    assert_in_range(middle, 5, 12);
    assert_int_equal(
        near + middle + span_count(frame, vehicle_span(VEHICLE_COUPE, VEHICLE_PART_FAR)), 64);
    frame_free(frame);
    environment_free(environment);
}

TEST(only_distant_models_are_lit_per_vertex)
{
    Environment *environment = environment_new(1);
    Frame *frame = frame_new();
    const Vehicle cars[] = {PARKED, {.car.pose.position = {0, -100}}};
    draw(environment, frame, BEHIND, (VehicleList){cars, 2});
    assert_non_null(
        instances_of(frame, SHADER_MODEL, vehicle_span(VEHICLE_COUPE, VEHICLE_PART_BODY)));
    assert_non_null(
        instances_of(frame, SHADER_DISTANT_MODEL, vehicle_span(VEHICLE_COUPE, VEHICLE_PART_FAR)));
    frame_free(frame);
    environment_free(environment);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_shadow_map_is_redrawn_over_several_frames_and_read_only_once_it_is_whole),
        cmocka_unit_test(
            a_view_redraws_all_its_shadows_at_once_after_another_view_has_used_the_frame),
        cmocka_unit_test(from_overhead_the_finest_shadow_map_covers_the_picture),
        cmocka_unit_test(a_long_queue_of_cars_is_simplified_ahead_and_left_out_behind),
        cmocka_unit_test(only_distant_models_are_lit_per_vertex),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
