#include "city/bunny_run/bunny_run.h"

#include <glib.h>

#include "core/list.h"
#include "world/world_def.h"

#define RESET_COST 5.0 // seconds, or a reset would be the best brake
#define STOP_SPEED 3.0 // m/s under which a bunny gets on or off

// A job brings the time that it would take at a pace that rises for ever, so every run ends.
static const struct {
    double spare;      // seconds at the start, on top of the first job's
    double pace, rise; // m/s, and how much more for each delivery
} CLOCK = {.spare = 55, .pace = 11, .rise = 2.2};

static const struct {
    int flat, step; // points
    int metres;     // of a job, for each step
} FARE = {.flat = 100, .step = 10, .metres = 20};

static const struct {
    double per_metre, most; // points
} CREDIT = {.per_metre = 2, .most = 240};

static void add_event(BunnyRun *run, RunEventKind kind, int amount)
{
    arrput(run->events, ((RunEvent){kind, amount}));
}

static void set_phase(BunnyRun *run, RunPhase phase)
{
    run->phase = phase;
    run->phase_time = 0;
}

// Returns the seconds that it brings.
static int add_job(BunnyRun *run, City *city)
{
    jobs_extend(city->world, &run->jobs);
    return (int)ceil(arrlast(run->jobs).metres / (CLOCK.pace + CLOCK.rise * run->deliveries));
}

void bunny_run_start(BunnyRun *run, City *city)
{
    bunny_run_stop(run, city);
    city_set_weather(city, WEATHER_CLEAR); // so that scores compare
    city_restart(city);
    city->boost = BOOST_METER_FULL;
    city->combo.is_rationed = true;
    *run = (BunnyRun){.phase = RUN_COUNTDOWN,
                      .seed = world_seed(city->world),
                      .generator = world_source(city->world)->generator,
                      .in_real_town = world_is_real(city->world),
                      .vehicle = city->vehicle.kind,
                      .practice = city->traffic.density != 1};
    g_strlcpy(run->town, world_town_at(city->world, city->car.pose.position)->name,
              sizeof run->town);
    run->clock = CLOCK.spare + add_job(run, city);
    run->job = arrlast(run->jobs);
}

void bunny_run_give_up(BunnyRun *run)
{
    run->ending = RUN_GIVEN_UP;
}

void bunny_run_stop(BunnyRun *run, City *city)
{
    arrfree(run->events);
    arrfree(run->jobs);
    city->boost.is_limited = city->combo.is_rationed = false;
    *run = (BunnyRun){0};
}

bool bunny_run_goal(const BunnyRun *run, Vec2 *goal)
{
    if (run->phase == RUN_OFF || run->phase == RUN_OVER)
        return false;
    bool aboard = run->phase == RUN_BOARDING || run->phase == RUN_CARRYING;
    *goal = aboard ? run->job.burrow.position : arrlast(run->jobs).bunny.position;
    return true;
}

static double distance_to_goal(const BunnyRun *run, const City *city)
{
    Vec2 goal;
    return bunny_run_goal(run, &goal) ? vec2_distance(goal, city->car.pose.position) : INFINITY;
}

static void head_for_goal(BunnyRun *run, const City *city, RunPhase phase)
{
    set_phase(run, phase);
    run->nearest = distance_to_goal(run, city);
}

static void count_down(BunnyRun *run, const City *city)
{
    long past = lround(run->phase_time / TICK) - 1;
    if (past % TICKS_PER_SECOND != 0)
        return;
    int left = (int)RUN_COUNTDOWN_TIME - (int)(past / TICKS_PER_SECOND);
    add_event(run, left > 0 ? RUN_EVENT_COUNT : RUN_EVENT_GO, left);
    if (left == 0)
        head_for_goal(run, city, RUN_SEEKING);
}

// Only ground newly gained on the goal pays for feats, so circling scores nothing.
static void ration_combo(BunnyRun *run, City *city)
{
    double gained = fmax(0, run->nearest - distance_to_goal(run, city));
    run->nearest -= gained;
    city->combo.credit = fmin(city->combo.credit + CREDIT.per_metre * gained, CREDIT.most);
}

static void collect_combo(BunnyRun *run, const City *city)
{
    if (city->combo.banked == 0)
        return;
    run->score += city->combo.banked;
    run->banked += city->combo.banked;
    add_event(run, RUN_EVENT_BANKED, city->combo.banked);
}

static void deliver(BunnyRun *run, City *city)
{
    int points = FARE.flat + run->job.metres / FARE.metres * FARE.step;
    run->score += points;
    combo_bank(&city->combo);
    run->deliveries++;
    int seconds = add_job(run, city);
    run->clock += seconds;
    run->drop = city->car.pose;
    arrput(run->events, ((RunEvent){RUN_EVENT_DELIVERED, points, seconds}));
    head_for_goal(run, city, RUN_ALIGHTING);
}

static void advance_job(BunnyRun *run, City *city)
{
    bool has_stopped = distance_to_goal(run, city) <= RUN_STOP_RADIUS &&
                       vec2_length(city->car.velocity) < STOP_SPEED;
    bool has_landed = run->phase_time >= RUN_HOP_TIME;
    if (run->phase == RUN_SEEKING && has_stopped) {
        add_event(run, RUN_EVENT_BOARDED, 0);
        head_for_goal(run, city, RUN_BOARDING);
    } else if (run->phase == RUN_BOARDING && has_landed) {
        set_phase(run, RUN_CARRYING);
    } else if (run->phase == RUN_CARRYING && has_stopped) {
        deliver(run, city);
    } else if (run->phase == RUN_ALIGHTING && has_landed) {
        run->job = arrlast(run->jobs);
        set_phase(run, RUN_SEEKING);
    }
}

static void finish(BunnyRun *run)
{
    add_event(run, RUN_EVENT_OVER, run->score);
    set_phase(run, RUN_OVER);
}

static void run_clock(BunnyRun *run)
{
    int before = (int)ceil(run->clock);
    run->elapsed += TICK;
    run->clock = fmax(0, run->clock - TICK);
    int left = (int)ceil(run->clock);
    if (left == 0)
        finish(run);
    else if (left < before && left <= RUN_LOW_CLOCK)
        add_event(run, RUN_EVENT_CLOCK_LOW, left);
}

void bunny_run_step(BunnyRun *run, City *city)
{
    if (run->phase == RUN_OFF)
        return;
    list_clear(run->events);
    run->phase_time += TICK;
    if (run->phase == RUN_OVER)
        return;
    if (city->on_autopilot)
        run->ending = RUN_ASSISTED;
    if (run->ending != RUN_OUT_OF_TIME) {
        finish(run);
    } else if (run->phase == RUN_COUNTDOWN) {
        count_down(run, city);
    } else {
        run->clock -= city->teleported * RESET_COST;
        ration_combo(run, city);
        advance_job(run, city);
        if (run->clock <= TICK)
            combo_bank(&city->combo);
        collect_combo(run, city);
        run_clock(run);
    }
}
