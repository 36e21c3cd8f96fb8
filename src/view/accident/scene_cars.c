#include "view/accident/scene_cars.h"

#include "core/list.h"
#include "draw/sprites.h"
#include "view/accident/scene_people.h"
#include "view/effects/ghost.h"

// Radians for each m/s² sideways. A car leans out of a bend, and a rocket into it.
#define BODY_ROLL 0.005
#define ROCKET_BANK 0.03
#define MAX_LATERAL 9.0 // m/s²

#define GHOST_STRENGTH 2.2
#define PERSON_FADE 4.0 // metres from the eye, within which the ghost of a person fades
#define RING_SIDES 32
#define RING_LIFT 0.05 // metres
#define RING_WIDTH 0.1 // metres

// In shares of the picture's height.
static const struct {
    double clear, small;  // the heights of a person between which it fades in
    double radius, width; // at least
} PERSON_RING = {.clear = 0.1, .small = 0.06, .radius = 0.024, .width = 0.005};

Vehicle scene_vehicle(const Scene *scene, const Playback *playback, int index, double time)
{
    const SceneCar *car = &scene->cars[index];
    CarSnapshot snapshot = playback_car(playback, index, time);
    const Kinematics *motion = &snapshot.kinematics;
    Vehicle vehicle = {.car = {.pose = motion->pose,
                               .velocity = motion->velocity,
                               .yaw_rate = motion->yaw_rate,
                               .wheel_angle = snapshot.steering,
                               .braking = snapshot.braking},
                       .colour = colour_hex(car->colour),
                       .body = car->body,
                       .length = car->length,
                       .width = car->width,
                       .indicator = snapshot.indicator,
                       .right_hand_drive = scene->keeps_left};
    if (vehicle_is_vulnerable(car->body)) {
        vehicle.activity = scene_activity(scene, playback, index, time);
        return vehicle;
    }
    double radius = VEHICLES[vehicle.body].car.wheel_radius;
    double lateral = clamp(car_speed(&vehicle.car) * motion->yaw_rate, -MAX_LATERAL, MAX_LATERAL);
    vehicle.car.roll.angle = lateral * (radius > 0 ? -BODY_ROLL : ROCKET_BANK);
    if (radius > 0)
        vehicle.car.wheel_spin = remainder(snapshot.travelled / radius, TAU);
    return vehicle;
}

static void draw_ring(Frame *frame, Vec2 centre, double radius, double width, double height,
                      Colour colour)
{
    uint32_t last = 0;
    for (int i = 0; i <= RING_SIDES; i++) {
        Vec2 out = vec2_from_heading(TAU * i / RING_SIDES);
        for (int edge = 0; edge < 2; edge++)
            last = mesh_vertex(
                &frame->sprites, material_smoke(colour),
                frame_point(frame, vec2_add_scaled(centre, out, radius - edge * width), height),
                v3(0, 1, 0));
        if (i > 0)
            mesh_quad(&frame->sprites, last - 3, last - 2, last, last - 1);
    }
}

// Each circle is drawn on the ground and again over the roof, where its vehicle cannot hide it.
void scene_draw_hulls(const DrawContext *context, const Scene *scene, const Playback *playback,
                      int seat)
{
    Frame *frame = context->frame;
    for (int i = 0; i < arrlen(scene->cars); i++) {
        const SceneCar *car = &scene->cars[i];
        CarSnapshot snapshot = playback_car(playback, i, context->time);
        Colour colour = colour_mix(colour_hex(car->colour), colour_hex(0xffffff), 0.6);
        for (int end = 0; end < 2 && i != seat; end++) {
            draw_ring(frame, snapshot.hulls[end], car->width / 2, RING_WIDTH, RING_LIFT, colour);
            draw_ring(frame, snapshot.hulls[end], car->width / 2, RING_WIDTH,
                      VEHICLES[car->body].car.height, colour);
        }
    }
}

void scene_draw_person_rings(const DrawContext *context, const Scene *scene,
                             const Playback *playback)
{
    Frame *frame = context->frame;
    for (int i = 0; i < arrlen(scene->cars); i++) {
        const SceneCar *car = &scene->cars[i];
        if (!vehicle_is_vulnerable(car->body))
            continue;
        CarSnapshot snapshot = playback_car(playback, i, context->time);
        Pose pose = snapshot.kinematics.pose;
        Figure figure = scene_figure(scene, playback, i, context->time);
        Vec2 head = figure_head_position(&figure, pose),
             middle = vec2_lerp(pose.position, head, 0.5);
        double picture = 2 * tan(frame->viewpoint.field_of_view / 2) *
                         glms_vec3_norm(frame_point(frame, middle, -frame->viewpoint.height));
        double strength = smoothstep(PERSON_RING.clear, PERSON_RING.small,
                                     VEHICLES[car->body].car.height / picture);
        double width = PERSON_RING.width * picture;
        double radius = fmax(PERSON_RING.radius * picture,
                             (car->length + vec2_distance(pose.position, head)) / 2 + 3 * width);
        if (strength == 0)
            continue;
        draw_ring(frame, middle, radius, width, RING_LIFT,
                  colour_faded(colour_hex(car->colour), strength));
        draw_ring(frame, middle, radius + width / 2, width / 2, RING_LIFT,
                  colour_faded(colour_hex(0xffffff), strength));
    }
}

void scene_draw_ghosts(const DrawContext *context, const Scene *ghost_scene, const Playback *ghost,
                       const Scene *scene, const Playback *playback)
{
    for (int i = 0; i < arrlen(ghost_scene->cars); i++) {
        const SceneCar *car = &ghost_scene->cars[i];
        Vehicle vehicle = scene_vehicle(ghost_scene, ghost, i, context->time);
        Vec2 position = vehicle.car.pose.position;
        vec3s from_eye = frame_point(context->frame, position, -context->frame->viewpoint.height);
        double size = vehicle_is_vulnerable(car->body) ? PERSON_FADE : car->length;
        double strength = smoothstep(size / 2, size, glms_vec3_norm(from_eye));
        if (i < arrlen(scene->cars)) {
            Pose counterpart = playback_car(playback, i, context->time).kinematics.pose;
            strength *= smoothstep(0.05, 0.6, vec2_distance(position, counterpart.position));
        }
        vehicle.colour = colour_mix(vehicle.colour, colour_hex(0xffffff), 0.5);
        if (strength > 0)
            ghost_draw(context, &vehicle, GHOST_STRENGTH * strength);
    }
}
