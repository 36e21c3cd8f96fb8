#include "screens/city/events/event_progress.h"

#include "city/events/event_run.h"

VenueKey world_venue(const World *world)
{
    Seed seed = world_seed(world);
    return world_is_real(world) ? (VenueKey){VENUE_REAL_TOWN, {.number = seed.number}}
                                : (VenueKey){VENUE_SEED, seed};
}

static Measure measure_of(TownEventKind kind)
{
    static const Measure MEASURES[EVENT_KIND_COUNT] = {[EVENT_BUNNY_RUN] = MEASURE_POINTS,
                                                       [EVENT_JUMP] = MEASURE_METRES,
                                                       [EVENT_SPEED_TRAP] = MEASURE_SPEED,
                                                       [EVENT_CARROT] = MEASURE_FOUND};
    return event_is_timed(kind) ? MEASURE_SECONDS : MEASURES[kind];
}

static uint64_t route_of(const TownEvent *event, const World *world)
{
    return event_is_timed(event->kind) ? event_fingerprint(event, world) : 0;
}

void event_progress_load(Shell *shell, World *world, TownEvent *event)
{
    const LogResult *result =
        logbook_result(shell->profile->logbook, world_venue(world), event->id);
    event->medal = result ? result->medal : MEDAL_NONE;
    event->best = result && result->route == route_of(event, world) ? result->best : 0;
}

bool event_progress_submit(Shell *shell, World *world, TownEvent *event, double result, Medal medal)
{
    Measure measure = measure_of(event->kind);
    bool is_best = logbook_offer_result(shell->profile->logbook, world_venue(world),
                                        (LogResult){.id = event->id,
                                                    .name = event->name,
                                                    .measure = measure,
                                                    .best = measure == MEASURE_FOUND ? 1 : result,
                                                    .medal = medal,
                                                    .route = route_of(event, world)});
    event_progress_load(shell, world, event);
    return is_best;
}

bool event_progress_is_blank(const Shell *shell)
{
    return !logbook_has_results(shell->profile->logbook);
}
