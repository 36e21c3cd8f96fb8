#include "traffic/lane_path.h"

#include <glib.h>

#include "core/list.h"

#define CURVE_SEGMENTS 16
#define LEAST_ARC 0.3 // the sine of the gentlest or sharpest turn that is drawn as an arc
#define SHARP (-0.75) // the cosine of the turn from which it is a loop

// Metres.
static const struct {
    double span;     // to either side, over which a centre line is smoothed
    double step;     // between the places that are tried as points
    double most_gap; // between points on a slope
    double bend;     // radians that call for another point
} SLICE = {.span = 2.5, .step = 1.5, .most_gap = 4, .bend = 0.005};

// Metres.
static const struct {
    double kerbside, across; // the radius of a right angle, each way
    double tightest;         // that a car can steer
    double rounding;         // that a kerb's own curve adds to the room on the inside
    double apex;             // kept from the inside corner
} TURNING = {.kerbside = 6.5, .across = 9, .tightest = 4.4, .rounding = 1, .apex = 1.15};

static const struct {
    double radius; // metres
    double joins;  // radians from the road, at which the circle is joined
} TURNING_ROUND = {.radius = 4.4, .joins = 1.15};

static const struct {
    double least; // metres of a link that a straight crossing takes
    double share; // of the room that two turns want, below which one curve makes both
} LINK = {.least = 2.5, .share = 0.6};

// One lane of a run. Distances are in metres along the run's centre line.
typedef struct {
    double start, end;  // of its road
    double begin, stop; // of the part that is followed; the rest is curves
    double offset;      // metres to the right of the centre line
    double half_width;  // metres, of its road
    double limit;       // m/s
    bool turns_round;   // at its end
    bool is_skipped;    // one curve runs from the lane before it to the lane after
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

static void add_slice(Path *path, const Path *centre_line, const Piece *piece, const Road *road)
{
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

// The widest that clears the inside corner, given the metres from the lanes to it.
static double turn_radius(double turn, double to_kerb, int side)
{
    double gentleness = fmax(1, M_PI_2 / fabs(turn));
    double usual = turn * side > 0 ? TURNING.kerbside : TURNING.across, secant = 1 / cos(turn / 2);
    double clear = ((to_kerb + TURNING.rounding) * secant - TURNING.apex) / (secant - 1);
    return fmax(TURNING.tightest, fmin(usual * gentleness * gentleness, clear));
}

// Straight on, then an arc, then straight again. False if the two lines do not cross between the
// poses at a clear angle.
static bool add_arc(Vec2 **points, Pose from, Pose to, double widest)
{
    double turn = angle_between(from.heading, to.heading);
    Vec2 across = vec2_sub(to.position, from.position);
    if (fabs(sin(turn)) < LEAST_ARC)
        return false;
    // Metres from each pose to where the lines cross.
    double before = vec2_cross(across, vec2_from_heading(to.heading)) / sin(turn);
    double after = vec2_cross(vec2_from_heading(from.heading), across) / sin(turn);
    double slope = tan(fabs(turn) / 2), radius = fmin(widest, fmin(before, after) / slope);
    if (radius < TURNING.tightest / 2)
        return false;
    for (int i = 0; i <= CURVE_SEGMENTS; i++) {
        double angle = fabs(turn) * i / CURVE_SEGMENTS;
        arrput(*points, pose_point(from, before + radius * (sin(angle) - slope),
                                   copysign(radius, turn) * (1 - cos(angle))));
    }
    return true;
}

// A cubic Bézier curve: a change of lane if the poses are parallel, and a loop if they are opposed.
// A loop reaches at least `depth` metres ahead.
static void add_curve(Vec2 **points, Pose from, Pose to, double depth)
{
    double turn = angle_between(from.heading, to.heading), quarter = cos(turn / 4);
    double handle = vec2_distance(from.position, to.position) / (3 * quarter * quarter);
    if (cos(turn) < SHARP)
        handle = fmax(handle, depth * 4 / 3);
    Vec2 first = pose_point(from, handle, 0), second = pose_point(to, -handle, 0);
    int segments = MAX(CURVE_SEGMENTS, (int)(3 * handle / SLICE.step));
    for (int i = 1; i < segments; i++) {
        double t = (double)i / segments;
        Vec2 middle = vec2_lerp(first, second, t);
        Vec2 leaving = vec2_lerp(vec2_lerp(from.position, first, t), middle, t);
        Vec2 arriving = vec2_lerp(middle, vec2_lerp(second, to.position, t), t);
        arrput(*points, vec2_lerp(leaving, arriving, t));
    }
}

// Swings out towards the kerb, and goes round the end of the road.
static void add_turn_round(Vec2 **points, Pose from, Pose to, Vec2 centre, int side)
{
    double back = vec2_heading(vec2_sub(vec2_lerp(from.position, to.position, 0.5), centre));
    int segments = 2 * CURVE_SEGMENTS;
    Pose on_circle = from;
    for (int i = 0; i <= segments; i++) {
        double bearing =
            back - side * lerp(TURNING_ROUND.joins, TAU - TURNING_ROUND.joins, 1.0 * i / segments);
        on_circle = (Pose){pose_point((Pose){centre, bearing}, TURNING_ROUND.radius, 0),
                           bearing - side * M_PI_2};
        if (i == 0)
            add_curve(points, from, on_circle, 0);
        arrput(*points, on_circle.position);
    }
    add_curve(points, on_circle, to, 0);
}

static void add_connector(Path *path, const Path *centre_line, const Piece *in, const Piece *out,
                          int side)
{
    Pose from = pose_on(centre_line, in, in->stop), to = pose_on(centre_line, out, out->begin);
    double turn = angle_between(from.heading, to.heading), inside = copysign(1, turn);
    double to_kerb =
        fmin(in->half_width - inside * in->offset, out->half_width - inside * out->offset);
    Vec2 *points = NULL;
    if (in->turns_round)
        add_turn_round(&points, from, to, path_at(centre_line, in->end).position, side);
    else if (fabs(turn) < LEAST_ARC ||
             !add_arc(&points, from, to, turn_radius(turn, to_kerb, side)))
        add_curve(&points, from, to, out > in + 1 ? in->end - in->stop + in->offset * -inside : 0);
    list_each (point, points) {
        double nearest = path_project(centre_line, *point, in->stop, out->begin);
        path_add_point(path, (PathPoint){*point, LANE_WIDTH, fmax(in->limit, out->limit),
                                         .height = path_at(centre_line, nearest).height});
    }
    arrfree(points);
}

// Metres of an arm that the way between it and another takes.
static double room_to_turn(World *world, const JunctionArm *arm, const JunctionArm *other,
                           double shift)
{
    double straightness = -vec2_dot(arm->direction, other->direction);
    if (arm == other)
        return lane_margin(world, arm->road);
    if (straightness < SHARP)
        return arm->setback + TURNING.rounding;
    if (straightness < M_SQRT1_2)
        return arm->stop_line;
    double margin = lane_margin(world, arm->road);
    return arm->is_link ? fmin(margin, LINK.least + 2 * shift + 10 * (1 - straightness)) : margin;
}

static void leave_room_to_turn(World *world, const Lane *lanes, Piece *pieces)
{
    for (ptrdiff_t i = 1; i < arrlen(pieces); i++) {
        Piece *in = &pieces[i - 1], *out = &pieces[i];
        const Junction *junction = world_road_start(world, lanes[i].road);
        const JunctionArm *entry = junction_arm(junction, road_reverse(lanes[i - 1].road));
        const JunctionArm *exit = junction_arm(junction, lanes[i].road);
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
        link->is_skipped = share < LINK.share && !link->turns_round && !link[-1].turns_round;
        if (link->is_skipped)
            link[1].begin = fmax(link[1].begin, link->begin);
        else
            link->begin = link->stop = link->start + first * share;
    }
}

void path_add_lanes(Path *path, World *world, const Lane *lanes, int count, double from, double to,
                    const DriverProfile *profile)
{
    Path centre_line = {0};
    Piece *pieces = NULL;
    for (int i = 0; i < count; i++) {
        const Road *road = world_road(world, lanes[i].road.id);
        Piece piece = {.start = i > 0 ? path_length(&centre_line) : 0,
                       .offset = lane_offset(world, lanes[i]),
                       .half_width = road->width / 2,
                       .limit = profile ? lane_speed(road, profile) : 0};
        path_add_centre_line(&centre_line, road, lanes[i].road.reversed);
        piece.end = path_length(&centre_line);
        arrput(pieces, piece);
    }
    if (!pieces)
        return;
    leave_room_to_turn(world, lanes, pieces);
    fit_links(pieces);
    Piece *first = pieces, *last = &arrlast(pieces);
    first->begin = from;
    last->stop = last->start + to;
    first->stop = fmax(first->stop, first->begin);
    last->begin = fmin(last->begin, last->stop);

    const Piece *in = NULL;
    list_each (piece, pieces) {
        if (piece->is_skipped)
            continue;
        if (in)
            add_connector(path, &centre_line, in, piece, kerb_side(world));
        add_slice(path, &centre_line, piece, world_road(world, lanes[piece - first].road.id));
        in = piece;
    }
    arrfree(pieces);
    path_free(&centre_line);
}

void path_add_roads(Path *path, World *world, const DirectedRoad *roads, int count)
{
    Lane *lanes = g_new0(Lane, count);
    for (int i = 0; i < count; i++)
        lanes[i].road = roads[i];
    path_add_lanes(path, world, lanes, count, 0, world_road(world, roads[count - 1].id)->length,
                   NULL);
    g_free(lanes);
}
