#include "core/list.h"
#include "home.h"
#include "profile/ghost_file.h"
#include "target.h"

#define FILE_NAME "ghosts/0000000000000abc-1-60000000.txt"
static const LapKey NAME = {.track = 0xabc, .handling = 1, .seconds = 60};

static void check_drives(const PoseTrack *ghost)
{
    double before = 0;
    list_each (each, ghost->poses) {
        Pose pose = pose_track_at(ghost, (before + each->time) / 2).pose;
        g_assert_true(isfinite(pose.position.x + pose.position.z + pose.heading));
        before = each->time;
    }
}

// To within the digits that the file keeps.
static void check_saves(const PoseTrack *ghost)
{
    PoseTrack again = {0};
    g_assert_null(ghost_file_write(NAME, ghost));
    g_assert_null(ghost_file_read(NAME, &again));
    TimedPose last = arrlast(ghost->poses), last_again = arrlast(again.poses);
    g_assert_cmpfloat_with_epsilon(last_again.time, last.time, 1e-4);
    g_assert_cmpfloat(vec2_distance(last_again.pose.position, last.pose.position), <, 1e-3);
    pose_track_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    make_home_with(FILE_NAME, data, size);
    PoseTrack ghost = {0};
    g_autofree char *notice = ghost_file_read(NAME, &ghost);
    if (notice) {
        check_message(notice, FILE_NAME);
        g_assert_null(ghost.poses);
    } else if (ghost.poses) {
        check_drives(&ghost);
        check_saves(&ghost);
    }
    pose_track_free(&ghost);
    return remove_home(NULL);
}
