#include "view/car_shadow.h"

#include <glib.h>

#include "view/daylight.h"

#define ABOVE_GROUND 0.035 // metres, clear of lawns and paths

static const int OUTLINE_POINTS[] = {[CAR_NEAR] = 24, [CAR_MIDDLE] = 12, [CAR_FAR] = 4};

// The right half of the car's hull, in metres: x to the right, y up and z to the rear.
static const vec3s HULL[] = {
    {{0.92F, 0, -1.6F}},    {{0.92F, 0, 1.6F}},     {{0.6F, 0.3F, -2.18F}}, {{0.7F, 0.3F, 2.18F}},
    {{0.55F, 0.7F, -2.1F}}, {{0.9F, 0.8F, -1.4F}},  {{0.93F, 0.85F, 1.4F}}, {{0.72F, 0.98F, 2.1F}},
    {{0.52F, 1.3F, -0.2F}}, {{0.52F, 1.3F, 0.75F}},
};

typedef struct {
    Vec2 slant;
    double inset, feather; // metres inside and outside the outline, between which it fades
    vec2s strength;        // how much of the sun it stops, and of the sky
} Cast;

// The point of the hull whose shadow reaches furthest in a direction, from the car's centre.
static Vec2 furthest(double heading, Vec2 slant, Vec2 direction)
{
    Vec2 best = {0}, forward = vec2_from_heading(heading);
    for (size_t i = 0; i < G_N_ELEMENTS(HULL); i++) {
        Vec2 side = vec2_scale(vec2_right(forward), HULL[i].x);
        Vec2 point = vec2_add_scaled(vec2_scale(forward, -HULL[i].z), slant, -HULL[i].y);
        point = vec2_add_scaled(point, side, copysign(1, vec2_dot(side, direction)));
        if (vec2_dot(point, direction) > vec2_dot(best, direction))
            best = point;
    }
    return best;
}

static void add_shadow(Frame *frame, Pose pose, double height, int points, Cast cast)
{
    Mesh *mesh = &frame->shades;
    Vertex dark = {.uv = cast.strength}, clear = {0};
    vec3s up = v3(0, 1, 0);
    uint32_t centre = mesh_vertex(mesh, dark, frame_point(frame, pose.position, height), up);
    for (int i = 0; i <= points; i++) {
        Vec2 out = vec2_from_heading(pose.heading + TAU * (i + 0.5) / points);
        Vec2 edge = vec2_add(pose.position, furthest(pose.heading, cast.slant, out));
        uint32_t inner = mesh_vertex(
            mesh, dark, frame_point(frame, vec2_add_scaled(edge, out, -cast.inset), height), up);
        mesh_vertex(mesh, clear,
                    frame_point(frame, vec2_add_scaled(edge, out, cast.feather), height), up);
        if (i > 0) {
            mesh_triangle(mesh, centre, inner - 2, inner);
            mesh_quad(mesh, inner - 2, inner - 1, inner + 1, inner);
        }
    }
}

void car_shadow_draw(Frame *frame, const Vehicle *vehicle, CarDetail detail, bool sunlit)
{
    Pose pose = vehicle->car.pose;
    int points = OUTLINE_POINTS[detail];
    double height = 0;
    for (Wheel wheel = 0; wheel < WHEEL_COUNT; wheel++)
        height = fmax(height, vehicle->footing.heights[wheel] + ABOVE_GROUND);
    add_shadow(frame, pose, height, points, (Cast){.feather = 0.42, .strength = {{0.6F, 0.85F}}});
    if (sunlit)
        add_shadow(frame, pose, height, points,
                   (Cast){daylight_slant(&frame->daylight), 0, 0.1, {{1, 0}}});
}
