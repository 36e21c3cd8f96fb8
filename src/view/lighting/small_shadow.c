#include "view/lighting/small_shadow.h"

#include "view/lighting/daylight.h"

#define GONE_AT 5.0 // metres of lift
#define SPREAD 1.5  // it fades from its middle, so its rim lies beyond the true outline
#define SIDES 6

void small_shadow_draw(Frame *frame, Caster caster)
{
    Vec2 slant = frame->daylight.night ? (Vec2){0} : daylight_slant(&frame->daylight);
    Pose pose = {vec2_add_scaled(caster.position, slant, -caster.lift - 0.3 * caster.height),
                 vec2_heading(slant)};
    double width = SPREAD * caster.radius, length = width + vec2_length(slant) * caster.height / 2;
    double strength = smoothstep(GONE_AT, 0, caster.lift), level = caster.ground + SHADE_LIFT;
    vec3s up = v3(0, 1, 0);
    uint32_t centre = mesh_vertex(&frame->shades, (Vertex){.uv = v2(strength, 0.7 * strength)},
                                  frame_point(frame, pose.position, level), up);
    for (uint32_t i = 0; i < SIDES; i++) {
        Vec2 rim = pose_point(pose, length * cos(TAU * i / SIDES), width * sin(TAU * i / SIDES));
        mesh_vertex(&frame->shades, (Vertex){0}, frame_point(frame, rim, level), up);
    }
    for (uint32_t i = 0; i < SIDES; i++)
        mesh_triangle(&frame->shades, centre, centre + 1 + i, centre + 1 + (i + 1) % SIDES);
}
