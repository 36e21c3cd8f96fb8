#include "race/outline.h"

#include "core/list.h"

#define SHARPEST_VERTEX 0.55 // the tangent of half its turn: some 58 degrees
#define LONGEST_LEAD 45.0    // metres
#define STEPS_PER_METRE 10   // vertices are rounded, to keep files tidy

typedef struct {
    Vec2 position;
    Vec2 in, out; // unit directions
    double radius;
} Bend;

static OutlineCorner corner_at(const OutlineCorner *outline, int number)
{
    int count = (int)arrlen(outline);
    g_assert(count > 0);
    return outline[(number + 2 * count) % count];
}

static Vec2 side_from(const OutlineCorner *outline, int corner)
{
    return vec2_sub(corner_at(outline, corner + 1).position, corner_at(outline, corner).position);
}

static double half_turn_tangent(Vec2 in, Vec2 out)
{
    return vec2_distance(in, out) / vec2_length(vec2_add(in, out));
}

// Metres from the corner to either end of its arc.
static double reach(Bend bend)
{
    return bend.radius * half_turn_tangent(bend.in, bend.out);
}

static Bend wanted_bend(const OutlineCorner *outline, int number)
{
    OutlineCorner corner = corner_at(outline, number);
    return (Bend){corner.position, vec2_unit(side_from(outline, number - 1)),
                  vec2_unit(side_from(outline, number)), corner.radius};
}

static Bend fitted_bend(const OutlineCorner *outline, int corner)
{
    double share = 1;
    for (int side = corner - 1; side <= corner; side++) {
        double needed = reach(wanted_bend(outline, side)) + reach(wanted_bend(outline, side + 1));
        share = fmin(share, vec2_length(side_from(outline, side)) / needed);
    }
    Bend bend = wanted_bend(outline, corner);
    bend.radius *= share;
    return bend;
}

double outline_radius(const OutlineCorner *outline, int corner)
{
    return fitted_bend(outline, corner).radius;
}

double outline_straight(const OutlineCorner *outline, int corner)
{
    return vec2_length(side_from(outline, corner)) - reach(fitted_bend(outline, corner)) -
           reach(fitted_bend(outline, corner + 1));
}

// Cuts the corner along tangents to its arc until every turn is gentle.
static void add_bend(Vec2 **points, Bend bend)
{
    if (half_turn_tangent(bend.in, bend.out) <= SHARPEST_VERTEX) {
        arrput(*points, bend.position);
        return;
    }
    Vec2 middle = vec2_unit(vec2_add(bend.in, bend.out));
    double cut = reach(bend) - bend.radius * half_turn_tangent(bend.in, middle);
    add_bend(points,
             (Bend){vec2_add_scaled(bend.position, bend.in, -cut), bend.in, middle, bend.radius});
    add_bend(points,
             (Bend){vec2_add_scaled(bend.position, bend.out, cut), middle, bend.out, bend.radius});
}

// A B-spline begins to turn a whole side before a vertex, so a vertex on the straight at either
// end of a bend holds the turn to its arc.
static void add_corner(Vec2 **points, const OutlineCorner *outline, int corner)
{
    Bend bend = fitted_bend(outline, corner);
    double lead = fmin(bend.radius / 2, LONGEST_LEAD);
    double before = outline_straight(outline, corner - 1);
    double after = outline_straight(outline, corner);
    if (before > 3 * lead)
        arrput(*points, vec2_add_scaled(bend.position, bend.in, -reach(bend) - lead));
    add_bend(points, bend);
    if (after > lead)
        arrput(*points,
               vec2_add_scaled(bend.position, bend.out, reach(bend) + fmin(lead, after / 2)));
}

TrackVertex *outline_vertices(const OutlineCorner *outline, double width)
{
    Bend first = fitted_bend(outline, 0);
    Vec2 *points = NULL;
    arrput(points, vec2_add_scaled(first.position, first.in,
                                   -reach(first) - outline_straight(outline, -1) / 2));
    for (int corner = 0; corner < arrlen(outline); corner++)
        add_corner(&points, outline, corner);

    TrackVertex *vertices = NULL;
    list_each (point, points) {
        Vec2 rounded = {round(point->x * STEPS_PER_METRE) / STEPS_PER_METRE,
                        round(point->z * STEPS_PER_METRE) / STEPS_PER_METRE};
        arrput(vertices, ((TrackVertex){rounded, width}));
    }
    arrfree(points);
    return vertices;
}
