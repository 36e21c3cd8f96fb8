#include "camera/drone.h"

#include "camera/sweep.h"

static const struct {
    double slow, fast; // m/s
    double tether;     // metres along the ground
    double highest;    // metres above the terrain
    double steepest;   // radians
} FLIGHT = {.slow = 7, .fast = 30, .tether = 200, .highest = 200, .steepest = 1.5};

static const struct {
    double narrowest, widest; // radians
    double per_notch;
} LENS = {.narrowest = 0.2, .widest = 1.75, .per_notch = 0.92};

Drone drone_new(Viewpoint start, HeightField terrain)
{
    return (Drone){
        .anchor = start.pose.position, .terrain = terrain, .previous = start, .current = start};
}

Aabb drone_query_box(const Drone *drone)
{
    return aabb_around(drone->current.pose.position, 2 * (EYE_RADIUS + FLIGHT.fast * TICK));
}

void drone_step(Drone *drone, DroneControls controls, Solids nearby)
{
    Viewpoint *view = &drone->current;
    drone->previous = *view;
    view->pose.heading += controls.turn;
    view->pitch = clamp(view->pitch + controls.tilt, -FLIGHT.steepest, FLIGHT.steepest);
    view->field_of_view = clamp(view->field_of_view * pow(LENS.per_notch, controls.zoom),
                                LENS.narrowest, LENS.widest);

    double step = (controls.fast ? FLIGHT.fast : FLIGHT.slow) * TICK;
    Vec2 goal = pose_point(view->pose, controls.ahead * step, controls.right * step);
    Vec2 out = vec2_sub(goal, drone->anchor);
    if (vec2_length(out) > FLIGHT.tether)
        goal = vec2_add_scaled(drone->anchor, vec2_unit(out), FLIGHT.tether);
    double floor = eye_floor(drone->terrain, view->pose.position);
    double height = clamp(
        view->height + controls.up * step, fmin(floor, view->height),
        fmax(height_field_at(drone->terrain, view->pose.position) + FLIGHT.highest, view->height));
    // It rides up a hill, and waits where it cannot climb as fast.
    double needed = eye_floor(drone->terrain, goal);
    height = fmax(height, fmin(needed, view->height + step));
    if (height < needed)
        goal = view->pose.position;

    // One axis at a time, so that it slides along walls.
    EyePoint eye = {view->pose.position, view->height};
    for (int axis = 0; axis < 3; axis++) {
        EyePoint to = {{axis == 0 ? goal.x : eye.position.x, axis == 1 ? goal.z : eye.position.z},
                       axis == 2 ? height : eye.height};
        // A little short, since an eye that stopped exactly on the margin could not leave it.
        double share = sweep_eye(eye, to, nearby);
        eye = eye_lerp(eye, to, share < 1 ? fmax(0, share - 0.01) : 1);
    }
    view->pose.position = eye.position;
    view->height = eye.height;
    if (drone->terrain.height_at)
        view->height = fmax(view->height, eye_floor(drone->terrain, eye.position));
}
