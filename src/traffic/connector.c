#include "traffic/connector.h"

#include <glib.h>

#include "core/geometry/bezier.h"
#include "core/geometry/polyline.h"
#include "core/list.h"

#define CURVE_SEGMENTS 16
#define CURVE_STEP 1.5 // metres between points, at most
#define LEAST_ARC 0.3  // the sine of the gentlest or sharpest turn that is drawn as an arc

// Metres.
static const struct {
    double kerbside, across; // the radius of a right angle, each way
    double tightest;         // that it takes to keep off the kerb
    double lock;             // the tightest that a car can steer
    double rounding; // along each kerb that a corner is rounded, where there is no wider pavement
    double apex;     // kept from the inside corner
} TURNING = {
    .kerbside = 6.5, .across = 9, .tightest = 3.4, .lock = 4.3, .rounding = 1.5, .apex = 1.3};

static const struct {
    double radius; // metres
    double joins;  // radians from the road, at which the circle is joined
} TURNING_ROUND = {.radius = 4.4, .joins = 0.9};

// Metres.
static const struct {
    double step;             // between the places that are checked
    double half_track;       // to the outside of a wheel, with a little to spare
    double carried, steered; // astray that each metre of radius under the lock counts as
} FAULT = {.step = 1.4, .half_track = 1.1, .carried = 0.25, .steered = 1.5};

static double kerb_rounding(double pavement)
{
    return fmax(TURNING.rounding, pavement);
}

// The widest that clears the inside corner.
static double turn_radius(ConnectorEnd from, ConnectorEnd to, double turn, ConnectorRules rules)
{
    int inside = turn < 0;
    double secant = 1 / cos(turn / 2), to_kerb = fmin(from.to_kerb[inside], to.to_kerb[inside]);
    double rounding = kerb_rounding(fmax(from.pavements[inside], to.pavements[inside]));
    double clear =
        (to_kerb * secant - TURNING.apex) / (secant - 1) + rounding / tan(fabs(turn) / 2);
    double gentleness = fmax(1, M_PI_2 / fabs(turn));
    double usual = turn * rules.side > 0 ? TURNING.kerbside : TURNING.across;
    return fmax(rules.is_steered ? TURNING.lock : TURNING.tightest,
                fmin(usual * gentleness * gentleness, clear));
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
static void add_curve(Vec2 **points, Pose from, Pose to, double depth)
{
    double turn = angle_between(from.heading, to.heading), quarter = cos(turn / 4);
    double handle = vec2_distance(from.position, to.position) / (3 * quarter * quarter);
    if (cos(turn) < LOOP_TURN)
        handle = fmax(handle, depth * 4 / 3);
    const Vec2 curve[] = {from.position, pose_point(from, handle, 0), pose_point(to, -handle, 0),
                          to.position};
    int segments = MAX(CURVE_SEGMENTS, (int)(3 * handle / CURVE_STEP));
    for (int i = 1; i < segments; i++)
        arrput(*points, bezier_point(curve, (double)i / segments));
}

void connector_add(Vec2 **points, ConnectorEnd from, ConnectorEnd to, double depth,
                   ConnectorRules rules)
{
    double turn = angle_between(from.pose.heading, to.pose.heading);
    if (fabs(turn) < LEAST_ARC ||
        !add_arc(points, from.pose, to.pose, turn_radius(from, to, turn, rules)))
        add_curve(points, from.pose, to.pose, depth);
}

// Swings out towards the kerb, and goes round the end of the road.
void connector_add_turn_round(Vec2 **points, Pose from, Pose to, Vec2 centre, int side)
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

// Metres by which a point is outside the roads, allowing for the rounded corner between two.
static double off_tarmac(const Road *const *roads, Vec2 point)
{
    double nearest = INFINITY, second = INFINITY, pavement = 0;
    list_each (each, roads) {
        const Road *road = *each;
        double outside = polyline_distance(road->points, point) - road->width / 2;
        if (outside <= 0)
            return 0;
        second = fmin(second, fmax(nearest, outside));
        nearest = fmin(nearest, outside);
        pavement = fmax(pavement, fmax(road->pavements[0], road->pavements[1]));
    }
    double radius = kerb_rounding(pavement);
    return second < radius ? fmax(0, radius - hypot(radius - nearest, radius - second)) : nearest;
}

double connector_fault(const Vec2 *points, const Road *const *roads, ConnectorRules rules)
{
    int steps = MAX(4, (int)ceil(polyline_length(points) / FAULT.step));
    double step = polyline_length(points) / steps, astray = 0, bend = 0;
    Vec2 behind = points[0], here = polyline_pose(points, step).position;
    for (int i = 2; i <= steps; i++) {
        Vec2 ahead = polyline_pose(points, i * step).position;
        Vec2 in = vec2_sub(here, behind), out = vec2_sub(ahead, here);
        Vec2 right = vec2_right(vec2_unit(vec2_add(in, out)));
        bend = fmax(bend, fabs(atan2(vec2_cross(in, out), vec2_dot(in, out))));
        for (int side = -1; side <= 1; side += 2)
            astray = fmax(astray,
                          off_tarmac(roads, vec2_add_scaled(here, right, side * FAULT.half_track)));
        behind = here;
        here = ahead;
    }
    double too_tight = bend > 0 ? fmax(0, TURNING.lock - step / bend) : 0;
    return astray + too_tight * (rules.is_steered ? FAULT.steered : FAULT.carried);
}
