#include "race/race.h"

#include "core/list.h"
#include "physics/car_contacts.h"
#include "physics/suspension.h"
#include "race/duel.h"
#include "race/flying_lap.h"
#include "racing/contest_ai.h"
#include "racing/grid.h"
#include "racing/progress.h"
#include "vehicle/vehicles.h"
#include "world/car_motion.h"

// Metres.
#define OVER_THE_LINE 0.5
#define SUNK 0.5       // under water
#define LINE_REACH 5.0 // from the start line, within which a run-up ends

const char *const RULES_NAMES[RULES_COUNT + 1] = {
    [RULES_CIRCUIT] = "circuit", [RULES_DUEL] = "duel", [RULES_TIME_ATTACK] = "time-attack"};

const RaceDef RACE_DEF_DEFAULT = {
    .rules = RULES_CIRCUIT, .laps = 2, .rivals = 5, .strength = STRENGTH_MATCHED};

Race *race_new(const Track *track, RaceDef def)
{
    g_assert(def.laps >= 1 && def.rivals >= 0 && def.rivals <= RACE_MAX_RIVALS);
    Race *race = g_new0(Race, 1);
    race->def = def;
    if (def.rules == RULES_DUEL)
        race->def.rivals = 1;
    if (def.rules == RULES_TIME_ATTACK) {
        race->def.rivals = 0;
        race->def.traffic = 0;
    }
    Contest *contest = &race->contest;
    contest->course = course_for_racing(track);
    contest->laps = def.laps;
    contest->spec = contest_vehicle_spec(def.vehicle, race->def.weather);
    contest->checkpoints = progress_strict_checkpoints(&contest->course);
    CarSpec traffic = contest_vehicle_spec(RACE_TRAFFIC_KIND, race->def.weather);
    contest_prepare(contest, &traffic);
    if (def.rules == RULES_TIME_ATTACK)
        race->run_up = flying_lap_run_up(contest);
    race->trackside = trackside_new(&contest->course, track->land, track_fingerprint(track));
    race_restart(race);
    return race;
}

void race_free(Race *race)
{
    arrfree(race->found);
    arrfree(race->run_up);
    breakage_free(&race->breakage);
    trackside_free(race->trackside);
    contest_free(&race->contest);
    g_free(race);
}

// The contest sees a rolling start only as a car that is already moving, just short of the line.
static void put_on_line(Race *race)
{
    Contest *contest = &race->contest;
    RaceCar *player = contest->cars;
    player->car = arrlast(race->run_up);
    player->location = course_follow(&contest->course, player->car.pose.position, 0, LINE_REACH);
    player->location.distance = fmin(player->location.distance, 0);
    progress_start(contest, player);
}

// Puts the player's car where the run-up has it, by the countdown.
static void roll(Race *race)
{
    RaceCar *player = race->contest.cars;
    long tick = lround((RACE_COUNTDOWN - race->contest.countdown) * TICKS_PER_SECOND);
    player->car = player->car_before = race->run_up[tick];
    if (race->contest.ticks == 0 && tick > 0)
        player->car_before = race->run_up[tick - 1];
}

void race_restart(Race *race)
{
    Contest *contest = &race->contest;
    race->restart_pending = true;
    breakage_free(&race->breakage);
    grid_fill(contest, race->def.vehicle, race->def.rivals, race->def.strength);
    if (race->def.rules == RULES_DUEL)
        contest->cars[1].is_relentless = true;
    CarSpec traffic = contest_vehicle_spec(RACE_TRAFFIC_KIND, race->def.weather);
    grid_add_traffic(contest, RACE_TRAFFIC_KIND, &traffic, race->def.traffic);
    if (race->run_up)
        put_on_line(race);
    contest_restart(contest, race->def.autopilot);
    if (race->run_up)
        roll(race);
}

// Whether the player is touching any driving control.
static bool controls_touched(RaceControls controls)
{
    return car_controls_touched(controls.car) || controls.reset;
}

Solids race_solids(Race *race, Aabb area)
{
    Solids all = trackside_solids(race->trackside, area);
    list_clear(race->found);
    for (size_t i = 0; i < all.count; i++)
        arrput(race->found, all.items[i]);
    breakage_filter(&race->breakage, race->found);
    return (Solids){race->found, arrlenu(race->found)};
}

static void drive(Race *race, int car, RaceControls controls)
{
    RaceCar *entry = &race->contest.cars[car];
    bool ai_drives = contest_ai_drives(&race->contest, car);
    if (ai_drives)
        controls.reset = contest_ai_wants_reset(&race->contest, car);
    if (controls.reset && entry->knockback == KNOCKBACK_NONE)
        grid_respawn_car(&race->contest, car);

    bool on_road =
        entry->location.on_road || course_is_road(&race->contest.course, entry->car.pose.position);
    Surface surface = on_road ? SURFACE_ROAD : SURFACE_GRASS;
    if (entry->knockback != KNOCKBACK_NONE) {
        duel_recover(race, surface);
        return;
    }
    CarControls pedals = ai_drives ? contest_ai_step(&race->contest, car, NULL) : controls.car;
    pedals.boost &= boost_meter_spend(&entry->boost, &entry->car);
    car_step(&entry->car, ai_drives ? &entry->spec : &race->contest.spec, pedals, surface);
}

// No solid stands close to the road, so only a car that is off it can hit one.
static void hit_trackside(Race *race, RaceCar *entry)
{
    const CarSpec *spec = &entry->spec;
    Support support = {.ceiling = INFINITY};
    int earlier = race->breakage.fresh;
    if (!entry->location.on_road) {
        race_solids(race, car_query_box(entry->car.pose, spec));
        breakage_collide(&race->breakage, &entry->car, spec, race->found);
        Solids nearby = {race->found, arrlenu(race->found)};
        Perch perch = car_find_perch(&entry->car, spec, nearby);
        entry->car.pose.position = vec2_add_scaled(entry->car.pose.position, perch.slide, TICK);
        impact_keep_harder(&entry->impact,
                           car_collide(&entry->car, spec, entry->car_before.pose, nearby));
        support.height = fmax(0, perch.height);
    }
    suspension_step(&entry->car, spec, support);

    entry->props_smashed = race->breakage.fresh - earlier;
    for (int i = 0; i < entry->props_smashed; i++) {
        BrokenProp *prop = breakage_fresh(&race->breakage, i);
        broken_prop_stop_at(
            prop, race_solids(race, aabb_spanning(aabb_centre(prop->solid.box), prop->rest)));
    }
}

// Far from the road, a land has hills and buildings, and deep water puts a car back.
static void cross_country(Race *race, RaceCar *entry)
{
    int earlier = race->breakage.fresh;
    CarMotion motion =
        car_motion_finish(trackside_landscape(race->trackside), &entry->car, &entry->spec,
                          entry->car_before.pose, &race->breakage, &race->found);
    impact_keep_harder(&entry->impact, motion.impact);
    entry->props_smashed = race->breakage.fresh - earlier;
    if (ground_is_deep_water(motion.ground) && car_wading_depth(&entry->car, motion.ground) > SUNK)
        grid_respawn_car(&race->contest, (int)(entry - race->contest.cars));
}

static void collide(Race *race)
{
    bool duel = race->def.rules == RULES_DUEL;
    CarBody *bodies = NULL;
    CarContact *contacts = NULL;
    list_each (entry, race->contest.cars)
        arrput(bodies, ((CarBody){.car = &entry->car,
                                  .spec = &entry->spec,
                                  .impact = &entry->impact,
                                  .immovable = duel && entry->role == ROLE_RIVAL}));
    car_contacts_solve_all(bodies, duel ? duel_contact_solve : car_contact_solve, &contacts);
    list_each (contact, contacts) {
        arrput(race->contest.events,
               ((RaceEvent){
                   .kind = RACE_EVENT_CONTACT, .car = contact->first, .number = contact->second}));
        if (race->contest.cars[contact->second].is_relentless)
            race->contest.cars[contact->first].knockback = KNOCKBACK_SLIDING;
    }
    arrfree(bodies);
    arrfree(contacts);

    list_each (entry, race->contest.cars) {
        bool is_afield = !entry->location.on_road &&
                         trackside_is_afield(race->trackside, entry->car.pose.position);
        (is_afield ? cross_country : hit_trackside)(race, entry);
    }
}

static void judge_feats(Race *race, RaceCar *racer)
{
    NearbyCar *others = NULL;
    list_each (other, race->contest.cars)
        if (other != racer &&
            vec2_distance(other->car.pose.position, racer->car.pose.position) < COMBO_REACH)
            arrput(others, ((NearbyCar){(int)(other - race->contest.cars), &other->car,
                                        &other->spec, other->impact.hit && racer->impact.hit}));
    combo_step(&racer->combo,
               (ComboInput){.car = &racer->car,
                            .before = &racer->car_before,
                            .spec = &racer->spec,
                            .impact = racer->impact,
                            .was_reset = racer->teleported,
                            .others = others,
                            .is_oncoming = race->def.traffic > 0 && racer->location.on_road &&
                                           racer->location.offset < -OVER_THE_LINE,
                            .smashed = racer->props_smashed});
    boost_meter_fill(&racer->boost, racer->combo.earned);
    arrfree(others);
}

void race_step(Race *race, RaceControls controls)
{
    race->restarted = race->restart_pending;
    race->restart_pending = false;
    if (controls_touched(controls))
        race->contest.on_autopilot = false;
    bool has_begun = contest_begin_tick(&race->contest);
    if (race->run_up && race->contest.ticks <= 1) // the countdown may have been skipped
        roll(race);
    if (!has_begun)
        return;

    for (int i = 0; i < arrlen(race->contest.cars); i++)
        drive(race, i, controls);
    Pose player = race->contest.cars->car.pose;
    breakage_begin(&race->breakage, contest_clock(&race->contest), player.position,
                   (Viewpoint){player});
    collide(race);
    for (int i = 0; i < race->contest.racers; i++)
        judge_feats(race, &race->contest.cars[i]);
    contest_end_tick(&race->contest);
}
