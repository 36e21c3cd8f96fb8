#include "race/tactics.h"

#include "core/list.h"

#define MOST_NEIGHBOURS 24
#define SAMPLES 5 // of the time that two cars would spend passing

static const struct {
    double horizon;       // seconds ahead that it looks
    double oncoming;      // the same for oncoming cars: time to overtake and pull in again
    double passing;       // seconds after two cars meet for which they need room
    double least_closing; // m/s at which it supposes it could gain on any car
    double drift;         // seconds for which it supposes that the player keeps moving sideways
    double rear;          // seconds of closing within which a car behind counts as alongside
    double slowing;       // seconds for which it supposes that a car goes on braking
} FORESIGHT = {.horizon = 3,
               .oncoming = 6,
               .passing = 0.9,
               .least_closing = 5,
               .drift = 0.4,
               .rear = 1,
               .slowing = 1};

static const struct {
    double abreast; // metres between centres, side by side
    double in_file; // metres between centres, across the road, under which one follows the other
    double overlap; // metres between centres, along it, under which they are alongside
    double queue;   // metres between centres when at rest in file
    double headway; // seconds added to that
    double urgency; // m/s of closing speed for each metre to spare
    double braking; // m/s² that it counts on
    double stop;    // m/s² at most: what a car does on the brakes
    double yield;   // m/s by which it drops back when squeezed
    double creep;   // m/s under which a racer never slows, so that it can steer out or push by
} GAPS = {.abreast = 2.4,
          .in_file = 1.6,
          .overlap = 5,
          .queue = 7,
          .headway = 0.08,
          .urgency = 1.5,
          .braking = 8,
          .stop = 13,
          .yield = 3,
          .creep = 2.5};

// In m/s, as lines are compared by the speed that they promise.
static const struct {
    double racing;    // for the racing line, which is quicker over a lap than it may look just here
    double present;   // for staying put, or it would weave
    double squeeze;   // against each metre that it would press on a car alongside
    double overspeed; // against each m/s by which it is already too fast for the line
    double escape;    // against each metre by which the line itself fails to clear a stopped car
} LEANING = {.racing = 2.5, .present = 1, .squeeze = 30, .overspeed = 4, .escape = 5};

// A car in the course's own frame.
typedef struct {
    double distance, offset; // metres along and to the right
    double speed, drift;     // m/s along and to the right
    double slowest;          // m/s that it is about to brake to, or else its speed
    const Line *line;        // that it is merging with, or NULL if no one can tell
    bool solid;              // worth braking for
} Mover;

typedef struct {
    double limit;   // m/s that it may do now
    double promise; // m/s that it can hope for over the horizon
    double squeeze; // metres
} Outlook;

// Over the next moments: a computer's plan is known, and the player has brake lights.
static double slowest_speed(const Race *race, int car, const Mover *mover)
{
    if (mover->speed <= 0)
        return mover->speed;
    double stopping = fmax(0, mover->speed - GAPS.stop * FORESIGHT.slowing);
    if (!mover->line)
        return race->cars[car].car.braking || race->cars[car].knock ? stopping : mover->speed;
    const Pilot *pilot = &race->pilots[car];
    double slowest = fmin(mover->speed, pilot->detour.speed_limit);
    for (int i = 1; i <= SAMPLES; i++) {
        double ahead = mover->speed * FORESIGHT.slowing * i / SAMPLES;
        slowest =
            fmin(slowest, pilot->spec.pace * line_at(mover->line, mover->distance + ahead).speed);
    }
    return fmax(slowest, stopping);
}

// Metres along the course, slowing evenly to its slowest and then holding that.
static double travel(const Mover *mover, double seconds)
{
    double slowing = fmin(seconds, FORESIGHT.slowing);
    double surplus = (mover->speed - mover->slowest) * (1 - slowing / FORESIGHT.slowing / 2);
    return mover->slowest * seconds + surplus * slowing;
}

static Mover mover_of(const Race *race, int car)
{
    const RaceCar *it = &race->cars[car];
    Vec2 along = vec2_from_heading(course_at(&race->course, it->station.distance).heading);
    bool steered = pilot_drives(race, car) && it->knock == KNOCK_NONE;
    Mover mover = {.distance = it->station.distance,
                   .offset = it->station.offset,
                   .speed = vec2_dot(it->car.velocity, along),
                   .drift = vec2_cross(along, it->car.velocity),
                   .line = steered ? &race->lines[race->pilots[car].line] : NULL};
    mover.slowest = slowest_speed(race, car, &mover);
    return mover;
}

static double offset_after(const Mover *mover, double seconds)
{
    if (!mover->line)
        return mover->offset + mover->drift * fmin(seconds, FORESIGHT.drift);
    double astray = mover->offset - line_at(mover->line, mover->distance).offset;
    return line_at(mover->line, mover->distance + travel(mover, seconds)).offset +
           approach(astray, 0, pilot_merge_rate(mover->speed) * seconds);
}

// The least room across the road between two cars while they pass; negative if they swap sides.
static double room_between(const Mover *me, const Mover *other, double from, double to)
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
static double following_speed(double gap, double speed, double other_speed, double other_slowest)
{
    double spare = gap - GAPS.queue - GAPS.headway * fmax(0, speed);
    double closing = fmin(GAPS.urgency * spare, sqrt(2 * GAPS.braking * fmax(0, spare)));
    if (other_slowest <= 0)
        return other_speed + closing;
    double room = fmax(0, spare + FORESIGHT.slowing * (other_speed + other_slowest) / 2);
    return fmin(other_speed + closing, sqrt(other_slowest * other_slowest + 2 * GAPS.stop * room));
}

static void consider(Outlook *outlook, const Mover *me, const Mover *other)
{
    int way = me->line->way;
    double gap = way * (other->distance - me->distance);
    double speed = way * me->speed, other_speed = way * other->speed;
    bool in_file = fabs(me->offset - other->offset) < GAPS.in_file;

    if (gap < GAPS.overlap && !in_file) {
        if (gap < -GAPS.overlap - FORESIGHT.rear * fmax(0, other_speed - speed))
            return;
        double squeeze =
            GAPS.abreast - room_between(me, other, FORESIGHT.passing / SAMPLES, FORESIGHT.passing);
        outlook->squeeze = fmax(outlook->squeeze, squeeze);
        if (squeeze > 0 && gap > 0 && other_speed > 0 && other->solid)
            outlook->limit = fmin(outlook->limit, other_speed - GAPS.yield);
    } else if (gap > 0) {
        double horizon = other_speed < 0 ? FORESIGHT.oncoming : FORESIGHT.horizon;
        double closing = fmax(speed - other_speed, FORESIGHT.least_closing);
        double latest = fmax(0, gap - GAPS.queue) / closing;
        double soonest = latest * closing / fmax(closing, speed - way * other->slowest);
        double parted = fmin(latest, horizon) + FORESIGHT.passing;
        if (soonest > horizon || room_between(me, other, soonest, parted) > GAPS.abreast)
            return;
        if (other->solid)
            outlook->limit = fmin(outlook->limit,
                                  following_speed(gap, speed, other_speed, way * other->slowest));
        double hope = other_speed + (gap - GAPS.queue) / horizon;
        // Close behind a stopped car every line is blocked, but some lead out from behind it.
        double wide = fabs(line_at(me->line, other->distance).offset - other->offset);
        if (fabs(other_speed) < GAPS.creep)
            hope += LEANING.escape * (fmin(wide, GAPS.abreast) - GAPS.abreast);
        outlook->promise = fmin(outlook->promise, hope);
    }
}

// In a duel Red is the obstacle: it never lifts for the player, and goes round only a knocked car.
static bool is_red_against_player(const Race *race, int car, int other)
{
    return race->def.rules == RULES_DUEL && car == 1 && !pilot_drives(race, other);
}

// With their distances moved onto this car's lap.
static int find_neighbours(const Race *race, int car, Mover neighbours[MOST_NEIGHBOURS])
{
    const RaceCar *me = &race->cars[car];
    double speed = vec2_length(me->car.velocity);
    int count = 0;
    for (int i = 0; i < arrlen(race->cars) && count < MOST_NEIGHBOURS; i++) {
        const RaceCar *other = &race->cars[i];
        double gap = other->station.distance - me->station.distance;
        gap -= round(gap / race->course.length) * race->course.length;
        double closing = speed + vec2_length(other->car.velocity) + FORESIGHT.least_closing;
        bool obstacle = is_red_against_player(race, car, i);
        bool oncoming = race->pilots[i].line == LINE_ONCOMING;
        double ahead = race->lines[race->pilots[car].line].way * gap;
        double seconds = ahead < 0  ? FORESIGHT.rear
                         : oncoming ? FORESIGHT.oncoming
                                    : FORESIGHT.horizon;
        if (i == car || fabs(gap) > GAPS.queue + closing * seconds ||
            (obstacle && other->knock == KNOCK_NONE))
            continue;
        neighbours[count] = mover_of(race, i);
        neighbours[count].distance = me->station.distance + gap;
        neighbours[count++].solid = !obstacle;
    }
    return count;
}

static Outlook outlook_for(const Mover *me, double free_speed, const Mover *neighbours, int count)
{
    Outlook outlook = {.limit = INFINITY, .promise = free_speed};
    for (int i = 0; i < count; i++)
        consider(&outlook, me, &neighbours[i]);
    return outlook;
}

Tactic tactics_choose(const Race *race, int car)
{
    const Pilot *pilot = &race->pilots[car];
    Mover me = mover_of(race, car), neighbours[MOST_NEIGHBOURS];
    g_assert(me.line);
    int count = find_neighbours(race, car, neighbours);
    if (race->cars[car].role == ROLE_TRAFFIC)
        return (Tactic){pilot->line, fmax(0, outlook_for(&me, 0, neighbours, count).limit)};

    double free_speed = fmin(
        pilot->top_speed, pilot->spec.pace * line_at(&race->lines[LINE_RACING], me.distance).speed);
    double own_speed = line_at(me.line, me.distance).speed, best_score = -INFINITY;
    Tactic best = {pilot->line, INFINITY};
    for (LineKind kind = LINE_RACING; kind <= LINE_MIDDLE; kind++) {
        me.line = &race->lines[kind];
        Outlook outlook = outlook_for(&me, free_speed, neighbours, count);
        double overspeed = fmin(me.speed, own_speed) - line_at(me.line, me.distance).speed;
        double score = outlook.promise - LEANING.squeeze * outlook.squeeze -
                       LEANING.overspeed * fmax(0, overspeed) +
                       (kind == LINE_RACING ? LEANING.racing : 0) +
                       (kind == pilot->line ? LEANING.present : 0);
        if (score > best_score) {
            best_score = score;
            best = (Tactic){kind, fmax(GAPS.creep, outlook.limit)};
        }
    }
    return best;
}
