#include "traffic/lane_path.h"

#include <glib.h>

#include "core/list.h"
#include "traffic/connector.h"

#define WORTH_SHORTENING 0.05 // of a curve's fault

// Metres.
static const struct {
    double span;     // to either side, over which a centre line is smoothed
    double step;     // between the places that are tried as points
    double most_gap; // between points on a slope
    double bend;     // radians that call for another point
} SLICE = {.span = 2.5, .step = 1.5, .most_gap = 4, .bend = 0.005};

static const struct {
    double least; // metres of a link that a straight crossing takes
    double share; // of the room that two turns want, below which one curve makes both
    double loop;  // metres beyond the setback at which a loop begins
} CURVE = {.loop = 1.2, .least = 2.5, .share = 0.6};

// One lane of a run. Distances are in metres along the run's centre line.
typedef struct {
    Lane lane;
    const Road *road;
    double start, end;  // of its road
    double begin, stop; // of the part that is followed; the rest is curves
    double offset;      // metres to the right of the centre line
    double limit;       // m/s
    bool turns_round;   // at its end
    bool is_skipped;    // one curve runs from the lane before it to the lane after
    Vec2 *curve;        // a list: the way on to the next that is followed
} Piece;

void path_add_centre_line(Path *path, const Road *road, bool reversed)
{
    ptrdiff_t last = arrlen(road->points) - 1;
    for (ptrdiff_t i = 0; i <= last; i++) {
        ptrdiff_t at = reversed ? last - i : i;
        path_add_point(path, (PathPoint){road->points[at], road->width,
                                         .height = road->heights ? road->heights[at] : 0});
    }
}

Pose path_smooth_pose(const Path *centre_line, double distance)
{
    double span = fmin(SLICE.span, fmin(distance, path_length(centre_line) - distance));
    if (span < SLICE.span / 10)
        return path_pose(centre_line, distance);
    Vec2 behind = path_at(centre_line, distance - span).position;
    Vec2 ahead = path_at(centre_line, distance + span).position;
    Vec2 here = path_at(centre_line, distance).position;
    return (Pose){vec2_lerp(here, vec2_lerp(behind, ahead, 0.5), 0.5),
                  vec2_heading(vec2_sub(ahead, behind))};
}

static Pose pose_on(const Path *centre_line, const Piece *piece, double distance)
{
    Pose centre = path_smooth_pose(centre_line, distance);
    return (Pose){pose_point(centre, 0, piece->offset), centre.heading};
}

static void add_slice(Path *path, const Path *centre_line, const Piece *piece)
{
    const Road *road = piece->road;
    double length = piece->stop - piece->begin;
    int steps = arrlen(road->points) == 2 ? 1 : MAX(1, (int)ceil(length / SLICE.step));
    double added_at = 0, added_heading = 0;
    for (int i = 0; i <= steps; i++) {
        double distance = piece->begin + length * i / steps;
        Pose pose = pose_on(centre_line, piece, distance);
        if (i > 0 && i < steps && fabs(angle_between(added_heading, pose.heading)) < SLICE.bend &&
            distance - added_at < (road->heights ? 1 : 2) * SLICE.most_gap)
            continue;
        path_add_point(path, (PathPoint){pose.position, LANE_WIDTH, piece->limit,
                                         .height = path_at(centre_line, distance).height});
        added_at = distance;
        added_heading = pose.heading;
    }
}

static ConnectorEnd connector_end(const Path *centre_line, const Piece *piece, double distance)
{
    const Road *road = piece->road;
    bool reversed = piece->lane.road.reversed;
    return (ConnectorEnd){pose_on(centre_line, piece, distance),
                          {road->width / 2 - piece->offset, road->width / 2 + piece->offset},
                          {road->pavements[reversed], road->pavements[!reversed]}};
}

// A new list, with both ends, for a curve between two distances.
static Vec2 *make_curve(const Path *centre_line, const Piece *in, const Piece *out, double stop,
                        double begin, ConnectorRules rules)
{
    ConnectorEnd from = connector_end(centre_line, in, stop),
                 to = connector_end(centre_line, out, begin);
    Vec2 *points = NULL;
    arrput(points, from.pose.position);
    if (in->turns_round)
        connector_add_turn_round(&points, from.pose, to.pose,
                                 path_at(centre_line, in->end).position, rules.side);
    else
        connector_add(&points, from, to, out > in + 1 ? in->end - stop : 0, rules);
    arrput(points, to.pose.position);
    return points;
}

// A new list of the roads that meet at the junctions between two pieces.
static const Road **roads_between(World *world, const Piece *in, const Piece *out)
{
    const Road **roads = NULL;
    arrput(roads, in->road);
    for (const Piece *piece = in; piece < out; piece++) {
        const Junction *junction = world_road_end(world, piece->lane.road);
        list_each (arm, junction->arms)
            if (!feature_id_equal(arm->road.id, piece->road->id))
                arrput(roads, world_road(world, arm->road.id));
    }
    return roads;
}

// A long curve is smooth, but may leave a road that bends. Then shorter ones are tried, until one
// has no fault. Sets `curve`, and moves the ends of the pieces to meet it.
static void fit_curve(World *world, const Path *centre_line, Piece *in, Piece *out,
                      ConnectorRules rules)
{
    static const double SHARES[][2] = {{1, 1},     {0.7, 0.7}, {1, 0.6},    {0.6, 1},
                                       {0.5, 0.5}, {1, 0.35},  {0.35, 1},   {0.6, 0.3},
                                       {0.3, 0.6}, {0.3, 0.3}, {0.15, 0.15}};
    const Road **roads = roads_between(world, in, out);
    double before = in->end - in->stop, after = out->begin - out->start, least = INFINITY;
    for (size_t i = 0; i < G_N_ELEMENTS(SHARES) && least > 0; i++) {
        double stop = in->end - fmax(before * SHARES[i][0], fmin(before, SLICE.span));
        double begin = out->start + fmax(after * SHARES[i][1], fmin(after, SLICE.span));
        Vec2 *curve = make_curve(centre_line, in, out, stop, begin, rules);
        double fault = in->turns_round ? 0 : connector_fault(curve, roads, rules);
        if (in->curve && fault > least - WORTH_SHORTENING) {
            arrfree(curve);
            continue;
        }
        arrfree(in->curve);
        in->curve = curve;
        in->stop = stop;
        out->begin = begin;
        least = fault < WORTH_SHORTENING ? 0 : fault;
    }
    arrfree(roads);
}

static void add_curve(Path *path, const Path *centre_line, const Piece *in, const Piece *out)
{
    list_each (point, in->curve) {
        double nearest = path_project(centre_line, *point, in->stop, out->begin);
        path_add_point(path, (PathPoint){*point, LANE_WIDTH, fmax(in->limit, out->limit),
                                         .height = path_at(centre_line, nearest).height});
    }
}

// Metres of an arm that the way between it and another takes.
static double room_to_turn(World *world, const JunctionArm *arm, const JunctionArm *other,
                           double shift)
{
    double straightness = -vec2_dot(arm->direction, other->direction);
    if (arm == other)
        return lane_margin(world, arm->road);
    if (straightness < LOOP_TURN)
        return arm->setback + CURVE.loop;
    if (straightness < M_SQRT1_2)
        return arm->stop_line;
    double margin = lane_margin(world, arm->road);
    return arm->is_link ? fmin(margin, CURVE.least + 2 * shift + 10 * (1 - straightness)) : margin;
}

static void leave_room_to_turn(World *world, Piece *pieces)
{
    for (ptrdiff_t i = 1; i < arrlen(pieces); i++) {
        Piece *in = &pieces[i - 1], *out = &pieces[i];
        const Junction *junction = world_road_start(world, out->lane.road);
        const JunctionArm *entry = junction_arm(junction, road_reverse(in->lane.road));
        const JunctionArm *exit = junction_arm(junction, out->lane.road);
        double shift = fabs(in->offset - out->offset);
        in->turns_round = entry == exit;
        in->stop = in->end - room_to_turn(world, entry, exit, shift);
        out->begin = out->start + room_to_turn(world, exit, entry, shift);
    }
}

// On a link, the curves at the two ends share what room there is, or become one.
static void fit_links(Piece *pieces)
{
    for (Piece *link = pieces + 1; link < &arrlast(pieces); link++) {
        if (link->begin <= link->stop)
            continue;
        double first = link->begin - link->start, last = link->end - link->stop;
        double share = (link->end - link->start) / (first + last);
        link->is_skipped = share < CURVE.share && !link->turns_round && !link[-1].turns_round;
        if (link->is_skipped)
            link[1].begin = fmax(link[1].begin, link->begin);
        else
            link->begin = link->stop = link->start + first * share;
    }
}

void path_add_lanes(Path *path, World *world, const Lane *lanes, int count, double from, double to,
                    LineUser user)
{
    Path centre_line = {0};
    Piece *pieces = NULL;
    for (int i = 0; i < count; i++) {
        const Road *road = world_road(world, lanes[i].road.id);
        Piece piece = {.lane = lanes[i],
                       .road = road,
                       .start = i > 0 ? path_length(&centre_line) : 0,
                       .offset = lane_offset(world, lanes[i]),
                       .limit = user.profile ? lane_speed(road, user.profile) : 0};
        path_add_centre_line(&centre_line, road, lanes[i].road.reversed);
        piece.end = path_length(&centre_line);
        arrput(pieces, piece);
    }
    if (!pieces)
        return;
    leave_room_to_turn(world, pieces);
    fit_links(pieces);
    Piece *first = pieces, *last = &arrlast(pieces);
    first->begin = from;
    last->stop = last->start + to;
    first->stop = fmax(first->stop, first->begin);
    last->begin = fmin(last->begin, last->stop);

    for (Piece *in = first, *out = first + 1; in < last; out++) {
        if (out->is_skipped)
            continue;
        fit_curve(world, &centre_line, in, out,
                  (ConnectorRules){kerb_side(world), user.is_steered});
        add_slice(path, &centre_line, in);
        add_curve(path, &centre_line, in, out);
        arrfree(in->curve);
        in = out;
    }
    add_slice(path, &centre_line, last);
    arrfree(pieces);
    path_free(&centre_line);
}

void path_add_roads(Path *path, World *world, const DirectedRoad *roads, int count)
{
    Lane *lanes = g_new0(Lane, count);
    for (int i = 0; i < count; i++)
        lanes[i].road = roads[i];
    path_add_lanes(path, world, lanes, count, 0, world_road(world, roads[count - 1].id)->length,
                   (LineUser){0});
    g_free(lanes);
}
