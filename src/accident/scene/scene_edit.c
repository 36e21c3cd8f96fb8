#include "accident/scene/scene_edit.h"

#include "core/geometry/polyline.h"
#include "core/list.h"

#define ROCKET_ASPECT 2.0      // length over width, at which its two circles touch
#define MIN_SEGMENT_LENGTH 0.5 // metres, of a new segment

static const struct {
    double reading_rate; // characters a second
    double new_duration; // seconds, at the least, for a new caption
    double min_duration; // seconds
} CAPTION = {.reading_rate = 15, .new_duration = 3, .min_duration = 0.1};

bool edit_add_car(Scene *scene, VehicleKind body, Vec2 position)
{
    if (arrlen(scene->cars) >= SCENE_MAX_CARS || !scene_position_is_valid(position) ||
        scene_keyframe_count(scene) >= SCENE_MAX_KEYFRAMES)
        return false;
    SceneCar car = scene_car_new(scene, NULL, body);
    if (vehicle_is_vulnerable(body))
        car.colour = scene_unused_colour(scene);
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
    ViewState *view = &scene->view;
    if (view->car == car)
        view->car = view->keyframe = SCENE_NONE;
    else if (view->car > car)
        view->car--;
    if (scene->what_if.car == car)
        scene->what_if = (WhatIf){0};
    else if (scene->what_if.car > car)
        scene->what_if.car--;
}

void edit_set_body(Scene *scene, int car, VehicleKind body)
{
    CarSpec size = VEHICLES[body].car;
    SceneCar *edited = &scene->cars[car];
    edited->body = body;
    edited->length = size.length;
    edited->width = size.width;
    edited->mass = size.mass;
    edited->inertia = 0;
}

bool edit_rename_car(Scene *scene, int car, const char *name)
{
    g_autofree char *trimmed = g_strstrip(g_utf8_make_valid(name, -1));
    int existing = scene_find_car(scene, trimmed);
    if (!*trimmed || g_str_equal(trimmed, SCENE_BUILDING_NAME) ||
        (existing != SCENE_NONE && existing != car))
        return false;
    SceneCar *edited = &scene->cars[car];
    if (edited->colour == scene_default_colour(edited->name, car))
        scene_named_colour(trimmed, &edited->colour);
    g_free(edited->name);
    edited->name = g_steal_pointer(&trimmed);
    return true;
}

// Each keeps its width, so that it passes others as closely as it did.
void edit_use_rockets(Scene *scene)
{
    scene->impact_model = IMPACT_HULLS;
    list_each (car, scene->cars) {
        car->body = VEHICLE_ROCKET;
        car->width = fmin(car->width, SCENE_MAX_SIZE / ROCKET_ASPECT);
        car->length = ROCKET_ASPECT * car->width;
        car->inertia = 0;
    }
}

// Clamps a handle to the positions that a file can hold.
static Vec2 clamp_to_world(Vec2 point)
{
    return aabb_nearest(aabb_around((Vec2){0}, MAX_COORDINATE), point);
}

static bool can_join(Vec2 from, Vec2 to)
{
    return scene_position_is_valid(from) && scene_position_is_valid(to) &&
           vec2_distance(from, to) >= MIN_SEGMENT_LENGTH;
}

bool edit_add_road(Scene *scene, Vec2 from, Vec2 to)
{
    if (arrlen(scene->roads) >= SCENE_MAX_ROADS || !can_join(from, to))
        return false;
    SceneRoad road = {.width = SCENE_ROAD_WIDTH, .lanes = 1};
    for (int i = 0; i < 3; i++)
        arrput(road.points, vec2_lerp(from, to, i / 3.0));
    arrput(road.points, to);
    arrput(scene->roads, road);
    return true;
}

void edit_remove_road(Scene *scene, int road)
{
    scene_road_free(&scene->roads[road]);
    arrdel(scene->roads, road);
}

void edit_set_one_way(Scene *scene, int road, bool one_way)
{
    SceneRoad *edited = &scene->roads[road];
    if (edited->one_way != one_way)
        edited->lanes = one_way ? MIN(2 * edited->lanes, SCENE_MAX_LANES) : (edited->lanes + 1) / 2;
    edited->one_way = one_way;
}

void edit_reverse_road(Scene *scene, int road)
{
    polyline_reverse(scene->roads[road].points);
}

void edit_rename_road(Scene *scene, int road, const char *name)
{
    g_autofree char *trimmed = g_strstrip(g_utf8_make_valid(name, -1));
    g_free(scene->roads[road].name);
    scene->roads[road].name = *trimmed ? g_steal_pointer(&trimmed) : NULL;
}

bool edit_extend_road(Scene *scene, int road, RoadEnd end, Vec2 to)
{
    SceneRoad *edited = &scene->roads[road];
    int last = (int)arrlen(edited->points) - 1;
    bool at_start = end == ROAD_START;
    Vec2 anchor = edited->points[at_start ? 0 : last];
    if (edited->locked || !can_join(anchor, to))
        return false;

    Vec2 third = vec2_scale(vec2_sub(to, anchor), 1.0 / 3);
    Vec2 onward = vec2_unit(vec2_sub(anchor, edited->points[at_start ? 1 : last - 1]));
    Vec2 added[] = {vec2_add_scaled(anchor, onward, vec2_length(third)), vec2_sub(to, third), to};
    for (int i = 0; i < 3; i++) {
        int index = at_start ? 0 : last + 1 + i;
        arrins(edited->points, index, clamp_to_world(added[i]));
    }
    return true;
}

bool edit_round_anchor(Scene *scene, int road, int point)
{
    Vec2 *points = scene->roads[road].points;
    int last = (int)arrlen(points) - 1;
    Vec2 *arriving = &points[point > 0 ? point : last],
         *leaving = &points[point < last ? point : 0];
    if (scene->roads[road].locked || vec2_distance(*arriving, *leaving) > 0 ||
        !can_join(arriving[-3], *arriving) || !can_join(*leaving, leaving[3]))
        return false;

    Vec2 in = vec2_sub(*arriving, arriving[-3]), out = vec2_sub(leaving[3], *leaving);
    double turn = angle_between(vec2_heading(in), vec2_heading(out));
    Vec2 tangent = vec2_from_heading(vec2_heading(in) + turn / 2);
    // The handles of a circle's arc. The root gives a long side the curvature of a short one.
    double scale = sqrt(fmin(vec2_length(in), vec2_length(out))) / (3 * pow(cos(turn / 4), 2));
    arriving[-1] =
        clamp_to_world(vec2_add_scaled(*arriving, tangent, -scale * sqrt(vec2_length(in))));
    leaving[1] = clamp_to_world(vec2_add_scaled(*leaving, tangent, scale * sqrt(vec2_length(out))));
    return true;
}

static void move_anchor(Vec2 *points, int anchor, Vec2 to)
{
    Vec2 shift = vec2_sub(to, points[anchor]);
    for (int i = MAX(anchor - 1, 0); i <= anchor + 1 && i < arrlen(points); i++)
        points[i] = i == anchor ? to : clamp_to_world(vec2_add(points[i], shift));
}

static void move_handle(Vec2 *points, int handle, Vec2 to)
{
    int anchor = handle % 3 == 1 ? handle - 1 : handle + 1;
    int opposite = 2 * anchor - handle;
    points[handle] = to;
    Vec2 away = vec2_sub(points[anchor], to);
    if (opposite < 0 || opposite >= arrlen(points) || vec2_length(away) == 0)
        return;
    double length = vec2_distance(points[anchor], points[opposite]);
    points[opposite] = clamp_to_world(vec2_add_scaled(points[anchor], vec2_unit(away), length));
}

bool edit_move_road_point(Scene *scene, int road, int point, Vec2 to)
{
    SceneRoad *edited = &scene->roads[road];
    if (edited->locked || !scene_position_is_valid(to))
        return false;
    int last = (int)arrlen(edited->points) - 1;
    if (edited->one_way && point % last == 0 &&
        vec2_distance(edited->points[0], edited->points[last]) == 0 && last > 3)
        move_anchor(edited->points, last - point, to);
    if (point % 3 == 0)
        move_anchor(edited->points, point, to);
    else
        move_handle(edited->points, point, to);
    return true;
}

bool edit_straighten_road(Scene *scene, int road)
{
    Vec2 *points = scene->roads[road].points;
    int last = (int)arrlen(points) - 1;
    if (scene->roads[road].locked || !can_join(points[0], points[last]))
        return false;
    for (int i = 1; i < last; i++)
        points[i] = vec2_lerp(points[0], points[last], (double)i / last);
    return true;
}

bool edit_remove_anchor(Scene *scene, int road, int point)
{
    SceneRoad *edited = &scene->roads[road];
    int count = (int)arrlen(edited->points);
    if (edited->locked || count == 4 || point % 3 != 0)
        return false;
    int first = CLAMP(point - 1, 0, count - 3);
    arrdeln(edited->points, first, 3);
    return true;
}

// Inserts it after any others of the same time.
static int insert_caption(Scene *scene, char *text, double time, double duration)
{
    Caption caption = {.time = clamp(time, 0, SCENE_MAX_SECONDS),
                       .duration = clamp(duration, CAPTION.min_duration, SCENE_MAX_SECONDS),
                       .text = text};
    int index = 0;
    while (index < arrlen(scene->captions) && scene->captions[index].time <= caption.time)
        index++;
    arrins(scene->captions, index, caption);
    return index;
}

int edit_add_caption(Scene *scene, double time, const char *text)
{
    char *valid = g_utf8_make_valid(text, -1);
    double duration =
        fmax(ceil(g_utf8_strlen(valid, -1) / CAPTION.reading_rate), CAPTION.new_duration);
    return insert_caption(scene, valid, time, duration);
}

int edit_retime_caption(Scene *scene, int caption, double time, double duration)
{
    char *text = scene->captions[caption].text;
    arrdel(scene->captions, caption);
    return insert_caption(scene, text, time, duration);
}

void edit_remove_caption(Scene *scene, int caption)
{
    g_free(scene->captions[caption].text);
    arrdel(scene->captions, caption);
}
