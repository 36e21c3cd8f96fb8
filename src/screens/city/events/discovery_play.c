#include "screens/city/events/discovery_play.h"

#include "city/discoveries/run_up.h"
#include "screens/city/events/event_progress.h"

#define RESULT_TIME 4.5   // seconds
#define LINGER_TIME 0.4   // seconds for which what lay ahead still shows
#define HANDOVER_TIME 5.0 // seconds: a flight, and the speed for it
#define RETRY_TIME 30.0   // seconds from the start of a run-up
#define LOOK_TICKS 12     // between searches for what lies ahead

// Of a car that is on a run-up.
static const struct {
    double range, aside; // metres from the discovery, and from the line
    double angle;        // radians
    double carrot;       // metres within which it is told that one is near
} APPROACH = {.range = 320, .aside = 9, .angle = 0.6, .carrot = 75};

void discovery_play_free(DiscoveryPlay *play)
{
    path_free(&play->shown);
}

static void offer_retry(DiscoveryPlay *play, const TownEvent *event, double seconds)
{
    if (event->kind == EVENT_CARROT)
        return;
    g_strlcpy(play->latest, event->id, sizeof play->latest);
    play->retry_left = seconds;
}

void discovery_play_start(DiscoveryPlay *play, City *city, const TownEvent *event)
{
    discovery_play_free(play);
    city->is_assisted = false;
    *play = (DiscoveryPlay){.shown = city->on_autopilot ? path_copy(&event->run_up) : (Path){0}};
    offer_retry(play, event, RETRY_TIME);
    discovery_stand_car(event, city);
}

CityControls discovery_play_drive(DiscoveryPlay *play, City *city, CityControls controls)
{
    if (!play->shown.points)
        return controls;
    if (city->is_in_event) {
        discovery_play_free(play);
        return controls;
    }
    CarControls flat_out = run_up_drive(&play->driver, &play->shown, &city->car, &city->spec);
    bool is_over = !city->car.airborne && (flat_out.handbrake || play->driver.gave_up);
    // Off the road, it waits for the player.
    bool drives_on = is_over && city->ground.material == GROUND_ROAD;
    city->is_assisted = !drives_on && !city_player_drives(controls);
    (drives_on ? city_start_autopilot : city_stop_autopilot)(city);
    if (city->is_assisted)
        controls.car = is_over ? (CarControls){.handbrake = true} : flat_out;
    else
        discovery_play_free(play);
    return controls;
}

static DiscoveryCard card_for(const TownEvent *event, double seconds)
{
    DiscoveryCard card = {.seconds_left = seconds,
                          .kind = event->kind,
                          .targets = event->targets,
                          .held = event->medal,
                          .best = event->best};
    g_strlcpy(card.id, event->id, sizeof card.id);
    g_strlcpy(card.name, event->name, sizeof card.name);
    return card;
}

static void count_carrots(DiscoveryPlay *play, const EventCatalogue *catalogue)
{
    play->found = play->carrots = 0;
    list_each (town, catalogue->towns) {
        if (!town_events_find(*town, play->carrot.id))
            continue;
        list_each (event, (*town)->events) {
            play->carrots += event->kind == EVENT_CARROT;
            play->found += event->kind == EVENT_CARROT && event->medal != MEDAL_NONE;
        }
    }
}

static void announce(DiscoveryPlay *play, Shell *shell, const City *city, DiscoveryScore score)
{
    TownEvent *event = score.event;
    DiscoveryCard *card = event->kind == EVENT_CARROT ? &play->carrot : &play->scored;
    // The computer leaves a carrot where it is, so it touches one for many ticks.
    if (event->kind == EVENT_CARROT && city->is_assisted && g_str_equal(card->id, event->id))
        return;
    *card = card_for(event, RESULT_TIME);
    offer_retry(play, event, 2 * RESULT_TIME);
    card->result = score.result;
    card->medal = score.medal;
    card->is_assisted = event->kind == EVENT_CARROT ? city->is_assisted : play->handover_left > 0;
    if (event->kind == EVENT_CARROT)
        shell_play_cue(shell, CUE_CARROT);
    else if (score.medal > event->medal)
        shell_play_cue(shell, CUE_SUCCESS);
    else if (event->kind == EVENT_JUMP)
        shell_play_cue(shell, CUE_CONFIRM);
    if (event->kind == EVENT_SPEED_TRAP)
        shell_play_cue(shell, CUE_SHUTTER);
    // A newcomer who merely drives past is still led to a first race.
    if (!card->is_assisted && (score.medal != MEDAL_NONE || !event_progress_is_blank(shell)))
        event_progress_submit(shell, city->world, event, score.result, score.medal);
    card->held = MAX(event->medal, score.medal);
}

static bool is_ahead(const TownEvent *event, const Car *car, const Flight *flight)
{
    Vec2 position = car->pose.position;
    if (event->kind == EVENT_CARROT)
        return event->medal == MEDAL_NONE &&
               vec2_within(event->pose.position, position, APPROACH.carrot);
    if (!event_is_discovery(event->kind) ||
        !vec2_within(event->pose.position, position, APPROACH.range))
        return false;
    if (event->kind == EVENT_JUMP && car->airborne &&
        flight_is_from(flight, event->pose, event->height, event->half_width))
        return true;
    const Path *run_up = &event->run_up;
    double along = path_project(run_up, position, 0,
                                path_project(run_up, event->pose.position, 0, path_length(run_up)));
    Pose line = path_pose(run_up, along);
    return vec2_within(line.position, position, APPROACH.aside) &&
           fabs(path_at(run_up, along).height - car->y) < SAME_LEVEL &&
           fabs(angle_between(line.heading, car->pose.heading)) < APPROACH.angle;
}

// A carrot gives way to anything else, and otherwise the nearest counts.
static const TownEvent *find_ahead(const DiscoveryPlay *play, const Car *car,
                                   const EventCatalogue *catalogue)
{
    const TownEvent *nearest = NULL;
    double least = INFINITY;
    list_each (town, catalogue->towns) {
        list_each (event, (*town)->events) {
            double distance = vec2_distance(event->pose.position, car->pose.position) +
                              (event->kind == EVENT_CARROT) * APPROACH.range;
            if (distance < least && is_ahead(event, car, &play->judge.flight)) {
                least = distance;
                nearest = event;
            }
        }
    }
    return nearest;
}

static void look_ahead(DiscoveryPlay *play, const City *city, const EventCatalogue *catalogue)
{
    const Flight *flight = &play->judge.flight;
    if (city->ticks % LOOK_TICKS != 1 && !city->car.airborne)
        return;
    const TownEvent *event = find_ahead(play, &city->car, catalogue);
    if (!event)
        return;
    double age = play->ahead.seconds_left > 0 ? play->ahead.age : 0;
    play->ahead = card_for(event, LINGER_TIME);
    play->ahead.age = age;
    if (event->kind == EVENT_JUMP && city->car.airborne &&
        flight_is_from(flight, event->pose, event->height, event->half_width)) {
        play->ahead.result = flight->length;
        play->ahead.medal = medal_for(&event->targets, flight->length);
    }
}

void discovery_play_step(DiscoveryPlay *play, Shell *shell, const City *city,
                         const EventCatalogue *catalogue)
{
    DiscoveryCard *cards[] = {&play->ahead, &play->scored, &play->carrot};
    for (size_t i = 0; i < G_N_ELEMENTS(cards); i++) {
        cards[i]->age += TICK;
        cards[i]->seconds_left = city->is_in_event ? 0 : fmax(0, cards[i]->seconds_left - TICK);
    }
    play->retry_left = city->is_in_event ? 0 : approach(play->retry_left, 0, TICK);
    play->handover_left =
        play->shown.points ? HANDOVER_TIME : approach(play->handover_left, 0, TICK);
    DiscoveryScore score = discovery_judge_step(&play->judge, city, catalogue);
    if (score.event) {
        announce(play, shell, city, score);
        count_carrots(play, catalogue);
    }
    if (!city->is_in_event && !city->on_autopilot)
        look_ahead(play, city, catalogue);
}
