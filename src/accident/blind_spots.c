#include "accident/blind_spots.h"

#include "core/list.h"

#define SWEEP_STEPS 90          // rays round the circle, besides those that graze a corner
#define MAX_BLOCKERS 300        // the nearest; the work grows with their square
#define GRAZE 1e-6              // radians by which a ray misses a corner
#define WALL_OVERLAP 0.01       // metres, so that no ray slips between two walls
#define HALF_FIELD_OF_VIEW 85.0 // degrees seen on either side of the gaze

// As mirrors are commonly set where traffic keeps right.
static const MirrorCoverage CAR_MIRRORS = {.left = 24, .right = 22, .has_middle = true};
static const MirrorCoverage LORRY_MIRRORS = {.left = 26, .right = 34};

// A lorry's. Its sills hide anyone who is close to it, and it has no window behind the doors.
static const struct {
    double ahead, nearside, offside; // metres from the lorry
    double windows;                  // degrees from straight ahead at which they end
} HIGH_CAB = {.ahead = 2, .nearside = 2.2, .offside = 0.5, .windows = 115};

typedef struct {
    Obb obb;
    double distance; // metres from the eye
    bool is_slight;  // it hides nothing, but has wedges of its own so that no ray misses it
} SightBlocker;

// Metres from the eye to the edges of the ground that the driver's own vehicle hides. It runs on
// backwards without end.
typedef struct {
    double ahead, left, right;
} HiddenStrip;

typedef struct {
    Vec2 eye;
    double heading, gaze, range;
    double windows; // radians from straight ahead
    MirrorCoverage mirrors;
    HiddenStrip under_sills, behind_body; // from the eyes, and from the mirrors
    SightBlocker *blockers;               // a list
} Observer;

static Vec2 corner_of(Obb obb, int corner)
{
    return vec2_add_scaled(
        vec2_add_scaled(obb.centre, obb.forward, corner & 1 ? obb.half_length : -obb.half_length),
        vec2_right(obb.forward), corner & 2 ? obb.half_width : -obb.half_width);
}

typedef struct {
    double enters, leaves; // metres
} RayCrossing;

// It enters at 0 from inside the box, and at infinity for a miss.
static RayCrossing ray_crossing(Vec2 eye, Vec2 ray, Obb obb)
{
    const RayCrossing miss = {INFINITY, INFINITY};
    const Vec2 axes[] = {obb.forward, vec2_right(obb.forward)};
    const double halves[] = {obb.half_length, obb.half_width};
    double enters = 0, leaves = INFINITY;
    for (int i = 0; i < 2; i++) {
        double middle = vec2_dot(vec2_sub(obb.centre, eye), axes[i]);
        double rate = vec2_dot(ray, axes[i]);
        if (rate == 0 && fabs(middle) > halves[i])
            return miss;
        if (rate == 0)
            continue;
        enters = MAX(enters, (middle - copysign(halves[i], rate)) / rate);
        leaves = MIN(leaves, (middle + copysign(halves[i], rate)) / rate);
    }
    return enters <= leaves ? (RayCrossing){enters, leaves} : miss;
}

// A box that the eye is inside, as in a crash, hides nothing.
static void add_blocker(Observer *observer, Obb obb, bool is_slight)
{
    SightBlocker blocker = {.obb = obb,
                            .distance = aabb_distance(obb_bounds(obb), observer->eye),
                            .is_slight = is_slight};
    if (blocker.distance < observer->range &&
        ray_crossing(observer->eye, obb.forward, obb).enters > 0)
        arrput(observer->blockers, blocker);
}

// One with an outline is the walls that face the eye, each a box of no width.
static void add_building(Observer *observer, const Solid *solid)
{
    Vec2 size = aabb_size(solid->box);
    if (solid_is_box(solid))
        add_blocker(observer,
                    (Obb){.centre = aabb_centre(solid->box),
                          .forward = {1, 0},
                          .half_length = size.x / 2,
                          .half_width = size.z / 2},
                    false);
    const ConvexPolygon *outline = &solid->footprint;
    for (int i = 0; i < outline->count; i++) {
        Vec2 from = outline->corners[i], to = outline->corners[(i + 1) % outline->count];
        if (vec2_cross(vec2_sub(to, from), vec2_sub(observer->eye, from)) < 0)
            add_blocker(observer,
                        (Obb){.centre = vec2_lerp(from, to, 0.5),
                              .forward = vec2_unit(vec2_sub(to, from)),
                              .half_length = vec2_distance(from, to) / 2 + WALL_OVERLAP},
                        false);
    }
}

static int nearest_first(const void *first, const void *second)
{
    const SightBlocker *a = first, *b = second;
    return (a->distance > b->distance) - (a->distance < b->distance);
}

static void add_high_cab(Observer *observer, Obb lorry, bool keeps_left)
{
    Vec2 seat = vec2_sub(observer->eye, lorry.centre);
    double right = vec2_cross(lorry.forward, seat);
    HiddenStrip body = {.ahead = lorry.half_length - vec2_dot(lorry.forward, seat),
                        .left = lorry.half_width + right,
                        .right = lorry.half_width - right};
    observer->windows = radians(HIGH_CAB.windows);
    observer->behind_body = body;
    observer->under_sills =
        (HiddenStrip){.ahead = body.ahead + HIGH_CAB.ahead,
                      .left = body.left + (keeps_left ? HIGH_CAB.nearside : HIGH_CAB.offside),
                      .right = body.right + (keeps_left ? HIGH_CAB.offside : HIGH_CAB.nearside)};
}

static Observer observer_new(const Scene *scene, const Playback *playback, int driver, double time,
                             double range)
{
    CarSnapshot own = playback_car(playback, driver, time);
    VehicleKind body = scene->cars[driver].body;
    Observer observer = {.eye = driver_eye(own.obb, body, scene->keeps_left),
                         .heading = vec2_heading(own.obb.forward),
                         .gaze = own.gaze,
                         .range = range,
                         .windows = M_PI,
                         .mirrors = driver_mirrors(body, scene->keeps_left)};
    if (body == VEHICLE_LORRY)
        add_high_cab(&observer, own.obb, scene->keeps_left);
    for (int car = 0; car < arrlen(scene->cars); car++)
        if (car != driver)
            add_blocker(&observer, playback_car(playback, car, time).obb,
                        !vehicle_has_engine(scene->cars[car].body));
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
    for (int side = -1; side <= 1; side += 2) {
        arrput(angles, observer->gaze + side * radians(HALF_FIELD_OF_VIEW));
        arrput(angles, side * observer->windows);
    }
    arrput(angles, radians(180 - observer->mirrors.right));
    arrput(angles, radians(180 + observer->mirrors.left));
    arrput(angles, atan2(observer->under_sills.right, observer->under_sills.ahead));
    arrput(angles, -atan2(observer->under_sills.left, observer->under_sills.ahead));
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

static bool in_a_mirror(MirrorCoverage mirrors, double angle)
{
    return degrees(angle) > 180 - mirrors.right && degrees(angle) < 180 + mirrors.left;
}

// Metres along a ray to the edge of the strip.
static double hidden_length(const Observer *observer, HiddenStrip strip, double angle)
{
    double right = sin(angle), ahead = cos(angle), side = right > 0 ? strip.right : strip.left;
    if (side <= 0)
        return 0;
    return fmin(fmin(side / fabs(right), ahead > 0 ? strip.ahead / ahead : INFINITY),
                observer->range);
}

static double depth_at(const Observer *observer, double angle)
{
    Vec2 ray = vec2_from_heading(observer->heading + angle);
    double depth = observer->range;
    list_each (blocker, observer->blockers)
        if (!blocker->is_slight)
            depth = fmin(depth, ray_crossing(observer->eye, ray, blocker->obb).enters);
    return depth;
}

static SightWedge wedge_between(const Observer *observer, double from, double to)
{
    SightWedge wedge = {.rays = {vec2_from_heading(observer->heading + from),
                                 vec2_from_heading(observer->heading + to)}};
    double middle = (from + to) / 2, graze = fmin(GRAZE, middle - from);
    bool direct = fabs(angle_between(observer->gaze, middle)) <= radians(HALF_FIELD_OF_VIEW) &&
                  fabs(angle_between(0, middle)) <= observer->windows;
    wedge.mirrored = !direct && in_a_mirror(observer->mirrors, middle);
    if (direct || wedge.mirrored) {
        HiddenStrip hidden = direct ? observer->under_sills : observer->behind_body;
        for (int i = 0; i < 2; i++) {
            double angle = i ? to - graze : from + graze;
            wedge.depths[i] = depth_at(observer, angle);
            wedge.nears[i] = hidden_length(observer, hidden, angle);
        }
    }
    return wedge;
}

Vec2 driver_eye(Obb obb, VehicleKind body, bool keeps_left)
{
    return pose_point((Pose){obb.centre, vec2_heading(obb.forward)},
                      VEHICLES[body].seat.ahead * obb.half_length,
                      (keeps_left ? 1 : -1) * VEHICLES[body].seat.left * obb.half_width);
}

MirrorCoverage driver_mirrors(VehicleKind body, bool keeps_left)
{
    if (!vehicle_has_engine(body))
        return (MirrorCoverage){0};
    MirrorCoverage mirrors = body == VEHICLE_LORRY ? LORRY_MIRRORS : CAR_MIRRORS;
    return keeps_left ? (MirrorCoverage){mirrors.right, mirrors.left, mirrors.has_middle} : mirrors;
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
        if (depth == 0)
            continue;
        RayCrossing crossing = ray_crossing(visibility->eye, vec2_unit(end), obb);
        if (crossing.enters <= depth + 0.01 &&
            crossing.leaves >= fmax(wedge->nears[0], wedge->nears[1]))
            return true;
    }
    return false;
}
