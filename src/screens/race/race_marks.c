#include "screens/race/race_marks.h"

#include "profile/records.h"

RaceMarks race_marks_new(Profile *profile, const Track *track, const Race *race)
{
    RaceMarks marks = {track_fingerprint(track), g_strdup(track->title),
                       .medals = race_medal_times(race)};
    records_best_lap(profile, marks.track, RACE_HANDLING_VERSION, &marks.record, &marks.ghost);
    return marks;
}

void race_marks_free(RaceMarks *marks)
{
    g_free(marks->title);
    pose_track_free(&marks->ghost);
}

bool race_marks_take_lap(RaceMarks *marks, Profile *profile, const Race *race, double seconds)
{
    if (race->last_lap_assisted)
        return false;
    if (marks->record > 0 && seconds >= marks->record)
        return false;
    marks->record = seconds;
    marks->beaten = true;
    pose_track_free(&marks->ghost);
    marks->ghost = pose_track_copy(&race->last_lap);
    records_offer_lap(profile, marks->track, RACE_HANDLING_VERSION, marks->title, seconds,
                      &marks->ghost);
    return true;
}

const char *race_marks_medal(const RaceMarks *marks, double seconds)
{
    if (seconds == 0 || seconds > marks->medals.bronze)
        return NULL;
    return seconds <= marks->medals.gold     ? "Gold"
           : seconds <= marks->medals.silver ? "Silver"
                                             : "Bronze";
}
