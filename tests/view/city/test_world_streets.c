#include "core/geometry/polyline.h"
#include "core/list.h"
#include "testing.h"
#include "view/city/world_streets.h"
#include "view/parts.h"

static bool is_meshed(const Scenery *scenery, Vec2 point)
{
    list_each (streets, scenery->streets)
        list_each (part, (*streets)->parts)
            if (aabb_distance(part->bounds.box, point) == 0 &&
                vertex_over(&(*streets)->mesh, part->span, vec2_sub(point, (*streets)->origin)))
                return true;
    return false;
}

TEST(roads_and_pavements_have_no_gap_where_their_detail_changes)
{
    World *world = world_new(1841);
    Frame *frame = frame_new();
    frame_begin(frame, 1280, 720, QUALITY_LOW);
    frame->viewpoint = (Viewpoint){.pose.position = {130, -70}, .height = 3};
    Scenery scenery = scenery_new();
    assert_true(scenery_begin_streaming(&scenery, frame));
    world_streets_stream(&scenery, world, frame);
    scenery_end_streaming(&scenery);

    FeatureId *ids = NULL;
    world_find_roads(world, aabb_around((Vec2){0}, 700), &ids);
    assert_true(arrlen(ids) > 100);
    list_each (id, ids) {
        const Road *road = world_road(world, *id);
        for (int step = 1; 7.1 * step < road->length; step++) {
            Pose pose = polyline_pose(road->points, 7.1 * step);
            double beside = road->pavements[0] > 0 ? road->width / 2 + 2 : 1;
            if (vec2_length(pose.position) > 900)
                continue;
            assert_true(is_meshed(&scenery, pose_point(pose, 0, -1)));
            assert_true(is_meshed(&scenery, pose_point(pose, 0, beside)));
        }
    }
    arrfree(ids);
    scenery_free(&scenery);
    frame_free(frame);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(roads_and_pavements_have_no_gap_where_their_detail_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
