// A scene's streets as plain geometry. Draw it in four layers, each over the last: the patches, the
// pavement of every road and corner, the tarmac of every road and corner, and the stripes.
#pragma once

#include "accident/streets/markings.h"

// `(StreetLayout){0}` is empty, and safe to free.
typedef struct {
    SampledRoad *roads;   // each of these is a list; the roads are in the scene's order
    GroundPatch *patches; // in the order of their kinds
    KerbCorner *corners;
    Stripe *stripes;
    Approach *approaches;
} StreetLayout;

// Copies what it needs. In a scene far denser or longer than any town, some junctions are left as
// plain overlaps and some roads unpainted, so that time and memory stay bounded.
StreetLayout street_layout_new(const Scene *scene);
void street_layout_free(StreetLayout *layout);

static inline Aabb patch_bounds(const GroundPatch *patch)
{
    return points_bounds(patch->outline.corners, patch->outline.count);
}

// The nearest approach within `range` metres, or NULL.
const Approach *street_layout_nearest_approach(const StreetLayout *layout, Vec2 point,
                                               double range);

// Whether a point is between the kerbs of any road, and not past its ends.
bool street_layout_is_on_road(const StreetLayout *layout, Vec2 point);

// The nearest point on the middle of any lane, heading as its traffic does. False if there is none
// within `range` metres. An unmarked road has one lane each way.
bool street_layout_nearest_lane(const StreetLayout *layout, Vec2 point, double range, Pose *lane);
