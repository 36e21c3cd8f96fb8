#include "world/model/junction_shape.h"

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "world/model/road_surface.h"

#define MAX_SETBACK 0.45 // the share of a road that a junction may take
#define FORK 0.3         // the cosine of the angle within which the curves of two roads matter
#define BISECTIONS 30
#define NEIGHBOURS 3 // arms on each side of one that can set it back

// All in metres.
static const struct {
    double bearing;     // along a road to the point that gives its direction
    double step, reach; // of the search for where two roads part, and its limit
    double least;       // setback, where a road just runs on into another
    double taper;       // of setback for each metre by which a kerb moves out
} SETBACK = {.bearing = 5, .step = 2, .reach = 160, .least = 0.5, .taper = 3};

// Metres beyond the setback.
static const struct {
    double plain;    // past the rounding of the kerb
    double crossing; // past the zebra
    double in_line;  // where only two roads meet, at a slight angle
} STOP_LINE = {.plain = 4.5, .crossing = 8.4, .in_line = 1};

#define ZEBRA_FAN 0.55 // metres by which a bend may lengthen the outermost bar of a zebra

#define CAR_ROOM 6.0    // metres between two stop lines, for a car to wait in
#define QUEUE_ROOM 22.0 // likewise, for a queue at a signal

static const int RANKS[ROAD_KIND_COUNT] = {
    [ROAD_DIRT] = 0,    [ROAD_SERVICE] = 0, [ROAD_STREET] = 1,   [ROAD_SLIP] = 2,
    [ROAD_COUNTRY] = 2, [ROAD_AVENUE] = 3,  [ROAD_MOTORWAY] = 5,
};
#define ROUNDABOUT_RANK 9

static const Road *road_of(const Road *roads, const JunctionArm *arm)
{
    return feature_find(roads, arm->road.id);
}

// From 0 to TAU.
static double bearing_of(const JunctionArm *arm)
{
    return fmod(vec2_heading(arm->direction) + TAU, TAU);
}

static void add_arm(Junction *junction, const Road *road, bool reversed)
{
    double along = fmin(SETBACK.bearing, road->length / 2);
    Vec2 ahead = polyline_pose(road->points, reversed ? road->length - along : along).position;
    JunctionArm arm = {
        .road = {road->id, reversed},
        .direction = vec2_unit(vec2_sub(ahead, junction->position)),
        .half_width = road_half_width(road),
        .max_setback = MAX_SETBACK * road->length,
    };
    ptrdiff_t place = 0;
    while (place < arrlen(junction->arms) && bearing_of(&junction->arms[place]) < bearing_of(&arm))
        place++;
    arrins(junction->arms, place, arm);
}

// The start of an arm's road.
typedef struct {
    Vec2 *line; // a list, away from the junction
    double half_width;
} ArmStart;

static ArmStart arm_start(const Road *roads, const JunctionArm *arm)
{
    const Road *road = road_of(roads, arm);
    ArmStart start = {.half_width = arm->half_width};
    Vec2 *whole = NULL;
    road_centre_line(road, arm->road.reversed, &whole);
    polyline_slice(whole, 0, fmin(road->length, SETBACK.reach), 0, &start.line);
    arrfree(whole);
    return start;
}

// Whether the line across an arm, so far along it, is off another's tarmac.
static bool is_clear_of(ArmStart arm, double along, ArmStart other)
{
    Pose here = polyline_pose(arm.line, along);
    Vec2 gap = vec2_sub(polyline_nearest(other.line, here.position).position, here.position);
    double sideways = fabs(vec2_cross(vec2_from_heading(here.heading), vec2_unit(gap)));
    return vec2_length(gap) >= other.half_width + arm.half_width * sideways;
}

// Metres along an arm to where it parts from another, which leaves at an acute angle to it.
static double fork_length(ArmStart arm, ArmStart other, double limit)
{
    double inside = 0;
    while (inside < limit && !is_clear_of(arm, inside + SETBACK.step, other))
        inside += SETBACK.step;
    double clear = inside + SETBACK.step;
    for (int i = 0; i < BISECTIONS && inside < limit; i++) {
        double middle = (inside + clear) / 2;
        *(is_clear_of(arm, middle, other) ? &clear : &inside) = middle;
    }
    return fmin(clear, limit);
}

// Metres along one arm that it shares with another.
static double shared_length(const Road *roads, const JunctionArm *arm, const JunctionArm *other)
{
    double cosine = vec2_dot(arm->direction, other->direction);
    double sine = fabs(vec2_cross(arm->direction, other->direction));
    if (cosine < -M_SQRT1_2)
        return fmax(SETBACK.taper * (other->half_width - arm->half_width),
                    arm->half_width * sine / (1 - cosine));
    if (cosine < FORK)
        return (other->half_width + arm->half_width * cosine) / sine;
    ArmStart starts[] = {arm_start(roads, arm), arm_start(roads, other)};
    double length = fork_length(starts[0], starts[1], fmin(arm->max_setback, SETBACK.reach));
    arrfree(starts[0].line);
    arrfree(starts[1].line);
    return length;
}

static void set_setbacks(Junction *junction, const Road *roads)
{
    ptrdiff_t count = arrlen(junction->arms);
    bool in_line = count == 2 &&
                   vec2_dot(junction->arms[0].direction, junction->arms[1].direction) < -M_SQRT1_2;
    list_each (arm, junction->arms) {
        double setback = count == 1 ? arm->half_width : SETBACK.least;
        for (ptrdiff_t step = 1; step < count && setback < arm->max_setback; step++) {
            const JunctionArm *other = &junction->arms[(arm - junction->arms + step) % count];
            if (step <= NEIGHBOURS || count - step <= NEIGHBOURS)
                setback = fmax(setback, shared_length(roads, arm, other));
        }
        arm->setback = fmin(setback, arm->max_setback);
        arm->stop_line = arm->setback + (in_line ? STOP_LINE.in_line : STOP_LINE.plain);
    }
}

// The arm at the other end of the same road, or NULL if its junction is not listed.
static const JunctionArm *far_arm(const Junction *junctions, const Road *road,
                                  const JunctionArm *arm)
{
    const Junction *far = feature_find(junctions, arm->road.reversed ? road->from : road->to);
    return far ? junction_arm(far, road_reverse(arm->road)) : NULL;
}

// Metres of a road that would lie between its stop lines, if both were so far beyond the setbacks.
static double room_on(const Junction *junctions, const Road *road, const JunctionArm *arm,
                      double beyond)
{
    const JunctionArm *far = far_arm(junctions, road, arm);
    return road->length - arm->setback - (far ? far->setback : 0) - 2 * beyond;
}

static void mark_links(Junction *junction, const Junction *junctions, const Road *roads)
{
    list_each (arm, junction->arms) {
        const Road *road = road_of(roads, arm);
        const JunctionArm *far = far_arm(junctions, road, arm);
        arm->is_link = far && road->length - arm->stop_line - far->stop_line < CAR_ROOM;
    }
}

static int rank_of(const Road *road)
{
    return road->roundabout ? ROUNDABOUT_RANK : RANKS[road->kind];
}

static bool leads_in(const Road *road, const JunctionArm *arm)
{
    return road->lanes[!arm->road.reversed] > 0;
}

// Higher for two arms that are more plainly one road running through.
static double through_score(const Road *roads, const JunctionArm *a, const JunctionArm *b)
{
    const Road *first = road_of(roads, a), *second = road_of(roads, b);
    return 2 * (rank_of(first) + rank_of(second)) - vec2_dot(a->direction, b->direction) +
           (first->width + second->width) / 20;
}

static void find_main_road(const Junction *junction, const Road *roads, const JunctionArm *main[2])
{
    double best = -INFINITY;
    list_each (a, junction->arms) {
        for (const JunctionArm *b = junction->arms; b < a; b++) {
            double score = through_score(roads, a, b);
            if (score > best) {
                best = score;
                main[0] = a;
                main[1] = b;
            }
        }
    }
}

static EntryRule entry_rule(const Junction *junction, const Road *roads, const JunctionArm *arm,
                            const JunctionArm *const main[2])
{
    if (arm->is_link || !leads_in(road_of(roads, arm), arm))
        return ENTRY_FREE;
    if (junction->control == CONTROL_SIGNALS)
        return ENTRY_SIGNAL;
    bool has_rival = false;
    list_each (other, junction->arms)
        has_rival |= other != arm && leads_in(road_of(roads, other), other);
    // A slip road merges with a motorway, and has no line to wait at.
    if (!has_rival || arm == main[0] || arm == main[1] ||
        road_of(roads, main[0])->kind == ROAD_MOTORWAY)
        return ENTRY_FREE;
    return junction->control == CONTROL_STOP ? ENTRY_STOP : ENTRY_GIVE_WAY;
}

static bool is_town_street(const Road *road)
{
    return road_is_urban(road) && !road->roundabout;
}

// A zebra would fan out on a bend, and must not lead to a parapet.
static bool suits_zebra(const Junction *junction, const Road *road, const JunctionArm *arm)
{
    Vec2 ways[2];
    for (int i = 0; i < 2; i++) {
        double along = arm->setback + (i ? CROSSING_END : CROSSING_START);
        along = arm->road.reversed ? road->length - along : along;
        ways[i] = vec2_from_heading(polyline_pose(road->points, along).heading);
    }
    return is_town_street(road) && vec2_distance(ways[0], ways[1]) * arm->half_width < ZEBRA_FAN &&
           (junction->height < ROAD_RAISED || fmin(road->pavements[0], road->pavements[1]) > 0);
}

// A second light so soon after the first would let only a car or two through in each cycle.
static bool is_just_past_signals(const Junction *junctions, const Road *road,
                                 const JunctionArm *arm)
{
    const Junction *far = feature_find(junctions, arm->road.reversed ? road->from : road->to);
    return far && far->control == CONTROL_SIGNALS &&
           room_on(junctions, road, arm, STOP_LINE.plain) < QUEUE_ROOM;
}

static void set_rules(Junction *junction, const Junction *junctions, const Road *roads)
{
    const JunctionArm *main[2] = {junction->arms, junction->arms};
    find_main_road(junction, roads, main);
    int streets = 0;
    list_each (arm, junction->arms)
        streets += is_town_street(road_of(roads, arm));
    list_each (arm, junction->arms) {
        const Road *road = road_of(roads, arm);
        arm->entry = entry_rule(junction, roads, arm, main);
        if (arm->entry == ENTRY_SIGNAL && is_just_past_signals(junctions, road, arm))
            arm->entry = ENTRY_FREE;
        arm->crossing = (streets >= 4 || junction->control == CONTROL_SIGNALS) &&
                        room_on(junctions, road, arm, STOP_LINE.crossing) >= CAR_ROOM &&
                        suits_zebra(junction, road, arm);
        if (arm->crossing)
            arm->stop_line = arm->setback + STOP_LINE.crossing;
    }
}

void junctions_shape(Junction *junctions, const Road *roads)
{
    // The far junction of a road that leaves a tile gets its arm from its own tile.
    list_each (road, roads) {
        Junction *from = feature_find(junctions, road->from);
        Junction *to = feature_find(junctions, road->to);
        if (from)
            add_arm(from, road, false);
        if (to)
            add_arm(to, road, true);
    }
    list_each (junction, junctions)
        set_setbacks(junction, roads);
    list_each (junction, junctions)
        mark_links(junction, junctions, roads);
    list_each (junction, junctions)
        set_rules(junction, junctions, roads);
}
