#include "accident/streets/junction_templates.h"

#include "accident/scene/scene_edit.h"
#include "accident/scene/scene_mirror.h"
#include "accident/streets/street_layout.h"
#include "core/list.h"

// Each is drawn about the origin, for traffic that keeps right. Lengths are in metres.
#define ARM_LENGTH 50.0

static const struct {
    double radius; // of its centre line
    double width, arm_length;
} RING = {.radius = 13, .width = 6.5, .arm_length = 55};

#define CARRIAGEWAY_REACH 75.0
#define SLIP_WIDTH 4.0

// It closes on the carriageway, runs beside it, and tapers into it.
static const Vec2 SLIP_POINTS[] = {{-72, 30}, {-58, 17}, {-42, 5.4}, {-14, 5.4}, {-4, 5.4},
                                   {6, 5.4},  {16, 5.4}, {32, 5.4},  {42, 1.5},  {60, 0}};

static SceneRoad *add_straight(Scene *scene, Vec2 from, Vec2 to)
{
    edit_add_road(scene, from, to);
    return &arrlast(scene->roads);
}

static void add_main_road(Scene *scene)
{
    add_straight(scene, (Vec2){-ARM_LENGTH, 0}, (Vec2){ARM_LENGTH, 0});
}

static void draw_crossroads(Scene *scene)
{
    add_main_road(scene);
    add_straight(scene, (Vec2){0, ARM_LENGTH}, (Vec2){0, -ARM_LENGTH})->omits_crossings = true;
}

static void draw_t_junction(Scene *scene)
{
    add_main_road(scene);
    add_straight(scene, (Vec2){0, ARM_LENGTH}, (Vec2){0})->omits_crossings = true;
}

static void draw_roundabout(Scene *scene)
{
    const double handle = 4 * (M_SQRT2 - 1) / 3 * RING.radius; // of a quarter circle
    SceneRoad ring = {.width = RING.width, .lanes = 1, .one_way = true, .omits_crossings = true};
    Vec2 out = {0, 1};
    arrput(ring.points, vec2_scale(out, RING.radius));
    for (int arm = 0; arm < 4; arm++) {
        Vec2 next = {out.z, 0 - out.x}; // anticlockwise
        Vec2 from = vec2_scale(out, RING.radius), to = vec2_scale(next, RING.radius);
        arrput(ring.points, vec2_add_scaled(from, next, handle));
        arrput(ring.points, vec2_add_scaled(to, out, handle));
        arrput(ring.points, to);
        Vec2 mouth = vec2_scale(out, RING.radius + RING.width / 2); // clear of the ring's anchor
        add_straight(scene, vec2_scale(out, RING.arm_length), mouth)->omits_crossings = true;
        out = next;
    }
    arrput(scene->roads, ring);
}

static void draw_slip_road(Scene *scene)
{
    add_straight(scene, (Vec2){-CARRIAGEWAY_REACH, 0}, (Vec2){CARRIAGEWAY_REACH, 0})
        ->omits_crossings = true;
    edit_set_one_way(scene, 0, true);
    SceneRoad slip = {.width = SLIP_WIDTH, .lanes = 1, .one_way = true, .omits_crossings = true};
    for (size_t i = 0; i < G_N_ELEMENTS(SLIP_POINTS); i++)
        arrput(slip.points, SLIP_POINTS[i]);
    arrput(scene->roads, slip);
}

static const struct {
    void (*draw)(Scene *scene);
    bool side_roads_give_way; // those that run north and south
    bool all_give_way;
} TEMPLATES[TEMPLATE_COUNT] = {
    [TEMPLATE_CROSSROADS] = {.draw = draw_crossroads, .side_roads_give_way = true},
    [TEMPLATE_T_JUNCTION] = {.draw = draw_t_junction, .side_roads_give_way = true},
    [TEMPLATE_ROUNDABOUT] = {.draw = draw_roundabout, .all_give_way = true},
    [TEMPLATE_SLIP_ROAD] = {.draw = draw_slip_road},
    [TEMPLATE_STRAIGHT_ROAD] = {.draw = add_main_road},
};

static Scene template_scene(JunctionTemplate kind, bool keeps_left)
{
    Scene scene = scene_new();
    TEMPLATES[kind].draw(&scene);
    StreetLayout layout = street_layout_new(&scene);
    list_each (approach, layout.approaches) {
        SceneSign sign = scene_sign_new(SIGN_GIVE_WAY, approach->pose);
        sign.stop_line_length = approach->stop_line_length;
        bool on_side_road = fabs(cos(sign.pose.heading)) > M_SQRT1_2;
        if (TEMPLATES[kind].all_give_way || (TEMPLATES[kind].side_roads_give_way && on_side_road))
            arrput(scene.signs, sign);
    }
    street_layout_free(&layout);
    if (keeps_left)
        scene_mirror(&scene);
    return scene;
}

bool edit_add_junction(Scene *scene, JunctionTemplate kind, Vec2 centre, Aabb *bounds)
{
    Scene added = template_scene(kind, scene->keeps_left);
    Vec2 shift = vec2_sub(centre, aabb_centre(scene_bounds(&added)));
    shift = (Vec2){round(shift.x), round(shift.z)};
    *bounds = aabb_moved(scene_bounds(&added), shift);
    bool fits = arrlen(scene->roads) + arrlen(added.roads) <= SCENE_MAX_ROADS &&
                scene_position_is_valid(bounds->min) && scene_position_is_valid(bounds->max);
    if (fits) {
        list_each (road, added.roads) {
            list_each (point, road->points)
                *point = vec2_add(*point, shift);
            arrput(scene->roads, *road);
        }
        list_clear(added.roads);
        list_each (sign, added.signs) {
            sign->pose.position = vec2_add(sign->pose.position, shift);
            arrput(scene->signs, *sign);
        }
    }
    scene_free(&added);
    return fits;
}
