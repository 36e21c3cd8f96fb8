#include "accident/scene/scene.h"

#include "core/list.h"
#include "vehicle/paints.h"

#define EMPTY_HALF_SIDE 20.0          // metres round the origin, of a scene with nothing in it
#define GOLDEN_ANGLE 2.39996322972865 // radians: steps of hue that never repeat

// New cars are named in this order.
static const struct {
    const char *name;
    uint32_t colour;
} NAMED_COLOURS[] = {
    {"Pink", 0xF26CA7},  {"Blue", 0x3478E0},   {"Green", 0x36B25C},  {"Yellow", 0xF2CB30},
    {"Red", 0xDB3A34},   {"Orange", 0xF28C28}, {"Purple", 0x8E55D0}, {"Teal", 0x1FB0B0},
    {"White", 0xECECE8}, {"Brown", 0x8A5A3A},  {"Silver", 0xB9BEC6}, {"Black", 0x26282C},
    {"Grey", 0x80858C},
};

Scene scene_new(void)
{
    return (Scene){.title = g_strdup(""),
                   .restitution = SCENE_RESTITUTION,
                   .view = {.car = SCENE_NONE, .keyframe = SCENE_NONE}};
}

// Replaces a borrowed list with a copy of it.
#define clone_list(list)                                                                           \
    do {                                                                                           \
        __typeof__(list) borrowed = (list);                                                        \
        (list) = NULL;                                                                             \
        list_each (item, borrowed)                                                                 \
            arrput(list, *item);                                                                   \
    } while (0)

static void clone_roads(Scene *scene)
{
    clone_list(scene->roads);
    list_each (road, scene->roads) {
        road->name = g_strdup(road->name);
        clone_list(road->points);
    }
}

static void clone_cars(Scene *scene)
{
    clone_list(scene->cars);
    list_each (car, scene->cars) {
        car->name = g_strdup(car->name);
        clone_list(car->keyframes);
    }
}

Scene scene_copy(const Scene *scene)
{
    Scene copy = *scene;
    copy.title = g_strdup(scene->title);
    copy.credit = g_strdup(scene->credit);
    if (copy.underlay.image)
        g_bytes_ref(copy.underlay.image);
    copy.notes = (CaseNotes){.date = g_strdup(scene->notes.date),
                             .place = g_strdup(scene->notes.place),
                             .conditions = g_strdup(scene->notes.conditions),
                             .statement = g_strdup(scene->notes.statement)};
    clone_roads(&copy);
    clone_cars(&copy);
    clone_list(copy.patches);
    clone_list(copy.signs);
    clone_list(copy.buildings);
    clone_list(copy.measurements);
    clone_list(copy.captions);
    list_each (caption, copy.captions)
        caption->text = g_strdup(caption->text);
    return copy;
}

void scene_free(Scene *scene)
{
    list_each (road, scene->roads)
        scene_road_free(road);
    list_each (car, scene->cars)
        scene_car_free(car);
    list_each (caption, scene->captions)
        g_free(caption->text);
    arrfree(scene->roads);
    arrfree(scene->patches);
    arrfree(scene->signs);
    arrfree(scene->buildings);
    arrfree(scene->cars);
    arrfree(scene->captions);
    arrfree(scene->measurements);
    g_clear_pointer(&scene->title, g_free);
    g_clear_pointer(&scene->credit, g_free);
    g_clear_pointer(&scene->underlay.image, g_bytes_unref);
    g_clear_pointer(&scene->notes.date, g_free);
    g_clear_pointer(&scene->notes.place, g_free);
    g_clear_pointer(&scene->notes.conditions, g_free);
    g_clear_pointer(&scene->notes.statement, g_free);
}

void scene_road_free(SceneRoad *road)
{
    g_clear_pointer(&road->name, g_free);
    arrfree(road->points);
}

static Aabb car_bounds(const Scene *scene)
{
    Aabb box = AABB_EMPTY;
    list_each (car, scene->cars) {
        double radius = hypot(car->length, car->width) / 2;
        list_each (keyframe, car->keyframes)
            box = aabb_union(box, aabb_around(keyframe->position, radius));
    }
    return box;
}

Aabb scene_bounds(const Scene *scene)
{
    Aabb box = aabb_union(car_bounds(scene), underlay_bounds(&scene->underlay));
    list_each (road, scene->roads)
        list_each (point, road->points)
            box = aabb_union(box, aabb_around(*point, road->width / 2));
    list_each (sign, scene->signs)
        box = aabb_union(box, aabb_around(sign->pose.position, fmax(sign->stop_line_length, 1)));
    list_each (building, scene->buildings)
        box = aabb_union(box, building->box);
    list_each (measurement, scene->measurements)
        box = aabb_union(box, aabb_grow(points_bounds(measurement->ends, 2), 1));
    return box.min.x < box.max.x ? box : aabb_around((Vec2){0}, EMPTY_HALF_SIDE);
}

Aabb scene_action_bounds(const Scene *scene)
{
    return arrlen(scene->cars) > 0 ? car_bounds(scene) : scene_bounds(scene);
}

static char *unused_name(const Scene *scene)
{
    for (size_t i = 0; i < G_N_ELEMENTS(NAMED_COLOURS); i++)
        if (scene_find_car(scene, NAMED_COLOURS[i].name) == SCENE_NONE)
            return g_strdup(NAMED_COLOURS[i].name);
    for (int number = G_N_ELEMENTS(NAMED_COLOURS) + 1;; number++) {
        g_autofree char *name = g_strdup_printf("Car %d", number);
        if (scene_find_car(scene, name) == SCENE_NONE)
            return g_steal_pointer(&name);
    }
}

// "Cyclist", "Cyclist 2" and so on.
static char *unused_person_name(const Scene *scene, VehicleKind body)
{
    const char *noun = body == VEHICLE_BICYCLE ? "Cyclist" : VEHICLES[body].title;
    char *name = g_strdup(noun);
    for (int number = 2; scene_find_car(scene, name) != SCENE_NONE; number++) {
        g_free(name);
        name = g_strdup_printf("%s %d", noun, number);
    }
    return name;
}

SceneCar scene_car_new(const Scene *scene, const char *name, VehicleKind body)
{
    CarSpec size = VEHICLES[body].car;
    SceneCar car = {.body = body, .length = size.length, .width = size.width, .mass = size.mass};
    car.name = name                          ? g_strdup(name)
               : vehicle_is_vulnerable(body) ? unused_person_name(scene, body)
                                             : unused_name(scene);
    car.colour = scene_default_colour(car.name, (int)arrlen(scene->cars));
    return car;
}

void scene_car_free(SceneCar *car)
{
    g_clear_pointer(&car->name, g_free);
    arrfree(car->keyframes);
}

static bool is_traffic(const SceneCar *car)
{
    return (g_str_has_prefix(car->name, "traffic ") || g_str_has_prefix(car->name, "parked ")) &&
           g_ascii_string_to_unsigned(strchr(car->name, ' ') + 1, 10, 0, G_MAXINT, NULL, NULL);
}

const char *scene_car_label(const Scene *scene, int car, CarLabel *buffer)
{
    const SceneCar *self = &scene->cars[car];
    if (!is_traffic(self))
        return g_str_equal(self->name, "player") ? "Your car" : self->name;
    const char *paint = paint_title_for(self->colour);
    int alike = 1;
    for (const SceneCar *other = scene->cars; other < self; other++)
        alike += other->body == self->body && is_traffic(other) &&
                 g_str_equal(paint_title_for(other->colour), paint);
    int length = g_snprintf(buffer->text, sizeof buffer->text, "%s %s", paint,
                            self->body == VEHICLE_SALOON ? "car" : VEHICLES[self->body].name);
    if (alike > 1)
        g_snprintf(buffer->text + length, sizeof buffer->text - (size_t)length, " %d", alike);
    return buffer->text;
}

int scene_find_car(const Scene *scene, const char *name)
{
    for (int i = 0; i < arrlen(scene->cars); i++)
        if (g_strcmp0(scene->cars[i].name, name) == 0)
            return i;
    return SCENE_NONE;
}

bool scene_named_colour(const char *name, uint32_t *colour)
{
    for (size_t i = 0; i < G_N_ELEMENTS(NAMED_COLOURS); i++)
        if (g_ascii_strcasecmp(name, NAMED_COLOURS[i].name) == 0) {
            *colour = NAMED_COLOURS[i].colour;
            return true;
        }
    return false;
}

uint32_t scene_default_colour(const char *name, int car)
{
    uint32_t colour = 0;
    if (scene_named_colour(name, &colour))
        return colour;

    // More muted than the named colours, so that those stand out.
    for (int channel = 0; channel < 3; channel++) {
        double wave = cos(GOLDEN_ANGLE * car + 1 - TAU * channel / 3);
        colour = colour << 8 | (uint32_t)lround(150 + 70 * wave);
    }
    return colour;
}

uint32_t scene_unused_colour(const Scene *scene)
{
    // From Yellow, which leaves the first three to the cars that are named after them.
    for (size_t i = 3; i < G_N_ELEMENTS(NAMED_COLOURS); i++) {
        bool used = false;
        list_each (car, scene->cars)
            used |= car->colour == NAMED_COLOURS[i].colour;
        if (!used)
            return NAMED_COLOURS[i].colour;
    }
    return scene_default_colour("", (int)arrlen(scene->cars));
}

const char *const ROAD_SURFACE_TITLES[ROAD_SURFACE_COUNT] = {"Dry", "Wet", "Snow", "Ice"};

double road_friction(RoadSurface surface)
{
    static const double FRICTIONS[ROAD_SURFACE_COUNT] = {
        [ROAD_DRY] = 0.7, [ROAD_WET] = 0.4, [ROAD_SNOW] = 0.2, [ROAD_ICE] = 0.1};
    return FRICTIONS[surface];
}

bool scene_position_is_valid(Vec2 position)
{
    return fabs(position.x) <= MAX_COORDINATE && fabs(position.z) <= MAX_COORDINATE;
}

int scene_keyframe_count(const Scene *scene)
{
    int count = 0;
    list_each (car, scene->cars)
        count += (int)arrlen(car->keyframes);
    return count;
}

SceneSign scene_sign_new(SignKind kind, Pose pose)
{
    return (SceneSign){.kind = kind,
                       .pose = pose,
                       .stop_line_length = SCENE_ROAD_WIDTH / 2,
                       .green = 12,
                       .yellow = 3,
                       .red = 15};
}

double scene_car_inertia(const SceneCar *car)
{
    double slab = car->mass * (car->length * car->length + car->width * car->width) / 12;
    return car->inertia > 0 ? car->inertia : slab;
}

Vec2 scene_sign_line_end(const SceneSign *sign)
{
    return pose_point(sign->pose, 0,
                      sign->on_left ? sign->stop_line_length : -sign->stop_line_length);
}

SignalLight scene_sign_light(const SceneSign *sign, double time)
{
    double cycle = sign->green + sign->yellow + sign->red;
    if (sign->kind != SIGN_LIGHT || cycle <= 0)
        return LIGHT_RED;
    double phase = fmod(time + sign->offset, cycle);
    if (phase < 0)
        phase += cycle;
    if (phase < sign->green)
        return LIGHT_GREEN;
    return phase < sign->green + sign->yellow ? LIGHT_YELLOW : LIGHT_RED;
}

const Caption *scene_caption_at(const Scene *scene, double time)
{
    const Caption *latest = NULL;
    list_each (caption, scene->captions)
        if (caption->time <= time && time < caption->time + caption->duration)
            latest = caption;
    return latest;
}

const char *scene_solid_title(SolidKind kind)
{
    static const char *const TITLES[SOLID_KIND_COUNT] = {
        [SOLID_BUILDING] = "Building",
        [SOLID_BUNNY] = "Bunny",
        [SOLID_ROBOT] = "Robot",
        [SOLID_TREE] = "Tree",
        [SOLID_LAMP] = "Lamp post",
        [SOLID_SIGNAL] = "Signal post",
        [SOLID_FOUNTAIN] = "Fountain",
        [SOLID_BENCH] = "Bench",
        [SOLID_SIGN] = "Signpost",
        [SOLID_CONTAINER] = "Container",
        [SOLID_BUILDING_PART] = "Building",
        [SOLID_PARAPET] = "Parapet",
        [SOLID_PIER] = "Pier",
    };
    return TITLES[kind];
}
