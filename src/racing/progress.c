#include "racing/progress.h"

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

// Metres.
static const struct {
    double margin;  // beyond the edge of the road, within which one is passed
    double below;   // its road, at which a car is on another level
    double above;   // likewise, unless it is in the air
    double astray;  // beyond the edge, from which a car may be taking a short cut
    double overrun; // before the last gate and after the next, in which such a car is sought
} GATES = {.margin = 5, .below = 3, .above = 4.5, .astray = 4, .overrun = 25};

#define MARK_SPACING 25.0 // metres

Checkpoint *progress_strict_checkpoints(const Course *course)
{
    int per_sector = (int)ceil(course->length / RACE_SECTORS / CHECKPOINTS.spacing);
    int count = RACE_SECTORS * per_sector;
    Checkpoint *checkpoints = NULL;
    for (int i = 1; i <= count; i++)
        arrput(checkpoints, ((Checkpoint){course->length * i / count, i % per_sector == 0}));
    return checkpoints;
}

double progress_gate_radius(CoursePoint gate)
{
    return gate.width / 2 + GATES.margin;
}

// `number` counts over all laps, and -1 is the start.
static double checkpoint_distance(const Contest *contest, int number)
{
    g_assert(contest->checkpoints);
    if (number < 0)
        return contest->start;
    int count = (int)arrlen(contest->checkpoints), lap = number / count;
    return lap * contest->course.length + contest->checkpoints[number % count].distance;
}

// Where any order will do, the first that is left.
static int next_number(const Contest *contest, const LapProgress *progress)
{
    return contest->order == ORDER_ANY ? g_bit_nth_lsf(~progress->reached, -1)
                                       : progress->checkpoints;
}

static double next_checkpoint(const Contest *contest, const LapProgress *progress)
{
    return checkpoint_distance(contest, next_number(contest, progress));
}

bool progress_has_passed(const Contest *contest, const RaceCar *car, int checkpoint)
{
    const LapProgress *progress = &car->progress;
    if (contest->order == ORDER_ANY)
        return progress->reached >> checkpoint & 1;
    return checkpoint < progress->checkpoints - (progress->lap - 1) * arrlen(contest->checkpoints);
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
static double wrap_near_checkpoint(const Contest *contest, const LapProgress *progress,
                                   double distance)
{
    const Course *course = &contest->course;
    double least =
        next_checkpoint(contest, progress) - fmin(CHECKPOINTS.approach, course->length / 4);
    return distance - floor((distance - least) / course->length) * course->length;
}

static void end_lap(Contest *contest, int car, double time)
{
    LapProgress *progress = &contest->cars[car].progress;
    progress->current.time = time - progress->lap_start;
    progress->last = progress->current;
    if (progress->lap == 1 || progress->last.time < progress->best.time)
        progress->best = progress->last;
    arrput(contest->events, ((RaceEvent){.kind = RACE_EVENT_LAP,
                                         .car = car,
                                         .number = progress->lap,
                                         .time = progress->last.time}));

    if (progress->lap == contest->laps) {
        progress->finished = true;
        progress->finish_time = time;
        return;
    }
    progress->lap++;
    progress->sector = 0;
    progress->lap_start = time;
    progress->current = (LapTimes){0};
}

static void pass_checkpoint(Contest *contest, int car, double time)
{
    const Course *course = &contest->course;
    LapProgress *progress = &contest->cars[car].progress;
    g_assert(contest->checkpoints);
    int count = (int)arrlen(contest->checkpoints), index = progress->checkpoints++ % count;
    if (contest->order != ORDER_STRICT)
        arrput(contest->events,
               ((RaceEvent){.kind = RACE_EVENT_GATE, .car = car, .number = index, .time = time}));
    progress->checkpoint = course_pose(course, next_checkpoint(contest, progress), 0);
    if (!contest->checkpoints[index].ends_sector)
        return;

    double split = time - progress->lap_start;
    progress->current.splits[progress->sector] = split;
    if (index == count - 1)
        end_lap(contest, car, time);
    else
        arrput(contest->events, ((RaceEvent){.kind = RACE_EVENT_SPLIT,
                                             .car = car,
                                             .number = progress->sector++,
                                             .time = split}));
}

static void pass_checkpoints(Contest *contest, int car, double from)
{
    const Course *course = &contest->course;
    const RaceCar *racer = &contest->cars[car];
    double to = racer->location.distance;
    while (!racer->progress.finished) {
        double next = next_checkpoint(contest, &racer->progress);
        if (from >= next || to < next ||
            !within_checkpoint(course_at(course, next), racer->location))
            return;
        pass_checkpoint(contest, car, contest_time(contest) - TICK * (to - next) / (to - from));
    }
}

static void follow_strictly(Contest *contest, int car, double from)
{
    const Course *course = &contest->course;
    RaceCar *racer = &contest->cars[car];
    const LapProgress *progress = &racer->progress;
    pass_checkpoints(contest, car, from);
    bool strayed = has_changed_stretch(course, racer);
    if (strayed)
        racer->location = course_nearest(course, racer->car.pose.position);
    if (strayed || racer->location.distance >= next_checkpoint(contest, progress))
        racer->location.distance =
            wrap_near_checkpoint(contest, progress, racer->location.distance);
}

static bool is_at_gate(CoursePoint gate, const Car *car)
{
    return vec2_distance(car->pose.position, gate.position) < progress_gate_radius(gate) &&
           car->y > gate.height - GATES.below &&
           (car->airborne || car->y < gate.height + GATES.above);
}

// A missed gate counts once the car comes back to it.
static void pass_gate(Contest *contest, int car)
{
    const RaceCar *racer = &contest->cars[car];
    CoursePoint gate = course_at(&contest->course, next_checkpoint(contest, &racer->progress));
    Vec2 forward = vec2_from_heading(gate.heading);
    double before = vec2_dot(vec2_sub(racer->car_before.pose.position, gate.position), forward);
    double beyond = vec2_dot(vec2_sub(racer->car.pose.position, gate.position), forward);
    if (beyond >= 0 && is_at_gate(gate, &racer->car))
        pass_checkpoint(contest, car,
                        contest_time(contest) -
                            (before < 0 ? TICK * beyond / (beyond - before) : 0));
}

static void pass_any(Contest *contest, int car)
{
    RaceCar *racer = &contest->cars[car];
    for (int i = 0; i < arrlen(contest->checkpoints) && !contest->is_barred; i++) {
        if (progress_has_passed(contest, racer, i) ||
            !is_at_gate(course_at(&contest->course, contest->checkpoints[i].distance), &racer->car))
            continue;
        racer->progress.reached |= 1U << i;
        pass_checkpoint(contest, car, contest_time(contest));
    }
}

static void follow_by_gates(Contest *contest, int car)
{
    RaceCar *racer = &contest->cars[car];
    (contest->order == ORDER_ANY ? pass_any : pass_gate)(contest, car);
    double edge = course_at(&contest->course, racer->location.distance).width / 2;
    if (fabs(racer->location.offset) < edge + GATES.astray || racer->progress.finished)
        return;
    int next = next_number(contest, &racer->progress);
    double from = checkpoint_distance(contest, next - 1), to = checkpoint_distance(contest, next);
    racer->location = course_follow(&contest->course, racer->car.pose.position, (from + to) / 2,
                                    (to - from) / 2 + GATES.overrun);
}

static double mark_distance(const Contest *contest, double mark)
{
    return contest->start + mark * MARK_SPACING;
}

static void pass_marks(const Contest *contest, LapProgress *progress)
{
    while (progress->distance >= mark_distance(contest, progress->marks))
        progress->mark_times[progress->marks++ % RACE_GAP_MARKS] = (float)contest_time(contest);
}

void progress_start(const Contest *contest, RaceCar *car)
{
    const Course *course = &contest->course;
    car->progress = (LapProgress){
        .lap = 1, .distance = car->location.distance, .last_on_road = car->location.distance};
    car->progress.checkpoint = course_pose(course, next_checkpoint(contest, &car->progress), 0);
}

void progress_step(Contest *contest, int car)
{
    const Course *course = &contest->course;
    RaceCar *racer = &contest->cars[car];
    LapProgress *progress = &racer->progress;
    double from = racer->location.distance;
    racer->location = course_follow(course, racer->car.pose.position, from, FOLLOWING.reach);
    if (racer->role == ROLE_TRAFFIC || progress->finished)
        return;

    racer->off_road_time += racer->car.off_road ? TICK : 0;
    if (contest->order == ORDER_STRICT)
        follow_strictly(contest, car, from);
    else
        follow_by_gates(contest, car);

    double next = next_checkpoint(contest, progress);
    progress->missed =
        !progress->finished &&
        racer->location.distance >= next + (contest->order == ORDER_STRICT ? 0 : GATES.margin);
    progress->distance = fmin(racer->location.distance, next);
    if (racer->location.on_road && !progress->missed)
        progress->last_on_road = progress->distance;
    pass_marks(contest, progress);
    // Once raised, the warning stands until the car faces the right way again and stops backing.
    double speed = car_speed(&racer->car), facing = alignment(course, racer, racer->location);
    bool retreats = racer->location.distance < from;
    bool turned_round = (progress->wrong_way || (retreats && speed > FOLLOWING.speed)) &&
                        facing < -FOLLOWING.aligned;
    progress->wrong_way =
        !progress->missed && (turned_round || (retreats && speed < -FOLLOWING.backing));
}

double progress_valid_distance(const Contest *contest, const RaceCar *car)
{
    const LapProgress *progress = &car->progress;
    double most = next_checkpoint(contest, progress) - CHECKPOINTS.run_up;
    if (contest->order == ORDER_STRICT || progress->finished)
        return progress->missed ? most : car->location.distance;
    // The start line would be a leap past the whole grid.
    if (progress->checkpoints == 0 && car->role == ROLE_PLAYER && !contest->on_autopilot)
        return fmin(progress->last_on_road, most);
    return clamp(progress->last_on_road,
                 checkpoint_distance(contest, next_number(contest, progress) - 1), most);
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

void progress_rank(Contest *contest)
{
    for (int i = 0; i < contest->racers; i++) {
        contest->cars[i].position = 1;
        for (int j = 0; j < contest->racers; j++)
            contest->cars[i].position += is_ahead(&contest->cars[j], &contest->cars[i]);
    }
}

// When a racer first came so far, by its marks and then by where it is now.
static double time_at(const Contest *contest, const LapProgress *progress, double distance)
{
    if (progress->marks == 0)
        return contest_time(contest);
    double place =
        fmax((distance - contest->start) / MARK_SPACING, MAX(0, progress->marks - RACE_GAP_MARKS));
    int mark = MIN((int)place, progress->marks - 1);
    double from = progress->mark_times[mark % RACE_GAP_MARKS];
    if (mark + 1 < progress->marks)
        return lerp(from, progress->mark_times[(mark + 1) % RACE_GAP_MARKS], place - mark);
    double stretch = progress->distance - mark_distance(contest, mark);
    double now = progress->finished ? progress->finish_time : contest_time(contest);
    return stretch > 0 ? lerp(from, now, fmin(1, (place - mark) * MARK_SPACING / stretch)) : now;
}

double progress_gap(const Contest *contest, const RaceCar *car, const RaceCar *other)
{
    if (is_ahead(other, car))
        return -progress_gap(contest, other, car);
    if (other->progress.finished)
        return other->progress.finish_time - car->progress.finish_time;
    return contest_time(contest) - time_at(contest, &car->progress, other->progress.distance);
}
