// The rectangle that a landmark is laid out in. Places in it are so many metres ahead of the middle
// of its entrance side, and to the right.
#pragma once

#include "world/lands/region/region.h"

#define PLOT_FORESHORE 16.0 // metres of a waterfront plot that lie behind the water's edge

typedef struct {
    Vec2 origin, ahead;   // the second is a unit vector
    double width, length; // metres
} Plot;

static inline Vec2 plot_point(const Plot *plot, double ahead, double right)
{
    return vec2_add_scaled(vec2_add_scaled(plot->origin, plot->ahead, ahead),
                           vec2_right(plot->ahead), right);
}

static inline Vec2 plot_centre(const Plot *plot)
{
    return plot_point(plot, plot->length / 2, 0);
}

// The sides may be given in either order.
static inline ConvexPolygon plot_rectangle(const Plot *plot, double back, double front, double side,
                                           double other_side)
{
    double left = fmin(side, other_side), right = fmax(side, other_side);
    return (ConvexPolygon){{plot_point(plot, back, left), plot_point(plot, front, left),
                            plot_point(plot, front, right), plot_point(plot, back, right)},
                           4};
}

static inline ConvexPolygon plot_outline(const Plot *plot)
{
    return plot_rectangle(plot, 0, plot->length, -plot->width / 2, plot->width / 2);
}

static inline Plot plot_of_reserve(const Reserve *reserve)
{
    const Vec2 *corners = reserve->outline.corners;
    return (Plot){.origin = vec2_lerp(corners[0], corners[3], 0.5),
                  .ahead = vec2_unit(vec2_sub(corners[1], corners[0])),
                  .width = vec2_distance(corners[0], corners[3]),
                  .length = vec2_distance(corners[0], corners[1])};
}
