// Adds the parts of one landmark to a tile. Places are those of its plot, with the right and the
// left swapped if it is mirrored.
#pragma once

#include "world/lands/landmarks/landmark_spec.h"
#include "world/lands/landmarks/plot.h"

typedef struct {
    const LandmarkSpec *spec;
    LandRegion *region;
    Tile *tile;
    Plot plot;
    double hand;  // -1 if it is mirrored, and otherwise 1
    double level; // metres, of its platforms or its reservoir
    Random random;
} Builder;

typedef struct {
    double ahead, right; // metres
} PlotPoint;

// Bearings within a plot, in turns.
#define FACE_AHEAD 0.0
#define FACE_RIGHT 0.25
#define FACE_BACK 0.5
#define FACE_LEFT 0.75

Vec2 builder_point(const Builder *builder, PlotPoint point);
Pose builder_pose(const Builder *builder, PlotPoint point, double facing);

// The lowest and the highest natural ground within a circle.
ValueRange builder_ground(const Builder *builder, Vec2 centre, double radius);

// The convex hull of the corners.
void builder_add_platform(Builder *builder, PlatformKind kind, PlatformEdging edging,
                          const PlotPoint *corners, int count);
void builder_add_rectangle(Builder *builder, PlatformKind kind, PlatformEdging edging,
                           PlotPoint corner, PlotPoint opposite);

// A pier that runs ahead from `root` at `level`, sloping down to `foot` metres high.
void builder_add_gangway(Builder *builder, PlotPoint root, Vec2 size, double foot);

// Joins the plot's entrance to the nearest road, if there is one, and sets `level` to suit.
void builder_add_entrance(Builder *builder);

// Once all are there: finds which edges of the platforms from `first` on face the water, and adds
// their bollards and railings.
void builder_finish_platforms(Builder *builder, ptrdiff_t first);

// With its solids. The pointer lasts until the next is added.
Landmark *builder_add_landmark(Builder *builder, Landmark landmark);

// A lamp, a bench, a tree or a creature, on the platforms.
void builder_add_prop(Builder *builder, SolidKind kind, PlotPoint point, double facing);

// A box of `size` metres, across and along the way that it faces. `solid` gives its kind and
// heights, and the object takes over any plan, which gets the box as its footprint.
void builder_add_box(Builder *builder, Solid solid, PlotPoint point, double facing, Vec2 size,
                     BuildingPlan *plan);

// Unless the water is too shallow there.
void builder_moor_boat(Builder *builder, BoatKind kind, PlotPoint point, double facing);
