#include "racing/ai/tactics.h"

// ---- Cars on the same stretch of road

#define MAX_NEIGHBOURS 24
#define SAMPLES 5 // of the time that two cars would spend passing

static const struct {
    double horizon;     // seconds ahead that it looks
    double oncoming;    // the same for oncoming cars: time to overtake and pull in again
    double passing;     // seconds after two cars meet for which they need room
    double min_closing; // m/s at which it is assumed to gain on any car, at least
    double drift;       // seconds for which the player is assumed to keep moving sideways
    double rear;        // seconds of closing within which a car behind counts as alongside
    double slowing;     // seconds for which a car is assumed to go on braking
} PREDICTION = {.horizon = 3,
                .oncoming = 6,
                .passing = 0.9,
                .min_closing = 5,
                .drift = 0.4,
                .rear = 1,
                .slowing = 1};

static const struct {
    double in_file;      // metres by which they overlap across the road, when one follows the other
    double overlap;      // metres between them along it, under which they are alongside
    double queue;        // metres between them when at rest in file
    double headway;      // seconds added to that
    double closing_gain; // m/s of closing speed for each metre to spare
    double braking;      // share of its car's braking that it plans with
    double stop;         // and the most that it expects
    double yield;        // m/s by which it drops back when squeezed
} GAPS = {.in_file = 0.3,
          .overlap = 0.6,
          .queue = 2.6,
          .headway = 0.08,
          .closing_gain = 1.5,
          .braking = 0.47,
          .stop = 0.765,
          .yield = 3};

// What differs between a circuit and a town's streets.
typedef struct {
    double abreast; // metres between two cars, side by side
    double creep;   // m/s under which a racer never slows, so that it can steer out or push by
    LineKind last_line;
} Margins;

static const Margins ON_CIRCUIT = {.abreast = 0.5, .creep = 2.5, .last_line = LINE_MIDDLE};
static const Margins IN_STREETS = {.abreast = 0.25, .creep = 4.5, .last_line = LINE_RIGHT_EDGE};

// Bonuses and penalties in a line's score, which is its expected speed in m/s.
static const struct {
    double racing;    // for the racing line, which is quicker over a lap than it may look just here
    double current;   // for the current line, so that it does not weave
    double squeeze;   // against each metre that it would press on a car alongside
    double overspeed; // against each m/s by which it is already too fast for the line
    double escape;    // against each metre by which the line itself fails to clear a stopped car
    double courtesy;  // against a line that takes the whole road, while it makes way
} SCORING = {
    .racing = 2.5, .current = 1, .squeeze = 30, .overspeed = 4, .escape = 5, .courtesy = 6};

// A car's motion in the course's coordinates.
typedef struct {
    const CarSpec *spec;
    double length, width;    // metres that it takes up along the course, and across it
    double agility;          // of its driver
    double distance, offset; // metres along and to the right
    double speed, drift;     // m/s along and to the right
    double slowest;          // m/s that it is about to brake to, or else its speed
    const DrivingLine *line; // that it is merging with, or NULL if unknown
    double drift_time;       // seconds for which it will go on moving sideways
    bool brake_for;          // worth braking for
} CarMotion;

// How well one line would go.
typedef struct {
    double limit;    // m/s that it may do now
    double expected; // m/s that it can expect over the horizon
    double squeeze;  // metres by which it would crowd a car alongside
} LineRating;

// The lowest speed expected in the next moments, from a computer's plan or a player's brakes.
static double slowest_speed(const RoadUser *user, const CarMotion *motion)
{
    if (motion->speed <= 0)
        return motion->speed;
    double stopping = fmax(0, motion->speed - GAPS.stop * user->spec->braking * PREDICTION.slowing);
    if (!motion->line)
        return user->car->braking || user->out_of_control ? stopping : motion->speed;
    const AiDriver *ai = user->ai;
    double slowest = fmin(motion->speed, ai->overrides.speed_limit);
    for (int i = 1; i <= SAMPLES; i++) {
        double ahead = motion->speed * PREDICTION.slowing * i / SAMPLES;
        slowest = fmin(slowest, ai->spec.pace *
                                    driving_line_at(motion->line, motion->distance + ahead).speed);
    }
    return fmax(slowest, stopping);
}

// Metres along the course, slowing evenly to its slowest and then holding that.
static double distance_after(const CarMotion *motion, double seconds)
{
    double slowing = fmin(seconds, PREDICTION.slowing);
    double surplus = (motion->speed - motion->slowest) * (1 - slowing / PREDICTION.slowing / 2);
    return motion->slowest * seconds + surplus * slowing;
}

static CarMotion motion_of(const AiPerception *view, int car)
{
    const RoadUser *user = &view->users[car];
    Vec2 along = vec2_from_heading(course_at(view->course, user->location.distance).heading);
    CarMotion motion = {.spec = user->spec,
                        .length = user->spec->length,
                        .width = user->spec->width,
                        .agility = user->ai ? user->ai->agility : 0,
                        .distance = user->location.distance,
                        .offset = user->location.offset,
                        .speed = vec2_dot(user->car->velocity, along),
                        .drift = vec2_cross(along, user->car->velocity),
                        .drift_time = user->is_traffic ? PREDICTION.horizon : PREDICTION.drift,
                        .line = user->ai ? &view->lines[user->ai->line] : NULL};
    motion.slowest = slowest_speed(user, &motion);
    if (user->is_traffic) {
        Vec2 forward = vec2_from_heading(user->car->pose.heading);
        double in_line = fabs(vec2_dot(forward, along)), across = fabs(vec2_cross(forward, along));
        motion.length = in_line * user->spec->length + across * user->spec->width;
        motion.width = across * user->spec->length + in_line * user->spec->width;
    }
    return motion;
}

static double offset_after(const CarMotion *motion, double seconds)
{
    if (!motion->line)
        return motion->offset + motion->drift * fmin(seconds, motion->drift_time);
    double off_line = motion->offset - driving_line_at(motion->line, motion->distance).offset;
    return driving_line_at(motion->line, motion->distance + distance_after(motion, seconds))
               .offset +
           approach(off_line, 0, ai_merge_rate(motion->agility, motion->speed) * seconds);
}

// The least room across the road between two cars while they pass; negative if they swap sides.
static double room_between(const CarMotion *me, const CarMotion *other, double from, double to)
{
    double side = 0, least = INFINITY;
    for (int i = 0; i < SAMPLES; i++) {
        double seconds = lerp(from, to, i / (SAMPLES - 1.0));
        double across = offset_after(me, seconds) - offset_after(other, seconds);
        if (i == 0)
            side = copysign(1, across);
        least = fmin(least, side * across);
    }
    return least;
}

// The speed from which it can settle in behind a car, or stop short of an oncoming one.
static double following_speed(const CarSpec *spec, double room, double speed, double other_speed,
                              double other_slowest)
{
    double spare = room - GAPS.headway * fmax(0, speed);
    double closing =
        fmin(GAPS.closing_gain * spare, sqrt(2 * GAPS.braking * spec->braking * fmax(0, spare)));
    if (other_slowest <= 0)
        return other_speed + closing;
    room = fmax(0, spare + PREDICTION.slowing * (other_speed + other_slowest) / 2);
    return fmin(other_speed + closing,
                sqrt(other_slowest * other_slowest + 2 * GAPS.stop * spec->braking * room));
}

static void rate_against(LineRating *rating, const CarMotion *me, const CarMotion *other,
                         const Margins *margins)
{
    int direction = me->line->direction;
    double gap = direction * (other->distance - me->distance);
    double speed = direction * me->speed, other_speed = direction * other->speed;
    double length = (me->length + other->length) / 2, width = (me->width + other->width) / 2;
    double abreast = width + margins->abreast, overlap = length + GAPS.overlap;
    double queue = length + GAPS.queue;
    bool in_file = fabs(me->offset - other->offset) < width - GAPS.in_file;

    if (gap < overlap && !in_file) {
        if (gap < -overlap - PREDICTION.rear * fmax(0, other_speed - speed))
            return;
        double squeeze =
            abreast - room_between(me, other, PREDICTION.passing / SAMPLES, PREDICTION.passing);
        rating->squeeze = fmax(rating->squeeze, squeeze);
        if (squeeze > 0 && gap > 0 && other_speed > 0 && other->brake_for)
            rating->limit = fmin(rating->limit, other_speed - GAPS.yield);
    } else if (gap > 0) {
        double horizon = other_speed < 0 ? PREDICTION.oncoming : PREDICTION.horizon;
        double closing = fmax(speed - other_speed, PREDICTION.min_closing);
        double latest = fmax(0, gap - queue) / closing;
        double soonest = latest * closing / fmax(closing, speed - direction * other->slowest);
        double parted = fmin(latest, horizon) + PREDICTION.passing;
        if (soonest > horizon || room_between(me, other, soonest, parted) > abreast)
            return;
        if (other->brake_for)
            rating->limit =
                fmin(rating->limit, following_speed(me->spec, gap - queue, speed, other_speed,
                                                    direction * other->slowest));
        double expected = other_speed + (gap - queue) / horizon;
        // Close behind a stopped car every line is blocked, but some lead out from behind it.
        double wide = fabs(driving_line_at(me->line, other->distance).offset - other->offset);
        if (fabs(other_speed) < margins->creep)
            expected += SCORING.escape * (fmin(wide, abreast) - abreast);
        rating->expected = fmin(rating->expected, expected);
    }
}

// Their distances are moved onto this car's lap. Returns how many there are.
static int find_neighbours(const AiPerception *view, int car, CarMotion neighbours[MAX_NEIGHBOURS])
{
    const RoadUser *me = &view->users[car];
    double speed = vec2_length(me->car->velocity);
    int count = 0;
    for (int i = 0; i < view->count && count < MAX_NEIGHBOURS; i++) {
        const RoadUser *other = &view->users[i];
        double gap = course_between(view->course, me->location.distance, other->location.distance);
        double closing = speed + vec2_length(other->car->velocity) + PREDICTION.min_closing;
        bool oncoming = other->ai && other->ai->line == LINE_ONCOMING;
        double ahead = view->lines[me->ai->line].direction * gap;
        double seconds = ahead < 0  ? PREDICTION.rear
                         : oncoming ? PREDICTION.oncoming
                                    : PREDICTION.horizon;
        if (i == car || fabs(gap) > me->spec->length + GAPS.queue + closing * seconds ||
            (other->disregarded && !other->out_of_control))
            continue;
        neighbours[count] = motion_of(view, i);
        neighbours[count].distance = me->location.distance + gap;
        neighbours[count++].brake_for = !other->disregarded;
    }
    return count;
}

static LineRating rate_line(const CarMotion *me, double free_speed, const CarMotion *neighbours,
                            int count, const Margins *margins)
{
    LineRating rating = {.limit = INFINITY, .expected = free_speed};
    for (int i = 0; i < count; i++)
        rate_against(&rating, me, &neighbours[i], margins);
    return rating;
}

static Tactic choose_line(const AiPerception *view, int car)
{
    const AiDriver *ai = view->users[car].ai;
    CarMotion me = motion_of(view, car), neighbours[MAX_NEIGHBOURS];
    g_assert(me.line);
    int count = find_neighbours(view, car, neighbours);
    const Margins *margins = view->in_streets ? &IN_STREETS : &ON_CIRCUIT;
    if (ai->line == LINE_TRAFFIC || ai->line == LINE_ONCOMING)
        return (Tactic){.line = ai->line,
                        .speed_limit =
                            fmax(0, rate_line(&me, 0, neighbours, count, margins).limit)};

    double free_speed =
        fmin(ai->top_speed,
             ai->spec.pace * driving_line_at(&view->lines[LINE_RACING], me.distance).speed);
    double own_speed = driving_line_at(me.line, me.distance).speed, best_score = -INFINITY;
    Tactic best = {.line = ai->line, .speed_limit = INFINITY};
    for (LineKind kind = LINE_RACING; kind <= margins->last_line; kind++) {
        me.line = &view->lines[kind];
        LineRating rating = rate_line(&me, free_speed, neighbours, count, margins);
        double overspeed = fmin(me.speed, own_speed) - driving_line_at(me.line, me.distance).speed;
        double score = rating.expected - SCORING.squeeze * rating.squeeze -
                       SCORING.overspeed * fmax(0, overspeed) +
                       (kind == LINE_RACING ? SCORING.racing : 0) +
                       (kind == ai->line ? SCORING.current : 0);
        if (view->makes_way && (kind == LINE_RACING || kind == LINE_MIDDLE))
            score -= SCORING.courtesy;
        if (score > best_score) {
            best_score = score;
            best = (Tactic){.line = kind, .speed_limit = fmax(margins->creep, rating.limit)};
        }
    }
    return best;
}

// ---- Cross traffic

#define CROSSING_STEPS 10 // of the prediction

static const struct {
    double step;    // seconds
    double danger;  // metres between centres, beyond a car's length
    double stretch; // metres along the course beyond which two cars are on different stretches
    double
        min_sine;  // the sine of the least angle between roads that cross, and do not run together
    double margin; // seconds by which to arrive after the danger
    double min_speed; // m/s that a slower car is assumed to reach
} CROSSING = {
    .step = 0.25, .danger = 1.6, .stretch = 30, .min_sine = 0.2, .margin = 0.6, .min_speed = 4};

// Where a car will be if it holds its speed and its place across the road. It faces the way that it
// moves.
static Pose pose_after(const Course *course, const RoadUser *car, double speed, double seconds)
{
    Pose pose = course_pose(course, car->location.distance + speed * seconds, car->location.offset);
    pose.heading += speed < 0 ? M_PI : 0;
    return pose;
}

// Negative against the course.
static double speed_along(const Course *course, const RoadUser *car)
{
    double turn =
        angle_between(course_at(course, car->location.distance).heading, car->car->pose.heading);
    return copysign(fmax(vec2_length(car->car->velocity), CROSSING.min_speed), cos(turn));
}

// The share of a straight move after which a point first comes within `danger` of the origin. More
// than 1 if it does not.
static double share_until_danger(Vec2 from, Vec2 to, double danger)
{
    Vec2 move = vec2_sub(to, from);
    double outside = vec2_dot(from, from) - danger * danger;
    double inwards = -vec2_dot(from, move);
    double discriminant = inwards * inwards - vec2_dot(move, move) * outside;
    if (inwards <= 0 || discriminant < 0)
        return INFINITY;
    return fmax(0, (inwards - sqrt(discriminant)) / vec2_dot(move, move));
}

static double give_way_speed(const Course *course, const RoadUser *me, const RoadUser *other)
{
    double speed = speed_along(course, me), other_speed = speed_along(course, other);
    Vec2 from = vec2_sub(other->car->pose.position, me->car->pose.position);
    for (int step = 1; step <= CROSSING_STEPS; step++) {
        Pose mine = pose_after(course, me, speed, step * CROSSING.step);
        Pose theirs = pose_after(course, other, other_speed, step * CROSSING.step);
        Vec2 to = vec2_sub(theirs.position, mine.position);
        double share = share_until_danger(
            from, to, CROSSING.danger + (me->spec->length + other->spec->length) / 2);
        if (share <= 1) {
            double seconds = (step - 1 + share) * CROSSING.step;
            double apart =
                other->location.distance - me->location.distance + (other_speed - speed) * seconds;
            bool crosses = fabs(sin(mine.heading - theirs.heading)) > CROSSING.min_sine &&
                           fabs(course_between(course, 0, apart)) > CROSSING.stretch;
            // The later car is the one that has the other more squarely in front of it.
            Vec2 headings =
                vec2_add(vec2_from_heading(mine.heading), vec2_from_heading(theirs.heading));
            bool later = vec2_dot(vec2_lerp(from, to, share), headings) > 0;
            return crosses && later ? fabs(speed) * seconds / (seconds + CROSSING.margin)
                                    : INFINITY;
        }
        from = to;
    }
    return INFINITY;
}

// Of two cars that would meet at a crossing, the later one slows. In m/s, or INFINITY.
static double crossing_speed_limit(const AiPerception *view, int car)
{
    const RoadUser *me = &view->users[car];
    double limit = INFINITY;
    if (!view->has_crossing)
        return limit;
    for (const RoadUser *other = view->users; other < view->users + view->count; other++) {
        double closing = vec2_length(me->car->velocity) + vec2_length(other->car->velocity);
        double reach = CROSSING.danger + me->spec->length +
                       (closing + 2 * CROSSING.min_speed) * CROSSING_STEPS * CROSSING.step;
        double apart =
            course_between(view->course, me->location.distance, other->location.distance);
        if (fabs(apart) > CROSSING.stretch &&
            vec2_distance(me->car->pose.position, other->car->pose.position) < reach)
            limit = fmin(limit, give_way_speed(view->course, me, other));
    }
    return limit;
}

Tactic tactics_choose(const AiPerception *view, int car)
{
    Tactic tactic = choose_line(view, car);
    tactic.speed_limit = fmin(tactic.speed_limit, crossing_speed_limit(view, car));
    return tactic;
}
