#include "race/race.h"

#include "core/list.h"
#include "physics/car_contacts.h"
#include "race/duel.h"
#include "race/progress.h"
#include "race/race_ai.h"
#include "race/spawn.h"
#include "vehicle/vehicles.h"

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
    race->spec = VEHICLES[VEHICLE_COUPE].car;
    race->lines = g_new(DrivingLine, LINE_COUNT);
    for (LineKind kind = 0; kind < LINE_COUNT; kind++)
        race->lines[kind] = driving_line_new(&race->course, kind);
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
    race_spawn_cars(race);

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
    return trackside_solids(race->trackside, area);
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
    if (entry->knockback != KNOCKBACK_NONE)
        duel_recover(race, surface);
    else if (ai_drives)
        car_step(&entry->car, &VEHICLES[VEHICLE_COUPE].car, race_ai_step(race, car), surface);
    else
        car_step(&entry->car, &race->spec, controls.car, surface);
}

static void collide(Race *race)
{
    const CarSpec *spec = &race->spec;
    bool duel = race->def.rules == RULES_DUEL;
    CarBody *bodies = NULL;
    CarContact *contacts = NULL;
    list_each (entry, race->cars)
        arrput(bodies, ((CarBody){.car = &entry->car,
                                  .spec = spec,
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

    // No solid stands close to the road, so only cars that are off it can hit one.
    list_each (entry, race->cars) {
        if (entry->location.on_road)
            continue;
        Solids nearby = race_solids(race, car_query_box(entry->car.pose, spec));
        impact_keep_harder(&entry->impact,
                           car_collide(&entry->car, spec, entry->car_before.pose, nearby));
    }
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
    collide(race);
    for (int i = 0; i < arrlen(race->cars); i++)
        progress_step(race, i);
    progress_rank(race);
    if (race->phase == PHASE_RACING)
        record_player(race);
    announce_finishers(race);
}
