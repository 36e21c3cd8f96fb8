#include "view/race/race_markers.h"

#include "draw/shapes.h"
#include "view/effects/sprites.h"
#include "view/vehicles/ghost.h"

#define GHOST_IN_THE_WAY 0.35 // the share of its strength that is left

#define BEACON_HEIGHT 16.0 // metres
#define PULSE_RATE 6.0     // radians a second

void marker_ghost(const Stage *stage, Pose pose, Vec2 player)
{
    const Frame *frame = stage->frame;
    vec3s from_eye = frame_point(frame, pose.position, -frame->viewpoint.height);
    double strength =
        smoothstep(3, 8, glms_vec3_norm(from_eye)) *
        lerp(GHOST_IN_THE_WAY, 1, smoothstep(1, 6, vec2_distance(pose.position, player)));
    if (frame_is_overhead(frame))
        strength *= 2; // it is small, and seen square on
    ghost_draw(stage, &(Vehicle){{pose}, colour_hex(0xa8e8ff)}, strength);
}

void marker_gate(const Stage *stage, Pose pose, double width)
{
    Frame *frame = stage->frame;
    Vertex brush = brush_glow(
        colour_faded(colour_hex(0xffb020), 0.75 + 0.2 * sin(PULSE_RATE * stage->time)), 70, 50);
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
