#include "screens/studio/viewport/framing.h"

#include "core/list.h"
#include "screens/studio/plan/picture.h"

#define FOCUS_HALF_SIZE 26.0 // metres
#define MAX_FIT 110.0        // metres; wider action is framed on its first collision
#define STOP_MARGIN 9.0      // metres
#define DRIVE_MARGIN 9.0     // metres
#define DRIVE_LOOK_AHEAD 3.0 // seconds, for a drive without a crash

#define SEARCH_ROUNDS 2
#define TYPICAL_WINDOW ((ViewWindow){.left = 0.55, .right = 0.95, .down = 0.2, .up = 0.35})

// The points that the 3D camera tries to keep in sight.
static const struct {
    int samples;               // of each car's approach
    double interval;           // seconds between them
    int ring;                  // points round the impact, and round each car that is followed
    double radius, car_radius; // metres
    double centre_weight;      // of a ring; the others each weigh 1
} TARGETS = {
    .samples = 6, .interval = 0.4, .ring = 8, .radius = 6, .car_radius = 3, .centre_weight = 8};

static const struct {
    double before, after; // seconds round the first impact for which both its cars are in view
    double margin;        // metres round each point
    double elevation;     // radians: steep, to look down into streets
    double over_roofs;    // radians: steeper, to look across a street
    double apart; // metres from the impact and the nearer car, beyond which the other is left out
    double furthest; // metres
} SHOT = {.before = 0.5,
          .after = 2,
          .margin = 4,
          .elevation = 0.85,
          .over_roofs = 1.25,
          .apart = 45,
          .furthest = 250};

// People are small, so the camera comes nearer and lower, where it sees them stand.
static const struct {
    double distance;  // metres
    double elevation; // radians
} PERSON_SHOT = {.distance = 13, .elevation = 0.6};

// If there is a ghost, it holds the accident and the scene is an attempt to avoid it.
static const Playback *accident_of(const SceneDocument *document)
{
    return document->has_ghost ? &document->ghost : &document->playback;
}

static Vec2 position_at(const Playback *playback, int car, double time)
{
    return playback_car(playback, car, time).kinematics.pose.position;
}

static bool hits_a_person(const SceneDocument *document)
{
    const Collision *first = accident_of(document)->collisions;
    const Scene *scene = document->has_ghost ? &document->ghost_scene : &document->scene;
    return first && collision_involves_person(first, scene);
}

typedef struct {
    Vec2 points[SHOT_MAX_POINTS / 2];
    int count;
    int first_car; // to see its hazard
} StopPoints;

// Where drivers see their hazards and come to rest, in the scene and in its what-if.
static StopPoints stop_points(const SceneDocument *document)
{
    const Playback *versions[] = {&document->playback, &document->what_if};
    StopPoints stops = {.first_car = SCENE_NONE};
    for (size_t i = 0; i < G_N_ELEMENTS(versions); i++)
        for (int car = 0; car < arrlen(versions[i]->cars); car++) {
            const EmergencyStop *stop = playback_stop(versions[i], car);
            if (!stop || stops.count == G_N_ELEMENTS(stops.points))
                continue;
            stops.points[stops.count++] = position_at(versions[i], car, stop->seen);
            stops.points[stops.count++] =
                position_at(versions[i], car, playback_rest_time(versions[i], car));
            if (stops.first_car == SCENE_NONE)
                stops.first_car = car;
        }
    return stops;
}

// The ground round them. There must be some.
static Aabb stop_bounds(const StopPoints *stops)
{
    Aabb bounds = aabb_around(stops->points[0], STOP_MARGIN);
    for (int i = 1; i < stops->count; i++)
        bounds = aabb_union(bounds, aabb_around(stops->points[i], STOP_MARGIN));
    return bounds;
}

// Whether the view is of the first collision, and not of the whole of every path.
static bool is_close_up(const SceneDocument *document)
{
    Vec2 size = aabb_size(scene_action_bounds(&document->scene));
    return accident_of(document)->collisions &&
           (document->has_ghost || document->lesson != NO_LESSON || hits_a_person(document) ||
            fmax(size.x, size.z) > MAX_FIT);
}

Aabb framing_action(const SceneDocument *document)
{
    const Playback *playback = accident_of(document);
    Aabb action = scene_action_bounds(&document->scene);
    StopPoints stops = stop_points(document);
    if (is_close_up(document)) {
        Aabb crash = aabb_around(playback->collisions->point,
                                 FOCUS_HALF_SIZE / (hits_a_person(document) ? 2 : 1));
        return stops.count > 0 ? aabb_union(crash, stop_bounds(&stops)) : crash;
    }
    if (stops.count > 0 && !playback->collisions)
        return stop_bounds(&stops);
    return aabb_union(action, aabb_around(aabb_centre(action), FOCUS_HALF_SIZE / 2));
}

Aabb framing_drive(const SceneDocument *document, double time)
{
    const Playback *playback = &document->playback;
    Vec2 crash = {0}; // a captured scene has its origin there
    Vec2 next = playback->collisions ? crash : position_at(playback, 0, time + DRIVE_LOOK_AHEAD);
    return aabb_grow(aabb_spanning(position_at(playback, 0, time), next), DRIVE_MARGIN);
}

// A point, and a ring round it so that it is not seen through a slit.
static void add_ring(PointOfInterest **targets, Vec2 centre, double radius)
{
    arrput(*targets, ((PointOfInterest){.position = centre, .weight = TARGETS.centre_weight}));
    for (int i = 0; i < TARGETS.ring; i++) {
        Vec2 point = pose_point((Pose){centre, TAU * i / TARGETS.ring}, radius, 0);
        arrput(*targets, ((PointOfInterest){.position = point, .weight = 1}));
    }
}

// Returns a new list.
static PointOfInterest *sight_targets(const Playback *playback, const Collision *collision)
{
    PointOfInterest *targets = NULL;
    add_ring(&targets, collision->point, TARGETS.radius);
    for (int side = 0; side < 2 && collision->cars[side] != STRUCK_SOLID; side++)
        for (int i = 0; i < TARGETS.samples; i++) {
            double time = collision->time - i * TARGETS.interval;
            arrput(targets, ((PointOfInterest){
                                .position = position_at(playback, collision->cars[side], time),
                                .weight = 1}));
        }
    return targets;
}

// Follows the car that starts nearer to a collision, and the other unless that would shrink both to
// specks.
static void follow_cars(Shot *shot, const Playback *playback, const Collision *hit)
{
    int near = hit->cars[0], far = hit->cars[1];
    if (far != STRUCK_SOLID && vec2_distance(position_at(playback, far, 0), hit->point) <
                                   vec2_distance(position_at(playback, near, 0), hit->point)) {
        near = hit->cars[1];
        far = hit->cars[0];
    }
    shot->cars[shot->car_count++] = near;
    if (far == STRUCK_SOLID)
        return;
    Vec2 start = position_at(playback, far, 0);
    if (fmin(vec2_distance(start, hit->point),
             vec2_distance(start, position_at(playback, near, 0))) < SHOT.apart)
        shot->cars[shot->car_count++] = far;
}

// Metres to the nearest building.
static double room_at(const Scene *scene, Vec2 point)
{
    double room = INFINITY;
    list_each (solid, scene->buildings)
        if (solid_blocks_view(solid))
            room = fmin(room, vec2_distance(solid_nearest(solid, point), point));
    return room;
}

// The picture is wider than it is tall, so a long approach should run across it. The camera stands
// on the more open side.
static void face_across_approach(Shot *shot, const SceneDocument *document, const Collision *hit)
{
    Vec2 approach = vec2_sub(hit->point, position_at(accident_of(document), shot->cars[0], 0));
    if (vec2_length(approach) < SHOT.apart)
        return;
    Pose end = {hit->point, vec2_heading(approach)};
    bool from_left = room_at(&document->scene, pose_point(end, 0, -TARGETS.radius)) >
                     room_at(&document->scene, pose_point(end, 0, TARGETS.radius));
    shot->orbit.heading = end.heading + (from_left ? TAU / 4 : -TAU / 4);
    shot->orbit.elevation = SHOT.over_roofs;
}

// With no collision, the story is the braking. It is seen from the side, so that it runs across
// the picture, with whoever it was for.
static void frame_stops(Shot *shot, const SceneDocument *document, const StopPoints *stops)
{
    const Playback *playback = &document->playback;
    Vec2 rest = stops->points[1];
    shot->orbit.heading = vec2_heading(vec2_sub(rest, stops->points[0])) - TAU / 4;
    shot->orbit.distance = PERSON_SHOT.distance;
    double stopped = playback_rest_time(playback, stops->first_car);
    for (int car = 0; car < arrlen(playback->cars) && shot->point_count < SHOT_MAX_POINTS; car++)
        if (vec2_distance(position_at(playback, car, stopped), rest) < FOCUS_HALF_SIZE)
            shot->points[shot->point_count++] = position_at(playback, car, stopped);
}

// A picture that held the whole approach, stop and throw would make specks of the two who collide,
// so it moves with them.
static void travel_with_cars(Shot *shot, const SceneDocument *document, const Collision *hit)
{
    shot->follows_fix = document->has_ghost;
    // In a fix they go their ways, so the picture stays on the spot where they no longer meet.
    bool they_part = shot->follows_fix && hits_a_person(document);
    shot->until = hit->time + (they_part ? 0 : SHOT.after);
    if (shot->car_count < 2 || they_part)
        shot->points[shot->point_count++] = hit->point;
}

static Shot plan_shot(const SceneDocument *document, Aabb focus)
{
    const Playback *playback = accident_of(document);
    const Collision *first = playback->collisions;
    Shot shot = {.orbit = orbit_showing(focus),
                 .car_count = document->from_drive, // the player is car 0

                 .until = first ? first->time : INFINITY};
    StopPoints stops = stop_points(document);
    // A lone crash is seen from nearer than its stops would allow.
    bool compares =
        document->scene.what_if.exists || (document->has_ghost && hits_a_person(document));
    for (int i = 0; i < stops.count && (compares || !first); i++)
        shot.points[shot.point_count++] = stops.points[i];
    if (!first) {
        if (stops.count > 0)
            frame_stops(&shot, document, &stops);
        return shot;
    }
    shot.orbit.elevation = SHOT.elevation;

    double from = is_close_up(document) ? first->time - SHOT.before : 0;
    if (is_close_up(document) && !document->from_drive) {
        follow_cars(&shot, playback, first);
        face_across_approach(&shot, document, first);
    }
    if (hits_a_person(document)) {
        shot.orbit.distance = PERSON_SHOT.distance;
        shot.orbit.elevation = PERSON_SHOT.elevation;
    }
    if (hits_a_person(document) || (stops.count > 0 && shot.car_count == 2)) {
        travel_with_cars(&shot, document, first);
        return shot;
    }
    for (int side = 0; side < 2 && first->cars[side] != STRUCK_SOLID; side++) {
        shot.points[shot.point_count++] = position_at(playback, first->cars[side], from);
        shot.points[shot.point_count++] =
            position_at(playback, first->cars[side], first->time + SHOT.after);
    }
    list_each (hit, playback->collisions)
        if (shot.point_count < SHOT_MAX_POINTS &&
            vec2_distance(hit->point, first->point) < MAX_FIT / 2)
            shot.points[shot.point_count++] = hit->point;
    return shot;
}

// Metres by which some points reach past each side of a window, for an eye at the orbit's centre.
static void add_reach(ViewWindow *reach, const Orbit *orbit, ViewWindow window, Vec2 point)
{
    Vec2 forward = vec2_from_heading(orbit->heading), offset = vec2_sub(point, orbit->centre);
    double right = vec2_cross(forward, offset), ahead = vec2_dot(forward, offset);
    double up = ahead * sin(orbit->elevation), depth = ahead * cos(orbit->elevation);
    reach->left = fmax(reach->left, SHOT.margin - right - window.left * depth);
    reach->right = fmax(reach->right, SHOT.margin + right - window.right * depth);
    reach->down = fmax(reach->down, SHOT.margin - up - window.down * depth);
    reach->up = fmax(reach->up, SHOT.margin + up - window.up * depth);
}

Orbit shot_orbit(const Shot *shot, const SceneDocument *document, ViewWindow window, double time)
{
    const Playback *playback = shot->follows_fix ? &document->playback : accident_of(document);
    Orbit orbit = shot->orbit;
    bool follows =
        shot->car_count > 0 && MAX(shot->cars[0], shot->cars[1]) < arrlen(playback->cars);
    if (shot->moved || (!follows && shot->point_count == 0))
        return orbit;

    ViewWindow reach = {.left = -INFINITY, .right = -INFINITY, .down = -INFINITY, .up = -INFINITY};
    for (int i = 0; i < shot->point_count; i++)
        add_reach(&reach, &orbit, window, shot->points[i]);
    for (int i = 0; follows && i < shot->car_count; i++)
        add_reach(&reach, &orbit, window,
                  position_at(playback, shot->cars[i], fmin(time, shot->until)));

    // From so far back, and so far right and up, the window is centred on them and holds them all.
    double back = fmax((reach.left + reach.right) / (window.left + window.right),
                       (reach.down + reach.up) / (window.down + window.up));
    double right = (reach.right - reach.left - (window.right - window.left) * back) / 2;
    double up = (reach.up - reach.down - (window.up - window.down) * back) / 2;
    double ahead = up / sin(orbit.elevation);
    double needed = back + ahead * cos(orbit.elevation);
    orbit.distance = clamp(needed, orbit.distance, SHOT.furthest);

    // If it stands further back than it needs to, they stay in the middle of the window.
    double extra = fmax(orbit.distance - needed, 0);
    right -= extra * (window.right - window.left) / 2;
    orbit.centre = pose_point((Pose){orbit.centre, orbit.heading}, ahead, right);
    return orbit;
}

// Returns a new list: the buildings and, as it hits a person, a vehicle that would hide them.
static Solid *occluders_of(const SceneDocument *document, PointOfInterest **targets)
{
    Solid *solids = NULL;
    list_each (building, document->scene.buildings)
        arrput(solids, *building);
    const Scene *scene = document->has_ghost ? &document->ghost_scene : &document->scene;
    const Playback *playback = accident_of(document);
    const Collision *hit = playback->collisions;
    for (int i = 0; i < 2 && hits_a_person(document) && hit->cars[1] != STRUCK_SOLID; i++) {
        VehicleKind body = scene->cars[hit->cars[i]].body;
        if (!vehicle_is_long(body))
            continue;
        Solid vehicle = {.footprint.count = 4, .height = VEHICLES[body].car.height};
        Obb outline = playback_car(playback, hit->cars[i], hit->time).obb;
        for (int k = 0; k < 4; k++)
            vehicle.footprint.corners[k] =
                plan_body_point(outline, k < 2 ? 1 : -1, k == 1 || k == 2 ? 1 : -1);
        vehicle.box = obb_bounds(outline);
        arrput(solids, vehicle);
        arrput(*targets, ((PointOfInterest){position_at(playback, hit->cars[!i], hit->time),
                                            4 * TARGETS.centre_weight}));
    }
    return solids;
}

// Turns a shot to a side from which no building hides the crash, or its cars, at a time.
static void clear_view_at(Shot *shot, const SceneDocument *document, double time)
{
    const Playback *playback = accident_of(document);
    PointOfInterest *targets =
        playback->collisions ? sight_targets(playback, playback->collisions) : NULL;
    for (int i = 0; i < shot->car_count; i++)
        add_ring(&targets, position_at(playback, shot->cars[i], time), TARGETS.car_radius);
    for (int i = 0; !playback->collisions && i < shot->point_count; i++)
        add_ring(&targets, shot->points[i], TARGETS.car_radius);
    if (!targets)
        arrput(targets, ((PointOfInterest){.position = shot->orbit.centre, .weight = 1}));
    Orbit orbit = shot_orbit(shot, document, TYPICAL_WINDOW, time);
    Solid *occluders = occluders_of(document, &targets);
    orbit_find_clear_view(&orbit, targets, arrlenu(targets),
                          (Solids){occluders, arrlenu(occluders)});
    arrfree(occluders);
    arrfree(targets);
    shot->orbit.heading = orbit.heading;
    shot->orbit.elevation = orbit.elevation;
}

Shot framing_shot(const SceneDocument *document, Aabb focus)
{
    Shot shot = plan_shot(document, focus);
    // Each turn moves the camera's centre too, so one search is not enough.
    for (int round = 0; round < SEARCH_ROUNDS; round++) {
        clear_view_at(&shot, document, isfinite(shot.until) ? shot.until : DRIVE_LOOK_AHEAD);
        clear_view_at(&shot, document, 0);
    }
    return shot;
}
