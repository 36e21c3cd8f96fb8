#include "screens/race/race_progress.h"

#include <inttypes.h>

static const VenueKey CIRCUITS = {.kind = VENUE_CIRCUITS};

// The record is offered, and not the lap, so that one set before there was a Logbook counts too.
void race_progress_log(Screen *level, const LapTargets *targets)
{
    if (targets->record == 0)
        return;
    Logbook *logbook = level->shell->profile->logbook;
    g_autofree char *id = g_strdup_printf("%016" PRIx64, targets->lap_class.track);
    logbook_note_visit(logbook, CIRCUITS,
                       (Visit){.title = "Circuits", .time = level->shell->now / G_USEC_PER_SEC});
    logbook_offer_result(logbook, CIRCUITS,
                         (LogResult){.id = id,
                                     .name = targets->title,
                                     .measure = MEASURE_SECONDS,
                                     .best = targets->record,
                                     .medal = medal_for(&targets->medals, targets->record)});
    level->venue = CIRCUITS;
    level->is_visiting = level->picture_is_due = true;
}

bool race_progress_make_challenge(const Screen *level, const LapTargets *targets,
                                  const Track *track, Challenge *challenge)
{
    if (targets->record == 0 || !challenge)
        return targets->record > 0;
    *challenge = lap_targets_challenge(targets, level->shell->profile);
    challenge->venue = CIRCUITS;
    challenge->track = track_copy(track);
    return true;
}
