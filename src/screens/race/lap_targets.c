#include "screens/race/lap_targets.h"

#include "profile/records.h"

static LapClass class_of(const LapTargets *targets, const Race *race)
{
    return (LapClass){targets->track, RACE_HANDLING_VERSION, race->def.vehicle, race->def.weather};
}

LapTargets lap_targets_new(Profile *profile, const Track *track, const Race *race)
{
    LapTargets targets = {.track = track_fingerprint(track),
                          .title = g_strdup(track->title),
                          .medals = race_medal_times(race)};
    records_best_lap(profile->records, class_of(&targets, race), &targets.record, &targets.ghost);
    return targets;
}

void lap_targets_free(LapTargets *targets)
{
    g_free(targets->title);
    pose_track_free(&targets->ghost);
}

bool lap_targets_submit_lap(LapTargets *targets, Profile *profile, const Race *race, double seconds)
{
    if (race->last_lap_assisted)
        return false;
    if (targets->record > 0 && seconds >= targets->record)
        return false;
    targets->record = seconds;
    targets->beaten = true;
    pose_track_free(&targets->ghost);
    targets->ghost = pose_track_copy(&race->last_lap);
    records_offer_lap(profile->records, class_of(targets, race), targets->title, seconds,
                      &targets->ghost);
    return true;
}

const char *lap_targets_medal(const LapTargets *targets, double seconds)
{
    if (seconds == 0 || seconds > targets->medals.bronze)
        return NULL;
    return seconds <= targets->medals.gold     ? "Gold"
           : seconds <= targets->medals.silver ? "Silver"
                                               : "Bronze";
}
