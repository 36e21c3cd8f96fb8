#include "screens/studio/framing.h"

#include "core/list.h"

#define FOCUS_REACH 26.0 // metres each way
#define WIDEST_FIT 110.0 // metres of action that the plan opens on
#define VISIT_MARGIN 9.0 // metres
#define VISIT_AHEAD 3.0  // seconds of a drive without a crash

static const struct {
    int glimpses;    // of each car
    double interval; // seconds between them
    int ring;        // marks round the impact, so that it is not seen through a slit
    double radius;   // metres
    double impact;   // its worth, in glimpses
} SUBJECT = {.glimpses = 6, .interval = 0.4, .ring = 8, .radius = 6, .impact = 8};

// A ghost is the accident that the scene is compared with.
static const Playback *accident_of(const Studio *studio)
{
    return studio->has_ghost ? &studio->ghost : &studio->playback;
}

static Vec2 position_at(const Playback *playback, int car, double time)
{
    return playback_car(playback, car, time).kinematics.pose.position;
}

Aabb framing_focus(const Studio *studio)
{
    const Playback *playback = accident_of(studio);
    Aabb action = scene_action_bounds(&studio->scene);
    Vec2 size = aabb_size(action);
    if (arrlen(playback->collisions) > 0 &&
        (studio->has_ghost || studio->lesson != NO_LESSON || fmax(size.x, size.z) > WIDEST_FIT))
        return aabb_around(playback->collisions->point, FOCUS_REACH);
    return aabb_union(action, aabb_around(aabb_centre(action), FOCUS_REACH / 2));
}

Aabb framing_visit(const Studio *studio)
{
    const Playback *playback = &studio->playback;
    Vec2 crash = {0}; // a captured scene is measured from it
    Vec2 next = playback->collisions ? crash : position_at(playback, 0, studio->time + VISIT_AHEAD);
    return aabb_grow(aabb_spanning(position_at(playback, 0, studio->time), next), VISIT_MARGIN);
}

// A list.
static OrbitMark *marks_of(const Playback *playback, const Collision *collision)
{
    OrbitMark *marks = NULL;
    arrput(marks, ((OrbitMark){collision->point, SUBJECT.impact}));
    for (int i = 0; i < SUBJECT.ring; i++) {
        Pose outward = {collision->point, TAU * i / SUBJECT.ring};
        arrput(marks, ((OrbitMark){pose_point(outward, SUBJECT.radius, 0), 1}));
    }
    for (int side = 0; side < 2 && collision->cars[side] != STRUCK_BUILDING; side++)
        for (int i = 0; i < SUBJECT.glimpses; i++) {
            double time = collision->time - i * SUBJECT.interval;
            arrput(marks, ((OrbitMark){position_at(playback, collision->cars[side], time), 1}));
        }
    return marks;
}

Orbit framing_orbit(const Studio *studio, Aabb focus)
{
    const Playback *playback = accident_of(studio);
    Orbit orbit = orbit_over(studio->visiting ? aabb_grow(focus, VISIT_MARGIN) : focus);
    OrbitMark *marks = NULL;
    if (playback->collisions)
        marks = marks_of(playback, playback->collisions);
    else
        arrput(marks, ((OrbitMark){orbit.centre, 1}));
    orbit_find_sight(&orbit, marks, arrlenu(marks),
                     (Solids){studio->scene.buildings, arrlenu(studio->scene.buildings)});
    arrfree(marks);
    return orbit;
}
