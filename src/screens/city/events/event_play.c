#include "screens/city/events/event_play.h"

#include "racing/progress.h"
#include "screens/city/events/event_progress.h"

#define PLAN_TICKS 6 // between events that are planned, so that a frame seldom has two

static const struct {
    double reach;  // metres from a marker's middle
    double linger; // seconds for which it stands once the car has left
} OFFER = {.reach = EVENT_MARKER_RADIUS + 6, .linger = 2.5};

static const struct {
    double seconds;  // of driving, after which the player has ignored it
    double furthest; // metres, likewise
} LEAD = {.seconds = 60, .furthest = 900};

void event_play_free(EventPlay *play, City *city)
{
    event_play_stop(play, city);
    guide_clear(&play->lead);
    event_catalogue_free(&play->catalogue);
}

static void fill_in(TownEvents *town, Shell *shell, World *world)
{
    for (; town->known < arrlen(town->events); town->known++)
        event_progress_load(shell, world, &town->events[town->known]);
}

TownEvents *event_play_town(EventPlay *play, Shell *shell, World *world, const Town *town)
{
    TownEvents *events = event_catalogue_town(&play->catalogue, town);
    town_events_complete(events, world);
    fill_in(events, shell, world);
    return events;
}

TownEvent *event_play_find(EventPlay *play, Shell *shell, World *world, const char *id)
{
    Town town;
    return town_of_event(world, id, &town)
               ? town_events_find(event_play_town(play, shell, world, &town), id)
               : NULL;
}

// Among those that are planned already.
static const TownEvents *town_with(const EventPlay *play, const char *id)
{
    list_each (town, play->catalogue.towns)
        if (town_events_find(*town, id))
            return *town;
    return NULL;
}

const TownEvent *event_play_known(const EventPlay *play, const char *id)
{
    const TownEvents *town = town_with(play, id);
    return town ? town_events_find(town, id) : NULL;
}

const TownEvent *event_play_offer(const EventPlay *play)
{
    return event_play_known(play, play->offered);
}

// Other than the one with the id `but`.
static const TownEvent *best_to_try(const TownEvents *town, Vec2 position, const char *but)
{
    const TownEvent *best = NULL;
    list_each (event, town->events) {
        if (!event_is_timed(event->kind) || g_str_equal(event->id, but))
            continue;
        if (!best || event->medal < best->medal ||
            (event->medal == best->medal && vec2_distance(event->pose.position, position) <
                                                vec2_distance(best->pose.position, position)))
            best = event;
    }
    return best;
}

const TownEvent *event_play_next(const EventPlay *play)
{
    const char *id = play->run.event.id;
    const TownEvents *town = town_with(play, id);
    return town ? best_to_try(town, play->run.contest.cars->car.pose.position, id) : NULL;
}

// ---- A timed event

static void begin_attempt(EventPlay *play)
{
    play->message = (HudMessage){0};
    lap_targets_restart(&play->targets);
    play->record_before = play->targets.record;
    *play->offered = '\0';
    play->led_for = INFINITY;
}

void event_play_start(EventPlay *play, Shell *shell, City *city, const TownEvent *event)
{
    EventRun *run = &play->run;
    event_run_start(run, city, event);
    lap_targets_free(&play->targets);
    LapClass lap_class = {event_fingerprint(&run->event, city->world), RACE_HANDLING_VERSION,
                          run->vehicle, run->event.weather};
    play->targets =
        lap_targets_new(shell->profile, &run->contest, lap_class, run->event.name, run->targets);
    begin_attempt(play);
}

void event_play_retry(EventPlay *play, City *city)
{
    event_run_retry(&play->run, city);
    begin_attempt(play);
}

void event_play_stop(EventPlay *play, City *city)
{
    event_run_stop(&play->run, city);
    lap_targets_free(&play->targets);
}

static void record_finish(EventPlay *play, Shell *shell, World *world)
{
    const EventRun *run = &play->run;
    shell_play_cue(shell, run->medal != MEDAL_NONE ? CUE_SUCCESS : CUE_GO);
    if (run->contest.last_lap_assisted)
        return;
    lap_targets_submit_lap(&play->targets, shell->profile, &run->contest, run->seconds);
    event_progress_submit(shell, world, event_play_find(play, shell, world, run->event.id),
                          run->seconds, run->medal);
}

static void announce_gate(EventPlay *play, Shell *shell, const RaceEvent *event)
{
    const Contest *contest = &play->run.contest;
    int left = (int)arrlen(contest->checkpoints) - event->number - 1;
    shell_play_cue(shell, CUE_CONFIRM);
    if (contest->order == ORDER_ANY && left > 0) {
        g_autofree char *heading = g_strdup_printf("%d to go", left);
        hud_message_show(&play->message, heading, "");
    }
}

static void announce(EventPlay *play, Shell *shell, World *world, const RaceEvent *event)
{
    const Contest *contest = &play->run.contest;
    if (event->kind == RACE_EVENT_COUNTDOWN || event->kind == RACE_EVENT_GO)
        shell_play_cue(shell, event->kind == RACE_EVENT_GO ? CUE_GO : CUE_COUNTDOWN);
    if (event->car != 0 || play->run.phase == EVENT_FAILED)
        return;
    if (event->kind == RACE_EVENT_GATE) {
        announce_gate(play, shell, event);
    } else if (event->kind == RACE_EVENT_FINISH) {
        record_finish(play, shell, world);
    } else if (event->kind == RACE_EVENT_LAP && event->number < contest->laps) {
        g_autofree char *lap = g_strdup_printf("Lap %d", event->number + 1);
        hud_message_show(&play->message, event->number + 1 == contest->laps ? "Last lap" : lap,
                         clock_text(event->time, 2).text);
    }
}

bool event_play_goal(const EventPlay *play, const City *city, Vec2 *goal)
{
    const Contest *contest = &play->run.contest;
    double least = INFINITY;
    if (play->run.phase == EVENT_OFF || event_run_is_over(&play->run) ||
        contest->order != ORDER_ANY)
        return false;
    // From a little ahead, so that one just behind does not turn the car round.
    Vec2 from = pose_point(city->car.pose, 80, 0);
    for (int i = 0; i < arrlen(contest->checkpoints); i++) {
        Vec2 position = course_at(&contest->course, contest->checkpoints[i].distance).position;
        if (!progress_has_passed(contest, contest->cars, i) &&
            vec2_distance(position, from) < least) {
            least = vec2_distance(position, from);
            *goal = position;
        }
    }
    return isfinite(least);
}

// ---- Free driving

static void find_offer(EventPlay *play, const Car *car)
{
    play->offer_left -= TICK;
    list_each (town, play->catalogue.towns) {
        list_each (event, (*town)->events) {
            if (event_is_discovery(event->kind) || fabs(event->height - car->y) > SAME_LEVEL ||
                !vec2_within(event->pose.position, car->pose.position, OFFER.reach))
                continue;
            g_strlcpy(play->offered, event->id, sizeof play->offered);
            play->offer_left = OFFER.linger;
        }
    }
    if (play->offer_left <= 0)
        *play->offered = '\0';
}

static void lead_newcomer(EventPlay *play, Shell *shell, City *city)
{
    Vec2 position = city->car.pose.position;
    Guide *lead = &play->lead;
    play->led_for += fabs(car_speed(&city->car)) > 1 ? TICK : 0;
    if (play->led_for > LEAD.seconds || city->on_autopilot || !event_progress_is_blank(shell)) {
        guide_clear(lead);
        return;
    }
    const TownEvents *town =
        event_catalogue_town(&play->catalogue, world_town_at(city->world, position));
    if (!lead->has_destination && town->events &&
        vec2_within(town->events->pose.position, position, LEAD.furthest))
        guide_set(lead, town->events->pose.position);
    lead->arrived = false;
    guide_step(lead, city->world, &city->car);
    if (lead->has_destination && !vec2_within(lead->destination, position, LEAD.furthest))
        play->led_for = INFINITY;
}

void event_play_step(EventPlay *play, Shell *shell, City *city, bool is_free)
{
    const EventRun *run = &play->run;
    play->message.seconds_left -= TICK;
    list_each (event, run->contest.events)
        announce(play, shell, city->world, event);
    if (run->phase == EVENT_FAILED && run->phase_time == 0)
        shell_play_cue(shell, CUE_REFUSE);
    if (run->phase != EVENT_OFF || !is_free) {
        *play->offered = '\0';
        guide_clear(&play->lead);
        return;
    }
    if (city->ticks % PLAN_TICKS == 1)
        event_catalogue_step(&play->catalogue, city->world, city->car.pose.position);
    list_each (town, play->catalogue.towns)
        fill_in(*town, shell, city->world);
    find_offer(play, &city->car);
    lead_newcomer(play, shell, city);
}
