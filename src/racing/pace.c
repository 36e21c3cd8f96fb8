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
// player's pace; the rest closes the gap of the moment.
static const struct {
    AiSkill least, most;
    double start;    // effort, with no form
    double boosting; // effort from which it uses the boost
    double urge;     // effort for each second by which it is behind its place
    double learning; // form gained in a second, likewise
    double furthest; // seconds from its place, beyond which it tries no harder
    double run_in;   // share of the race, at its end, in which it holds its form
} MATCHING = {.least = {.pace = 0.4, .top_speed = 16},
              .most = {.pace = 1, .top_speed = 55},
              .start = 0.6,
              .boosting = 0.7,
              .urge = 0.06,
              .learning = 0.004,
              .furthest = 6,
              .run_in = 0.2};

// Seconds ahead of the player at which each matched rival tries to stay.
static const double PLACES[RACE_MAX_RIVALS] = {1.5, 0.6, -0.8, -1.6, -2.6, -3.6, -4.6};

static bool is_running_in(const Contest *contest)
{
    return contest->cars->progress.distance >
           lerp(contest_finish(contest), contest->start, MATCHING.run_in);
}

// Seconds by which a matched rival is behind its place.
static double shortfall(const Contest *contest, int car)
{
    if (is_running_in(contest))
        return 0;
    double lead = progress_gap(contest, &contest->cars[car], contest->cars);
    return clamp(PLACES[car - 1] - lead, -MATCHING.furthest, MATCHING.furthest);
}

static AiSkill matched_skill(const Contest *contest, int car)
{
    double effort = clamp(
        MATCHING.start + contest->cars[car].form + MATCHING.urge * shortfall(contest, car), 0, 1);
    return (AiSkill){.pace = lerp(MATCHING.least.pace, MATCHING.most.pace, effort),
                     .top_speed = lerp(MATCHING.least.top_speed, MATCHING.most.top_speed, effort),
                     .boost = effort > MATCHING.boosting};
}

AiSkill pace_skill(const Contest *contest, int car)
{
    const RaceCar *me = &contest->cars[car];
    AiSkill skill =
        me->strength == STRENGTH_MATCHED ? matched_skill(contest, car) : SKILLS[me->strength];
    double share = me->role == ROLE_RIVAL ? 1 - HANDICAP * (car - 1) : 1;
    skill.pace *= share;
    skill.top_speed *= share * contest->spec.top_speed / VEHICLES[VEHICLE_COUPE].car.top_speed;
    return skill;
}

void pace_step(Contest *contest)
{
    for (int i = 1; i < contest->racers; i++) {
        RaceCar *rival = &contest->cars[i];
        if (rival->strength != STRENGTH_MATCHED)
            continue;
        rival->form = clamp(rival->form + MATCHING.learning * shortfall(contest, i) * TICK,
                            -MATCHING.start, 1 - MATCHING.start);
        ai_driver_set_skill(&contest->ai_drivers[i], pace_skill(contest, i));
    }
}
