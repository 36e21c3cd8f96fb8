#include "view/vehicles/car_shadow.h"

#include "view/lighting/daylight.h"

static const int OUTLINE_POINTS[] = {[CAR_NEAR] = 24, [CAR_MIDDLE] = 12, [CAR_FAR] = 4};

typedef struct {
    Vec2 slant;
    double inset, feather; // metres inside and outside the outline, between which it fades
    vec2s strength;        // how much of the sun it stops, and of the sky
} Cast;

// The point of the hull whose shadow reaches furthest in a direction, from the car's centre.
static Vec2 furthest(const Vehicle *vehicle, Vec2 slant, Vec2 direction)
{
    Vec2 best = {0}, forward = vec2_from_heading(vehicle->car.pose.heading);
    vec3s stretch = vehicle_stretch(vehicle);
    for (int i = 0; i < BODY_HULL_POINTS; i++) {
        vec3s corner = glms_vec3_mul(BODIES[vehicle->body].hull[i], stretch);
        Vec2 side = vec2_scale(vec2_right(forward), corner.x);
        Vec2 point = vec2_add_scaled(vec2_scale(forward, -corner.z), slant, -corner.y);
        point = vec2_add_scaled(point, side, copysign(1, vec2_dot(side, direction)));
        if (vec2_dot(point, direction) > vec2_dot(best, direction))
            best = point;
    }
    return best;
}

static void add_shadow(Frame *frame, const Vehicle *vehicle, double height, int points, Cast cast)
{
    Pose pose = vehicle->car.pose;
    Mesh *mesh = &frame->shades;
    Vertex dark = {.uv = cast.strength}, clear = {0};
    vec3s up = v3(0, 1, 0);
    uint32_t centre = mesh_vertex(mesh, dark, frame_point(frame, pose.position, height), up);
    for (int i = 0; i <= points; i++) {
        Vec2 out = vec2_from_heading(pose.heading + TAU * (i + 0.5) / points);
        Vec2 edge = vec2_add(pose.position, furthest(vehicle, cast.slant, out));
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
    int points = OUTLINE_POINTS[detail];
    double height = 0;
    for (Wheel wheel = 0; wheel < WHEEL_COUNT; wheel++)
        height = fmax(height, vehicle->footing.heights[wheel] + SHADE_LIFT);
    add_shadow(frame, vehicle, height, points,
               (Cast){.feather = 0.42, .strength = {{0.6F, 0.85F}}});
    if (sunlit)
        add_shadow(frame, vehicle, height, points,
                   (Cast){daylight_slant(&frame->daylight), 0, 0.1, {{1, 0}}});
}
