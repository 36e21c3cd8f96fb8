#include "racing/pace.h"

#include "racing/progress.h"

#define HANDICAP 0.006 // share of its speed by which each rival is slower than the one before it

// Speeds are for the coupe, and scale with a car's own.
static const AiSkill SKILLS[] = {
    [STRENGTH_EASY] = {.pace = 0.6, .top_speed = 27},
    [STRENGTH_MEDIUM] = {.pace = 0.8, .top_speed = 40},
    [STRENGTH_HARD] = {.pace = 1, .top_speed = INFINITY, .boost = true},
};

// A matched rival's effort runs from 0 to 1. Its form is the lasting part, which settles on the
// player's pace; the rest closes the gap of the moment. It starts well, since time that is lost to
// a player at the limit can never be won back.
static const struct {
    AiSkill least, most;
    double start;    // effort, with no form
    double boosting; // effort from which it uses the boost
    double urge;     // effort for each second by which it is behind its place
    double easing;   // the most effort that it gives up for being ahead, so that it never waits
    double refill;   // of its boost meter in a second, while full effort is not enough
    double settling; // seconds in which its form takes on its effort
    double crashed;  // m/s under which the player has crashed, which says nothing of their pace
    double tailing;  // seconds behind a rival, within which it may be holding the player up
    double run_in;   // share of the race, at its end, in which it holds its form
    double longest;  // metres of that, at most
    double chasing;  // seconds behind the player, from which it tries harder even then
} MATCHING = {.least = {.pace = 0.45, .top_speed = 19},
              .most = {.pace = 1, .top_speed = 55},
              .start = 0.8,
              .boosting = 0.7,
              .urge = 0.16,
              .easing = 0.3,
              .refill = 0.12,
              .settling = 16,
              .crashed = 6,
              .tailing = 0.45,
              .run_in = 0.2,
              .longest = 450,
              .chasing = 0.8};

// When a matched rival lets a quicker car by.
static const struct {
    double reach;       // metres behind
    double margin;      // of pace, by which the other is the quicker
    double player_pace; // that a person is taken to have
    double speed;       // share of its top speed that it does meanwhile, at least
} COURTESY = {.reach = 35, .margin = 0.05, .player_pace = 0.75, .speed = 0.65};

// Seconds ahead of the player at which each matched rival tries to be, at the start and as the
// run-in begins. So a steady player works up through the field, and has one car left to beat.
static const struct {
    double early, late;
} PLACES[RACE_MAX_RIVALS] = {{1.8, 0.4},   {1.2, -0.3},  {0.6, -0.9}, {0, -1.5},
                             {-0.6, -2.1}, {-1.2, -2.7}, {-1.8, -3.3}};

// From 0 at the start to 1 where the run-in begins.
static double race_stage(const Contest *contest)
{
    double length = contest_finish(contest) - contest->start;
    return (contest->cars->progress.distance - contest->start) /
           (length - fmin(MATCHING.run_in * length, MATCHING.longest));
}

// Seconds by which a matched rival is behind its place.
static double shortfall(const Contest *contest, int car)
{
    double stage = race_stage(contest), late = PLACES[car - 1].late;
    double lead = progress_gap(contest, &contest->cars[car], contest->cars);
    return stage < 1 ? lerp(PLACES[car - 1].early, late, fmax(stage, 0)) - lead
                     : fmax(0, fmin(late, -MATCHING.chasing) - lead);
}

static double lasting_effort(const RaceCar *rival)
{
    return MATCHING.start + rival->form;
}

static double effort_of(const Contest *contest, int car)
{
    double urge = fmax(MATCHING.urge * shortfall(contest, car), -MATCHING.easing);
    return clamp(lasting_effort(&contest->cars[car]) + urge, 0, 1);
}

static AiSkill matched_skill(const Contest *contest, int car)
{
    double effort = effort_of(contest, car);
    return (AiSkill){.pace = lerp(MATCHING.least.pace, MATCHING.most.pace, effort),
                     .top_speed = lerp(MATCHING.least.top_speed, MATCHING.most.top_speed, effort),
                     .boost = effort > MATCHING.boosting};
}

AiSkill pace_skill(const Contest *contest, int car)
{
    const RaceCar *me = &contest->cars[car];
    bool is_matched = me->strength == STRENGTH_MATCHED;
    AiSkill skill = is_matched ? matched_skill(contest, car) : SKILLS[me->strength];
    double share = me->role == ROLE_RIVAL && !is_matched ? 1 - HANDICAP * (car - 1) : 1;
    skill.pace *= share;
    skill.top_speed *= share * contest->spec.top_speed / VEHICLES[VEHICLE_COUPE].car.top_speed;
    return skill;
}

bool pace_makes_way(const Contest *contest, int car)
{
    const RaceCar *me = &contest->cars[car];
    for (int i = 0; i < contest->racers && me->strength == STRENGTH_MATCHED; i++) {
        double lead = course_between(&contest->course, contest->cars[i].location.distance,
                                     me->location.distance);
        double pace =
            contest_ai_drives(contest, i) ? contest->ai_drivers[i].spec.pace : COURTESY.player_pace;
        if (lead > 0 && lead < COURTESY.reach &&
            pace > contest->ai_drivers[car].spec.pace + COURTESY.margin)
            return true;
    }
    return false;
}

double pace_least_top_speed(const Contest *contest, int car)
{
    return pace_makes_way(contest, car) ? COURTESY.speed * contest->cars[car].spec.top_speed : 0;
}

// If rivals slowed for a player who is only stuck behind them, all would end up crawling.
static bool player_is_held_up(const Contest *contest)
{
    int position = contest->cars->position;
    return position > 1 && progress_gap(contest, contest_car_at_position(contest, position - 1),
                                        contest->cars) < MATCHING.tailing;
}

void pace_step(Contest *contest)
{
    bool learns = race_stage(contest) < 1 && car_speed(&contest->cars->car) > MATCHING.crashed;
    for (int i = 1; i < contest->racers; i++) {
        RaceCar *rival = &contest->cars[i];
        if (rival->strength != STRENGTH_MATCHED)
            continue;
        double effort = effort_of(contest, i), surplus = effort - lasting_effort(rival);
        if (learns && (surplus > 0 || !player_is_held_up(contest)))
            rival->form += surplus * TICK / MATCHING.settling;
        // It performs no feats to earn boost with, as the player does.
        if (effort == 1 && race_stage(contest) < 1)
            boost_meter_fill(&rival->boost, MATCHING.refill * BOOST_POINTS * TICK);
        ai_driver_set_skill(&contest->ai_drivers[i], pace_skill(contest, i));
    }
}
