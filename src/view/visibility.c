#include "view/visibility.h"

#define SIDE_PLANES 4   // cglm lists them before the near and the far one
#define MIST_REACH 0.87 // of the range of mist, where less than a 400th of a thing shows
#define OVERHEAD_ZOOM 2 // relative to the lens that levels of detail are tuned for

Frustum frustum_of(const Frame *frame)
{
    Frustum frustum = {.frame = frame};
    glms_frustum_planes(frame_projection(frame), frustum.planes);
    return frustum;
}

// haze_range in shaders/scene.glsl must agree.
double frustum_range(const Frame *frame, double height)
{
    const QualitySpec *quality = &QUALITIES[frame->quality];
    if (frame->terrain.present)
        return CLEAR_VIEW * quality->view_range;
    double hazy = quality->haze_range * (1 + (height + frame->viewpoint.height * 0.35) / 70);
    return clamp(hazy, 0, quality->view_range);
}

double frustum_overhead_reach(const Frame *frame)
{
    const Viewpoint *eye = &frame->viewpoint;
    return eye->height * tan(eye->field_of_view / 2) *
           fmax(1, (double)frame->width / frame->height);
}

double frustum_apparent_distance(const Frame *frame, Vec2 position, double height)
{
    Vec2 offset = vec2_sub(position, frame->viewpoint.pose.position);
    double distance = sqrt(vec2_dot(offset, offset) + pow(frame->viewpoint.height - height, 2));
    return frame_is_overhead(frame) ? distance / OVERHEAD_ZOOM : distance;
}

bool frustum_touches(const Frustum *frustum, CullBounds bounds)
{
    Aabb box = bounds.box;
    Vec2 eye = frustum->frame->viewpoint.pose.position;
    Vec2 low = vec2_sub(box.min, eye), high = vec2_sub(box.max, eye);
    for (const vec4s *plane = frustum->planes; plane < frustum->planes + SIDE_PLANES; plane++) {
        double deepest = plane->x * (plane->x > 0 ? high.x : low.x) +
                         plane->y * (plane->y > 0 ? bounds.height : bounds.base) +
                         plane->z * (plane->z > 0 ? high.z : low.z) + plane->w;
        if (deepest < 0)
            return false;
    }
    return true;
}

bool frustum_includes(const Frustum *frustum, CullBounds bounds)
{
    const Frame *frame = frustum->frame;
    if (!frustum_touches(frustum, bounds))
        return false;
    double distance = aabb_distance(bounds.box, frame->viewpoint.pose.position);
    return distance < frustum_range(frame, bounds.height) &&
           distance * frame_mist(frame) < MIST_REACH;
}

// Metres.
static const double RINGS[HORIZON_RINGS] = {24,   36,   52,   74,   104,  146, 200, 260,
                                            330,  400,  480,  560,  650,  750, 860, 980,
                                            1120, 1300, 1520, 1800, 2150, 2550};

// A shape's extent as seen from the eye. Bearings are in columns, and may run past either end.
typedef struct {
    double first, last;
    double nearest, furthest;
} PolarExtent;

// A pseudo-angle, in columns: it grows with the true angle, and is much cheaper.
static double bearing(Vec2 v)
{
    double part = v.x / (fabs(v.x) + fabs(v.z));
    return (v.z < 0 ? 1 + part : 3 - part) * HORIZON_BEARINGS / 4;
}

// The eye must be outside the box.
static PolarExtent extent_of(const Horizon *horizon, Aabb box)
{
    Vec2 low = vec2_sub(box.min, horizon->eye), high = vec2_sub(box.max, horizon->eye);
    const Vec2 corners[] = {low, high, {low.x, high.z}, {high.x, low.z}};
    double start = bearing(low);
    PolarExtent extent = {
        .first = start, .last = start, .nearest = aabb_distance(box, horizon->eye)};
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

void horizon_add(Horizon *horizon, const Occluder *occluder)
{
    Vec2 left = vec2_sub(occluder->left, horizon->eye);
    Vec2 right = vec2_sub(occluder->right, horizon->eye);
    if (vec2_cross(left, right) <= 0)
        return;
    PolarExtent extent = {
        .first = bearing(left),
        .last = bearing(right),
        .nearest = vec2_length(vec2_lerp(left, right, segment_nearest(left, right, (Vec2){0}))),
        .furthest = sqrt(fmax(vec2_dot(left, left), vec2_dot(right, right))),
    };
    if (extent.first - extent.last > HORIZON_BEARINGS / 4.0)
        extent.last += HORIZON_BEARINGS; // it lies across the first column
    int ring = 0;
    while (ring < HORIZON_RINGS && RINGS[ring] < extent.furthest)
        ring++;
    if (ring == HORIZON_RINGS)
        return;

    double rise = occluder->height - horizon->eye_height;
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
    PolarExtent extent = extent_of(horizon, box);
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

bool is_box_visible(const Frustum *frustum, const Horizon *horizon, CullBounds bounds)
{
    return frustum_includes(frustum, bounds) && !horizon_hides(horizon, bounds.box, bounds.height);
}
