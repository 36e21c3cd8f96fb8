// A plan on the page: its frame and scale, and labels that keep clear of each other.
#pragma once

#include "physics/obb.h"
#include "screens/studio/report/ink.h"

#define NO_SHAPE (-1)

// What labels must not cover, on the page.
typedef struct {
    Obb outline;
    bool is_soft; // a line, which a label covers only if it has nowhere else
} LabelObstacle;

typedef struct {
    Page *page;
    Aabb frame;               // on the page
    Pose view;                // the ground at the middle of the frame, and the heading that is up
    double ratio;             // a round number, such as 250 for 1:250
    double scale;             // points to the metre
    LabelObstacle *obstacles; // a list
} Diagram;

// At the largest round scale that shows a list of points, with north up unless it would be much
// larger turned.
Diagram diagram_new(Page *page, Aabb frame, const Vec2 *points);
void diagram_free(Diagram *diagram);

// From the ground to the page.
Vec2 diagram_point(const Diagram *diagram, Vec2 position);
Vec2 diagram_direction(const Diagram *diagram, Vec2 direction);
Obb diagram_obb(const Diagram *diagram, Obb outline);

// The ground that it shows.
Aabb diagram_bounds(const Diagram *diagram);

// Adds a polygon on the ground to the page's path, if it is in view.
void diagram_add_polygon(const Diagram *diagram, const ConvexPolygon *polygon);

// The rest are in the page's points.

// Returns a number for the shape.
int diagram_reserve(Diagram *diagram, Obb outline);
void diagram_reserve_line(Diagram *diagram, const Vec2 *points, int count);

// Whether a box is in the frame, and clear of every obstacle.
bool diagram_is_clear(const Diagram *diagram, Obb box);

typedef enum {
    LABEL_PLAIN,
    LABEL_BADGE, // a party's number
} LabelStyle;

// On a shape if it fits there, or else at the nearest clear place, with a leader. Left out if there
// is none. `shape` may be NO_SHAPE.
void diagram_label(Diagram *diagram, Vec2 anchor, int shape, LabelStyle style, const char *text);

static inline Obb upright_box(Vec2 middle, Vec2 size)
{
    return (Obb){middle, {1, 0}, size.x / 2, size.z / 2};
}
