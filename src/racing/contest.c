#include "racing/contest.h"

#include "physics/grip.h"
#include "racing/contest_ai.h"
#include "racing/pace.h"
#include "racing/progress.h"

static const struct {
    double speed; // m/s: a car that averages less does not finish
    double grace; // seconds on top
} TIME_LIMIT = {.speed = 4, .grace = 60};

CarSpec contest_vehicle_spec(VehicleKind kind, WeatherKind weather)
{
    Weather settled = weather_settled(weather);
    CarSpec spec = VEHICLES[kind].car;
    car_spec_set_grip(&spec, &VEHICLES[kind].car, weather_grip(&settled));
    return spec;
}

void contest_prepare(Contest *contest, const CarSpec *traffic)
{
    contest->has_crossing = course_direction(&contest->course) == COURSE_CROSSING;
    for (LineKind kind = 0; kind < (traffic ? LINE_COUNT : LINE_TRAFFIC); kind++)
        arrput(contest->lines, driving_line_new(&contest->course, kind,
                                                kind < LINE_TRAFFIC ? &contest->spec : traffic));
}

void contest_free_fork(Contest *fork)
{
    arrfree(fork->cars);
    arrfree(fork->ai_drivers);
    arrfree(fork->events);
    pose_track_free(&fork->this_lap);
    pose_track_free(&fork->last_lap);
}

void contest_free(Contest *contest)
{
    contest_free_fork(contest);
    list_each (line, contest->lines)
        driving_line_free(line);
    arrfree(contest->lines);
    arrfree(contest->checkpoints);
    course_free(&contest->course);
}

Contest contest_fork(const Contest *contest)
{
    Contest fork = *contest;
    fork.cars = NULL;
    fork.ai_drivers = NULL;
    fork.events = NULL;
    fork.this_lap = fork.last_lap = (PoseTrack){0};
    list_each (car, contest->cars)
        arrput(fork.cars, *car);
    list_each (driver, contest->ai_drivers)
        arrput(fork.ai_drivers, *driver);
    return fork;
}

void contest_restart(Contest *contest, bool on_autopilot)
{
    contest->phase = PHASE_COUNTDOWN;
    contest->countdown = RACE_COUNTDOWN;
    contest->ticks = 0;
    contest->on_autopilot = on_autopilot;
    list_clear(contest->events);
    progress_rank(contest);
    list_clear(contest->ai_drivers);
    for (int i = 0; i < arrlen(contest->cars); i++)
        arrput(contest->ai_drivers, contest_ai_new(contest, i));

    const Car *player = &contest->cars->car;
    pose_track_free(&contest->this_lap);
    pose_track_free(&contest->last_lap);
    pose_track_add(&contest->this_lap, (TimedPose){0, player->pose, player->y});
    contest->this_lap_assisted = contest->last_lap_assisted = false;
}

void contest_skip_countdown(Contest *contest)
{
    contest->countdown = 0;
    if (contest->phase == PHASE_COUNTDOWN)
        contest->phase = PHASE_RACING;
}

void contest_engage_autopilot(Contest *contest)
{
    if (contest_ai_drives(contest, 0))
        return;
    contest->on_autopilot = true;
    contest->ai_drivers[0] = contest_ai_new(contest, 0);
}

double contest_time_limit(double distance)
{
    return distance / TIME_LIMIT.speed + TIME_LIMIT.grace;
}

double contest_deadline(const Contest *contest)
{
    const RaceCar *last = contest_car_at_position(contest, contest->racers);
    return contest_time(contest) +
           contest_time_limit(contest_finish(contest) - last->progress.distance);
}

static void count_down(Contest *contest)
{
    int left = (int)lround(contest->countdown * TICKS_PER_SECOND);
    if (left % TICKS_PER_SECOND == 0)
        arrput(contest->events,
               ((RaceEvent){.kind = RACE_EVENT_COUNTDOWN, .number = left / TICKS_PER_SECOND}));
    contest->countdown = (left - 1) * TICK;
    if (left == 1) {
        contest->phase = PHASE_RACING;
        arrput(contest->events, ((RaceEvent){.kind = RACE_EVENT_GO}));
    }
}

bool contest_begin_tick(Contest *contest)
{
    list_clear(contest->events);
    list_each (entry, contest->cars) {
        entry->car_before = entry->car;
        entry->impact = (Impact){0};
        entry->teleported = false;
    }
    if (contest->phase == PHASE_COUNTDOWN) {
        count_down(contest);
        return false;
    }
    contest->ticks++;
    return true;
}

// Closes the player's recording on the line, and opens the next from the same pose.
static void record_lap(Contest *contest, double time)
{
    const RaceCar *player = &contest->cars[0];
    double crossed =
        player->progress.finished ? player->progress.finish_time : player->progress.lap_start;
    Pose on_line = pose_lerp(player->car.pose, player->car_before.pose,
                             (contest_time(contest) - crossed) / TICK);
    pose_track_add(&contest->this_lap, (TimedPose){time, on_line, player->car.y});
    pose_track_free(&contest->last_lap);
    contest->last_lap = contest->this_lap;
    contest->last_lap_assisted = contest->this_lap_assisted;
    contest->this_lap = (PoseTrack){0};
    contest->this_lap_assisted = false;
    pose_track_add(&contest->this_lap, (TimedPose){0, on_line, player->car.y});
}

static void record_player(Contest *contest)
{
    const RaceCar *player = &contest->cars[0];
    bool is_whole = contest->records_whole_race;
    contest->this_lap_assisted |= contest->on_autopilot;
    list_each (event, contest->events)
        if (event->kind == RACE_EVENT_LAP && event->car == 0 &&
            (!is_whole || player->progress.finished))
            record_lap(contest, is_whole ? player->progress.finish_time : event->time);
    if (contest->ticks % (TICKS_PER_SECOND / RACE_GHOST_RATE) == 0)
        pose_track_add(
            &contest->this_lap,
            (TimedPose){contest_time(contest) - (is_whole ? 0 : player->progress.lap_start),
                        player->car.pose, player->car.y});
}

static void announce_finishers(Contest *contest)
{
    for (ptrdiff_t i = 0, count = arrlen(contest->events); i < count; i++) {
        RaceEvent lap = contest->events[i];
        if (lap.kind != RACE_EVENT_LAP || lap.number != contest->laps)
            continue;
        const RaceCar *racer = &contest->cars[lap.car];
        arrput(contest->events, ((RaceEvent){.kind = RACE_EVENT_FINISH,
                                             .car = lap.car,
                                             .number = racer->position,
                                             .time = racer->progress.finish_time}));
        if (lap.car == 0) {
            contest->phase = PHASE_FINISHED;
            contest->ai_drivers[0] = contest_ai_new(contest, 0);
        }
    }
}

void contest_end_tick(Contest *contest)
{
    for (int i = 0; i < arrlen(contest->cars); i++)
        progress_step(contest, i);
    progress_rank(contest);
    pace_step(contest);
    if (contest->phase == PHASE_RACING)
        record_player(contest);
    announce_finishers(contest);
}
