#include "screens/city/city_json.h"

#include <inttypes.h>

#include "core/list.h"
#include "screens/city/city_capture.h"
#include "screens/map/map_json.h"
#include "screens/shared/driving.h"

static json_t *describe_cars(const City *city)
{
    json_t *cars = json_pack(
        "[o]", driving_describe_car("player", city->vehicle.kind, &city->car, &city->spec));
    list_each (other, city->traffic.cars) {
        g_autofree char *name = city_car_name(city, other->id);
        json_array_append_new(
            cars, driving_describe_car(name, other->kind, &other->car, &other->motorist.spec));
    }
    return cars;
}

static json_t *describe_parked(const City *city)
{
    json_t *cars = json_array();
    list_each (parked, city->parking.cars) {
        g_autofree char *name = city_car_name(city, parked->id);
        if (!parked->has_gone)
            json_array_append_new(cars, driving_describe_car(name, parked->kind, &parked->car,
                                                             &VEHICLES[parked->kind].car));
    }
    return cars;
}

static json_t *describe_walkers(const City *city)
{
    json_t *all = json_array();
    Walker *walkers = NULL;
    crowd_list(&city->crowd, &walkers);
    list_each (walker, walkers)
        json_array_append_new(all, json_pack("{s:f, s:f, s:f}", "x", walker->pose.position.x, "y",
                                             walker->y, "z", walker->pose.position.z));
    arrfree(walkers);
    return all;
}

static json_t *describe_run(const CityPlay *play)
{
    static const char *const PHASES[] = {NULL,       "countdown", "seeking", "boarding",
                                         "carrying", "alighting", "over"};
    const BunnyRun *run = &play->run;
    if (run->phase == RUN_OFF)
        return json_null();
    json_t *bunnies = json_array();
    for (int i = 0; i < JOB_REACH_COUNT && bunny_run_has_offers(run); i++) {
        const Job *job = &run->offers[i];
        json_array_append_new(bunnies,
                              json_pack("{s:f, s:f, s:i, s:i, s:i}", "x", job->bunny.position.x,
                                        "z", job->bunny.position.z, "ride", job->carry, "fare",
                                        job->fare, "seconds", job->seconds));
    }
    const RunHud *hud = &play->run_hud;
    return json_pack("{s:s, s:f, s:i, s:i, s:i, s:i, s:o}", "phase", PHASES[run->phase], "clock",
                     run->clock, "score", run->score, "bonus", combo_value(&play->city->combo),
                     "deliveries", run->deliveries, "best",
                     hud->best > 0 ? hud->best : hud->first_rules_best, "bunnies", bunnies);
}

static json_t *describe_targets(const MedalTargets *targets)
{
    json_t *needs = json_object();
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++)
        json_object_set_new(needs, MEDAL_NAMES[medal], json_real(targets->needs[medal]));
    return needs;
}

static json_t *describe_timed_event(const EventPlay *play)
{
    static const char *const PHASES[] = {[EVENT_COUNTDOWN] = "countdown",
                                         [EVENT_RUNNING] = "running",
                                         [EVENT_FINISHED] = "finished",
                                         [EVENT_FAILED] = "failed"};
    const EventRun *run = &play->run;
    if (run->phase == EVENT_OFF)
        return json_null();
    json_t *standings = json_array();
    for (int position = 1; position <= run->contest.racers; position++) {
        const RaceCar *car = contest_car_at_position(&run->contest, position);
        json_array_append_new(
            standings,
            json_pack("{s:s, s:o}", "name", car->name, "time",
                      car->progress.finished ? json_real(car->progress.finish_time) : json_null()));
    }
    json_t *state = json_pack(
        "{s:s, s:s, s:s, s:s, s:f, s:s?, s:o, s:o, s:i, s:b}", "id", run->event.id, "kind",
        EVENT_KINDS[run->event.kind].name, "name", run->event.name, "phase", PHASES[run->phase],
        "clock", run->seconds, "medal", MEDAL_NAMES[run->medal], "standings", standings, "targets",
        describe_targets(&run->targets), "passed", run->contest.cars->progress.checkpoints, "ghost",
        play->targets.ghost.poses != NULL);
    g_autofree char *route = g_strdup_printf("%016" PRIx64, play->targets.lap_class.track);
    double challenge = play->targets.challenge;
    json_object_update_new(state, json_pack("{s:s, s:o}", "route", route, "challenge",
                                            challenge > 0 ? json_real(challenge) : json_null()));
    return state;
}

// In the form of a timed event's. One that ends with no score has failed.
static json_t *describe_run_event(const BunnyRun *run)
{
    bool is_finished = run->phase == RUN_OVER && run->score > 0;
    const char *phase = run->phase == RUN_COUNTDOWN ? "countdown"
                        : run->phase != RUN_OVER    ? "running"
                        : is_finished               ? "finished"
                                                    : "failed";
    return json_pack("{s:s, s:s, s:s, s:s, s:f, s:s?, s:[{s:s, s:o}], s:o}", "id", run->id, "kind",
                     EVENT_KINDS[EVENT_BUNNY_RUN].name, "name", run->name, "phase", phase, "clock",
                     run->elapsed, "medal", MEDAL_NAMES[bunny_run_medal(run)], "standings", "name",
                     "player", "time", is_finished ? json_real(run->elapsed) : json_null(),
                     "targets", describe_targets(&run->targets));
}

// The last that was scored.
static json_t *describe_discovery(const DiscoveryPlay *play)
{
    const DiscoveryCard *card =
        *play->carrot.id && (!*play->scored.id || play->carrot.age < play->scored.age)
            ? &play->carrot
            : &play->scored;
    if (!*card->id)
        return json_null();
    return json_pack("{s:s, s:s, s:s, s:f, s:s?}", "id", card->id, "kind",
                     EVENT_KINDS[card->kind].name, "name", card->name, "result", card->result,
                     "medal", MEDAL_NAMES[card->medal]);
}

json_t *city_play_describe(const CityPlay *play)
{
    const Guide *guide = &play->guide;
    json_t *way = guide->has_destination ? json_pack("{s:f, s:f, s:f}", "x", guide->destination.x,
                                                     "z", guide->destination.z, "left", guide->left)
                                         : json_null();
    json_t *state = json_pack("{s:s}", "level", "city");
    json_object_update_new(state, world_json(play->city->world));
    json_object_update_new(
        state, json_pack("{s:s, s:s?, s:b, s:o, s:o, s:o}", "town",
                         world_town_at(play->city->world, play->city->car.pose.position)->name,
                         "street", play->street.name, "autopilot", play->city->on_autopilot, "cars",
                         describe_cars(play->city), "guide", way, "run", describe_run(play)));
    json_object_update_new(
        state, json_pack("{s:o, s:o, s:i, s:i}", "boost", driving_describe_boost(play->city->boost),
                         "combo", driving_describe_combo(&play->city->combo), "banked",
                         play->banked, "broken", (int)arrlen(play->city->breakage.props)));
    json_object_set_new(state, "event",
                        play->run.phase == RUN_OFF ? describe_timed_event(&play->events)
                                                   : describe_run_event(&play->run));
    json_object_set_new(state, "discovery", describe_discovery(&play->discoveries));
    json_object_set_new(state, "walkers", describe_walkers(play->city));
    json_object_set_new(state, "parked", describe_parked(play->city));
    return state;
}
