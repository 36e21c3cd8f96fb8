#include "physics/obb.h"

// A side within this many radians of a wall presses with its middle, so a square hit does not spin.
static const double FLUSH_ANGLE = 0.03;

// How far the box reaches from its centre along a unit axis.
static double extent(Obb obb, Vec2 axis)
{
    return obb.half_length * fabs(vec2_dot(obb.forward, axis)) +
           obb.half_width * fabs(vec2_cross(obb.forward, axis));
}

// The part of the box that lies furthest in a direction.
static Vec2 leading_point(Obb obb, Vec2 direction)
{
    Vec2 right = vec2_right(obb.forward);
    double ahead = clamp(vec2_dot(obb.forward, direction) / FLUSH_ANGLE, -1, 1);
    double aside = clamp(vec2_dot(right, direction) / FLUSH_ANGLE, -1, 1);
    Vec2 end = vec2_add_scaled(obb.centre, obb.forward, ahead * obb.half_length);
    return vec2_add_scaled(end, right, aside * obb.half_width);
}

// Presses at the corner of the footprint that lies furthest along the normal, or where the box is
// deepest if that is against a wall.
static Contact contact_along(Obb obb, const Solid *solid, const ConvexPolygon *footprint,
                             const Vec2 *walls, Vec2 normal)
{
    Vec2 corner = footprint->corners[0];
    bool on_a_wall = false;
    for (int i = 0; i < footprint->count; i++) {
        if (vec2_dot(vec2_sub(footprint->corners[i], corner), normal) > 0)
            corner = footprint->corners[i];
        on_a_wall |=
            vec2_dot(walls[i], normal) > 0 && fabs(vec2_cross(walls[i], normal)) < FLUSH_ANGLE;
    }
    double depth = extent(obb, normal) - vec2_dot(vec2_sub(obb.centre, corner), normal);
    if (!on_a_wall)
        return (Contact){normal, depth, corner};
    Vec2 buried = leading_point(obb, vec2_scale(normal, -1));
    return (Contact){normal, depth, solid_nearest(solid, vec2_add_scaled(buried, normal, depth))};
}

Aabb obb_bounds(Obb obb)
{
    Vec2 half = {extent(obb, (Vec2){1, 0}), extent(obb, (Vec2){0, 1})};
    return (Aabb){vec2_sub(obb.centre, half), vec2_add(obb.centre, half)};
}

ConvexPolygon obb_polygon(Obb obb)
{
    Vec2 ahead = vec2_scale(obb.forward, obb.half_length);
    Vec2 aside = vec2_scale(vec2_right(obb.forward), obb.half_width);
    Vec2 nose = vec2_add(obb.centre, ahead), tail = vec2_sub(obb.centre, ahead);
    return (ConvexPolygon){{vec2_sub(nose, aside), vec2_add(nose, aside), vec2_add(tail, aside),
                            vec2_sub(tail, aside)},
                           4};
}

int obb_solid_contacts(Obb obb, const Solid *solid, Contact contacts[OBB_MAX_CONTACTS])
{
    ConvexPolygon footprint = solid_footprint(solid);
    Vec2 normals[OBB_MAX_CONTACTS];
    int count = 0;
    for (; count < footprint.count; count++)
        normals[count] = polygon_normal(footprint.corners, footprint.count, count);
    for (Vec2 side = obb.forward; count < footprint.count + 4; side = vec2_right(side))
        normals[count++] = side;
    for (int i = 0; i < count; i++)
        contacts[i] = contact_along(obb, solid, &footprint, normals, normals[i]);
    return count;
}

Contact obb_solid_contact(Obb obb, const Solid *solid)
{
    Contact contacts[OBB_MAX_CONTACTS], least = {.depth = INFINITY};
    for (int i = 0, count = obb_solid_contacts(obb, solid, contacts); i < count; i++)
        if (contacts[i].depth < least.depth)
            least = contacts[i];
    return least;
}

// Measured from the centre of `other`, which keeps its precision far from the origin.
static ConvexPolygon overlap(Obb obb, Obb other)
{
    obb.centre = vec2_sub(obb.centre, other.centre);
    ConvexPolygon shared = obb_polygon(obb);
    Vec2 axis = other.forward;
    for (int side = 0; side < 4; side++) {
        shared = convex_clip(&shared, axis, side % 2 ? other.half_width : other.half_length);
        axis = vec2_right(axis);
    }
    return shared;
}

// Whether one of the first box's own axes separates the two.
static bool is_parted_by(Obb obb, Obb other)
{
    Vec2 apart = vec2_sub(obb.centre, other.centre), right = vec2_right(obb.forward);
    return fabs(vec2_dot(apart, right)) >= obb.half_width + extent(other, right) ||
           fabs(vec2_dot(apart, obb.forward)) >= obb.half_length + extent(other, obb.forward);
}

bool obb_overlaps(Obb obb, Obb other)
{
    return !is_parted_by(obb, other) && !is_parted_by(other, obb);
}

static Contact shortest_way_out(Obb obb, Obb other)
{
    const Vec2 axes[] = {obb.forward, vec2_right(obb.forward), other.forward,
                         vec2_right(other.forward)};
    Vec2 apart = vec2_sub(obb.centre, other.centre);
    Contact least = {.depth = INFINITY, .point = vec2_lerp(obb.centre, other.centre, 0.5)};
    for (int i = 0; i < 4; i++) {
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
        ConvexPolygon shared = overlap(obb, other);
        if (shared.count > 0)
            least.point = vec2_add(other.centre, polygon_centroid(shared.corners, shared.count));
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
