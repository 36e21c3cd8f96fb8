#include "accident/edits.h"

#include "core/list.h"

#define ROCKET_SHAPE 2.0 // length over width, at which its two circles touch

bool edit_add_car(Scene *scene, Vec2 position)
{
    if (arrlen(scene->cars) >= SCENE_MAX_CARS || !scene_can_hold(position) ||
        scene_keyframe_count(scene) >= SCENE_MAX_KEYFRAMES)
        return false;
    SceneCar car = scene_car_new(scene, NULL, VEHICLE_CAR);
    arrput(car.keyframes, (Keyframe){.position = position});
    scene->view.car = (int)arrlen(scene->cars);
    scene->view.keyframe = 0;
    arrput(scene->cars, car);
    return true;
}

void edit_remove_car(Scene *scene, int car)
{
    scene_car_free(&scene->cars[car]);
    arrdel(scene->cars, car);
    SceneView *view = &scene->view;
    if (view->car == car)
        view->car = view->keyframe = SCENE_NONE;
    else if (view->car > car)
        view->car--;
}

void edit_set_body(Scene *scene, int car, VehicleKind body)
{
    VehicleSize size = vehicle_size(body);
    SceneCar *edited = &scene->cars[car];
    edited->body = body;
    edited->length = size.length;
    edited->width = size.width;
    edited->mass = size.mass;
    edited->inertia = 0;
}

bool edit_rename_car(Scene *scene, int car, const char *name)
{
    g_autofree char *tidy = g_strstrip(g_utf8_make_valid(name, -1));
    int holder = scene_find_car(scene, tidy);
    if (!*tidy || g_str_equal(tidy, SCENE_BUILDING_NAME) || (holder != SCENE_NONE && holder != car))
        return false;
    SceneCar *edited = &scene->cars[car];
    if (edited->colour == scene_default_colour(edited->name, car))
        scene_named_colour(tidy, &edited->colour);
    g_free(edited->name);
    edited->name = g_steal_pointer(&tidy);
    return true;
}

// Each keeps its width, so that it passes others as closely as it did.
void scene_use_rockets(Scene *scene)
{
    scene->model = MODEL_HULLS;
    list_each (car, scene->cars) {
        car->body = VEHICLE_ROCKET;
        car->width = fmin(car->width, SCENE_MAX_SIZE / ROCKET_SHAPE);
        car->length = ROCKET_SHAPE * car->width;
        car->inertia = 0;
    }
}
