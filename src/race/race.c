#include "race/race.h"

#include "core/list.h"
#include "physics/car_contacts.h"
#include "physics/suspension.h"
#include "race/duel.h"
#include "race/progress.h"
#include "race/race_ai.h"
#include "race/spawn.h"
#include "vehicle/vehicles.h"

// Metres.
#define OVER_THE_LINE 0.5

Race *race_new(const Track *track, RaceDef def)
{
    g_assert(def.laps >= 1 && def.rivals >= 0 && def.rivals <= RACE_MAX_RIVALS);
    Race *race = g_new0(Race, 1);
    race->def = def;
    if (def.rules == RULES_DUEL)
        race->def.rivals = 1;
    race->course = course_for_racing(track);
    race->has_crossing = course_direction(&race->course) == COURSE_CROSSING;
    race->trackside = trackside_new(&race->course, track_fingerprint(track));
    race->spec = race_vehicle_spec(race, def.vehicle);
    CarSpec traffic = race_vehicle_spec(race, RACE_TRAFFIC_KIND);
    race->lines = g_new(DrivingLine, LINE_COUNT);
    for (LineKind kind = 0; kind < LINE_COUNT; kind++)
        race->lines[kind] =
            driving_line_new(&race->course, kind, kind < LINE_TRAFFIC ? &race->spec : &traffic);
    race_restart(race);
    return race;
}

void race_free(Race *race)
{
    for (LineKind kind = 0; kind < LINE_COUNT; kind++)
        driving_line_free(&race->lines[kind]);
    g_free(race->lines);
    arrfree(race->ai_drivers);
    arrfree(race->cars);
    arrfree(race->events);
    arrfree(race->found);
    breakage_free(&race->breakage);
    pose_track_free(&race->this_lap);
    pose_track_free(&race->last_lap);
    trackside_free(race->trackside);
    course_free(&race->course);
    g_free(race);
}

void race_restart(Race *race)
{
    race->phase = PHASE_COUNTDOWN;
    race->countdown = RACE_COUNTDOWN;
    race->ticks = 0;
    race->restart_pending = true;
    race->on_autopilot = race->def.autopilot;
    list_clear(race->events);
    breakage_free(&race->breakage);
    race_spawn_cars(race);
    list_each (entry, race->cars)
        entry->spec = race_vehicle_spec(race, entry->kind);

    pose_track_free(&race->this_lap);
    pose_track_free(&race->last_lap);
    pose_track_add(&race->this_lap, 0, race->cars[0].car.pose);
    race->this_lap_assisted = race->last_lap_assisted = false;
}

void race_skip_countdown(Race *race)
{
    race->countdown = 0;
    if (race->phase == PHASE_COUNTDOWN)
        race->phase = PHASE_RACING;
}

bool race_controls_touched(RaceControls controls)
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

static void count_down(Race *race)
{
    int left = (int)lround(race->countdown * TICKS_PER_SECOND);
    if (left % TICKS_PER_SECOND == 0)
        arrput(race->events,
               ((RaceEvent){.kind = RACE_EVENT_COUNTDOWN, .number = left / TICKS_PER_SECOND}));
    race->countdown = (left - 1) * TICK;
    if (left == 1) {
        race->phase = PHASE_RACING;
        arrput(race->events, ((RaceEvent){.kind = RACE_EVENT_GO}));
    }
}

static void drive(Race *race, int car, RaceControls controls)
{
    RaceCar *entry = &race->cars[car];
    bool ai_drives = race_ai_drives(race, car);
    if (ai_drives)
        controls.reset = race->ai_drivers[car].driver.gave_up || entry->progress.missed;
    if (controls.reset && entry->knockback == KNOCKBACK_NONE)
        race_respawn_car(race, car);

    bool on_road =
        entry->location.on_road || course_is_road(&race->course, entry->car.pose.position);
    Surface surface = on_road ? SURFACE_ROAD : SURFACE_GRASS;
    if (entry->knockback != KNOCKBACK_NONE) {
        duel_recover(race, surface);
        return;
    }
    CarControls pedals = ai_drives ? race_ai_step(race, car) : controls.car;
    pedals.boost &= boost_meter_spend(&entry->boost, &entry->car);
    car_step(&entry->car, ai_drives ? race_car_spec(entry) : &race->spec, pedals, surface);
}

// No solid stands close to the road, so only a car that is off it can hit one.
static void hit_trackside(Race *race, RaceCar *entry)
{
    const CarSpec *spec = race_car_spec(entry);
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

static void collide(Race *race)
{
    bool duel = race->def.rules == RULES_DUEL;
    CarBody *bodies = NULL;
    CarContact *contacts = NULL;
    list_each (entry, race->cars)
        arrput(bodies, ((CarBody){.car = &entry->car,
                                  .spec = race_car_spec(entry),
                                  .impact = &entry->impact,
                                  .immovable = duel && entry->role == ROLE_RIVAL}));
    car_contacts_solve_all(bodies, duel ? duel_contact_solve : car_contact_solve, &contacts);
    list_each (contact, contacts) {
        arrput(race->events,
               ((RaceEvent){
                   .kind = RACE_EVENT_CONTACT, .car = contact->first, .number = contact->second}));
        if (race_is_duel_rival(race, contact->second))
            race->cars[contact->first].knockback = KNOCKBACK_SLIDING;
    }
    arrfree(bodies);
    arrfree(contacts);

    list_each (entry, race->cars)
        hit_trackside(race, entry);
}

static void judge_feats(Race *race, RaceCar *racer)
{
    NearbyCar *others = NULL;
    list_each (other, race->cars)
        if (other != racer &&
            vec2_distance(other->car.pose.position, racer->car.pose.position) < COMBO_REACH)
            arrput(others,
                   ((NearbyCar){(int)(other - race->cars), &other->car, race_car_spec(other),
                                other->impact.hit && racer->impact.hit}));
    combo_step(&racer->combo,
               (ComboInput){.car = &racer->car,
                            .before = &racer->car_before,
                            .spec = race_car_spec(racer),
                            .impact = racer->impact,
                            .was_reset = racer->teleported,
                            .others = others,
                            .is_oncoming = race->def.traffic > 0 && racer->location.on_road &&
                                           racer->location.offset < -OVER_THE_LINE,
                            .smashed = racer->props_smashed});
    boost_meter_fill(&racer->boost, racer->combo.earned);
    arrfree(others);
}

// Closes the player's recording on the line, and opens the next from the same pose.
static void record_lap(Race *race, double time)
{
    const RaceCar *player = &race->cars[0];
    double crossed =
        player->progress.finished ? player->progress.finish_time : player->progress.lap_start;
    Pose on_line =
        pose_lerp(player->car.pose, player->car_before.pose, (race_time(race) - crossed) / TICK);
    pose_track_add(&race->this_lap, time, on_line);
    pose_track_free(&race->last_lap);
    race->last_lap = race->this_lap;
    race->last_lap_assisted = race->this_lap_assisted;
    race->this_lap = (PoseTrack){0};
    race->this_lap_assisted = false;
    pose_track_add(&race->this_lap, 0, on_line);
}

static void record_player(Race *race)
{
    const RaceCar *player = &race->cars[0];
    race->this_lap_assisted |= race->on_autopilot;
    list_each (event, race->events)
        if (event->kind == RACE_EVENT_LAP && event->car == 0)
            record_lap(race, event->time);
    if (race->ticks % (TICKS_PER_SECOND / RACE_GHOST_RATE) == 0)
        pose_track_add(&race->this_lap, race_time(race) - player->progress.lap_start,
                       player->car.pose);
}

static void announce_finishers(Race *race)
{
    for (ptrdiff_t i = 0, count = arrlen(race->events); i < count; i++) {
        RaceEvent lap = race->events[i];
        if (lap.kind != RACE_EVENT_LAP || lap.number != race->def.laps)
            continue;
        const RaceCar *racer = &race->cars[lap.car];
        arrput(race->events, ((RaceEvent){.kind = RACE_EVENT_FINISH,
                                          .car = lap.car,
                                          .number = racer->position,
                                          .time = racer->progress.finish_time}));
        if (lap.car == 0) {
            race->phase = PHASE_FINISHED;
            race->ai_drivers[0] = race_ai_new(race, 0);
        }
    }
}

void race_step(Race *race, RaceControls controls)
{
    race->restarted = race->restart_pending;
    race->restart_pending = false;
    list_clear(race->events);
    list_each (entry, race->cars) {
        entry->car_before = entry->car;
        entry->impact = (Impact){0};
        entry->teleported = false;
    }
    if (race_controls_touched(controls))
        race->on_autopilot = false;
    if (race->phase == PHASE_COUNTDOWN) {
        count_down(race);
        return;
    }

    race->ticks++;
    for (int i = 0; i < arrlen(race->cars); i++)
        drive(race, i, controls);
    Pose player = race->cars->car.pose;
    breakage_begin(&race->breakage, race_clock(race), player.position, (Viewpoint){player});
    collide(race);
    for (int i = 0; i < race->racers; i++)
        judge_feats(race, &race->cars[i]);
    for (int i = 0; i < arrlen(race->cars); i++)
        progress_step(race, i);
    progress_rank(race);
    if (race->phase == PHASE_RACING)
        record_player(race);
    announce_finishers(race);
}
