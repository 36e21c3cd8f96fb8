#include "race/pilot.h"

#include "race/crossing.h"
#include "race/tactics.h"

#define THINK_TICKS 6    // between looks at the other cars
#define GRID_MANNERS 5.0 // seconds for which Red keeps to its side

typedef struct {
    double pace;      // share of the speed at the car's limit
    double top_speed; // m/s
    bool boost;
} Skill;

static const Skill SKILLS[] = {
    [STRENGTH_EASY] = {.pace = 0.6, .top_speed = 27},
    [STRENGTH_MEDIUM] = {.pace = 0.8, .top_speed = 40},
    [STRENGTH_HARD] = {.pace = 1, .top_speed = INFINITY, .boost = true},
};

static const Skill TRAFFIC = {.pace = 0.5, .top_speed = 12};

static const struct {
    double handicap;     // share of its speed that each rival lacks of the one before it
    double look_ahead;   // seconds
    double rejoin_speed; // m/s
    double merge_slope;  // metres sideways for each metre on
    double merge_rate;   // m/s sideways, at most
    double least_merge;  // and at least, so that it can pull out from rest
} RACING = {.handicap = 0.006,
            .look_ahead = 0.3,
            .rejoin_speed = 10,
            .merge_slope = 0.4,
            .merge_rate = 3,
            .least_merge = 1.5};

static DriverSpec spec_for(Skill skill)
{
    DriverSpec spec = DRIVER_SPEC_DEFAULT;
    spec.pace = skill.pace;
    spec.boost = skill.boost;
    spec.look_ahead = RACING.look_ahead;
    spec.rejoin_speed = RACING.rejoin_speed;
    return spec;
}

DriverSpec pilot_driver_spec(Strength strength)
{
    return spec_for(SKILLS[strength]);
}

Pilot pilot_new(const Race *race, int car)
{
    const RaceCar *me = &race->cars[car];
    Skill skill = me->role == ROLE_TRAFFIC ? TRAFFIC : SKILLS[me->strength];
    double share = me->role == ROLE_RIVAL ? 1 - RACING.handicap * (car - 1) : 1;
    skill.pace *= share;
    Pilot pilot = {.spec = spec_for(skill), .top_speed = share * skill.top_speed};

    bool right = me->station.offset >= 0;
    if (me->role == ROLE_TRAFFIC)
        pilot.line = right ? LINE_TRAFFIC : LINE_ONCOMING;
    else
        pilot.line = right ? LINE_RIGHT : LINE_LEFT;
    const Line *line = &race->lines[pilot.line];
    LinePoint here = line_at(line, me->station.distance);
    pilot.detour = (Detour){line->way * (me->station.offset - here.offset), pilot.top_speed};
    driver_change_path(&pilot.driver, here.progress);
    return pilot;
}

bool pilot_drives(const Race *race, int car)
{
    return car > 0 || race->on_autopilot || race->phase == PHASE_FINISHED;
}

double pilot_merge_rate(double speed)
{
    return clamp(RACING.merge_slope * fabs(speed), RACING.least_merge, RACING.merge_rate);
}

// The line may swing out faster than the offset fades, and the two together must fit the road.
static double offset_on_road(const Race *race, const Pilot *pilot, const RaceCar *me, double offset)
{
    const Line *line = &race->lines[pilot->line];
    double aim = me->station.distance + line->way * pilot->spec.look_ahead * car_speed(&me->car);
    double room = line_room(course_at(&race->course, aim).width);
    double used = line->way * line_at(line, aim).offset;
    return clamp(offset, fmin(0, -room - used), fmax(0, room - used));
}

static void think(Race *race, int car)
{
    Pilot *pilot = &race->pilots[car];
    const RaceCar *me = &race->cars[car];
    Tactic tactic = tactics_choose(race, car);
    // Red pays the player no heed, so it would cut across them as they leave the grid.
    if (race->def.rules == RULES_DUEL && car == 1 && race_time(race) < GRID_MANNERS)
        tactic.line = pilot->line;
    LinePoint here = line_at(&race->lines[tactic.line], me->station.distance);
    if (tactic.line != pilot->line) {
        pilot->line = tactic.line;
        pilot->detour.offset = me->station.offset - here.offset;
        driver_change_path(&pilot->driver, here.progress);
    }
    pilot->detour.offset = offset_on_road(race, pilot, me, pilot->detour.offset);
    pilot->detour.speed_limit =
        fmin(pilot->top_speed, fmin(tactic.speed_limit, crossing_speed_limit(race, car)));
}

CarControls pilot_step(Race *race, int car)
{
    if ((race->ticks + car) % THINK_TICKS == 0)
        think(race, car);

    Pilot *pilot = &race->pilots[car];
    const Car *driven = &race->cars[car].car;
    pilot->detour.offset =
        approach(pilot->detour.offset, 0, pilot_merge_rate(car_speed(driven)) * TICK);
    return driver_detour(&pilot->driver, &pilot->spec, &race->lines[pilot->line].path, driven,
                         &CAR_SPEC_DEFAULT, pilot->detour);
}
