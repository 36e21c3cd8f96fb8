#include "core/pose_track.h"

#include "testing.h"

TEST(poses_blend_and_hold_at_the_ends)
{
    PoseTrack track = {0};
    for (int i = 1; i <= 9; i++)
        pose_track_add(&track, (TimedPose){i * i, (Pose){{i, 0}}});
    assert_near(pose_track_at(&track, 0).pose.position.x, 1, 0);
    assert_near(pose_track_at(&track, 20.5).pose.position.x, 4.5, 1e-9);
    assert_near(pose_track_at(&track, 99).pose.position.x, 9, 0);
    assert_near(pose_track_duration(&track), 81, 0);
    pose_track_free(&track);
    assert_near(pose_track_duration(&track), 0, 0);
}

TEST(a_heading_turns_the_shorter_way)
{
    PoseTrack track = {0};
    pose_track_add(&track, (TimedPose){0, (Pose){.heading = radians(350)}});
    pose_track_add(&track, (TimedPose){1, (Pose){.heading = radians(10)}});
    assert_near(angle_between(0, pose_track_at(&track, 0.5).pose.heading), 0, 1e-9);
    pose_track_free(&track);
}

TEST(a_pose_replaces_one_at_the_same_time_but_not_in_a_copy)
{
    PoseTrack track = {0};
    pose_track_add(&track, (TimedPose){1, (Pose){{1, 0}}});
    PoseTrack copy = pose_track_copy(&track);
    pose_track_add(&track, (TimedPose){1, (Pose){{2, 0}}});
    assert_near(pose_track_at(&track, 1).pose.position.x, 2, 0);
    assert_near(pose_track_at(&copy, 1).pose.position.x, 1, 0);
    pose_track_free(&track);
    pose_track_free(&copy);
}

// A frame between the countdown's last tick and the first of a race is drawn at a negative time.
TEST(an_empty_track_is_never_playing)
{
    PoseTrack track = {0};
    assert_false(pose_track_is_playing(&track, -0.001));
    pose_track_add(&track, (TimedPose){.time = 1});
    assert_true(pose_track_is_playing(&track, -0.001));
    assert_false(pose_track_is_playing(&track, 1));
    pose_track_free(&track);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(poses_blend_and_hold_at_the_ends),
        cmocka_unit_test(a_heading_turns_the_shorter_way),
        cmocka_unit_test(a_pose_replaces_one_at_the_same_time_but_not_in_a_copy),
        cmocka_unit_test(an_empty_track_is_never_playing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
