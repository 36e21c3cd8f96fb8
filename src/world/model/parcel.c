#include "world/model/parcel.h"

#include "core/list.h"

static int corner_before(const Parcel *parcel, int corner)
{
    return corner > 0 ? corner - 1 : (int)arrlen(parcel->outline) - 1;
}

static Vec2 edge_normal(const Parcel *parcel, int edge)
{
    return polygon_normal(parcel->outline, (int)arrlen(parcel->outline), edge);
}

// Metres inside both edges at which the rounding of a corner is centred. It is less than the radius
// unless the corner is square, so that the rounding reaches equally far along the kerb at any
// angle.
static double corner_inset(const Parcel *parcel, int corner)
{
    Vec2 first = edge_normal(parcel, corner_before(parcel, corner));
    return parcel->corner_radius * vec2_cross(first, edge_normal(parcel, corner));
}

Vec2 parcel_corner_point(const Parcel *parcel, int corner, double before, double after)
{
    Vec2 first = edge_normal(parcel, corner_before(parcel, corner));
    Vec2 second = edge_normal(parcel, corner);
    Vec2 shift =
        vec2_sub(vec2_scale(vec2_right(first), after), vec2_scale(vec2_right(second), before));
    return vec2_add_scaled(parcel->outline[corner], shift, 1 / vec2_cross(first, second));
}

void parcel_outline_grown(const Parcel *parcel, double share, Vec2 **list)
{
    const double *widths = parcel->street_widths;
    for (int i = 0; i < arrlen(parcel->outline); i++)
        arrput(*list, widths
                          ? parcel_corner_point(parcel, i, share * widths[corner_before(parcel, i)],
                                                share * widths[i])
                          : parcel->outline[i]);
}

// Metres inside the line of an edge.
static double edge_depth(const Parcel *parcel, int edge, Vec2 point)
{
    return vec2_dot(vec2_sub(parcel->outline[edge], point), edge_normal(parcel, edge));
}

bool parcel_contains(const Parcel *parcel, Vec2 point)
{
    double before = edge_depth(parcel, corner_before(parcel, 0), point);
    for (int i = 0; i < arrlen(parcel->outline); i++) {
        double after = edge_depth(parcel, i, point), radius = corner_inset(parcel, i);
        if (vec2_length((Vec2){fmax(0, radius - before), fmax(0, radius - after)}) > radius)
            return false;
        before = after;
    }
    return true;
}

bool parcel_has_lawn_at(const Parcel *parcel, Vec2 point, double margin)
{
    list_each (area, parcel->areas)
        if (area->cover == COVER_LAWN && holed_polygon_distance(&area->polygon, point) <= -margin)
            return true;
    return false;
}

Aabb object_plot(const WorldObject *object)
{
    ConvexPolygon footprint = solid_footprint(&object->solid);
    Vec2 centre = aabb_centre(object->solid.box), facing = vec2_from_heading(object->heading);
    // Rounded, so that a thing that faces along an axis keeps its exact size.
    facing = (Vec2){round(facing.x * 1e12) / 1e12, round(facing.z * 1e12) / 1e12};
    for (int i = 0; i < footprint.count; i++) {
        Vec2 offset = vec2_sub(footprint.corners[i], centre);
        footprint.corners[i] = (Vec2){vec2_cross(facing, offset), -vec2_dot(facing, offset)};
    }
    return points_bounds(footprint.corners, footprint.count);
}
