#include "world/model/road.h"

#include <assert.h>

#include "core/list.h"

#define IN_LINE 0.3        // the sine of the angle within which two kerbs count as parallel
#define OUTLINE_REACH 14.0 // metres along an arm, beyond which a fork's roads may curve
#define SAME_CORNER 0.01   // metres

double road_turning_radius(const Road *road, const Junction *junction)
{
    if (arrlen(junction->arms) != 1)
        return 0;
    return fmax(junction->arms->half_width, road_is_minor(road) ? 0 : TURNING_RADIUS);
}

double road_height_at(const Road *road, double distance)
{
    if (!road->heights)
        return 0;
    ptrdiff_t i = 0;
    double step = vec2_distance(road->points[0], road->points[1]);
    while (distance > step && i + 2 < arrlen(road->points)) {
        distance -= step;
        i++;
        step = vec2_distance(road->points[i], road->points[i + 1]);
    }
    return lerp(road->heights[i], road->heights[i + 1], clamp(distance / step, 0, 1));
}

void road_centre_line(const Road *road, bool reversed, Vec2 **list)
{
    ptrdiff_t last = arrlen(road->points) - 1;
    for (ptrdiff_t i = 0; i <= last; i++)
        arrput(*list, road->points[reversed ? last - i : i]);
}

static const JunctionArm *next_arm(const Junction *junction, int arm)
{
    return &junction->arms[(arm + 1) % arrlen(junction->arms)];
}

// Metres along `arm` to where its kerb meets that of a neighbour, which is clockwise from it if
// `side` is 1 and anticlockwise if -1. Negative on the outside of a bend. NAN if they do not meet.
static double kerb_meeting(const JunctionArm *arm, const JunctionArm *neighbour, double side)
{
    double sine = side * vec2_cross(arm->direction, neighbour->direction);
    double cosine = vec2_dot(arm->direction, neighbour->direction);
    bool forks = arm != neighbour && sine >= 0 && cosine > 0;
    if (fabs(sine) < IN_LINE && !forks)
        return NAN;
    return fmin((neighbour->half_width + arm->half_width * cosine) / sine,
                fmin(arm->max_setback, OUTLINE_REACH));
}

const JunctionArm *junction_arm(const Junction *junction, DirectedRoad leaving)
{
    const JunctionArm *arm = junction->arms;
    while (!directed_road_equal(arm->road, leaving)) {
        arm++;
        assert(arm <= &arrlast(junction->arms));
    }
    return arm;
}

Turn junction_turn(const JunctionArm *entry, const JunctionArm *exit)
{
    if (entry == exit)
        return TURN_BACK;
    if (vec2_dot(entry->direction, exit->direction) < -M_SQRT1_2)
        return TURN_NONE;
    return vec2_cross(exit->direction, entry->direction) > 0 ? TURN_RIGHT : TURN_LEFT;
}

// On an arm's right-hand kerb if `side` is 1, and on its left if -1.
static Vec2 kerb_point(const Junction *junction, const JunctionArm *arm, double along, double side)
{
    return vec2_add_scaled(vec2_add_scaled(junction->position, arm->direction, along),
                           vec2_right(arm->direction), side * arm->half_width);
}

bool junction_kerb_corner(const Junction *junction, int arm, Vec2 *corner)
{
    double along = kerb_meeting(&junction->arms[arm], next_arm(junction, arm), 1);
    *corner = kerb_point(junction, &junction->arms[arm], along, 1);
    return !isnan(along);
}

// Skips a corner that repeats the last, or the first.
static void add_corner(Vec2 **list, ptrdiff_t first, Vec2 corner)
{
    if (arrlen(*list) == first || (vec2_distance(arrlast(*list), corner) > SAME_CORNER &&
                                   vec2_distance((*list)[first], corner) > SAME_CORNER))
        arrput(*list, corner);
}

void junction_outline(const Junction *junction, Vec2 **list)
{
    ptrdiff_t first = arrlen(*list);
    for (int i = 0; i < arrlen(junction->arms); i++) {
        const JunctionArm *arm = &junction->arms[i];
        double mouth = fmin(arm->setback, OUTLINE_REACH);
        add_corner(list, first, kerb_point(junction, arm, mouth, -1));
        add_corner(list, first, kerb_point(junction, arm, mouth, 1));
        Vec2 corner;
        if (junction_kerb_corner(junction, i, &corner))
            add_corner(list, first, corner);
    }
    if (arrlen(junction->arms) == 1) {
        add_corner(list, first, kerb_point(junction, junction->arms, -junction->arms->setback, 1));
        add_corner(list, first, kerb_point(junction, junction->arms, -junction->arms->setback, -1));
    }
}
