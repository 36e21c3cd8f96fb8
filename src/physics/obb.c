#include "physics/obb.h"

// A side within this many radians of a wall presses with its middle, so a square hit does not spin.
static const double FLUSH_ANGLE = 0.03;

// How far the outline reaches from its centre along a unit axis.
static double extent(Obb obb, Vec2 axis)
{
    return obb.half_length * fabs(vec2_dot(obb.forward, axis)) +
           obb.half_width * fabs(vec2_cross(obb.forward, axis));
}

// The part of the outline that lies furthest in a direction.
static Vec2 leading_point(Obb obb, Vec2 direction)
{
    Vec2 right = vec2_right(obb.forward);
    double ahead = clamp(vec2_dot(obb.forward, direction) / FLUSH_ANGLE, -1, 1);
    double aside = clamp(vec2_dot(right, direction) / FLUSH_ANGLE, -1, 1);
    Vec2 end = vec2_add_scaled(obb.centre, obb.forward, ahead * obb.half_length);
    return vec2_add_scaled(end, right, aside * obb.half_width);
}

// Presses at the corner of the box that lies furthest along the normal.
static Contact contact_along(Obb obb, Aabb box, Vec2 axis)
{
    bool outward = vec2_dot(vec2_sub(obb.centre, aabb_centre(box)), axis) >= 0;
    Vec2 normal = vec2_scale(axis, outward ? 1 : -1);
    Vec2 corner = {normal.x > 0 ? box.max.x : box.min.x, normal.z > 0 ? box.max.z : box.min.z};
    double depth = extent(obb, normal) - vec2_dot(vec2_sub(obb.centre, corner), normal);
    return (Contact){normal, depth, corner};
}

Aabb obb_bounds(Obb obb)
{
    Vec2 half = {extent(obb, (Vec2){1, 0}), extent(obb, (Vec2){0, 1})};
    return (Aabb){vec2_sub(obb.centre, half), vec2_add(obb.centre, half)};
}

void obb_aabb_contacts(Obb obb, Aabb box, Contact contacts[OBB_AXES])
{
    const Vec2 axes[] = {{1, 0}, {0, 1}, obb.forward, vec2_right(obb.forward)};
    for (int i = 0; i < OBB_AXES; i++) {
        Contact contact = contact_along(obb, box, axes[i]);
        bool on_a_wall = fmin(fabs(axes[i].x), fabs(axes[i].z)) < FLUSH_ANGLE;
        if (on_a_wall) {
            Vec2 buried = leading_point(obb, vec2_scale(contact.normal, -1));
            contact.point =
                aabb_nearest(box, vec2_add_scaled(buried, contact.normal, contact.depth));
        }
        contacts[i] = contact;
    }
}

Contact obb_aabb_contact(Obb obb, Aabb box)
{
    Contact contacts[OBB_AXES];
    obb_aabb_contacts(obb, box, contacts);
    Contact least = contacts[0];
    for (int i = 1; i < OBB_AXES; i++)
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
static Polygon overlap(Obb obb, Obb other)
{
    Vec2 centre = vec2_sub(obb.centre, other.centre);
    Vec2 ahead = vec2_scale(obb.forward, obb.half_length);
    Vec2 aside = vec2_scale(vec2_right(obb.forward), obb.half_width);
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

static Contact shortest_way_out(Obb obb, Obb other)
{
    const Vec2 axes[] = {obb.forward, vec2_right(obb.forward), other.forward,
                         vec2_right(other.forward)};
    Vec2 apart = vec2_sub(obb.centre, other.centre);
    Contact least = {.depth = INFINITY, .point = vec2_lerp(obb.centre, other.centre, 0.5)};
    for (int i = 0; i < OBB_AXES; i++) {
        double along = vec2_dot(apart, axes[i]);
        double depth = extent(obb, axes[i]) + extent(other, axes[i]) - fabs(along);
        if (depth < least.depth) {
            least.depth = depth;
            least.normal = vec2_scale(axes[i], copysign(1, along));
        }
    }
    return least;
}

Contact obb_contact(Obb obb, Obb other)
{
    Contact least = shortest_way_out(obb, other);
    if (least.depth > 0) {
        Polygon shared = overlap(obb, other);
        if (shared.count > 0)
            least.point = vec2_add(other.centre, centroid(&shared));
    }
    return least;
}

// The square of the distance to `other` from the nearest corner.
static double corner_gap_squared(Obb obb, Obb other)
{
    Vec2 apart = vec2_sub(obb.centre, other.centre);
    Vec2 ahead = vec2_scale(obb.forward, obb.half_length);
    Vec2 aside = vec2_scale(vec2_right(obb.forward), obb.half_width);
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

double obb_gap(Obb obb, Obb other)
{
    double depth = shortest_way_out(obb, other).depth;
    if (depth > 0)
        return -depth;
    return sqrt(fmin(corner_gap_squared(obb, other), corner_gap_squared(other, obb)));
}
