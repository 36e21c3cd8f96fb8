#include "screens/studio/viewport/mirror.h"

#include "accident/blind_spots.h"
#include "core/list.h"
#include "screens/studio/plan/palette.h"
#include "ui/canvas/paint.h"
#include "view/accident/accident_view.h"
#include "view/accident/scene_people.h"

#define SKY ((Colour){168, 204, 240, 255})
#define WALL ((Colour){206, 184, 160, 255})
#define GLASS 0x2c3a54
#define TYRE 0x1e2026
#define LAMP 0xfff8d6
#define CARGO_BOX 0xf6f1e4
#define LEAST_STROKE 0.0015 // radians either side, so that a distant bicycle still shows
#define MAX_CORNERS 8       // of a quadrilateral after clipping by four planes

static const struct {
    double max_width, rim; // points
    double max_fraction;   // of the area's width
    double aspect;         // its width over its height
    double range;          // metres
} MIRROR = {.max_width = 42 * UI_GRID, .rim = 5, .max_fraction = 0.36, .aspect = 3.4, .range = 150};

// A part of a vehicle. Its centre and half size are fractions of the vehicle's half length and half
// width, and its bottom and top are fractions of the height.
typedef struct {
    struct {
        double ahead, right;
    } centre;
    struct {
        double length, width;
    } half_size;
    double bottom, top;
    uint32_t colour; // 0xRRGGBB, or 0 for the vehicle's own
} BodyBox;

// In the order of painting. The lamps come last, and show only from in front.
static const BodyBox BODY_BOXES[] = {
    {.centre = {0, -0.78}, .half_size = {0.8, 0.2}, .bottom = 0, .top = 0.2, .colour = TYRE},
    {.centre = {0, 0.78}, .half_size = {0.8, 0.2}, .bottom = 0, .top = 0.2, .colour = TYRE},
    {.centre = {0, 0}, .half_size = {1, 1}, .bottom = 0.16, .top = 0.6},
    {.centre = {-0.1, 0}, .half_size = {0.55, 0.84}, .bottom = 0.6, .top = 0.93, .colour = GLASS},
    {.centre = {-0.1, 0}, .half_size = {0.55, 0.84}, .bottom = 0.93, .top = 1},
    {.centre = {1, -0.64}, .half_size = {0, 0.22}, .bottom = 0.38, .top = 0.52, .colour = LAMP},
    {.centre = {1, 0.64}, .half_size = {0, 0.22}, .bottom = 0.38, .top = 0.52, .colour = LAMP},
};

static const BodyBox LORRY_BOXES[] = {
    {.centre = {0, -0.8}, .half_size = {0.8, 0.18}, .bottom = 0, .top = 0.16, .colour = TYRE},
    {.centre = {0, 0.8}, .half_size = {0.8, 0.18}, .bottom = 0, .top = 0.16, .colour = TYRE},
    {.centre = {-0.26, 0}, .half_size = {0.74, 1}, .bottom = 0.3, .top = 1, .colour = CARGO_BOX},
    {.centre = {0.75, 0}, .half_size = {0.25, 0.96}, .bottom = 0.13, .top = 0.85},
    {.centre = {1, 0}, .half_size = {0, 0.82}, .bottom = 0.5, .top = 0.78, .colour = GLASS},
    {.centre = {1, -0.7}, .half_size = {0, 0.15}, .bottom = 0.24, .top = 0.31, .colour = LAMP},
    {.centre = {1, 0.7}, .half_size = {0, 0.15}, .bottom = 0.24, .top = 0.31, .colour = LAMP},
};

typedef struct {
    Canvas canvas; // its coordinates are points from the middle of the glass
    Vec2 eye, forward;
    double height;          // of the eye, in metres
    double left, right, up; // tangents of the angles to the edges of the glass
} MirrorCamera;

// x is to the driver's right, y up and z behind.
static vec3s to_camera_space(const MirrorCamera *camera, Vec2 position, double height)
{
    Vec2 offset = vec2_sub(position, camera->eye);
    return v3(vec2_dot(offset, vec2_right(camera->forward)), height - camera->height,
              -vec2_dot(offset, camera->forward));
}

// Keeps what lies on the normal's side of a plane through the eye. Returns the number of corners.
static int clip(vec3s corners[MAX_CORNERS], int count, vec3s normal)
{
    vec3s kept[MAX_CORNERS];
    int kept_count = 0;
    for (int i = 0; i < count; i++) {
        vec3s from = corners[i], to = corners[(i + 1) % count];
        float before = glms_vec3_dot(from, normal), after = glms_vec3_dot(to, normal);
        if (before > 0 && kept_count < MAX_CORNERS)
            kept[kept_count++] = from;
        if ((before > 0) != (after > 0) && kept_count < MAX_CORNERS)
            kept[kept_count++] = glms_vec3_lerp(from, to, before / (before - after));
    }
    memcpy(corners, kept, kept_count * sizeof *kept);
    return kept_count;
}

static void fill_quad(const MirrorCamera *camera, vec3s corners[MAX_CORNERS], Colour colour)
{
    const vec3s edges[] = {v3(1, 0, camera->left), v3(-1, 0, camera->right), v3(0, 1, camera->up),
                           v3(0, -1, camera->up)};
    int count = 4;
    for (size_t i = 0; i < G_N_ELEMENTS(edges); i++)
        count = clip(corners, count, edges[i]);
    double focal_length = camera->canvas.area.width / (camera->left + camera->right);
    Vec2 points[MAX_CORNERS];
    for (int i = 0; i < count; i++) {
        double depth = fmax(corners[i].z, 1e-6);
        points[i] =
            (Vec2){focal_length * (corners[i].x / depth + (camera->left - camera->right) / 2),
                   -focal_length * corners[i].y / depth};
    }
    for (int i = 2; i < count; i++)
        canvas_fill_quad(&camera->canvas, (Vec2[]){*points, points[i - 1], points[i], *points},
                         colour);
}

static void fill_level(const MirrorCamera *camera, const ConvexPolygon *outline, double height,
                       Colour colour)
{
    const Vec2 *corners = outline->corners;
    for (int i = 2; i < outline->count; i += 2)
        fill_quad(camera,
                  (vec3s[MAX_CORNERS]){
                      to_camera_space(camera, *corners, height),
                      to_camera_space(camera, corners[i - 1], height),
                      to_camera_space(camera, corners[i], height),
                      to_camera_space(camera, corners[(i + 1) % outline->count], height)},
                  colour);
}

static void paint_ground(const MirrorCamera *camera, const PlanDrawParams *picture)
{
    const StreetLayout *layout = picture->layout;
    RoadSurface surface = picture->scene->surface;
    Colour ground = colour_mix(GROUND, WHITE_PAINT, accident_weather(surface).snow_cover);
    ScreenRect glass = camera->canvas.area;
    paint_panel(&camera->canvas.painter, glass, 0, SKY);
    paint_panel(&camera->canvas.painter, cut_bottom(&glass, glass.height / 2), 0, ground);
    list_each (patch, layout->patches)
        if (aabb_distance(patch_bounds(patch), camera->eye) < MIRROR.range)
            fill_level(camera, &patch->outline, 0, PATCH_COLOURS[patch->kind]);
    const StreetSquare **squares =
        street_layout_squares(layout, aabb_around(camera->eye, MIRROR.range));
    list_each (square, squares)
        list_each (pavement, (*square)->pavements)
            fill_level(camera, pavement, 0, PAVEMENT);
    list_each (square, squares)
        list_each (piece, (*square)->tarmac)
            fill_level(camera, piece, 0, TARMAC);
    list_each (square, squares)
        list_each (stripe, (*square)->stripes)
            fill_level(camera, &stripe->outline, 0, stripe->yellow ? YELLOW_PAINT : WHITE_PAINT);
    arrfree(squares);
}

// The top, and the sides that face the eye, each in a shade of its own.
static void fill_prism(const MirrorCamera *camera, ConvexPolygon outline, double bottom, double top,
                       Colour colour)
{
    static const double SHADES[] = {1, 0.78, 0.9, 0.78};
    for (int i = 0; i < outline.count; i++) {
        Vec2 from = outline.corners[i], to = outline.corners[(i + 1) % outline.count];
        if (vec2_dot(vec2_right(vec2_sub(to, from)), vec2_sub(camera->eye, from)) < 0)
            fill_quad(camera,
                      (vec3s[MAX_CORNERS]){to_camera_space(camera, from, bottom),
                                           to_camera_space(camera, to, bottom),
                                           to_camera_space(camera, to, top),
                                           to_camera_space(camera, from, top)},
                      colour_scaled(colour, SHADES[i % 4]));
    }
    if (top < camera->height)
        fill_level(camera, &outline, top, colour);
}

static void fill_box(const MirrorCamera *camera, Obb box, double bottom, double top, Colour colour)
{
    ConvexPolygon outline = {{plan_body_point(box, 1, -1), plan_body_point(box, 1, 1),
                              plan_body_point(box, -1, 1), plan_body_point(box, -1, -1)},
                             4};
    fill_prism(camera, outline, bottom, top, colour);
}

static void paint_vehicle(const MirrorCamera *camera, const SceneCar *car, Obb outline)
{
    double height = VEHICLES[car->body].car.height;
    bool faces_eye =
        vec2_dot(outline.forward, vec2_sub(camera->eye, plan_body_point(outline, 1, 0))) > 0;
    bool is_lorry = car->body == VEHICLE_LORRY;
    const BodyBox *boxes = is_lorry ? LORRY_BOXES : BODY_BOXES;
    size_t count = is_lorry ? G_N_ELEMENTS(LORRY_BOXES) : G_N_ELEMENTS(BODY_BOXES);
    for (const BodyBox *box = boxes; box < boxes + count; box++)
        if (faces_eye || box->half_size.length > 0)
            fill_box(camera,
                     (Obb){.centre = plan_body_point(outline, box->centre.ahead, box->centre.right),
                           .forward = outline.forward,
                           .half_length = box->half_size.length * outline.half_length,
                           .half_width = box->half_size.width * outline.half_width},
                     box->bottom * height, box->top * height,
                     colour_hex(box->colour ? box->colour : car->colour));
}

// Each stroke is a quadrilateral that faces the eye.
static void paint_person(const MirrorCamera *camera, const PlanDrawParams *picture, int car)
{
    Pose pose = playback_car(picture->playback, car, picture->time).kinematics.pose;
    Figure figure = scene_figure(picture->scene, picture->playback, car, picture->time);
    mat4s placement = glms_rotate_y(glms_translate_make(to_camera_space(camera, pose.position, 0)),
                                    (float)(vec2_heading(camera->forward) - pose.heading));
    FigureSketch sketch = figure_sketch(&figure, placement, v3(0, 0, -1));
    for (const FigureStroke *stroke = sketch.strokes; stroke < sketch.strokes + sketch.count;
         stroke++) {
        vec3s from = stroke->ends[0], to = stroke->ends[1];
        double radius = fmax(stroke->radius, LEAST_STROKE * from.z);
        double slope = atan2f(to.y - from.y, to.x - from.x);
        vec3s along = v3(0.8 * radius * cos(slope), 0.8 * radius * sin(slope), 0);
        vec3s across = v3(-radius * sin(slope), radius * cos(slope), 0);
        from = glms_vec3_sub(from, along);
        to = glms_vec3_add(to, along);
        fill_quad(camera,
                  (vec3s[MAX_CORNERS]){glms_vec3_sub(from, across), glms_vec3_sub(to, across),
                                       glms_vec3_add(to, across), glms_vec3_add(from, across)},
                  stroke->colour);
    }
}

typedef struct {
    double distance;     // metres from the eye
    Obb outline;         // a car's
    const SceneCar *car; // NULL for a building
    const Solid *solid;
} MirrorObject;

static int furthest_first(const void *a, const void *b)
{
    double first = ((const MirrorObject *)a)->distance,
           second = ((const MirrorObject *)b)->distance;
    return (first < second) - (first > second);
}

// Returns a new list of the vehicles and buildings, back to front. A building is sorted by its far
// side, so that it covers no vehicle beside it. The vehicles that it does hide are left out.
static MirrorObject *sorted_objects(const MirrorCamera *camera, const PlanDrawParams *picture,
                                    int driver)
{
    MirrorObject *objects = NULL;
    DriverSight sight =
        driver_sight_new(picture->scene, picture->playback, driver, picture->time, MIRROR.range);
    for (int car = 0; car < arrlen(picture->scene->cars); car++) {
        Obb outline = playback_car(picture->playback, car, picture->time).obb;
        if (car != driver && visibility_sees(&sight, outline))
            arrput(objects, ((MirrorObject){.distance = vec2_distance(outline.centre, camera->eye),
                                            .outline = outline,
                                            .car = &picture->scene->cars[car]}));
    }
    driver_sight_free(&sight);
    list_each (solid, picture->scene->buildings) {
        Vec2 size = aabb_size(solid->box), centre = aabb_centre(solid->box);
        if (solid_blocks_view(solid) && aabb_distance(solid->box, camera->eye) < MIRROR.range)
            arrput(objects, ((MirrorObject){.distance = vec2_distance(centre, camera->eye) +
                                                        vec2_length(size) / 2,
                                            .solid = solid}));
    }
    list_sort(objects, furthest_first);
    return objects;
}

void mirror_paint(const Painter *painter, ScreenRect area, const PlanDrawParams *picture,
                  int driver)
{
    double width = fmin(MIRROR.max_width, MIRROR.max_fraction * area.width);
    ScreenRect glass = {area_centre(area).x - width / 2, area.y + MIRROR.rim, width,
                        width / MIRROR.aspect};
    VehicleKind body = picture->scene->cars[driver].body;
    CarSnapshot state = playback_car(picture->playback, driver, picture->time);
    MirrorCoverage mirrors = driver_mirrors(body, picture->scene->keeps_left);
    if (mirrors.left + mirrors.right == 0 || state.fallen > 0)
        return;
    double left = tan(radians(mirrors.left)), right = tan(radians(mirrors.right));
    MirrorCamera camera = {
        .canvas = {.painter = *painter, .area = glass, .scale = 1},
        .eye = driver_eye(state.obb, body, picture->scene->keeps_left),
        .forward = state.obb.forward,
        .height = VEHICLES[body].model.eye.y,
        .left = left,
        .right = right,
        .up = (left + right) / MIRROR.aspect / 2,
    };

    paint_ground(&camera, picture);
    MirrorObject *objects = sorted_objects(&camera, picture, driver);
    list_each (object, objects) {
        if (object->car && vehicle_is_vulnerable(object->car->body))
            paint_person(&camera, picture, (int)(object->car - picture->scene->cars));
        else if (object->car)
            paint_vehicle(&camera, object->car, object->outline);
        else
            fill_prism(&camera, solid_footprint(object->solid), 0, object->solid->height, WALL);
    }
    arrfree(objects);
    if (!mirrors.has_middle) // the bar between two door mirrors
        paint_panel(painter,
                    (ScreenRect){glass.x + width * left / (left + right) - MIRROR.rim, glass.y,
                                 2 * MIRROR.rim, glass.height},
                    0, colour_hex(TYRE));
    double outset = MIRROR.rim - 2; // the rim overlaps the glass, to hide its square corners
    paint_outline(painter, area_inset(glass, -outset, -outset), UI_GRID, MIRROR.rim,
                  colour_hex(TYRE));
}
