#include "screens/shared/lap_targets.h"

LapTargets lap_targets_new(Profile *profile, LapClass lap_class, const char *title,
                           MedalTargets medals)
{
    LapTargets targets = {lap_class, g_strdup(title), .medals = medals};
    records_best_lap(profile->records, lap_class, &targets.record, &targets.ghost);
    return targets;
}

void lap_targets_free(LapTargets *targets)
{
    g_free(targets->title);
    pose_track_free(&targets->ghost);
    *targets = (LapTargets){0};
}

void lap_targets_accept(LapTargets *targets, const Challenge *challenge)
{
    pose_track_free(&targets->ghost);
    targets->ghost = pose_track_copy(&challenge->ghost);
    targets->challenge = challenge->seconds;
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
    if (targets->record > 0 && seconds >= targets->record)
        return false;
    targets->record = seconds;
    targets->beaten = true;
    if (targets->challenge == 0) {
        pose_track_free(&targets->ghost);
        targets->ghost = pose_track_copy(&contest->last_lap);
    }
    records_offer_lap(profile->records, targets->lap_class, targets->title, seconds,
                      &contest->last_lap);
    return true;
}
