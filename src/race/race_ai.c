#include "race/race_ai.h"
#include "vehicle/vehicles.h"

#include "core/list.h"
#include "race/ai/tactics.h"

#define THINK_TICKS 6      // between looks at the other cars
#define DUEL_LANE_TIME 5.0 // seconds from the start for which Red keeps to its side
#define HANDICAP 0.006 // share of its speed by which each rival is slower than the one before it

// Speeds are for the coupe, and scale with a car's own.
static const AiSkill SKILLS[] = {
    [STRENGTH_EASY] = {.pace = 0.6, .top_speed = 27},
    [STRENGTH_MEDIUM] = {.pace = 0.8, .top_speed = 40},
    [STRENGTH_HARD] = {.pace = 1, .top_speed = INFINITY, .boost = true},
};

static const AiSkill TRAFFIC_SKILL = {.pace = 0.5, .top_speed = 12};

DriverSpec race_ai_spec(RaceStrength strength)
{
    return ai_driver_spec(SKILLS[strength]);
}

AiDriver race_ai_new(const Race *race, int car)
{
    const RaceCar *me = &race->cars[car];
    bool right = me->location.offset >= 0;
    if (me->role == ROLE_TRAFFIC)
        return ai_driver_new(TRAFFIC_SKILL, race->lines, right ? LINE_TRAFFIC : LINE_ONCOMING,
                             me->location);

    AiSkill skill = SKILLS[me->strength];
    double share = me->role == ROLE_RIVAL ? 1 - HANDICAP * (car - 1) : 1;
    skill.pace *= share;
    skill.top_speed *= share * race->spec.top_speed / VEHICLES[VEHICLE_COUPE].car.top_speed;
    return ai_driver_new(skill, race->lines, right ? LINE_RIGHT : LINE_LEFT, me->location);
}

bool race_ai_drives(const Race *race, int car)
{
    return car > 0 || race->on_autopilot || race->phase == PHASE_FINISHED;
}

static Tactic choose_tactic(const Race *race, int car)
{
    // In a duel Red never slows for the player.
    bool is_red = race_is_duel_rival(race, car);
    RoadUser users[RACE_MAX_CARS];
    int count = (int)arrlen(race->cars);
    for (int i = 0; i < count; i++) {
        const RaceCar *other = &race->cars[i];
        bool ai_drives = race_ai_drives(race, i), knocked = other->knockback != KNOCKBACK_NONE;
        users[i] = (RoadUser){
            .car = &other->car,
            .spec = race_car_spec(other),
            .location = other->location,
            .ai = ai_drives && !knocked ? &race->ai_drivers[i] : NULL,
            .out_of_control = knocked,
            .disregarded = is_red && !ai_drives,
        };
    }
    AiPerception view = {.course = &race->course,
                         .lines = race->lines,
                         .has_crossing = race->has_crossing,
                         .users = users,
                         .count = count};
    Tactic tactic = tactics_choose(&view, car);
    // Otherwise Red would cut across the player as they leave the grid.
    if (is_red && race_time(race) < DUEL_LANE_TIME)
        tactic.line = race->ai_drivers[car].line;
    return tactic;
}

CarControls race_ai_step(Race *race, int car)
{
    AiDriver *ai = &race->ai_drivers[car];
    const RaceCar *me = &race->cars[car];
    if ((race->ticks + car) % THINK_TICKS == 0)
        ai_driver_set_tactic(ai, choose_tactic(race, car), &race->course, race->lines, &me->car,
                             me->location);
    return ai_driver_step(ai, race->lines, &me->car);
}
