#include "screens/race/race_ghost.h"

void race_ghost_set(RaceGhost *ghost, const Course *course, const PoseTrack *lap, double seconds)
{
    race_ghost_free(ghost);
    *ghost = (RaceGhost){pose_track_copy(lap), seconds, ghost_pace_new(course, lap)};
}

void race_ghost_free(RaceGhost *ghost)
{
    pose_track_free(&ghost->lap);
    ghost_pace_free(&ghost->pace);
    *ghost = (RaceGhost){0};
}

bool race_ghost_at(const RaceGhost *ghost, double seconds, Pose *pose)
{
    if (!pose_track_is_playing(&ghost->lap, seconds))
        return false;
    *pose = pose_track_at(&ghost->lap, seconds).pose;
    return true;
}

double race_ghost_gap(const RaceGhost *ghost, const Contest *contest)
{
    const LapProgress *progress = &contest->cars->progress;
    double distance = progress->distance - (progress->lap - 1) * contest->course.length;
    if (!ghost->lap.poses || contest->phase != PHASE_RACING || distance < 0)
        return NAN;
    return ghost_pace_gap(&ghost->pace, distance, contest_time(contest) - progress->lap_start);
}
