#include "racing/ghost_pace.h"

#include "racing/progress.h"

#define GRID_REACH 100.0 // metres from the start line within which a ghost begins

static void move_to(RaceCar *racer, const Course *course, TimedPose at)
{
    racer->car_before = racer->car;
    racer->car.pose = at.pose;
    racer->car.y = at.height;
    racer->car.off_road = !course_is_road(course, at.pose.position);
}

// The ghost races again, alone, so that its short cuts and resets are judged as the player's are.
GhostPace ghost_pace_new(const Contest *contest, const PoseTrack *ghost)
{
    if (!ghost->poses || contest->order == ORDER_ANY)
        return (GhostPace){0};
    const Course *course = &contest->course;
    RaceCar racer = {.location = course_follow(course, ghost->poses->pose.position, contest->start,
                                               fmin(GRID_REACH, course->length / 4))};
    Contest replay = {.course = *course,
                      .start = contest->start,
                      .laps = contest->records_whole_race ? contest->laps : 1,
                      .order = contest->order,
                      .checkpoints = contest->checkpoints,
                      .cars = &racer};
    move_to(&racer, course, *ghost->poses);
    progress_start(&replay, &racer);

    double length = contest_finish(&replay) - replay.start;
    int stretches = (int)ceil(length / course->spacing);
    GhostPace pace = {.spacing = length / stretches};
    while (pose_track_is_playing(ghost, contest_time(&replay))) {
        double from = racer.progress.distance;
        replay.ticks++;
        move_to(&racer, course, pose_track_at(ghost, contest_time(&replay)));
        progress_step(&replay, 0);
        while (arrlen(pace.times) < stretches) {
            double next = replay.start + (double)arrlen(pace.times) * pace.spacing;
            double to = racer.progress.distance;
            if (to <= next)
                break;
            double share = from < next ? (to - next) / (to - from) : 1;
            arrput(pace.times, contest_time(&replay) - share * TICK);
        }
    }
    while (arrlen(pace.times) <= stretches)
        arrput(pace.times, pose_track_duration(ghost));
    arrfree(replay.events);
    return pace;
}

void ghost_pace_free(GhostPace *pace)
{
    arrfree(pace->times);
}

double ghost_pace_gap(const GhostPace *pace, const Contest *contest)
{
    const LapProgress *progress = &contest->cars->progress;
    double distance = progress->distance - contest->start, seconds = contest_time(contest);
    if (!contest->records_whole_race) {
        distance -= (progress->lap - 1) * contest->course.length;
        seconds -= progress->lap_start;
    }
    if (!pace->times || contest->phase != PHASE_RACING || distance < 0)
        return NAN;
    ptrdiff_t last = arrlen(pace->times) - 1;
    double place = fmin(distance / pace->spacing, (double)last);
    ptrdiff_t point = MIN((ptrdiff_t)place, last - 1);
    return seconds - lerp(pace->times[point], pace->times[point + 1], place - (double)point);
}
