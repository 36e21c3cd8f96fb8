#include "screens/studio/viewport/framing.h"

#include "core/list.h"

#define FOCUS_HALF_SIZE 26.0 // metres
#define MAX_FIT 110.0        // metres; wider action is framed on its first collision
#define DRIVE_MARGIN 9.0     // metres
#define DRIVE_LOOK_AHEAD 3.0 // seconds, for a drive without a crash

// The points that the 3D camera tries to keep in sight.
static const struct {
    int samples;          // of each car's approach
    double interval;      // seconds between them
    int ring;             // points round the impact, so that it is not seen through a slit
    double radius;        // metres
    double impact_weight; // the others each weigh 1
} TARGETS = {.samples = 6, .interval = 0.4, .ring = 8, .radius = 6, .impact_weight = 8};

// If there is a ghost, it holds the accident and the scene is an attempt to avoid it.
static const Playback *accident_of(const SceneDocument *document)
{
    return document->has_ghost ? &document->ghost : &document->playback;
}

static Vec2 position_at(const Playback *playback, int car, double time)
{
    return playback_car(playback, car, time).kinematics.pose.position;
}

Aabb framing_action(const SceneDocument *document)
{
    const Playback *playback = accident_of(document);
    Aabb action = scene_action_bounds(&document->scene);
    Vec2 size = aabb_size(action);
    if (arrlen(playback->collisions) > 0 &&
        (document->has_ghost || document->lesson != NO_LESSON || fmax(size.x, size.z) > MAX_FIT))
        return aabb_around(playback->collisions->point, FOCUS_HALF_SIZE);
    return aabb_union(action, aabb_around(aabb_centre(action), FOCUS_HALF_SIZE / 2));
}

Aabb framing_drive(const SceneDocument *document, double time)
{
    const Playback *playback = &document->playback;
    Vec2 crash = {0}; // a captured scene has its origin there
    Vec2 next = playback->collisions ? crash : position_at(playback, 0, time + DRIVE_LOOK_AHEAD);
    return aabb_grow(aabb_spanning(position_at(playback, 0, time), next), DRIVE_MARGIN);
}

// Returns a new list.
static PointOfInterest *sight_targets(const Playback *playback, const Collision *collision)
{
    PointOfInterest *targets = NULL;
    arrput(targets,
           ((PointOfInterest){.position = collision->point, .weight = TARGETS.impact_weight}));
    for (int i = 0; i < TARGETS.ring; i++) {
        Pose outward = {collision->point, TAU * i / TARGETS.ring};
        arrput(targets, ((PointOfInterest){.position = pose_point(outward, TARGETS.radius, 0),
                                           .weight = 1}));
    }
    for (int side = 0; side < 2 && collision->cars[side] != STRUCK_SOLID; side++)
        for (int i = 0; i < TARGETS.samples; i++) {
            double time = collision->time - i * TARGETS.interval;
            arrput(targets, ((PointOfInterest){
                                .position = position_at(playback, collision->cars[side], time),
                                .weight = 1}));
        }
    return targets;
}

Orbit framing_orbit(const SceneDocument *document, Aabb focus)
{
    const Playback *playback = accident_of(document);
    Orbit orbit = orbit_showing(document->from_drive ? aabb_grow(focus, DRIVE_MARGIN) : focus);
    PointOfInterest *targets = NULL;
    if (playback->collisions)
        targets = sight_targets(playback, playback->collisions);
    else
        arrput(targets, ((PointOfInterest){.position = orbit.centre, .weight = 1}));
    orbit_find_clear_view(&orbit, targets, arrlenu(targets),
                          (Solids){document->scene.buildings, arrlenu(document->scene.buildings)});
    arrfree(targets);
    return orbit;
}
