#include "city/bunny_run/bunny_run.h"

#include <glib.h>

#include "city/events/town_events.h"
#include "core/list.h"
#include "traffic/spawner.h"
#include "world/world_def.h"

#define RESET_COST 5.0   // seconds, or a reset would be the best brake
#define CLEAR_START 50.0 // metres that begin with no traffic
#define STOP_SPEED 3.0   // m/s under which a bunny gets on or off

#define PLAN_TICKS 12 // between the jobs that are planned during a ride, so that no frame has two

// A job brings the time that it would take at a pace that rises for ever, so every run ends.
static const struct {
    double start;      // seconds
    double stops;      // seconds that each job brings for its two stops
    double pace, rise; // m/s, and how much more for each kilometre of the jobs so far
} CLOCK = {.start = 55, .stops = 2, .pace = 11.5, .rise = 4.4};

static const struct {
    double fare; // points for each metre that the bunny is carried
    double time; // a factor on the seconds
} TERMS[JOB_REACH_COUNT] = {[JOB_NEAR] = {.fare = 0.8, .time = 1.2},
                            [JOB_MIDDLE] = {.fare = 0.9, .time = 1.02},
                            [JOB_FAR] = {.fare = 1, .time = 0.8}};

static const struct {
    int flat, step; // points: for any job, and to which a fare is rounded
} FARE = {.flat = 100, .step = 10};

// Of the guess at which bunny the car is making for.
static const struct {
    double ahead;  // metres in front of the car, from where they are compared
    double nearer; // times as far as the present guess, within which another replaces it
} GUESS = {.ahead = 25, .nearer = 0.7};

const uint32_t JOB_COLOURS[JOB_REACH_COUNT] = {
    [JOB_NEAR] = 0x38f088, [JOB_MIDDLE] = 0xffd23c, [JOB_FAR] = 0xff58a8};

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

static void plan_job(BunnyRun *run, World *world)
{
    Job job = job_plan(world, (JobHistory){&run->town, run->start, run->jobs, run->planned});
    // A small town may have no burrow as far off as was wanted, so they are ranked afresh.
    ptrdiff_t rank = arrlen(run->planned);
    while (rank > 0 && run->planned[rank - 1].carry > job.carry)
        rank--;
    arrins(run->planned, rank, job);
}

static void make_offers(BunnyRun *run, World *world)
{
    while (arrlen(run->planned) < JOB_REACH_COUNT)
        plan_job(run, world);
    double pace = CLOCK.pace;
    list_each (job, run->jobs)
        pace += CLOCK.rise * (job->fetch + job->carry) / 1000;
    for (int reach = 0; reach < JOB_REACH_COUNT; reach++) {
        Job job = run->planned[reach];
        job.reach = (JobReach)reach;
        job.fare = FARE.flat + (int)(TERMS[reach].fare * job.carry) / FARE.step * FARE.step;
        job.seconds = (int)ceil(CLOCK.stops + TERMS[reach].time * (job.fetch + job.carry) / pace);
        run->offers[reach] = job;
    }
    list_clear(run->planned);
    run->likeliest = JOB_NEAR;
}

void bunny_run_start(BunnyRun *run, City *city, const TownEvent *event)
{
    World *world = city->world;
    bunny_run_stop(run, city);
    *run = (BunnyRun){.phase = RUN_COUNTDOWN,
                      .seed = world_seed(world),
                      .generator = world_source(world)->generator,
                      .in_real_town = world_is_real(world),
                      .targets = event->targets,
                      .start = event->pose,
                      .clock = CLOCK.start,
                      .vehicle = city->vehicle.kind,
                      .practice = city->free_density != 1};
    g_strlcpy(run->id, event->id, sizeof run->id);
    g_strlcpy(run->name, event->name, sizeof run->name);
    town_of_event(world, event->id, &run->town);
    run->is_home = feature_id_equal(run->town.id, world_home_town(world)->id);
    lane_nearest(world, event->pose, event->height, &(DirectedRoad){0}, &run->start);
    city_begin_event(city,
                     (EventSetting){run->start, event->height, city->free_density, WEATHER_CLEAR});
    spawner_clear_around(&city->traffic, pose_point(run->start, CLEAR_START / 2, 0), CLEAR_START);
    city->combo.is_rationed = true;
    make_offers(run, world);
}

void bunny_run_give_up(BunnyRun *run)
{
    run->ending = RUN_GIVEN_UP;
}

void bunny_run_stop(BunnyRun *run, City *city)
{
    if (run->phase == RUN_OFF)
        return;
    city_end_event(city);
    arrfree(run->planned);
    arrfree(run->events);
    arrfree(run->jobs);
    city->combo.is_rationed = false;
    *run = (BunnyRun){0};
}

// While a bunny rides, its burrow is the only one.
static Vec2 goal_of(const BunnyRun *run, JobReach reach)
{
    return bunny_run_has_rider(run) ? run->job.burrow.position : run->offers[reach].bunny.position;
}

bool bunny_run_goal(const BunnyRun *run, Vec2 *goal)
{
    *goal = goal_of(run, run->likeliest);
    return run->phase != RUN_OFF && run->phase != RUN_OVER;
}

static void head_for_goal(BunnyRun *run, const City *city, RunPhase phase)
{
    set_phase(run, phase);
    for (int reach = 0; reach < JOB_REACH_COUNT; reach++)
        run->nearest[reach] = vec2_distance(goal_of(run, reach), city->car.pose.position);
}

static void guess_goal(BunnyRun *run, const City *city)
{
    Vec2 from = pose_point(city->car.pose, GUESS.ahead, 0);
    for (int reach = 0; reach < JOB_REACH_COUNT; reach++)
        if (vec2_distance(goal_of(run, reach), from) <
            GUESS.nearer * vec2_distance(goal_of(run, run->likeliest), from))
            run->likeliest = (JobReach)reach;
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

// Only ground newly gained on a goal pays for feats, so circling scores nothing.
static void ration_combo(BunnyRun *run, City *city)
{
    double gained = 0;
    for (int reach = 0; reach < JOB_REACH_COUNT; reach++) {
        double distance = vec2_distance(goal_of(run, reach), city->car.pose.position);
        gained = fmax(gained, run->nearest[reach] - distance);
        run->nearest[reach] = fmin(run->nearest[reach], distance);
    }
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

static void board(BunnyRun *run, const City *city, JobReach reach)
{
    run->job = run->offers[reach];
    arrput(run->jobs, run->job);
    run->clock += run->job.seconds;
    arrput(run->events, ((RunEvent){RUN_EVENT_BOARDED, run->job.fare, run->job.seconds}));
    head_for_goal(run, city, RUN_BOARDING);
}

static void deliver(BunnyRun *run, City *city)
{
    run->score += run->job.fare;
    combo_bank(&city->combo);
    run->deliveries++;
    run->drop = city->car.pose;
    add_event(run, RUN_EVENT_DELIVERED, run->job.fare);
    make_offers(run, city->world);
    head_for_goal(run, city, RUN_ALIGHTING);
}

static bool has_stopped_at(const Car *car, Pose place)
{
    return vec2_distance(car->pose.position, place.position) <= RUN_STOP_RADIUS &&
           vec2_length(car->velocity) < STOP_SPEED;
}

static void advance_job(BunnyRun *run, City *city)
{
    bool has_landed = run->phase_time >= RUN_HOP_TIME;
    if (run->phase == RUN_SEEKING) {
        for (int reach = 0; reach < JOB_REACH_COUNT && run->phase == RUN_SEEKING; reach++)
            if (has_stopped_at(&city->car, run->offers[reach].bunny))
                board(run, city, reach);
    } else if (run->phase == RUN_CARRYING) {
        if (has_stopped_at(&city->car, run->job.burrow))
            deliver(run, city);
        else if (city->ticks % PLAN_TICKS == 0 && arrlen(run->planned) < JOB_REACH_COUNT)
            plan_job(run, city->world);
    } else if (has_landed) {
        set_phase(run, run->phase == RUN_BOARDING ? RUN_CARRYING : RUN_SEEKING);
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
    guess_goal(run, city);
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
