#include "accident/capture/street_joining.h"

#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/list.h"

#define NO_END (-1)

static const struct {
    double gap;                      // metres within which two ends meet
    double reach;                    // metres over which the direction at an end is taken
    double width;                    // metres by which two stretches may differ
    double named_turn, unnamed_turn; // radians, at most, where they meet
} JOIN = {.gap = 0.1, .reach = 5, .width = 0.9, .named_turn = 0.9, .unnamed_turn = 0.5};

// Stretch i starts at end 2i and finishes at end 2i + 1.
typedef struct {
    int ends[2];
    double turn; // radians
} StreetJoint;

static Vec2 end_position(const StreetStretch *stretches, int end)
{
    const Vec2 *points = stretches[end / 2].points;
    return end % 2 ? arrlast(points) : *points;
}

// Out of the stretch.
static Vec2 end_direction(const StreetStretch *stretches, int end)
{
    const Vec2 *points = stretches[end / 2].points;
    double along = end % 2 ? polyline_length(points) - JOIN.reach : JOIN.reach;
    return vec2_unit(vec2_sub(end_position(stretches, end), polyline_point(points, along)));
}

// Radians; negative if they are not one street at any angle.
static double max_turn(const StreetStretch *a, const StreetStretch *b)
{
    if (a->roundabout && b->roundabout)
        return M_PI;
    bool are_alike = a->roundabout == b->roundabout && a->one_way == b->one_way &&
                     a->lanes == b->lanes && fabs(a->width - b->width) <= JOIN.width &&
                     g_strcmp0(a->name, b->name) == 0;
    return !are_alike ? -1 : a->name ? JOIN.named_turn : JOIN.unnamed_turn;
}

static int straightest_first(const void *first, const void *second)
{
    const StreetJoint *a = first, *b = second;
    if (a->turn != b->turn)
        return compare_doubles(&a->turn, &b->turn);
    return a->ends[0] != b->ends[0] ? a->ends[0] - b->ends[0] : a->ends[1] - b->ends[1];
}

// Returns a list that gives each end's partner, or NO_END.
static int *pair_ends(const StreetStretch *stretches)
{
    int *partners = NULL;
    StreetJoint *joints = NULL;
    for (int a = 0; a < 2 * arrlen(stretches); a++) {
        arrput(partners, NO_END);
        for (int b = 0; b / 2 < a / 2; b++) {
            bool is_head_on = stretches[a / 2].one_way && a % 2 == b % 2;
            if (is_head_on ||
                !vec2_within(end_position(stretches, a), end_position(stretches, b), JOIN.gap))
                continue;
            double cosine = -vec2_dot(end_direction(stretches, a), end_direction(stretches, b));
            StreetJoint joint = {{a, b}, acos(clamp(cosine, -1, 1))};
            if (joint.turn <= max_turn(&stretches[a / 2], &stretches[b / 2]))
                arrput(joints, joint);
        }
    }
    list_sort(joints, straightest_first);
    list_each (joint, joints)
        if (partners[joint->ends[0]] == NO_END && partners[joint->ends[1]] == NO_END) {
            partners[joint->ends[0]] = joint->ends[1];
            partners[joint->ends[1]] = joint->ends[0];
        }
    arrfree(joints);
    return partners;
}

// The end at which a stretch's street begins. In a ring, that is the stretch's own start.
static int first_end(const int *partners, int stretch)
{
    int end = 2 * stretch;
    while (partners[end] != NO_END) {
        end = partners[end] ^ 1;
        if (end == 2 * stretch)
            break;
    }
    return end;
}

// Starts a ring so many metres further round.
static void move_seam(Vec2 **ring, double distance)
{
    Vec2 *moved = NULL;
    polyline_slice(*ring, distance, polyline_length(*ring), 0, &moved);
    (void)arrpop(moved);
    polyline_slice(*ring, 0, distance, 0, &moved);
    arrfree(*ring);
    *ring = moved;
}

// Frees the points of the stretches that it takes. The longest gives the street its lanes.
static StreetStretch follow_street(StreetStretch *stretches, const int *partners, int first)
{
    StreetStretch street = stretches[first / 2];
    street.points = NULL;
    double length = 0, area = 0, longest = 0, seam = 0;
    int end = first;
    do {
        StreetStretch *next = &stretches[end / 2];
        ptrdiff_t count = arrlen(next->points);
        for (ptrdiff_t i = end != first; i < count; i++)
            arrput(street.points, next->points[end % 2 ? count - 1 - i : i]);
        double added = polyline_length(next->points);
        if (added > longest) {
            longest = added;
            seam = length + added / 2;
            street.lanes = next->lanes;
            street.name = next->name;
        }
        length += added;
        area += added * next->width;
        street.has_crossings |= next->has_crossings;
        arrfree(next->points);
        end = partners[end ^ 1];
    } while (end != NO_END && end != first);
    street.width = area / length;
    if (end == first) // the seam is kept away from junctions
        move_seam(&street.points, seam);
    return street;
}

StreetStretch *streets_join(StreetStretch *stretches)
{
    int *partners = pair_ends(stretches);
    StreetStretch *streets = NULL;
    for (int i = 0; partners && i < arrlen(stretches); i++)
        if (stretches[i].points)
            arrput(streets, follow_street(stretches, partners, first_end(partners, i)));
    arrfree(partners);
    arrfree(stretches);
    return streets;
}

static bool share_an_end(const StreetStretch *a, const StreetStretch *b)
{
    for (int i = 0; i < 4; i++)
        if (vec2_within(end_position(a, i % 2), end_position(b, i / 2), JOIN.gap))
            return true;
    return false;
}

void streets_adopt_connected(StreetStretch **stretches, StreetStretch *others)
{
    for (ptrdiff_t i = 0; i < arrlen(*stretches); i++)
        for (ptrdiff_t other = arrlen(others) - 1; other >= 0; other--)
            if (share_an_end(&(*stretches)[i], &others[other])) {
                arrput(*stretches, others[other]);
                arrdel(others, other);
            }
    list_each (other, others)
        arrfree(other->points);
    arrfree(others);
}
