#include "racing/contest_ai.h"

#include "core/list.h"
#include "racing/pace.h"

#define THINK_TICKS 6      // between looks at the other cars
#define DUEL_LANE_TIME 5.0 // seconds from the start for which a relentless rival keeps to its side

static const struct {
    double gap;     // metres
    double braking; // share of the car's
} PARKING = {.gap = 3, .braking = 0.6};

// See AiDriver and DriverSpec.
static const struct {
    double agility, patience;
} IN_STREETS = {.agility = 1.8, .patience = 4};

static const AiSkill TRAFFIC_SKILL = {.pace = 0.5, .top_speed = 12};

AiDriver contest_ai_new(const Contest *contest, int car)
{
    const RaceCar *me = &contest->cars[car];
    bool right = me->location.offset >= 0;
    if (me->role == ROLE_TRAFFIC)
        return ai_driver_new(TRAFFIC_SKILL, contest->lines, right ? LINE_TRAFFIC : LINE_ONCOMING,
                             me->location);

    AiDriver ai = ai_driver_new(pace_skill(contest, car), contest->lines,
                                right ? LINE_RIGHT : LINE_LEFT, me->location);
    if (contest->order != ORDER_STRICT) {
        ai.agility = IN_STREETS.agility;
        ai.spec.patience = IN_STREETS.patience;
    }
    return ai;
}

// In m/s. Beyond an open course's finish, the racers pull up in the order in which they came.
static double parking_speed(const Contest *contest, const RaceCar *car)
{
    if (!contest->course.is_open || !car->progress.finished)
        return INFINITY;
    double place = contest->course.length - car->position * (car->spec.length + PARKING.gap);
    return sqrt(2 * PARKING.braking * car->spec.braking * fmax(0, place - car->location.distance));
}

static Tactic choose_tactic(const Contest *contest, int car, const RoadUser *others)
{
    bool is_relentless = contest->cars[car].is_relentless;
    int count = (int)arrlen(contest->cars);
    g_autofree RoadUser *users = g_new(RoadUser, count + arrlen(others));
    for (int i = 0; i < count; i++) {
        const RaceCar *other = &contest->cars[i];
        bool ai_drives = contest_ai_drives(contest, i),
             knocked = other->knockback != KNOCKBACK_NONE;
        users[i] = (RoadUser){
            .car = &other->car,
            .spec = &other->spec,
            .location = other->location,
            .ai = ai_drives && !knocked ? &contest->ai_drivers[i] : NULL,
            .out_of_control = knocked,
            .disregarded = is_relentless && !ai_drives,
        };
    }
    list_each (other, others)
        users[count++] = *other;
    AiPerception view = {.course = &contest->course,
                         .lines = contest->lines,
                         .has_crossing = contest->has_crossing,
                         .in_streets = contest->order != ORDER_STRICT,
                         .makes_way = pace_makes_way(contest, car),
                         .users = users,
                         .count = count};
    Tactic tactic = tactics_choose(&view, car);
    // Otherwise it would cut across the player as they leave the grid.
    if (is_relentless && contest_time(contest) < DUEL_LANE_TIME)
        tactic.line = contest->ai_drivers[car].line;
    tactic.speed_limit = fmin(tactic.speed_limit, parking_speed(contest, &contest->cars[car]));
    return tactic;
}

bool contest_ai_thinks(const Contest *contest, int car)
{
    return (contest->ticks + car) % THINK_TICKS == 0;
}

bool contest_ai_wants_reset(const Contest *contest, int car)
{
    return contest->ai_drivers[car].driver.gave_up || contest->cars[car].progress.missed;
}

CarControls contest_ai_step(Contest *contest, int car, const RoadUser *others)
{
    AiDriver *ai = &contest->ai_drivers[car];
    const RaceCar *me = &contest->cars[car];
    ai->top_speed = fmax(ai->top_speed, pace_least_top_speed(contest, car));
    if (contest_ai_thinks(contest, car))
        ai_driver_set_tactic(ai, choose_tactic(contest, car, others), &contest->course,
                             contest->lines, &me->car, me->location);
    return ai_driver_step(ai, contest->lines, &me->car);
}
