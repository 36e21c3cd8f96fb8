#include "accident/impact/trajectory.h"

#include "accident/impact/hulls.h"
#include "core/list.h"

#define AXLE_SHARE 0.6    // of the half length, from the middle to an axle
#define MAX_FALL_TURN 1.0 // radians: a body on the ground drags, where a car would spin

Trajectory trajectory_new(const Scene *scene, const SceneCar *car)
{
    double grip = road_friction(scene->surface) * GRAVITY;
    Trajectory trajectory = {
        .motion = motion_new(car),
        .keyframe_count = arrlen(car->keyframes),
        .path_end = fmin(arrlast(car->keyframes).time, SCENE_MAX_SECONDS),
        .half_length = car->length / 2,
        .half_width = car->width / 2,
        .mass = car->mass,
        .inertia = scene_car_inertia(car),
        .keeps_to_path = car->after_impact == AFTER_IMPACT_KEYFRAMES,
        .falls = vehicle_is_vulnerable(car->body),
        .last_hit = -INFINITY,
    };
    if (scene->impact_model == IMPACT_HULLS)
        trajectory.inertia =
            car->mass * pow(hulls_lever_arm(trajectory.half_length, trajectory.half_width), 2);
    if (car->hazard.exists) {
        trajectory.braking = braking_new(trajectory.motion, car->hazard, grip);
        trajectory.path_end = braking_stop(trajectory.braking)->stopped;
    }
    trajectory.tyres =
        (Tyres){.grip = grip,
                .gyration = sqrt(trajectory.inertia / trajectory.mass),
                .half_wheelbase = AXLE_SHARE * trajectory.half_length,
                .is_unbraked = car->after_impact == AFTER_IMPACT_ROLLING && !trajectory.falls,
                .max_turn = trajectory.falls ? MAX_FALL_TURN : INFINITY};
    return trajectory;
}

void trajectory_free(Trajectory *trajectory)
{
    motion_free(trajectory->motion);
    braking_free(trajectory->braking);
    arrfree(trajectory->skids);
}

Kinematics trajectory_driven_at(const Trajectory *trajectory, double time)
{
    return trajectory->braking ? braking_at(trajectory->braking, trajectory->motion, time)
                               : motion_at(trajectory->motion, time);
}

// NULL before the first hit.
static const Skid *skid_holding(const Trajectory *trajectory, double time)
{
    if (!trajectory->skids || time < trajectory_first_hit(trajectory))
        return NULL;
    const Skid *found = trajectory->skids;
    for (ptrdiff_t left = arrlen(trajectory->skids); left > 1; left -= left / 2)
        if (found[left / 2].time <= time)
            found += left / 2;
    return found;
}

DynamicState trajectory_at(const Trajectory *trajectory, double time)
{
    const Skid *skid = skid_holding(trajectory, time);
    return skid ? skid_at(skid, time)
                : (DynamicState){.kinematics = trajectory_driven_at(trajectory, time)};
}

Collider trajectory_collider(const Trajectory *trajectory, DynamicState state)
{
    Pose pose = state.kinematics.pose;
    Obb obb = {.centre = pose.position,
               .forward = vec2_from_heading(pose.heading),
               .half_length = trajectory->half_length,
               .half_width = trajectory->half_width};
    return (Collider){
        .state = state, .obb = obb, .mass = trajectory->mass, .inertia = trajectory->inertia};
}

void trajectory_add_hit(Trajectory *trajectory, double time, DynamicState state, double coast)
{
    g_assert(time >= trajectory->last_hit);
    while (arrlen(trajectory->skids) > 0 && arrlast(trajectory->skids).time >= time)
        (void)arrpop(trajectory->skids);
    skids_append(&trajectory->skids, &trajectory->tyres, time, state, coast);
    trajectory->last_hit = time;
}

double trajectory_first_hit(const Trajectory *trajectory)
{
    return trajectory->skids ? trajectory->skids[0].time : INFINITY;
}

bool trajectory_is_sliding(const Trajectory *trajectory, double time)
{
    const Skid *skid = skid_holding(trajectory, time);
    if (skid)
        return !skid->rolls && time >= skid->time + skid->coast;
    return trajectory->braking && time >= braking_stop(trajectory->braking)->braked;
}

double trajectory_end(const Trajectory *trajectory)
{
    if (!trajectory->skids)
        return trajectory->path_end;
    return fmax(skid_end(&arrlast(trajectory->skids)),
                trajectory_first_hit(trajectory) + trajectory->falls * FALL_TIME);
}
