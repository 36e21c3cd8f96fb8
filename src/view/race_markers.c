#include "view/race_markers.h"

#include "draw/shapes.h"
#include "view/car_draw.h"
#include "view/sprites.h"

// Opacities.
#define GHOST_FACE 0.16 // where it is seen square on
#define GHOST_RIM 0.6
#define GHOST_IN_THE_WAY 0.35 // the share of those that is left

#define BEACON_HEIGHT 16.0 // metres
#define PULSE_RATE 6.0     // radians a second

// Only the faces towards the eye, since a sprite hides nothing behind it.
static void add_glass(const Stage *stage, Part part, mat4s place, double strength)
{
    Frame *frame = stage->frame;
    const Mesh *model = &stage->models->mesh;
    Span span = stage->models->spans[part];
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
            Vertex brush = brush_smoke(colour_faded(
                colour_hex(0xa8e8ff), strength * lerp(GHOST_FACE, GHOST_RIM, grazing * grazing)));
            brush.detail[0] = 90; // it glows a little
            last = mesh_vertex(&frame->sprites, brush, points[i], v3(0, 1, 0));
        }
        mesh_triangle(&frame->sprites, last - 2, last - 1, last);
    }
}

void marker_ghost(const Stage *stage, Pose pose, Vec2 player)
{
    const Frame *frame = stage->frame;
    vec3s from_eye = frame_point(frame, pose.position, -frame->viewpoint.height);
    double strength =
        smoothstep(3, 8, glms_vec3_norm(from_eye)) *
        lerp(GHOST_IN_THE_WAY, 1, smoothstep(1, 6, vec2_distance(pose.position, player)));
    if (frame_is_overhead(frame))
        strength *= 2; // it is small, and seen square on
    add_glass(stage, PART_CAR_BODY_MIDDLE, frame_placement(frame, pose, 0), strength);
    for (Wheel wheel = 0; wheel < WHEEL_COUNT; wheel++)
        add_glass(stage, PART_CAR_WHEEL_MIDDLE, car_place_wheel(frame, &(Vehicle){{pose}}, wheel),
                  strength);
}

void marker_gate(const Stage *stage, Pose pose, double width)
{
    Frame *frame = stage->frame;
    Vertex brush =
        brush_smoke(colour_faded(colour_hex(0xffb020), 0.75 + 0.2 * sin(PULSE_RATE * stage->time)));
    brush.detail[0] = 70;
    brush.detail[1] = 50;
    Vec2 ahead = vec2_from_heading(pose.heading);
    sprite_add(&frame->sprites, brush, frame_point(frame, pose.position, 0.05),
               lifted(vec2_scale(vec2_right(ahead), width / 2 + 2), 0), lifted(ahead, 0));
    for (int side = -1; side <= 1; side += 2) {
        Vec2 foot = pose_point(pose, 0, side * (width / 2 + 1));
        // It widens with distance, so that it can be found from afar.
        double radius =
            0.5 + 0.006 * glms_vec3_norm(frame_point(frame, foot, frame->viewpoint.height));
        sprite_streak(frame, brush, frame_point(frame, foot, 0),
                      frame_point(frame, foot, BEACON_HEIGHT), radius);
    }
}
