#include "physics/outline.h"

// A side within this many radians of a wall presses with its middle, so a square hit does not spin.
static const double FLUSH_ANGLE = 0.03;

// How far the outline reaches from its centre along a unit axis.
static double extent(Outline outline, Vec2 axis)
{
    return outline.half_length * fabs(vec2_dot(outline.forward, axis)) +
           outline.half_width * fabs(vec2_cross(outline.forward, axis));
}

// The part of the outline that lies furthest in a direction.
static Vec2 leading_point(Outline outline, Vec2 direction)
{
    Vec2 right = vec2_right(outline.forward);
    double ahead = clamp(vec2_dot(outline.forward, direction) / FLUSH_ANGLE, -1, 1);
    double aside = clamp(vec2_dot(right, direction) / FLUSH_ANGLE, -1, 1);
    Vec2 end = vec2_add_scaled(outline.centre, outline.forward, ahead * outline.half_length);
    return vec2_add_scaled(end, right, aside * outline.half_width);
}

// Presses at the corner of the box that lies furthest along the normal.
static Contact contact_along(Outline outline, Box box, Vec2 axis)
{
    bool outward = vec2_dot(vec2_sub(outline.centre, box_centre(box)), axis) >= 0;
    Vec2 normal = vec2_scale(axis, outward ? 1 : -1);
    Vec2 corner = {normal.x > 0 ? box.max.x : box.min.x, normal.z > 0 ? box.max.z : box.min.z};
    double depth = extent(outline, normal) - vec2_dot(vec2_sub(outline.centre, corner), normal);
    return (Contact){normal, depth, corner};
}

Box outline_bounds(Outline outline)
{
    Vec2 half = {extent(outline, (Vec2){1, 0}), extent(outline, (Vec2){0, 1})};
    return (Box){vec2_sub(outline.centre, half), vec2_add(outline.centre, half)};
}

void outline_contacts(Outline outline, Box box, Contact contacts[OUTLINE_CONTACTS])
{
    const Vec2 axes[] = {{1, 0}, {0, 1}, outline.forward, vec2_right(outline.forward)};
    for (int i = 0; i < OUTLINE_CONTACTS; i++) {
        Contact contact = contact_along(outline, box, axes[i]);
        bool on_a_wall = fmin(fabs(axes[i].x), fabs(axes[i].z)) < FLUSH_ANGLE;
        if (on_a_wall) {
            Vec2 buried = leading_point(outline, vec2_scale(contact.normal, -1));
            contact.point =
                box_nearest(box, vec2_add_scaled(buried, contact.normal, contact.depth));
        }
        contacts[i] = contact;
    }
}

Contact outline_contact(Outline outline, Box box)
{
    Contact contacts[OUTLINE_CONTACTS];
    outline_contacts(outline, box, contacts);
    Contact least = contacts[0];
    for (int i = 1; i < OUTLINE_CONTACTS; i++)
        if (contacts[i].depth < least.depth)
            least = contacts[i];
    return least;
}

// Convex. Each of four cuts adds at most one corner to a rectangle.
typedef struct {
    Vec2 corners[8];
    int count;
} Polygon;

// What lies no further than `reach` along an axis.
static Polygon cut(const Polygon *whole, Vec2 axis, double reach)
{
    const int room = sizeof whole->corners / sizeof *whole->corners;
    Polygon kept = {0};
    for (int i = 0; i < whole->count; i++) {
        Vec2 from = whole->corners[i], to = whole->corners[(i + 1) % whole->count];
        double first = vec2_dot(from, axis) - reach, second = vec2_dot(to, axis) - reach;
        if (first <= 0 && kept.count < room)
            kept.corners[kept.count++] = from;
        if (first * second < 0 && kept.count < room)
            kept.corners[kept.count++] = vec2_lerp(from, to, first / (first - second));
    }
    return kept;
}

// Measured from the centre of `other`, which keeps its precision far from the origin.
static Polygon overlap(Outline outline, Outline other)
{
    Vec2 centre = vec2_sub(outline.centre, other.centre);
    Vec2 ahead = vec2_scale(outline.forward, outline.half_length);
    Vec2 aside = vec2_scale(vec2_right(outline.forward), outline.half_width);
    Vec2 nose = vec2_add(centre, ahead), tail = vec2_sub(centre, ahead);
    Polygon shared = {{vec2_sub(nose, aside), vec2_add(nose, aside), vec2_add(tail, aside),
                       vec2_sub(tail, aside)},
                      4};
    Vec2 axis = other.forward;
    for (int side = 0; side < 4; side++) {
        shared = cut(&shared, axis, side % 2 ? other.half_width : other.half_length);
        axis = vec2_right(axis);
    }
    return shared;
}

static Vec2 centroid(const Polygon *polygon)
{
    Vec2 first = polygon->corners[0], moment = {0};
    double area = 0;
    for (int i = 2; i < polygon->count; i++) {
        Vec2 a = vec2_sub(polygon->corners[i - 1], first), b = vec2_sub(polygon->corners[i], first);
        double slice = fabs(vec2_cross(a, b));
        moment = vec2_add_scaled(moment, vec2_add(a, b), slice / 3);
        area += slice;
    }
    return area > 0 ? vec2_add_scaled(first, moment, 1 / area) : first;
}

static Contact shortest_way_out(Outline outline, Outline other)
{
    const Vec2 axes[] = {outline.forward, vec2_right(outline.forward), other.forward,
                         vec2_right(other.forward)};
    Vec2 apart = vec2_sub(outline.centre, other.centre);
    Contact least = {.depth = INFINITY, .point = vec2_lerp(outline.centre, other.centre, 0.5)};
    for (int i = 0; i < OUTLINE_CONTACTS; i++) {
        double along = vec2_dot(apart, axes[i]);
        double depth = extent(outline, axes[i]) + extent(other, axes[i]) - fabs(along);
        if (depth < least.depth) {
            least.depth = depth;
            least.normal = vec2_scale(axes[i], copysign(1, along));
        }
    }
    return least;
}

Contact outline_meet(Outline outline, Outline other)
{
    Contact least = shortest_way_out(outline, other);
    if (least.depth > 0) {
        Polygon shared = overlap(outline, other);
        if (shared.count > 0)
            least.point = vec2_add(other.centre, centroid(&shared));
    }
    return least;
}

// The square of the distance to `other` from the nearest corner.
static double corner_gap_squared(Outline outline, Outline other)
{
    Vec2 apart = vec2_sub(outline.centre, other.centre);
    Vec2 ahead = vec2_scale(outline.forward, outline.half_length);
    Vec2 aside = vec2_scale(vec2_right(outline.forward), outline.half_width);
    double least = INFINITY;
    for (int i = 0; i < 4; i++) {
        Vec2 end = vec2_add_scaled(apart, ahead, i < 2 ? 1 : -1);
        Vec2 corner = vec2_add_scaled(end, aside, i % 2 ? 1 : -1);
        Vec2 beyond = {
            clamp(fabs(vec2_dot(other.forward, corner)) - other.half_length, 0, INFINITY),
            clamp(fabs(vec2_cross(other.forward, corner)) - other.half_width, 0, INFINITY)};
        least = clamp(vec2_dot(beyond, beyond), 0, least);
    }
    return least;
}

double outline_gap(Outline outline, Outline other)
{
    double depth = shortest_way_out(outline, other).depth;
    if (depth > 0)
        return -depth;
    return sqrt(fmin(corner_gap_squared(outline, other), corner_gap_squared(other, outline)));
}
