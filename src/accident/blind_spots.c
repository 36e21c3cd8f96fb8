#include "accident/blind_spots.h"

#include "core/list.h"

#define SWEEP_STEPS 90    // rays round the circle, besides those that graze a corner
#define MOST_BLOCKERS 300 // the nearest; the work grows with their square
#define GRAZE 1e-6        // radians by which a ray misses a corner
#define EYES 85.0         // degrees seen on either side of the gaze

// Degrees clockwise from straight ahead, as mirrors are commonly set.
static const struct {
    double from, to;
} MIRRORS[] = {
    {180 - MIRRORS_RIGHT, 180}, // the right door's
    {166, 194},                 // the middle one
    {180, 180 + MIRRORS_LEFT},  // the left door's
};

// As shares of the half length ahead of the middle, and of the half width to the left.
static const struct {
    double ahead, left;
} SEATS[VEHICLE_KIND_COUNT] = {
    [VEHICLE_CAR] = {-0.02, 0.42},
    [VEHICLE_VAN] = {0.31, 0.45},
    [VEHICLE_BUS] = {0.82, 0.55},
    [VEHICLE_ROCKET] = {0.05, 0.1},
};

typedef struct {
    Obb outline;
    double gap; // metres from the eye
} Blocker;

typedef struct {
    Vec2 eye;
    double heading, gaze, range;
    Blocker *blockers; // a list
} Watcher;

static Vec2 outline_corner(Obb outline, int corner)
{
    return vec2_add_scaled(vec2_add_scaled(outline.centre, outline.forward,
                                           corner & 1 ? outline.half_length : -outline.half_length),
                           vec2_right(outline.forward),
                           corner & 2 ? outline.half_width : -outline.half_width);
}

// Metres along a ray to an outline: 0 from inside it, and infinity for a miss.
static double ray_reach(Vec2 eye, Vec2 ray, Obb outline)
{
    const Vec2 axes[] = {outline.forward, vec2_right(outline.forward)};
    const double halves[] = {outline.half_length, outline.half_width};
    double enters = 0, leaves = INFINITY;
    for (int i = 0; i < 2; i++) {
        double middle = vec2_dot(vec2_sub(outline.centre, eye), axes[i]);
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

// One that the eye is inside, as in a crash, hides nothing.
static void add_blocker(Watcher *watcher, Obb outline)
{
    Blocker blocker = {outline, aabb_distance(obb_bounds(outline), watcher->eye)};
    if (blocker.gap < watcher->range && ray_reach(watcher->eye, outline.forward, outline) > 0)
        arrput(watcher->blockers, blocker);
}

static int nearest_first(const void *first, const void *second)
{
    const Blocker *a = first, *b = second;
    return (a->gap > b->gap) - (a->gap < b->gap);
}

static Watcher watcher_new(const Scene *scene, const Playback *playback, int driver, double time,
                           double range)
{
    CarSnapshot own = playback_car(playback, driver, time);
    Watcher watcher = {driver_eye(own.obb, scene->cars[driver].body), vec2_heading(own.obb.forward),
                       own.gaze, range};
    for (int car = 0; car < arrlen(scene->cars); car++)
        if (car != driver)
            add_blocker(&watcher, playback_car(playback, car, time).obb);
    list_each (solid, scene->buildings) {
        Vec2 size = aabb_size(solid->box);
        if (solid_blocks_view(solid))
            add_blocker(&watcher, (Obb){aabb_centre(solid->box), {1, 0}, size.x / 2, size.z / 2});
    }
    if (arrlen(watcher.blockers) > MOST_BLOCKERS) {
        qsort(watcher.blockers, arrlenu(watcher.blockers), sizeof(Blocker), nearest_first);
        arrsetlen(watcher.blockers, MOST_BLOCKERS);
    }
    return watcher;
}

static int rising(const void *first, const void *second)
{
    const double *a = first, *b = second;
    return (*a > *b) - (*a < *b);
}

// A list of the angles from straight ahead at which the view changes, in order from 0 to a turn.
static double *turning_points(const Watcher *watcher)
{
    double *angles = NULL;
    for (int step = 1; step < SWEEP_STEPS; step++)
        arrput(angles, TAU * step / SWEEP_STEPS);
    for (int side = -1; side <= 1; side += 2)
        arrput(angles, watcher->gaze + side * radians(EYES));
    for (size_t i = 0; i < G_N_ELEMENTS(MIRRORS); i++) {
        arrput(angles, radians(MIRRORS[i].from));
        arrput(angles, radians(MIRRORS[i].to));
    }
    list_each (blocker, watcher->blockers)
        for (int corner = 0; corner < 4; corner++)
            arrput(angles,
                   vec2_heading(vec2_sub(outline_corner(blocker->outline, corner), watcher->eye)) -
                       watcher->heading);
    list_each (angle, angles)
        *angle -= TAU * floor(*angle / TAU);
    arrput(angles, 0);
    arrput(angles, TAU);
    qsort(angles, arrlenu(angles), sizeof *angles, rising);
    return angles;
}

static bool in_a_mirror(double angle)
{
    for (size_t i = 0; i < G_N_ELEMENTS(MIRRORS); i++)
        if (degrees(angle) >= MIRRORS[i].from && degrees(angle) <= MIRRORS[i].to)
            return true;
    return false;
}

static double depth_at(const Watcher *watcher, double angle)
{
    Vec2 ray = vec2_from_heading(watcher->heading + angle);
    double depth = watcher->range;
    list_each (blocker, watcher->blockers)
        depth = fmin(depth, ray_reach(watcher->eye, ray, blocker->outline));
    return depth;
}

static SightWedge wedge_between(const Watcher *watcher, double from, double to)
{
    SightWedge wedge = {
        {vec2_from_heading(watcher->heading + from), vec2_from_heading(watcher->heading + to)}};
    double middle = (from + to) / 2, graze = fmin(GRAZE, middle - from);
    bool direct = fabs(angle_between(watcher->gaze, middle)) <= radians(EYES);
    wedge.mirrored = !direct && in_a_mirror(middle);
    if (direct || wedge.mirrored) {
        wedge.depths[0] = depth_at(watcher, from + graze);
        wedge.depths[1] = depth_at(watcher, to - graze);
    }
    return wedge;
}

Vec2 driver_eye(Obb outline, VehicleKind body)
{
    return pose_point((Pose){outline.centre, vec2_heading(outline.forward)},
                      SEATS[body].ahead * outline.half_length,
                      -SEATS[body].left * outline.half_width);
}

Visibility visibility_new(const Scene *scene, const Playback *playback, int driver, double time,
                          double range)
{
    Watcher watcher = watcher_new(scene, playback, driver, time, range);
    Visibility sight = {.eye = watcher.eye};
    double *angles = turning_points(&watcher), from = 0;
    list_each (angle, angles) {
        if (*angle - from < GRAZE)
            continue;
        arrput(sight.wedges, wedge_between(&watcher, from, *angle));
        from = *angle;
    }
    arrfree(angles);
    arrfree(watcher.blockers);
    return sight;
}

void visibility_free(Visibility *sight)
{
    arrfree(sight->wedges);
}

bool visibility_sees(const Visibility *sight, Obb outline)
{
    // The middle ray, since those at the edges graze corners.
    list_each (wedge, sight->wedges) {
        Vec2 end = vec2_lerp(vec2_scale(wedge->rays[0], wedge->depths[0]),
                             vec2_scale(wedge->rays[1], wedge->depths[1]), 0.5);
        double depth = vec2_length(end);
        if (depth > 0 && ray_reach(sight->eye, vec2_unit(end), outline) <= depth + 0.01)
            return true;
    }
    return false;
}
