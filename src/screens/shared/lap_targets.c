#include "screens/shared/lap_targets.h"

#define DEAD_HEAT 0.0005 // seconds

// Takes over the ghost.
static void set_ghost(LapTargets *targets, const Contest *contest, PoseTrack ghost)
{
    pose_track_free(&targets->ghost);
    ghost_pace_free(&targets->pace);
    targets->ghost = ghost;
    targets->pace = ghost_pace_new(contest, &ghost);
}

LapTargets lap_targets_new(Profile *profile, const Contest *contest, LapClass lap_class,
                           const char *title, MedalTargets medals)
{
    LapTargets targets = {lap_class, g_strdup(title), .medals = medals};
    PoseTrack ghost = {0};
    records_best_lap(profile->records, lap_class, &targets.record, &ghost);
    set_ghost(&targets, contest, ghost);
    return targets;
}

void lap_targets_free(LapTargets *targets)
{
    g_free(targets->title);
    pose_track_free(&targets->ghost);
    ghost_pace_free(&targets->pace);
    *targets = (LapTargets){0};
}

void lap_targets_restart(LapTargets *targets)
{
    targets->best = 0;
    targets->beaten = false;
}

void lap_targets_accept(LapTargets *targets, const Contest *contest, const Challenge *challenge)
{
    set_ghost(targets, contest, pose_track_copy(&challenge->ghost));
    targets->challenge = challenge->seconds;
}

bool beats_challenge(double seconds, double challenge)
{
    return seconds > 0 && challenge - seconds > DEAD_HEAT;
}

Challenge lap_targets_challenge(const LapTargets *targets, Profile *profile)
{
    Challenge challenge = {.title = g_strdup(targets->title),
                           .vehicle = targets->lap_class.vehicle,
                           .weather = targets->lap_class.weather};
    records_best_lap(profile->records, targets->lap_class, &challenge.seconds, &challenge.ghost);
    return challenge;
}

bool lap_targets_submit_lap(LapTargets *targets, Profile *profile, const Contest *contest,
                            double seconds)
{
    if (contest->last_lap_assisted)
        return false;
    targets->best = targets->best > 0 ? fmin(targets->best, seconds) : seconds;
    if (targets->record > 0 && seconds >= targets->record)
        return false;
    targets->record = seconds;
    targets->beaten = true;
    if (targets->challenge == 0)
        set_ghost(targets, contest, pose_track_copy(&contest->last_lap));
    records_offer_lap(profile->records, targets->lap_class, targets->title, seconds,
                      &contest->last_lap);
    return true;
}
