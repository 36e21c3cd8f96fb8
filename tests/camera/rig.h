// A car, its camera and some solids, stepped together as a level would.
#pragma once

#include "camera/camera.h"
#include "core/list.h"
#include "testing.h"
#include "vehicle/vehicles.h"

typedef struct {
    Car car;
    Camera camera;
    Surface surface;
    Solid *solids; // a list
} Rig;

static inline Rig rig_new(void)
{
    Rig rig = {0};
    rig.camera = camera_new(CAMERA_SETTINGS_DEFAULT, &rig.car);
    return rig;
}

static inline void rig_add(Rig *rig, SolidKind kind, Aabb box, double height)
{
    arrput(rig->solids, ((Solid){box, height, kind}));
}

// Only the solids that touch a box, so that a query box that is too small fails a test.
static inline Solids rig_solids_in(const Rig *rig, Aabb box, Solid **list)
{
    list_each (solid, rig->solids)
        if (aabb_touches(solid->box, box))
            arrput(*list, *solid);
    return (Solids){*list, arrlenu(*list)};
}

static inline Viewpoint rig_view(const Rig *rig)
{
    return camera_viewpoint(&rig->camera, 1);
}

static inline void rig_tick(Rig *rig, CarControls driving, CameraControls looking)
{
    Pose before = rig->car.pose;
    car_step(&rig->car, &VEHICLES[VEHICLE_COUPE].car, driving, rig->surface);
    Impact impact = car_collide(&rig->car, &VEHICLES[VEHICLE_COUPE].car, before,
                                (Solids){rig->solids, arrlenu(rig->solids)});
    Solid *list = NULL;
    Solids nearby = rig_solids_in(rig, camera_query_box(&rig->camera, &rig->car), &list);
    camera_step(&rig->camera, looking, &rig->car, impact, nearby);
    arrfree(list);
}

static inline void rig_hold(Rig *rig, CarControls driving, CameraControls looking, double seconds)
{
    for (long i = 0; i < lround(seconds / TICK); i++)
        rig_tick(rig, driving, looking);
}

// Metres from a point in the air to the ground or to the nearest solid that blocks the view.
static inline double rig_clearance(const Rig *rig, Vec2 position, double height)
{
    double min = height;
    list_each (solid, rig->solids)
        if (solid_blocks_view(solid))
            min = fmin(min,
                       hypot(aabb_distance(solid->box, position), fmax(0, height - solid->height)));
    return min;
}

// Where the middle of the car is in the picture, from -1 at the bottom to +1 at the top.
static inline double rig_car_in_picture(const Rig *rig)
{
    Viewpoint view = rig_view(rig);
    double up = atan2(0.7 - view.height, vec2_distance(view.pose.position, rig->car.pose.position));
    return tan(up - view.pitch) / tan(view.field_of_view / 2);
}

static inline double eye_distance(Viewpoint a, Viewpoint b)
{
    return hypot(vec2_distance(a.pose.position, b.pose.position), a.height - b.height);
}
