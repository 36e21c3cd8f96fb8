#include "accident/impact/collider.h"

#include "core/list.h"

static const double SEAM_TOLERANCE = 0.05; // metres of gap or step that are ignored

// Metres, for a building with an outline.
static const struct {
    double inset, outset; // along a face and out from it, to where a neighbour is looked for
    double extension;     // of a wall, over a seam
} PARTY_WALL = {.inset = 0.3, .outset = 0.2, .extension = 6};

static bool is_flush(double face, double other_face)
{
    return fabs(face - other_face) < SEAM_TOLERANCE;
}

static Aabb row_bounds(const Solid *buildings, Aabb own, Vec2 car)
{
    Aabb wall = own;
    list_each (solid, buildings) {
        Aabb other = solid->box, both = aabb_union(wall, other);
        if (!solid_is_box(solid) || !aabb_touches(aabb_grow(own, SEAM_TOLERANCE), other))
            continue;
        if ((car.x < own.min.x && is_flush(own.min.x, other.min.x)) ||
            (car.x > own.max.x && is_flush(own.max.x, other.max.x)))
            wall = (Aabb){{wall.min.x, both.min.z}, {wall.max.x, both.max.z}};
        else if ((car.z < own.min.z && is_flush(own.min.z, other.min.z)) ||
                 (car.z > own.max.z && is_flush(own.max.z, other.max.z)))
            wall = (Aabb){{both.min.x, wall.min.z}, {both.max.x, wall.max.z}};
    }
    return wall;
}

// Whether a neighbour stands against the part of a face that is nearest to a car.
static bool is_party_wall(const Solid *buildings, const ConvexPolygon *outline, int face, Vec2 car)
{
    Vec2 from = outline->corners[face], to = outline->corners[(face + 1) % outline->count];
    double margin = fmin(PARTY_WALL.inset / vec2_distance(from, to), 0.5);
    Vec2 probe = vec2_add_scaled(
        vec2_lerp(from, to, clamp(segment_nearest(from, to, car), margin, 1 - margin)),
        polygon_normal(outline->corners, outline->count, face), PARTY_WALL.outset);
    list_each (solid, buildings)
        if (aabb_distance(solid->box, probe) == 0 &&
            vec2_distance(solid_nearest(solid, probe), probe) == 0)
            return true;
    return false;
}

// The least box that holds a polygon and is square to a direction.
static Obb enclosing_box(const ConvexPolygon *outline, Vec2 forward)
{
    Vec2 right = vec2_right(forward);
    Aabb span = AABB_EMPTY;
    for (int i = 0; i < outline->count; i++) {
        Vec2 local = {vec2_dot(outline->corners[i], forward), vec2_dot(outline->corners[i], right)};
        span = aabb_union(span, (Aabb){local, local});
    }
    Vec2 middle = aabb_centre(span), size = aabb_size(span);
    return (Obb){.centre = vec2_add_scaled(vec2_scale(forward, middle.x), right, middle.z),
                 .forward = forward,
                 .half_length = size.x / 2,
                 .half_width = size.z / 2};
}

// Flush with the open face that the car has entered least.
static Obb outline_wall(const Solid *buildings, const ConvexPolygon *outline, Obb car)
{
    Vec2 facing = polygon_normal(outline->corners, outline->count, 0);
    double widest = -INFINITY;
    bool has_seam = false;
    for (int face = 0; face < outline->count; face++) {
        Vec2 normal = polygon_normal(outline->corners, outline->count, face);
        double ahead = vec2_dot(vec2_sub(car.centre, outline->corners[face]), normal);
        double gap = ahead - car.half_length * fabs(vec2_dot(car.forward, normal)) -
                     car.half_width * fabs(vec2_cross(car.forward, normal));
        if (is_party_wall(buildings, outline, face, car.centre)) {
            has_seam |= ahead > -car.half_length;
        } else if (gap > widest) {
            widest = gap;
            facing = normal;
        }
    }
    Obb wall = enclosing_box(outline, facing);
    wall.half_width += has_seam * PARTY_WALL.extension;
    return wall;
}

Obb building_wall(const Solid *buildings, int building, Obb car)
{
    const Solid *own = &buildings[building];
    return solid_is_box(own) ? obb_from_aabb(row_bounds(buildings, own->box, car.centre))
                             : outline_wall(buildings, &own->footprint, car);
}
