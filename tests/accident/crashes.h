// Scenes of cars that drive in straight lines, for the tests of impacts.
#pragma once

#include "accident/playback.h"
#include "core/list.h"

static inline Scene scene_under(ImpactModel model)
{
    Scene scene = scene_new();
    scene.impact_model = model;
    return scene;
}

// Drives steadily for 2 s, and is at `position` after 1 s. The heading is in degrees.
static inline SceneCar *add_driver(Scene *scene, VehicleKind body, Vec2 position, double heading,
                                   double speed)
{
    g_autofree char *name = g_strdup_printf("Car %d", (int)arrlen(scene->cars) + 1);
    SceneCar car = scene_car_new(scene, name, body);
    for (int time = 0; time <= (speed > 0 ? 2 : 0); time += 2) {
        Keyframe keyframe = {
            .time = time,
            .position = pose_point((Pose){position, radians(heading)}, speed * (time - 1), 0),
            .has_heading = true,
            .heading = radians(heading),
            .interpolation = INTERPOLATION_LINEAR};
        arrput(car.keyframes, keyframe);
    }
    arrput(scene->cars, car);
    return &arrlast(scene->cars);
}

static inline void add_car(Scene *scene, Vec2 position, double heading, double speed)
{
    add_driver(scene, VEHICLE_SALOON, position, heading, speed);
}

static inline void add_building(Scene *scene, Vec2 min, Vec2 max)
{
    arrput(scene->buildings, ((Solid){.box = {min, max}, .height = 10}));
}

// Plays a scene, and frees it.
static inline Playback play(Scene *scene)
{
    Playback playback = playback_new(scene);
    scene_free(scene);
    return playback;
}

static inline Kinematics kinematics_at(const Playback *playback, int car, double time)
{
    return playback_car(playback, car, time).kinematics;
}

static inline Pose resting_pose(const Playback *playback, int car)
{
    return kinematics_at(playback, car, playback->duration).pose;
}

static inline bool is_at_rest(const Playback *playback, int car, double time)
{
    Kinematics kinematics = kinematics_at(playback, car, time);
    return vec2_length(kinematics.velocity) == 0 && kinematics.yaw_rate == 0;
}
