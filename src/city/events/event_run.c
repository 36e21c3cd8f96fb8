#include "city/events/event_run.h"

#include "city/events/street_course.h"
#include "racing/contest.h"
#include "racing/contest_ai.h"
#include "racing/grid.h"
#include "racing/progress.h"
#include "traffic/spawner.h"
#include "world/car_motion.h"

#define DENSITY 0.33 // of the usual traffic, which leaves room to race

// Metres within which traffic is taken away.
static const struct {
    double grid;      // round each car at the start
    double reset;     // round one that is put back, which a jam would otherwise stop again
    double unnoticed; // from the player, beyond which that is done for a rival too
} CLEARING = {.grid = 45, .reset = 25, .unnoticed = 70};

// Factors on the medal times of the test drive, which has the streets to itself. Gold takes a clean
// run through the traffic, and bronze leaves room for a jam or a crash.
static const double ALLOWANCES[MEDAL_COUNT] = {
    [MEDAL_BRONZE] = 1.4, [MEDAL_SILVER] = 1.22, [MEDAL_GOLD] = 1.12};

#define CHASE_ALLOWANCE 1.08 // on top of those
#define TIME_LIMIT 1.2       // times bronze's

// Metres within which a rival heeds the traffic.
static const struct {
    double range, aside, below;
} HEED = {.range = 130, .aside = 25, .below = 4};

static const struct {
    double width;   // metres of course that are too narrow to pass in
    int ticks;      // between searches for traffic there
    double speed;   // m/s under which a racer is crawling
    double seconds; // of that, after which the computer resets
} JAM = {.width = 5.6, .ticks = 30, .speed = 5.5, .seconds = 6};

static void set_phase(EventRun *run, EventPhase phase)
{
    run->phase = phase;
    run->phase_time = 0;
}

static void fill_grid(EventRun *run)
{
    grid_fill(&run->contest, run->vehicle, run->event.rivals, STRENGTH_MATCHED);
}

void event_run_start(EventRun *run, City *city, const TownEvent *event)
{
    TownEvent copy = town_event_copy(event);
    event_run_stop(run, city);
    *run = (EventRun){.event = copy, .vehicle = city->vehicle.kind};
    Contest *contest = &run->contest;
    contest->spec = contest_vehicle_spec(run->vehicle, copy.weather);
    street_course_lay(contest, city->world, &copy);
    contest->records_whole_race = true;
    contest_prepare(contest, NULL);
    fill_grid(run);
    run->test_drive = test_drive(contest, city->world);
    run->targets =
        medal_times(run->test_drive.seconds * (copy.kind == EVENT_CHASE ? CHASE_ALLOWANCE : 1));
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++)
        run->targets.needs[medal] = ceil(ALLOWANCES[medal] * run->targets.needs[medal]);
    run->time_limit = ceil(TIME_LIMIT * run->targets.needs[MEDAL_BRONZE]);
    event_run_retry(run, city);
}

static void copy_cars(EventRun *run, const City *city)
{
    list_each (racer, run->contest.cars) {
        const TrafficCar *rival =
            racer == run->contest.cars
                ? NULL
                : traffic_find(&city->traffic, run->rival_ids[racer - run->contest.cars]);
        racer->car = rival ? rival->car : city->car;
        racer->car_before = rival ? rival->car_before : city->car_before;
        racer->impact = rival ? rival->impact : city->impact;
    }
    run->contest.cars->colour = city->vehicle.colour;
}

void event_run_retry(EventRun *run, City *city)
{
    Contest *contest = &run->contest;
    fill_grid(run);
    const Car *player = &contest->cars->car;
    city_begin_event(city, (EventSetting){player->pose, player->y, DENSITY, run->event.weather});
    for (int i = 0; i < contest->racers; i++) {
        const RaceCar *racer = &contest->cars[i];
        spawner_clear_around(&city->traffic, racer->car.pose.position, CLEARING.grid);
        if (i == 0)
            continue;
        TrafficCar *rival =
            traffic_add(&city->traffic, TRAFFIC_DRIVEN, racer->kind, racer->colour,
                        car_motion_stand(city->world, racer->car.pose, &racer->spec, racer->car.y));
        g_strlcpy(rival->name, racer->name, sizeof rival->name);
        rival->motorist.spec = racer->spec;
        rival->controls.handbrake = true;
        run->rival_ids[i] = rival->id;
    }
    if (run->event.kind == EVENT_CHASE)
        police_deploy(&run->police, city, &contest->course, contest->start);
    copy_cars(run, city);
    contest->cars->boost = (BoostMeter){0}; // the city has the player's
    contest_restart(contest, false);
    set_phase(run, EVENT_COUNTDOWN);
    memset(run->crawled_for, 0, sizeof run->crawled_for);
    run->seconds = 0;
    run->medal = MEDAL_NONE;
}

void event_run_stop(EventRun *run, City *city)
{
    if (run->phase == EVENT_OFF)
        return;
    city_end_event(city);
    town_event_free(&run->event);
    contest_free(&run->contest);
    police_free(&run->police);
    arrfree(run->others);
    *run = (EventRun){0};
}

static bool is_rival(const EventRun *run, int id)
{
    for (int i = 1; i < run->contest.racers; i++)
        if (run->rival_ids[i] == id)
            return true;
    return false;
}

static void list_others(EventRun *run, const City *city, const RaceCar *racer)
{
    const Course *course = &run->contest.course;
    list_clear(run->others);
    list_each (other, city->traffic.cars) {
        Vec2 position = other->car.pose.position;
        if (!vec2_within(position, racer->car.pose.position, HEED.range) ||
            is_rival(run, other->id))
            continue;
        CourseLocation location = course_nearest(course, position);
        if (fabs(location.offset) < HEED.aside &&
            fabs(course_at(course, location.distance).height - other->car.y) < HEED.below)
            arrput(run->others,
                   ((RoadUser){&other->car, &other->motorist.spec, location, .is_traffic = true}));
    }
}

static CarControls computer_controls(EventRun *run, const City *city, int car)
{
    if (contest_ai_thinks(&run->contest, car))
        list_others(run, city, &run->contest.cars[car]);
    return contest_ai_step(&run->contest, car, run->others);
}

static void keep_narrows_clear(const Course *course, Traffic *traffic)
{
    list_each (car, traffic->cars) {
        if (course_clearance(course, car->car.pose.position, 1) < 0 &&
            course_at(course, course_nearest(course, car->car.pose.position).distance).width <
                JAM.width)
            car->is_unwanted = true;
    }
}

// Call once a tick for each car that the computer drives. A reset is no way out of a jam unless it
// may clear the traffic.
static bool needs_reset(EventRun *run, int index, bool clears_traffic)
{
    const RaceCar *racer = &run->contest.cars[index];
    double *crawled = &run->crawled_for[index];
    *crawled = vec2_length(racer->car.velocity) < JAM.speed ? *crawled + TICK : 0;
    bool resets = !racer->progress.finished && (contest_ai_wants_reset(&run->contest, index) ||
                                                (clears_traffic && *crawled > JAM.seconds));
    *crawled *= !resets;
    return resets;
}

static void drive_rival(EventRun *run, City *city, int index)
{
    RaceCar *racer = &run->contest.cars[index];
    bool is_unnoticed =
        !vec2_within(racer->car.pose.position, city->car.pose.position, CLEARING.unnoticed);
    if (needs_reset(run, index, is_unnoticed)) {
        grid_respawn_car(&run->contest, index);
        if (is_unnoticed)
            spawner_clear_around(&city->traffic, racer->car.pose.position, CLEARING.reset);
        racer->car = city_free_spot(city, racer->car.pose, racer->car.y);
    }
    TrafficCar *rival = traffic_find(&city->traffic, run->rival_ids[index]);
    rival->car = racer->car;
    rival->controls = computer_controls(run, city, index);
    rival->controls.boost &= boost_meter_spend(&racer->boost, &racer->car);
}

CityControls event_run_drive(EventRun *run, City *city, CityControls controls, Car *spot)
{
    Contest *contest = &run->contest;
    if (run->phase == EVENT_OFF)
        return controls;
    if (city_player_drives(controls))
        contest->on_autopilot = false;
    city->is_assisted = contest_ai_drives(contest, 0);
    if (city->ticks % JAM.ticks == 0)
        keep_narrows_clear(&contest->course, &city->traffic);
    const CityControls held = {.car.handbrake = true, .horn = controls.horn};
    if (!contest_begin_tick(contest))
        return held;
    for (int i = 1; i < contest->racers; i++)
        drive_rival(run, city, i);
    if (run->police.units && run->phase == EVENT_RUNNING)
        police_step(&run->police, city);
    if (run->phase == EVENT_FAILED || (run->phase == EVENT_FINISHED && contest->order == ORDER_ANY))
        return held;

    if (city->is_assisted) {
        controls.car = computer_controls(run, city, 0);
        controls.reset = needs_reset(run, 0, true);
    }
    if (contest->order == ORDER_GATES || city->is_assisted) {
        *spot = grid_respawn_spot(contest, 0);
        controls.reset_to = spot;
        if (controls.reset)
            spawner_clear_around(&city->traffic, spot->pose.position, CLEARING.reset);
    }
    return controls;
}

static void end(EventRun *run, City *city, EventPhase phase)
{
    set_phase(run, phase);
    if (run->police.units)
        traffic_release_driven(&city->traffic);
}

void event_run_judge(EventRun *run, City *city)
{
    Contest *contest = &run->contest;
    if (run->phase == EVENT_OFF)
        return;
    run->phase_time += TICK;
    if (run->phase == EVENT_COUNTDOWN) {
        if (contest->phase == PHASE_RACING)
            set_phase(run, EVENT_RUNNING);
        return;
    }
    if (city->teleported && (contest->order == ORDER_GATES || city->is_assisted))
        grid_respawn_car(contest, 0);
    copy_cars(run, city);
    contest->is_barred = run->phase == EVENT_FAILED || police_want_player(&run->police);
    contest_end_tick(contest);
    if (run->phase != EVENT_RUNNING)
        return;

    const LapProgress *progress = &contest->cars->progress;
    run->seconds = progress->finished ? progress->finish_time : contest_time(contest);
    if (progress->finished) {
        run->medal = medal_for(&run->targets, run->seconds);
        end(run, city, EVENT_FINISHED);
    } else if (run->police.arrest == 1 || run->seconds >= run->time_limit) {
        run->failure = run->police.arrest == 1 ? FAILURE_ARRESTED : FAILURE_OUT_OF_TIME;
        end(run, city, EVENT_FAILED);
    }
}

uint64_t event_fingerprint(const TownEvent *event, const World *world)
{
    uint64_t hash = hash_combine(world_source(world)->seed, world_source(world)->biome);
    hash = hash_combine(hash, (uint64_t)event->kind << 8 | (uint64_t)event->laps);
    hash =
        hash_combine(hash, (uint64_t)lround(event->start) << 32 | (uint64_t)lround(event->length));
    list_each (road, event->roads)
        hash = hash_combine(hash, lane_key((Lane){*road}));
    return hash;
}
