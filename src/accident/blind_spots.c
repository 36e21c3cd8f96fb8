#include "accident/blind_spots.h"

#include "core/list.h"

#define SWEEP_STEPS 90          // rays round the circle, besides those that graze a corner
#define MAX_BLOCKERS 300        // the nearest; the work grows with their square
#define GRAZE 1e-6              // radians by which a ray misses a corner
#define WALL_OVERLAP 0.01       // metres, so that no ray slips between two walls
#define HALF_FIELD_OF_VIEW 85.0 // degrees seen on either side of the gaze

// Degrees clockwise from straight ahead, as mirrors are commonly set.
static const struct {
    double from, to;
} MIRRORS[] = {
    {.from = 180 - MIRRORS_RIGHT, .to = 180}, // the right door's
    {.from = 166, .to = 194},                 // the middle one
    {.from = 180, .to = 180 + MIRRORS_LEFT},  // the left door's
};

typedef struct {
    Obb obb;
    double distance; // metres from the eye
} SightBlocker;

typedef struct {
    Vec2 eye;
    double heading, gaze, range;
    SightBlocker *blockers; // a list
} Observer;

static Vec2 corner_of(Obb obb, int corner)
{
    return vec2_add_scaled(
        vec2_add_scaled(obb.centre, obb.forward, corner & 1 ? obb.half_length : -obb.half_length),
        vec2_right(obb.forward), corner & 2 ? obb.half_width : -obb.half_width);
}

// Metres along a ray to a box: 0 from inside it, and infinity for a miss.
static double ray_distance(Vec2 eye, Vec2 ray, Obb obb)
{
    const Vec2 axes[] = {obb.forward, vec2_right(obb.forward)};
    const double halves[] = {obb.half_length, obb.half_width};
    double enters = 0, leaves = INFINITY;
    for (int i = 0; i < 2; i++) {
        double middle = vec2_dot(vec2_sub(obb.centre, eye), axes[i]);
        double rate = vec2_dot(ray, axes[i]);
        if (rate == 0 && fabs(middle) > halves[i])
            return INFINITY;
        if (rate == 0)
            continue;
        enters = MAX(enters, (middle - copysign(halves[i], rate)) / rate);
        leaves = MIN(leaves, (middle + copysign(halves[i], rate)) / rate);
    }
    return enters <= leaves ? enters : INFINITY;
}

// A box that the eye is inside, as in a crash, hides nothing.
static void add_blocker(Observer *observer, Obb obb)
{
    SightBlocker blocker = {.obb = obb, .distance = aabb_distance(obb_bounds(obb), observer->eye)};
    if (blocker.distance < observer->range && ray_distance(observer->eye, obb.forward, obb) > 0)
        arrput(observer->blockers, blocker);
}

// One with an outline is the walls that face the eye, each a box of no width.
static void add_building(Observer *observer, const Solid *solid)
{
    Vec2 size = aabb_size(solid->box);
    if (solid_is_box(solid))
        add_blocker(observer, (Obb){.centre = aabb_centre(solid->box),
                                    .forward = {1, 0},
                                    .half_length = size.x / 2,
                                    .half_width = size.z / 2});
    const ConvexPolygon *outline = &solid->footprint;
    for (int i = 0; i < outline->count; i++) {
        Vec2 from = outline->corners[i], to = outline->corners[(i + 1) % outline->count];
        if (vec2_cross(vec2_sub(to, from), vec2_sub(observer->eye, from)) < 0)
            add_blocker(observer, (Obb){.centre = vec2_lerp(from, to, 0.5),
                                        .forward = vec2_unit(vec2_sub(to, from)),
                                        .half_length = vec2_distance(from, to) / 2 + WALL_OVERLAP});
    }
}

static int nearest_first(const void *first, const void *second)
{
    const SightBlocker *a = first, *b = second;
    return (a->distance > b->distance) - (a->distance < b->distance);
}

static Observer observer_new(const Scene *scene, const Playback *playback, int driver, double time,
                             double range)
{
    CarSnapshot own = playback_car(playback, driver, time);
    Observer observer = {.eye = driver_eye(own.obb, scene->cars[driver].body),
                         .heading = vec2_heading(own.obb.forward),
                         .gaze = own.gaze,
                         .range = range};
    for (int car = 0; car < arrlen(scene->cars); car++)
        if (car != driver)
            add_blocker(&observer, playback_car(playback, car, time).obb);
    list_each (solid, scene->buildings)
        if (solid_blocks_view(solid))
            add_building(&observer, solid);
    if (arrlen(observer.blockers) > MAX_BLOCKERS) {
        list_sort(observer.blockers, nearest_first);
        arrsetlen(observer.blockers, MAX_BLOCKERS);
    }
    return observer;
}

static int ascending(const void *first, const void *second)
{
    const double *a = first, *b = second;
    return (*a > *b) - (*a < *b);
}

// A list of the angles from straight ahead at which the view changes, in order from 0 to a turn.
static double *sweep_angles(const Observer *observer)
{
    double *angles = NULL;
    for (int step = 1; step < SWEEP_STEPS; step++)
        arrput(angles, TAU * step / SWEEP_STEPS);
    for (int side = -1; side <= 1; side += 2)
        arrput(angles, observer->gaze + side * radians(HALF_FIELD_OF_VIEW));
    for (size_t i = 0; i < G_N_ELEMENTS(MIRRORS); i++) {
        arrput(angles, radians(MIRRORS[i].from));
        arrput(angles, radians(MIRRORS[i].to));
    }
    list_each (blocker, observer->blockers)
        for (int corner = 0; corner < 4; corner++)
            arrput(angles, vec2_heading(vec2_sub(corner_of(blocker->obb, corner), observer->eye)) -
                               observer->heading);
    list_each (angle, angles)
        *angle -= TAU * floor(*angle / TAU);
    arrput(angles, 0);
    arrput(angles, TAU);
    list_sort(angles, ascending);
    return angles;
}

static bool in_a_mirror(double angle)
{
    for (size_t i = 0; i < G_N_ELEMENTS(MIRRORS); i++)
        if (degrees(angle) >= MIRRORS[i].from && degrees(angle) <= MIRRORS[i].to)
            return true;
    return false;
}

static double depth_at(const Observer *observer, double angle)
{
    Vec2 ray = vec2_from_heading(observer->heading + angle);
    double depth = observer->range;
    list_each (blocker, observer->blockers)
        depth = fmin(depth, ray_distance(observer->eye, ray, blocker->obb));
    return depth;
}

static SightWedge wedge_between(const Observer *observer, double from, double to)
{
    SightWedge wedge = {.rays = {vec2_from_heading(observer->heading + from),
                                 vec2_from_heading(observer->heading + to)}};
    double middle = (from + to) / 2, graze = fmin(GRAZE, middle - from);
    bool direct = fabs(angle_between(observer->gaze, middle)) <= radians(HALF_FIELD_OF_VIEW);
    wedge.mirrored = !direct && in_a_mirror(middle);
    if (direct || wedge.mirrored) {
        wedge.depths[0] = depth_at(observer, from + graze);
        wedge.depths[1] = depth_at(observer, to - graze);
    }
    return wedge;
}

Vec2 driver_eye(Obb obb, VehicleKind body)
{
    return pose_point((Pose){obb.centre, vec2_heading(obb.forward)},
                      VEHICLES[body].seat.ahead * obb.half_length,
                      -VEHICLES[body].seat.left * obb.half_width);
}

DriverSight driver_sight_new(const Scene *scene, const Playback *playback, int driver, double time,
                             double range)
{
    Observer observer = observer_new(scene, playback, driver, time, range);
    DriverSight visibility = {.eye = observer.eye};
    double *angles = sweep_angles(&observer), from = 0;
    list_each (angle, angles) {
        if (*angle - from < GRAZE)
            continue;
        arrput(visibility.wedges, wedge_between(&observer, from, *angle));
        from = *angle;
    }
    arrfree(angles);
    arrfree(observer.blockers);
    return visibility;
}

void driver_sight_free(DriverSight *visibility)
{
    arrfree(visibility->wedges);
}

bool visibility_sees(const DriverSight *visibility, Obb obb)
{
    // The middle ray, since those at the edges graze corners.
    list_each (wedge, visibility->wedges) {
        Vec2 end = vec2_lerp(vec2_scale(wedge->rays[0], wedge->depths[0]),
                             vec2_scale(wedge->rays[1], wedge->depths[1]), 0.5);
        double depth = vec2_length(end);
        if (depth > 0 && ray_distance(visibility->eye, vec2_unit(end), obb) <= depth + 0.01)
            return true;
    }
    return false;
}
