#include "view/horizon.h"

static const double RINGS[HORIZON_RINGS] = {24, 36, 52, 74, 104, 146, 200, 280, 400}; // metres

// How a box lies from the eye. Bearings are in columns, and may run past either end.
typedef struct {
    double first, last;
    double nearest, furthest;
} Extent;

// Grows with the true angle, and is much cheaper.
static double bearing(Vec2 v)
{
    double part = v.x / (fabs(v.x) + fabs(v.z));
    return (v.z < 0 ? 1 + part : 3 - part) * HORIZON_BEARINGS / 4;
}

// The eye must be outside the box.
static Extent extent_of(const Horizon *horizon, Aabb box)
{
    Vec2 low = vec2_sub(box.min, horizon->eye), high = vec2_sub(box.max, horizon->eye);
    const Vec2 corners[] = {low, high, {low.x, high.z}, {high.x, low.z}};
    double start = bearing(low);
    Extent extent = {start, start, aabb_distance(box, horizon->eye)};
    for (int i = 1; i < 4; i++) {
        double column = bearing(corners[i]);
        if (fabs(column - start) > HORIZON_BEARINGS / 2.0)
            column -= copysign(HORIZON_BEARINGS, column - start);
        extent.first = column < extent.first ? column : extent.first;
        extent.last = column > extent.last ? column : extent.last;
    }
    Vec2 size = aabb_size(box), middle = vec2_sub(aabb_centre(box), horizon->eye);
    extent.furthest = vec2_length((Vec2){fabs(middle.x) + size.x / 2, fabs(middle.z) + size.z / 2});
    return extent;
}

static unsigned wrapped(int column)
{
    return (unsigned)column % HORIZON_BEARINGS;
}

void horizon_begin(Horizon *horizon, Vec2 eye, double eye_height)
{
    horizon->eye = eye;
    horizon->eye_height = eye_height;
    for (int ring = 0; ring < HORIZON_RINGS; ring++)
        for (int column = 0; column < HORIZON_BEARINGS; column++)
            horizon->slopes[ring][column] = -INFINITY;
}

void horizon_add(Horizon *horizon, Aabb box, double height)
{
    if (aabb_distance(box, horizon->eye) == 0)
        return;
    Extent extent = extent_of(horizon, box);
    int ring = 0;
    while (ring < HORIZON_RINGS && RINGS[ring] < extent.furthest)
        ring++;
    if (ring == HORIZON_RINGS)
        return;

    double rise = height - horizon->eye_height;
    float slope = (float)(rise / (rise > 0 ? extent.furthest : extent.nearest));
    for (int column = (int)ceil(extent.first); column <= extent.last; column++) {
        float *blocked = &horizon->slopes[ring][wrapped(column)];
        *blocked = slope > *blocked ? slope : *blocked;
    }
}

void horizon_finish(Horizon *horizon)
{
    for (int ring = 1; ring < HORIZON_RINGS; ring++) {
        const float *inner = horizon->slopes[ring - 1];
        float *outer = horizon->slopes[ring];
        for (int column = 0; column < HORIZON_BEARINGS; column++)
            outer[column] = inner[column] > outer[column] ? inner[column] : outer[column];
    }
}

bool horizon_hides(const Horizon *horizon, Aabb box, double height)
{
    if (aabb_distance(box, horizon->eye) < RINGS[0])
        return false;
    Extent extent = extent_of(horizon, box);
    int ring = HORIZON_RINGS - 1;
    while (RINGS[ring] > extent.nearest)
        ring--;

    double rise = height - horizon->eye_height;
    float slope = (float)(rise / (rise > 0 ? extent.nearest : extent.furthest));
    for (int column = (int)floor(extent.first); column < extent.last + 1; column++)
        if (horizon->slopes[ring][wrapped(column)] < slope)
            return false;
    return true;
}

double horizon_reach(void)
{
    return RINGS[HORIZON_RINGS - 1];
}
