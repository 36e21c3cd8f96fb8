#include "view/race/race_markers.h"

#include "draw/shapes.h"
#include "draw/sprites.h"
#include "view/effects/ghost.h"

#define GHOST_IN_THE_WAY 0.35 // the share of its strength that is left

#define BEACON_HEIGHT 16.0 // metres
#define PULSE_RATE 6.0     // radians a second

void marker_ghost(const DrawContext *context, Pose pose, Vec2 player)
{
    const Frame *frame = context->frame;
    vec3s from_eye = frame_point(frame, pose.position, -frame->viewpoint.height);
    double strength =
        smoothstep(3, 8, glms_vec3_norm(from_eye)) *
        lerp(GHOST_IN_THE_WAY, 1, smoothstep(1, 6, vec2_distance(pose.position, player)));
    if (frame_is_overhead(frame))
        strength *= 2; // it is small, and seen square on
    ghost_draw(context, &(Vehicle){{pose}, colour_hex(0xa8e8ff)}, strength);
}

void marker_gate(const DrawContext *context, Pose pose, double width)
{
    Frame *frame = context->frame;
    Vertex material = material_glow(
        colour_faded(colour_hex(0xffb020), 0.75 + 0.2 * sin(PULSE_RATE * context->time)), 70, 50);
    Vec2 ahead = vec2_from_heading(pose.heading);
    sprite_add(&frame->sprites, material, frame_point(frame, pose.position, 0.05),
               at_height(vec2_scale(vec2_right(ahead), width / 2 + 2), 0), at_height(ahead, 0));
    for (int side = -1; side <= 1; side += 2) {
        Vec2 foot = pose_point(pose, 0, side * (width / 2 + 1));
        // It widens with distance, so that it can be found from afar.
        double radius =
            0.5 + 0.006 * glms_vec3_norm(frame_point(frame, foot, frame->viewpoint.height));
        sprite_streak(frame, material, frame_point(frame, foot, 0),
                      frame_point(frame, foot, BEACON_HEIGHT), radius);
    }
}
