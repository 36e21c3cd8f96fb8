#include "screens/city/city_play.h"

#include "city/stunts.h"
#include "core/list.h"
#include "screens/city/city_capture.h"
#include "screens/city/events/event_progress.h"
#include "screens/map/map_markers.h"
#include "screens/shared/driving.h"
#include "world/world_def.h"

#define LITTER_LOUDNESS 0.15                // of a wall's, at the same speed
#define LISTEN_TICKS (TICKS_PER_SECOND / 2) // between searches for the sounds of the place
#define CLOSE_ENOUGH 40.0 // metres from its destination at which the autopilot may pull up

CityPlay city_play_new(City *city)
{
    CityPlay play = {.city = city, .street = present_street_new(city->world, &city->car)};
    litter_reset(&play.litter, city);
    return play;
}

void city_play_free(CityPlay *play)
{
    litter_free(&play->litter);
    bunny_run_stop(&play->run, play->city);
    courier_free(&play->courier);
    event_play_free(&play->events, play->city);
    discovery_play_free(&play->discoveries);
    recorder_free(&play->recorder);
    guide_clear(&play->guide);
    city_free(play->city);
}

// The autopilot keeps its destination until it has pulled up.
static void announce_arrival(CityPlay *play, Shell *shell)
{
    const City *city = play->city;
    Guide *guide = &play->guide;
    bool pulled_up = city->on_autopilot && city->autopilot.arrived;
    if (city->on_autopilot ? !pulled_up : !guide->arrived)
        return;
    if (guide->arrived || guide->left < CLOSE_ENOUGH) {
        guide_clear(guide);
        shell_notify(shell, "You have arrived");
    } else {
        shell_notify(shell, "The road goes no nearer: drive the last %s yourself",
                     distance_text(guide->left).text);
    }
    shell_play_cue(shell, CUE_SUCCESS);
}

static void step_guide(CityPlay *play, Shell *shell)
{
    Vec2 goal;
    if (bunny_run_goal(&play->run, &goal) || event_play_goal(&play->events, play->city, &goal))
        guide_set(&play->guide, goal);
    else if (!city_play_is_free(play))
        guide_clear(&play->guide);
    guide_step(&play->guide, play->city->world, &play->city->car);
    if (play->guide.has_destination && city_play_is_free(play))
        announce_arrival(play, shell);
}

static void cue_hits(const CityPlay *play, Shell *shell)
{
    const Car *car = &play->city->car;
    driving_cue_impact(shell, play->city->impact, car->y);
    driving_cue_breakage(shell, &play->city->breakage, car->pose.position);
    if (play->city->splash > 0)
        arrput(shell->sound.cues, ((Cue){CUE_SPLASH, .force = play->city->splash}));
    else if (car->landing > 0 && play->city->ticks_in_water == 0)
        arrput(shell->sound.cues, ((Cue){CUE_LANDING, .force = car->landing}));
    list_each (other, play->city->traffic.cars)
        if (other->id != play->city->hit_car_id && !other->impact.is_soft)
            driving_cue_impact(shell, other->impact, other->car.y);
    list_each (hit, play->litter.hits)
        driving_cue_impact(
            shell, (Impact){.point = hit->position, .closing_speed = LITTER_LOUDNESS * hit->speed},
            hit->height);
    list_each (dive, play->city->crowd.dives)
        arrput(shell->sound.cues, ((Cue){CUE_YELP, .position = *dive}));
}

static void keep_combo_score(CityPlay *play, Shell *shell)
{
    const City *city = play->city;
    Seed seed = world_seed(city->world);
    ScoreKey key = {.land = seed.land,
                    .seed = seed.number,
                    .generator = world_source(city->world)->generator,
                    .rules = COMBO_RULES,
                    .in_real_town = world_is_real(city->world),
                    .vehicle = city->vehicle.kind,
                    .kind = SCORE_COMBO,
                    .weather = weather_kind(&city->weather)};
    combo_hud_step(&play->combo_hud, shell, &city->combo);
    if (city->combo.linked)
        play->best_combo = records_best_score(shell->profile->records, key);
    play->banked += city->combo.banked;
    if (city->combo.banked > play->best_combo && city->traffic.density <= 1) {
        play->combo_hud.is_best = play->best_combo > 0;
        play->best_combo = city->combo.banked;
        records_offer_score(shell->profile->records, key, play->best_combo);
    }
}

static CityControls drive_run(CityPlay *play, CityControls controls)
{
    City *city = play->city;
    if (play->run.phase == RUN_OFF)
        return controls;
    city->is_assisted &= !city_player_drives(controls);
    if (city->is_assisted)
        controls = courier_controls(&play->courier, city, &play->run);
    return play->run.phase == RUN_COUNTDOWN
               ? (CityControls){.car.handbrake = true, .horn = controls.horn}
               : controls;
}

// As the score rises, so that a run that is cut short still counts.
static void submit_run(CityPlay *play, Shell *shell)
{
    const BunnyRun *run = &play->run;
    World *world = play->city->world;
    bool has_news = false;
    list_each (event, run->events)
        has_news |= event->kind == RUN_EVENT_DELIVERED || event->kind == RUN_EVENT_BANKED;
    if (!has_news || run->practice)
        return;
    records_offer_score(shell->profile->records, run_score_key(run), run->score);
    event_progress_submit(shell, world, event_play_find(&play->events, shell, world, run->id),
                          run->score, bunny_run_medal(run));
}

void city_play_step(CityPlay *play, Shell *shell, CityControls controls)
{
    City *city = play->city;
    controls = drive_run(play, controls);
    controls.destination = play->guide.has_destination ? &play->guide.destination : NULL;
    city->spec = driving_car_spec(shell);
    controls = discovery_play_drive(&play->discoveries, city, controls);
    Car spot;
    city_step(city, event_run_drive(&play->events.run, city, controls, &spot));
    event_run_judge(&play->events.run, city);
    city_record(&play->recorder, city);
    litter_step(&play->litter, city);
    stunts_step(city, &play->litter);
    bunny_run_step(&play->run, city);
    keep_combo_score(play, shell);
    run_hud_step(&play->run_hud, shell, &play->run);
    submit_run(play, shell);
    event_play_step(&play->events, shell, city, play->run.phase == RUN_OFF);
    discovery_play_step(&play->discoveries, shell, city, &play->events.catalogue);
    step_guide(play, shell);
    if (city->teleported || city->restarted)
        play->street = present_street_new(city->world, &city->car);
    else
        present_street_step(&play->street, city->world, &city->car);
    town_banner_step(&play->banner, city);
    cue_hits(play, shell);
    if (city->ticks % LISTEN_TICKS == 1 || city->teleported)
        play->place_sounds = place_sounds_at(city->world, &city->car);
}

void city_play_start_event(CityPlay *play, Shell *shell, const TownEvent *event)
{
    city_play_stop_run(play);
    play->events.led_for = INFINITY;
    if (event_is_timed(event->kind))
        event_play_start(&play->events, shell, play->city, event);
    else if (event_is_discovery(event->kind))
        discovery_play_start(&play->discoveries, play->city, event);
    else
        bunny_run_start(&play->run, play->city, event);
}

const TownEvent *city_play_local_run(CityPlay *play, Shell *shell)
{
    World *world = play->city->world;
    Vec2 position = play->city->car.pose.position;
    if (play->run.phase != RUN_OFF)
        return event_play_find(&play->events, shell, world, play->run.id);
    Town nearest = *world_town_at(world, position);
    if (!*nearest.name)
        nearest = *world_home_town(world);
    list_each (known, play->events.catalogue.towns)
        if (aabb_distance((*known)->town.bounds, position) <
            aabb_distance(nearest.bounds, position))
            nearest = (*known)->town;
    const TownEvents *town = event_play_town(&play->events, shell, world, &nearest);
    list_each (event, town->events)
        if (event->kind == EVENT_BUNNY_RUN)
            return event;
    return NULL;
}

void city_play_call_courier(CityPlay *play)
{
    courier_free(&play->courier);
    play->courier = (Courier){COURIER_PRACTISED};
    play->run.practice = play->city->is_assisted = true;
}

void city_play_stop_run(CityPlay *play)
{
    event_play_stop(&play->events, play->city);
    bunny_run_stop(&play->run, play->city);
    guide_clear(&play->guide);
}

void city_play_give_up_run(CityPlay *play, Shell *shell)
{
    if (play->run.score > 0) {
        bunny_run_give_up(&play->run);
        return;
    }
    city_play_stop_run(play);
    shell_notify(shell, "You gave up the bunny run");
}

void city_play_update_sound(const CityPlay *play, double hour, Soundscape *sound)
{
    const City *city = play->city;
    arrput(sound->cars, driving_car_sound(0, city->vehicle.kind, &city->car, city->impact));
    arrlast(sound->cars).horn = city->horn;
    AmbientConditions conditions = {.hour = hour,
                                    .rain = city->weather.rain,
                                    .crowd = crowd_murmur(&city->crowd, city->car.pose.position)};
    sound->ambience = place_sounds_ambience(&play->place_sounds, conditions);
    sound->listener_velocity = city->car.velocity;
    list_each (other, city->traffic.cars) {
        if (car_id_is_parked(other->id))
            continue;
        arrput(sound->cars, driving_car_sound(other->id, other->kind, &other->car, other->impact));
        arrlast(sound->cars).horn = other->horn;
        arrlast(sound->cars).siren = other->has_siren_on;
    }
}
