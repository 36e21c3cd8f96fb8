#include "camera/orbit.h"

static const struct {
    double heading, elevation; // radians
    double range;              // times the box's longer side
    double nearest, furthest;  // metres
} OPENING = {.heading = -0.45, .elevation = 0.62, .range = 0.6, .nearest = 28, .furthest = 150};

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

Orbit orbit_over(Box box)
{
    Vec2 size = box_size(box);
    return (Orbit){box_centre(box), OPENING.heading, OPENING.elevation,
                   clamp(OPENING.range * fmax(size.x, size.z), OPENING.nearest, OPENING.furthest)};
}

void orbit_turn(Orbit *orbit, double right, double up)
{
    orbit->heading = remainder(orbit->heading + right, TAU);
    orbit->elevation = clamp(orbit->elevation + up, LIMITS.lowest, LIMITS.highest);
}

void orbit_slide(Orbit *orbit, double ahead, double right)
{
    Vec2 to = pose_point((Pose){orbit->centre, orbit->heading}, ahead * orbit->distance,
                         right * orbit->distance);
    orbit->centre = box_nearest(box_around((Vec2){0}, MAX_COORDINATE), to);
}

void orbit_zoom(Orbit *orbit, double notches)
{
    orbit->distance =
        clamp(orbit->distance * pow(LIMITS.per_notch, notches), LIMITS.nearest, LIMITS.furthest);
}

Viewpoint orbit_viewpoint(const Orbit *orbit, double field_of_view)
{
    Pose pose = {orbit->centre, orbit->heading};
    pose.position = pose_point(pose, -orbit->distance * cos(orbit->elevation), 0);
    return (Viewpoint){pose, LIMITS.aim_height + orbit->distance * sin(orbit->elevation),
                       -orbit->elevation, field_of_view};
}
