#include "race/progress.h"

#include "core/list.h"

static const struct {
    double spacing;       // metres, at most
    double outside;       // metres beyond the edge within which one is passed
    double inside;        // the same on the inside of a sharp bend, where a cut would gain
    double gentle, sharp; // the curvatures between which `outside` blends into `inside`
    double run_up;        // metres before a missed one at which a reset puts the car
    double approach;      // metres before a missed one at which a car has found its way back
} CHECKPOINTS = {.spacing = 10,
                 .outside = 16,
                 .inside = 3,
                 .gentle = 1.0 / 400,
                 .sharp = 1.0 / 100,
                 .run_up = 3,
                 .approach = 100};

static const struct {
    double reach;   // metres either way in which a car's location is searched for each tick
    double aligned; // the cosine of the widest angle at which it goes along a road
    double speed;   // m/s against the course at which it is going the wrong way
    double backing; // and the same in reverse, which is more than it takes to back off a post
} FOLLOWING = {.reach = 3, .aligned = 0.5, .speed = 1, .backing = 9};

static int checkpoints_per_sector(const Course *course)
{
    return (int)ceil(course->length / RACE_SECTORS / CHECKPOINTS.spacing);
}

static double next_checkpoint(const Course *course, const LapProgress *progress)
{
    int per_lap = RACE_SECTORS * checkpoints_per_sector(course);
    return course->length * (progress->checkpoints + 1) / per_lap;
}

static bool within_checkpoint(CoursePoint point, CourseLocation location)
{
    double inwards = point.curvature * copysign(1, location.offset);
    double margin = lerp(CHECKPOINTS.outside, CHECKPOINTS.inside,
                         smoothstep(CHECKPOINTS.gentle, CHECKPOINTS.sharp, inwards));
    return location.on_road || fabs(location.offset) <= point.width / 2 + margin;
}

// The cosine of the angle between a car and the course.
static double alignment(const Course *course, const RaceCar *car, CourseLocation location)
{
    return cos(car->car.pose.heading - course_at(course, location.distance).heading);
}

// Whether a car has left its own stretch for another, by a short cut or at a crossing.
static bool has_changed_stretch(const Course *course, const RaceCar *car)
{
    if (car->location.on_road || car->car.off_road)
        return false;
    double edge = course_at(course, car->location.distance).width / 2;
    return fabs(car->location.offset) > edge + CHECKPOINTS.outside ||
           (alignment(course, car, car->location) < -FOLLOWING.aligned &&
            alignment(course, car, course_nearest(course, car->car.pose.position)) >
                FOLLOWING.aligned);
}

// Shifts a distance by whole laps, so that it lies on the approach to the next checkpoint or beyond
// it.
static double wrap_near_checkpoint(const Course *course, const LapProgress *progress,
                                   double distance)
{
    double least =
        next_checkpoint(course, progress) - fmin(CHECKPOINTS.approach, course->length / 4);
    return distance - floor((distance - least) / course->length) * course->length;
}

static void end_lap(Race *race, int car, double time)
{
    LapProgress *progress = &race->cars[car].progress;
    progress->current.time = time - progress->lap_start;
    progress->last = progress->current;
    if (progress->lap == 1 || progress->last.time < progress->best.time)
        progress->best = progress->last;
    arrput(race->events, ((RaceEvent){.kind = RACE_EVENT_LAP,
                                      .car = car,
                                      .number = progress->lap,
                                      .time = progress->last.time}));

    if (progress->lap == race->def.laps) {
        progress->finished = true;
        progress->finish_time = time;
        return;
    }
    progress->lap++;
    progress->sector = 0;
    progress->lap_start = time;
    progress->current = (LapTimes){0};
}

static void pass_checkpoint(Race *race, int car, double time)
{
    const Course *course = &race->course;
    LapProgress *progress = &race->cars[car].progress;
    progress->checkpoints++;
    progress->checkpoint = course_pose(course, next_checkpoint(course, progress), 0);
    if (progress->checkpoints % checkpoints_per_sector(course) != 0)
        return;

    double split = time - progress->lap_start;
    progress->current.splits[progress->sector] = split;
    if (progress->sector == RACE_SECTORS - 1)
        end_lap(race, car, time);
    else
        arrput(race->events, ((RaceEvent){.kind = RACE_EVENT_SPLIT,
                                          .car = car,
                                          .number = progress->sector++,
                                          .time = split}));
}

static void pass_checkpoints(Race *race, int car, double from)
{
    const Course *course = &race->course;
    const RaceCar *racer = &race->cars[car];
    double to = racer->location.distance;
    while (!racer->progress.finished) {
        double next = next_checkpoint(course, &racer->progress);
        if (from >= next || to < next ||
            !within_checkpoint(course_at(course, next), racer->location))
            return;
        pass_checkpoint(race, car, race_time(race) - TICK * (to - next) / (to - from));
    }
}

void progress_start(const Race *race, RaceCar *car)
{
    const Course *course = &race->course;
    car->progress = (LapProgress){.lap = 1, .distance = car->location.distance};
    car->progress.checkpoint = course_pose(course, next_checkpoint(course, &car->progress), 0);
}

void progress_step(Race *race, int car)
{
    const Course *course = &race->course;
    RaceCar *racer = &race->cars[car];
    LapProgress *progress = &racer->progress;
    double from = racer->location.distance;
    racer->location = course_follow(course, racer->car.pose.position, from, FOLLOWING.reach);
    if (racer->role == ROLE_TRAFFIC || progress->finished)
        return;

    racer->off_road_time += racer->car.off_road ? TICK : 0;
    pass_checkpoints(race, car, from);
    bool strayed = has_changed_stretch(course, racer);
    if (strayed)
        racer->location = course_nearest(course, racer->car.pose.position);
    if (strayed || racer->location.distance >= next_checkpoint(course, progress))
        racer->location.distance = wrap_near_checkpoint(course, progress, racer->location.distance);

    double next = next_checkpoint(course, progress);
    progress->missed = racer->location.distance >= next;
    progress->distance = fmin(racer->location.distance, next);
    // Once raised, the warning stands until the car faces the right way again and stops backing.
    double speed = car_speed(&racer->car), facing = alignment(course, racer, racer->location);
    bool retreats = racer->location.distance < from;
    bool turned_round = (progress->wrong_way || (retreats && speed > FOLLOWING.speed)) &&
                        facing < -FOLLOWING.aligned;
    progress->wrong_way =
        !progress->missed && (turned_round || (retreats && speed < -FOLLOWING.backing));
}

double progress_valid_distance(const Race *race, const RaceCar *car)
{
    if (!car->progress.missed)
        return car->location.distance;
    return next_checkpoint(&race->course, &car->progress) - CHECKPOINTS.run_up;
}

// A dead heat goes to the earlier car in the list.
static bool is_ahead(const RaceCar *car, const RaceCar *other)
{
    const LapProgress *a = &car->progress, *b = &other->progress;
    if (a->finished != b->finished)
        return a->finished;
    double lead = a->finished ? b->finish_time - a->finish_time : a->distance - b->distance;
    return lead > 0 || (lead == 0 && car < other);
}

void progress_rank(Race *race)
{
    for (int i = 0; i < race->racers; i++) {
        race->cars[i].position = 1;
        for (int j = 0; j < race->racers; j++)
            race->cars[i].position += is_ahead(&race->cars[j], &race->cars[i]);
    }
}
