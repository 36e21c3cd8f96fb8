#include "camera/orbit.h"

#include "camera/sweep.h"

static const struct {
    double heading, elevation; // radians
    double range;              // times the box's longer side
    double nearest, furthest;  // metres
} INITIAL = {.heading = -0.45, .elevation = 0.62, .range = 0.6, .nearest = 28, .furthest = 150};

static const struct {
    double lowest, highest;   // radians
    double nearest, furthest; // metres
    double per_notch;
    double aim_height; // metres
} LIMITS = {.lowest = 0.04,
            .highest = 1.55,
            .nearest = 5,
            .furthest = 400,
            .per_notch = 0.88,
            .aim_height = 0.8};

static const struct {
    double reach, margin; // metres from a wall at which it starts to climb, and has finished
    double above;         // metres over the roof
} CLIMB = {.reach = 6, .margin = 1, .above = 5};

static const struct {
    int headings, levels;
    double rise;                 // radians from tier to tier
    double turn_cost, rise_cost; // in points hidden, for each radian
    double slack;                // metres short of a point at which a line may meet a wall's margin
} SEARCH = {.headings = 24,
            .levels = 4,
            .rise = 0.25,
            .turn_cost = 0.3,
            .rise_cost = 4,
            .slack = 2 * EYE_RADIUS};

Orbit orbit_showing(Aabb box)
{
    Vec2 size = aabb_size(box);
    return (Orbit){
        .centre = aabb_centre(box),
        .heading = INITIAL.heading,
        .elevation = INITIAL.elevation,
        .distance = clamp(INITIAL.range * fmax(size.x, size.z), INITIAL.nearest, INITIAL.furthest),
    };
}

void orbit_turn(Orbit *orbit, double right, double up)
{
    orbit->heading = remainder(orbit->heading + right, TAU);
    orbit->elevation = clamp(orbit->elevation + up, LIMITS.lowest, LIMITS.highest);
}

void orbit_pan(Orbit *orbit, double ahead, double right)
{
    Vec2 to = pose_point((Pose){orbit->centre, orbit->heading}, ahead * orbit->distance,
                         right * orbit->distance);
    orbit->centre = aabb_nearest(aabb_around((Vec2){0}, MAX_COORDINATE), to);
}

void orbit_zoom(Orbit *orbit, double notches)
{
    orbit->distance =
        clamp(orbit->distance * pow(LIMITS.per_notch, notches), LIMITS.nearest, LIMITS.furthest);
}

Viewpoint orbit_viewpoint(const Orbit *orbit, double field_of_view, Solids solids)
{
    double back = orbit->distance * cos(orbit->elevation);
    double height = LIMITS.aim_height + orbit->distance * sin(orbit->elevation);
    Pose pose = {orbit->centre, orbit->heading};
    pose.position = pose_point(pose, -back, 0);
    for (size_t i = 0; i < solids.count; i++) {
        const Solid *solid = &solids.items[i];
        double nearness =
            smoothstep(CLIMB.reach, CLIMB.margin,
                       vec2_distance(solid_nearest(solid, pose.position), pose.position));
        if (solid_blocks_view(solid))
            height = fmax(height, nearness * (solid->base + solid->height + CLIMB.above));
    }
    return (Viewpoint){
        .pose = pose,
        .height = height,
        .pitch = -atan2(height - LIMITS.aim_height, back),
        .field_of_view = field_of_view,
    };
}

static double hidden_weight(const Orbit *orbit, const PointOfInterest *points, size_t count,
                            Solids solids)
{
    Viewpoint view = orbit_viewpoint(orbit, 0, solids);
    EyePoint eye = {view.pose.position, view.height};
    double hidden = 0;
    for (size_t i = 0; i < count; i++) {
        double share = sweep_eye(eye, (EyePoint){points[i].position, LIMITS.aim_height}, solids);
        if ((1 - share) * vec2_distance(eye.position, points[i].position) > SEARCH.slack)
            hidden += points[i].weight;
    }
    return hidden;
}

void orbit_find_clear_view(Orbit *orbit, const PointOfInterest *points, size_t count, Solids solids)
{
    const Orbit start = *orbit;
    double min = INFINITY;
    for (int level = 0; level < SEARCH.levels; level++)
        for (int heading = 0; heading < SEARCH.headings; heading++) {
            double right = remainder(TAU * heading / SEARCH.headings, TAU),
                   up = level * SEARCH.rise;
            double cost = SEARCH.turn_cost * fabs(right) + SEARCH.rise_cost * up;
            if (cost >= min)
                continue;
            Orbit tried = start;
            orbit_turn(&tried, right, up);
            cost += hidden_weight(&tried, points, count, solids);
            if (cost < min) {
                min = cost;
                *orbit = tried;
            }
        }
}
