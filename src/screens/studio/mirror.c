#include "screens/studio/mirror.h"

#include "accident/blind_spots.h"
#include "screens/studio/plan/palette.h"
#include "screens/studio/plan/parts.h"
#include "view/vehicles/bodies.h"

#define SKY ((Colour){168, 204, 240, 255})
#define WALL ((Colour){206, 184, 160, 255})
#define GLASS 0x2c3a54
#define TYRE 0x1e2026
#define LAMP 0xfff8d6
#define MOST_CORNERS 8 // of a quadrilateral that four edges have cut

static const struct {
    double widest, rim; // points
    double share;       // of the room's width, at most
    double aspect;      // its width over its height
    double range;       // metres
} MIRROR = {.widest = 42 * UI_GRID, .rim = 5, .share = 0.36, .aspect = 3.4, .range = 150};

// A part of a vehicle. Its centre and half sizes are shares of the vehicle's half length and half
// width, and its foot and top are shares of the height.
typedef struct {
    double ahead, right, half_length, half_width, foot, top;
    uint32_t colour; // 0xRRGGBB, or 0 for the vehicle's own
} Slab;

// In the order of painting. The lamps come last, and show only from in front.
static const Slab SLABS[] = {
    {0, -0.78, 0.8, 0.2, 0, 0.2, TYRE},
    {0, 0.78, 0.8, 0.2, 0, 0.2, TYRE},
    {0, 0, 1, 1, 0.16, 0.6},
    {-0.1, 0, 0.55, 0.84, 0.6, 0.93, GLASS},
    {-0.1, 0, 0.55, 0.84, 0.93, 1},
    {1, -0.64, 0, 0.22, 0.38, 0.52, LAMP},
    {1, 0.64, 0, 0.22, 0.38, 0.52, LAMP},
};

typedef struct {
    Canvas canvas; // whose ground is points from the middle of the glass
    Vec2 eye, forward;
    double height;          // of the eye, in metres
    double left, right, up; // tangents of the angles to the edges of the glass
} View;

// x is to the driver's right, y up and z behind.
static vec3s seen(const View *view, Vec2 position, double height)
{
    Vec2 offset = vec2_sub(position, view->eye);
    return v3(vec2_dot(offset, vec2_right(view->forward)), height - view->height,
              -vec2_dot(offset, view->forward));
}

// Keeps what lies on the normal's side of a plane through the eye. Returns the corners left.
static int clip(vec3s corners[MOST_CORNERS], int count, vec3s normal)
{
    vec3s kept[MOST_CORNERS];
    int left = 0;
    for (int i = 0; i < count; i++) {
        vec3s from = corners[i], to = corners[(i + 1) % count];
        float before = glms_vec3_dot(from, normal), after = glms_vec3_dot(to, normal);
        if (before > 0 && left < MOST_CORNERS)
            kept[left++] = from;
        if ((before > 0) != (after > 0) && left < MOST_CORNERS)
            kept[left++] = glms_vec3_lerp(from, to, before / (before - after));
    }
    memcpy(corners, kept, left * sizeof *kept);
    return left;
}

static void fill(const View *view, vec3s corners[MOST_CORNERS], Colour colour)
{
    const vec3s edges[] = {v3(1, 0, view->left), v3(-1, 0, view->right), v3(0, 1, view->up),
                           v3(0, -1, view->up)};
    int count = 4;
    for (size_t i = 0; i < G_N_ELEMENTS(edges); i++)
        count = clip(corners, count, edges[i]);
    double focus = view->canvas.area.width / (view->left + view->right);
    Vec2 points[MOST_CORNERS];
    for (int i = 0; i < count; i++) {
        double depth = fmax(corners[i].z, 1e-6);
        points[i] = (Vec2){focus * (corners[i].x / depth + (view->left - view->right) / 2),
                           -focus * corners[i].y / depth};
    }
    for (int i = 2; i < count; i++)
        canvas_fill_tile(&view->canvas, (Vec2[]){*points, points[i - 1], points[i], *points},
                         colour);
}

// Flat on the ground.
static void fill_band(const View *view, RoadSample from, RoadSample to, double width, Colour colour)
{
    fill(view,
         (vec3s[MOST_CORNERS]){
             seen(view, vec2_add_scaled(from.position, from.right, width / 2), 0),
             seen(view, vec2_add_scaled(to.position, to.right, width / 2), 0),
             seen(view, vec2_add_scaled(to.position, to.right, -width / 2), 0),
             seen(view, vec2_add_scaled(from.position, from.right, -width / 2), 0)},
         colour);
}

static void paint_roads(const View *view, const StreetLayout *layout, double margin, Colour colour)
{
    list_each (road, layout->roads)
        if (aabb_distance(road->bounds, view->eye) < MIRROR.range)
            for (int i = 1; i < arrlen(road->samples); i++)
                fill_band(view, road->samples[i - 1], road->samples[i], road->width + 2 * margin,
                          colour);
}

static void paint_ground(const View *view, const StreetLayout *layout)
{
    ScreenRect glass = view->canvas.area;
    paint_panel(&view->canvas.painter, glass, 0, SKY);
    paint_panel(&view->canvas.painter, cut_bottom(&glass, glass.height / 2), 0, GROUND);
    paint_roads(view, layout, FOOTWAY_WIDTH, PAVEMENT);
    paint_roads(view, layout, 0, TARMAC);
    list_each (stripe, layout->stripes) {
        Vec2 right = vec2_right(vec2_unit(vec2_sub(stripe->to, stripe->from)));
        if (aabb_distance(aabb_spanning(stripe->from, stripe->to), view->eye) < MIRROR.range)
            fill_band(view, (RoadSample){stripe->from, right}, (RoadSample){stripe->to, right},
                      stripe->width, stripe->kind == STRIPE_CENTRE ? YELLOW_PAINT : WHITE_PAINT);
    }
}

// The top, and the sides that face the eye, each in a shade of its own.
static void fill_box(const View *view, Obb outline, double foot, double top, Colour colour)
{
    static const double SHADES[] = {1, 0.78, 0.9, 0.78};
    const Vec2 base[] = {plan_body_point(outline, 1, -1), plan_body_point(outline, 1, 1),
                         plan_body_point(outline, -1, 1), plan_body_point(outline, -1, -1)};
    vec3s lid[MOST_CORNERS];
    for (int i = 0; i < 4; i++) {
        Vec2 from = base[i], to = base[(i + 1) % 4];
        lid[i] = seen(view, from, top);
        if (vec2_dot(vec2_right(vec2_sub(to, from)), vec2_sub(view->eye, from)) < 0)
            fill(view,
                 (vec3s[MOST_CORNERS]){seen(view, from, foot), seen(view, to, foot),
                                       seen(view, to, top), lid[i]},
                 colour_scaled(colour, SHADES[i]));
    }
    if (top < view->height)
        fill(view, lid, colour);
}

static void paint_vehicle(const View *view, const SceneCar *car, Obb outline)
{
    double height = vehicle_size(car->body).height;
    bool faces = vec2_dot(outline.forward, vec2_sub(view->eye, plan_body_point(outline, 1, 0))) > 0;
    for (const Slab *slab = SLABS; slab < SLABS + G_N_ELEMENTS(SLABS); slab++)
        if (faces || slab->half_length > 0)
            fill_box(view,
                     (Obb){plan_body_point(outline, slab->ahead, slab->right), outline.forward,
                           slab->half_length * outline.half_length,
                           slab->half_width * outline.half_width},
                     slab->foot * height, slab->top * height,
                     colour_hex(slab->colour ? slab->colour : car->colour));
}

typedef struct {
    double distance; // metres from the eye
    Obb outline;
    const SceneCar *car; // or else,
    const Solid *solid;
} Standing;

static int furthest_first(const void *a, const void *b)
{
    double first = ((const Standing *)a)->distance, second = ((const Standing *)b)->distance;
    return (first < second) - (first > second);
}

// A list of the vehicles and buildings, in the order of painting. A building goes by its far side,
// so that it hides no vehicle that is beside it; those that it does hide are left out.
static Standing *all_standing(const View *view, const PlanPicture *picture, int driver)
{
    Standing *all = NULL;
    Visibility sight =
        visibility_new(picture->scene, picture->playback, driver, picture->time, MIRROR.range);
    for (int car = 0; car < arrlen(picture->scene->cars); car++) {
        Obb outline = playback_car(picture->playback, car, picture->time).obb;
        if (car != driver && visibility_sees(&sight, outline))
            arrput(all, ((Standing){vec2_distance(outline.centre, view->eye), outline,
                                    &picture->scene->cars[car]}));
    }
    visibility_free(&sight);
    list_each (solid, picture->scene->buildings) {
        Vec2 size = aabb_size(solid->box), centre = aabb_centre(solid->box);
        if (solid_blocks_view(solid) && aabb_distance(solid->box, view->eye) < MIRROR.range)
            arrput(all, ((Standing){vec2_distance(centre, view->eye) + vec2_length(size) / 2,
                                    {centre, {0, -1}, size.z / 2, size.x / 2},
                                    .solid = solid}));
    }
    if (all)
        qsort(all, arrlenu(all), sizeof *all, furthest_first);
    return all;
}

void mirror_paint(const Painter *painter, ScreenRect room, const PlanPicture *picture, int driver)
{
    double width = fmin(MIRROR.widest, MIRROR.share * room.width);
    ScreenRect glass = {area_centre(room).x - width / 2, room.y + MIRROR.rim, width,
                        width / MIRROR.aspect};
    VehicleKind body = picture->scene->cars[driver].body;
    Obb own = playback_car(picture->playback, driver, picture->time).obb;
    double left = tan(radians(MIRRORS_LEFT)), right = tan(radians(MIRRORS_RIGHT));
    View view = {{*painter, glass, .scale = 1},
                 driver_eye(own, body),
                 own.forward,
                 BODIES[body_of(body)].eye.y,
                 left,
                 right,
                 (left + right) / MIRROR.aspect / 2};

    paint_ground(&view, picture->layout);
    Standing *all = all_standing(&view, picture, driver);
    list_each (it, all) {
        if (it->car)
            paint_vehicle(&view, it->car, it->outline);
        else
            fill_box(&view, it->outline, 0, it->solid->height, WALL);
    }
    arrfree(all);
    double out = MIRROR.rim - 2; // the rest overlaps the glass, to hide its square corners
    paint_outline(painter, area_inset(glass, -out, -out), UI_GRID, MIRROR.rim, colour_hex(TYRE));
}
