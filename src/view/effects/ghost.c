#include "view/effects/ghost.h"

#include "draw/sprites.h"

// Opacities.
#define GHOST_FACE 0.16 // where it is seen square on
#define GHOST_RIM 0.6
#define GHOST_NEAR 0.35 // the share of those that is left next to the player

// Only the faces towards the eye, since a sprite hides nothing behind it.
static void add_translucent(const DrawContext *context, Span span, mat4s place, Colour colour,
                            double strength)
{
    Frame *frame = context->frame;
    const Mesh *model = &context->models->mesh;
    for (int first = span.first; first < span.first + span.count; first += 3) {
        vec3s points[3], eye = v3(0, frame->viewpoint.height, 0);
        for (int i = 0; i < 3; i++)
            points[i] =
                glms_mat4_mulv3(place, model->vertices[model->indices[first + i]].position, 1);
        vec3s to_eye = glms_vec3_normalize(glms_vec3_sub(eye, points[0]));
        vec3s out = glms_vec3_cross(glms_vec3_sub(points[1], points[0]),
                                    glms_vec3_sub(points[2], points[0]));
        if (glms_vec3_dot(out, to_eye) <= 0)
            continue;
        uint32_t last = 0;
        for (int i = 0; i < 3; i++) {
            const int8_t *normal = model->vertices[model->indices[first + i]].normal;
            vec3s turned = glms_mat4_mulv3(place, v3(normal[0], normal[1], normal[2]), 0);
            double grazing = 1 - fabsf(glms_vec3_dot(glms_vec3_normalize(turned), to_eye));
            Vertex material = material_sprite(
                colour_faded(colour, strength * lerp(GHOST_FACE, GHOST_RIM, grazing * grazing)), 90,
                0);
            last = mesh_vertex(&frame->sprites, material, points[i], v3(0, 1, 0));
        }
        mesh_triangle(&frame->sprites, last - 2, last - 1, last);
    }
}

void ghost_draw(const DrawContext *context, const Vehicle *vehicle, double strength)
{
    if (vehicle_is_vulnerable(vehicle->body)) {
        mat4s ground = vehicle_chassis_matrix(context->frame, vehicle);
        Figure figure = vehicle_figure(vehicle);
        for (const FigurePiece *piece = figure.pieces; piece < figure.pieces + figure.count;
             piece++)
            add_translucent(context, context->models->spans[piece->part],
                            glms_mat4_mul(ground, piece->placement), vehicle->colour, strength);
        return;
    }
    const Span *parts = context->models->vehicles[vehicle->body];
    add_translucent(context, parts[VEHICLE_PART_MIDDLE], vehicle_body_matrix(context, vehicle),
                    vehicle->colour, strength);
    for (Wheel wheel = 0; wheel < WHEEL_COUNT; wheel++)
        add_translucent(context, parts[VEHICLE_PART_WHEEL_MIDDLE],
                        vehicle_wheel_matrix(context->frame, vehicle, wheel), vehicle->colour,
                        strength);
}

void ghost_draw_opponent(const DrawContext *context, const Car *ghost, VehicleKind kind,
                         Vec2 player)
{
    const Frame *frame = context->frame;
    Vec2 position = ghost->pose.position;
    vec3s from_eye = frame_point(frame, position, ghost->y - frame->viewpoint.height);
    double strength = smoothstep(3, 8, glms_vec3_norm(from_eye)) *
                      lerp(GHOST_NEAR, 1, smoothstep(1, 6, vec2_distance(position, player)));
    if (frame_is_overhead(frame))
        strength *= 2; // it is small, and seen square on
    ghost_draw(context, &(Vehicle){*ghost, colour_hex(0xa8e8ff), .body = kind}, strength);
}
