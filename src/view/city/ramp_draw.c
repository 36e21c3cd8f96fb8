#include "view/city/ramp_draw.h"

#include "core/list.h"
#include "view/shadows/blob_shadows.h"
#include "world/ramps.h"

#define RANGE 190.0  // metres from the eye
#define GROWING 0.15 // the share of that over which one grows from nothing
#define NIGHT_GLOW 0.12

// Of its shadow: to the right, up, and to the rear of its toe.
static const vec3s HULL[] = {{{RAMP_WIDTH / 2, 0, 0}},
                             {{RAMP_WIDTH / 2, 0, -RAMP_LENGTH}},
                             {{RAMP_WIDTH / 2, RAMP_HEIGHT, -RAMP_LENGTH}}};

static void draw_ramp(const DrawContext *context, const Ramp *ramp, double size)
{
    Frame *frame = context->frame;
    mat4s place = frame_placement(frame, ramp->toe, ramp->base + ramp->kerb);
    // Sheared, so that it stands upright on a slope.
    place = glms_mat4_mul(
        place,
        (mat4s){
            {{1, 0, 0, 0}, {0, (float)size, 0, 0}, {0, (float)-ramp->grade, 1, 0}, {0, 0, 0, 1}}});
    Paint paint = {.tint = colour_hex(0xffffff),
                   .glow = unit_byte(NIGHT_GLOW * frame->daylight.lamps)};
    draw_model(context, PART_RAMP, place, paint);
    ShadowHull hull = {.pose = ramp->toe,
                       .ground = ramp->base + ramp->kerb,
                       .slope = vec2_scale(vec2_from_heading(ramp->toe.heading), ramp->grade),
                       .points = HULL,
                       .point_count = sizeof HULL / sizeof *HULL,
                       .scale = v3(1, size, 1)};
    car_shadow_draw(frame, &hull, 12, !frame->daylight.night);
}

void ramps_draw(const DrawContext *context, World *world, const Horizon *horizon)
{
    const Frame *frame = context->frame;
    Frustum frustum = frustum_of(frame);
    Aabb area = aabb_around(frame->viewpoint.pose.position, RANGE);
    Ramp *ramps = NULL;
    if (frame_altitude(frame) < RANGE)
        world_find_ramps(world, area, &ramps);
    list_each (ramp, ramps) {
        double distance = frustum_apparent_distance(frame, ramp->toe.position, ramp->base);
        double size = smoothstep(RANGE, RANGE * (1 - GROWING), distance);
        CullBounds bounds = {aabb_around(ramp->toe.position, 2 * RAMP_LENGTH), ramp->base + 5,
                             ramp->base - 1};
        if (size > 0 && is_box_visible(&frustum, horizon, bounds))
            draw_ramp(context, ramp, size);
    }
    arrfree(ramps);
}
