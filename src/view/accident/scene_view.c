#include "view/accident/scene_view.h"

#include "accident/streets/street_layout.h"

#include "accident/blind_spots.h"
#include "core/list.h"
#include "draw/sprites.h"
#include "view/accident/scene_survey.h"
#include "view/accident/scene_vehicle.h"
#include "view/accident/wreckage.h"
#include "view/effects/ghost.h"
#include "view/environment/environment.h"

#define SKY_SEED 7
#define SEAT_FIELD radians(58)
#define SEAT_PITCH radians(-4)
#define FEW_CARS 24   // which can all be drawn in detail from far off
#define CLOSENESS 4.0 // how much nearer those seem
#define GHOST_STRENGTH 2.2
#define RING_SIDES 32
#define RING_WIDTH 0.1 // metres

struct AccidentView {
    Environment *environment;
    SceneSurvey survey;
    Vehicle *vehicles; // scratch
};

AccidentView *accident_view_new(const Scene *scene, const StreetLayout *layout)
{
    AccidentView *diorama = g_new(AccidentView, 1);
    *diorama = (AccidentView){environment_new(SKY_SEED), scene_survey_new(scene, layout)};
    diorama->environment->schedule.stateless = true;
    return diorama;
}

void accident_view_free(AccidentView *diorama)
{
    scene_survey_free(&diorama->survey);
    environment_free(diorama->environment);
    arrfree(diorama->vehicles);
    g_free(diorama);
}

Viewpoint accident_seat_viewpoint(const SceneCar *car, CarSnapshot moment)
{
    return (Viewpoint){
        {driver_eye(moment.obb, car->body), moment.kinematics.pose.heading + moment.gaze},
        BODIES[body_of(car->body)].eye.y,
        SEAT_PITCH,
        SEAT_FIELD};
}

static SignalLight sign_light(const void *survey, int number, Pose pose G_GNUC_UNUSED, double time)
{
    static const SignalLight LIGHTS[] = {
        [LIGHT_GREEN] = LIGHT_GREEN, [LIGHT_YELLOW] = LIGHT_YELLOW, [LIGHT_RED] = LIGHT_RED};
    return LIGHTS[scene_sign_light(&((const SceneSurvey *)survey)->signs[number], time)];
}

// The car that the eye is in comes first, so that its head lamps light the way.
static VehicleList gather_fleet(AccidentView *diorama, const AccidentPicture *picture)
{
    list_clear(diorama->vehicles);
    int count = (int)arrlen(picture->scene->cars);
    for (int i = 0; i < count; i++) {
        int number = (i + MAX(picture->seat, 0)) % count;
        CarSnapshot moment = playback_car(picture->playback, number, picture->time);
        Vehicle vehicle = scene_vehicle(&picture->scene->cars[number], &moment);
        vehicle.from_seat = number == picture->seat;
        if (vehicle.from_seat)
            vehicle.car.roll.angle = 0; // a viewpoint has none
        arrput(diorama->vehicles, vehicle);
    }
    return (VehicleList){diorama->vehicles, (size_t)count, count <= FEW_CARS ? CLOSENESS : 0};
}

static void draw_ring(Frame *frame, Vec2 centre, double radius, double height, Colour colour)
{
    uint32_t last = 0;
    for (int i = 0; i <= RING_SIDES; i++) {
        Vec2 out = vec2_from_heading(TAU * i / RING_SIDES);
        for (int edge = 0; edge < 2; edge++)
            last = mesh_vertex(&frame->sprites, material_smoke(colour),
                               frame_point(frame,
                                           vec2_add_scaled(centre, out, radius - edge * RING_WIDTH),
                                           height),
                               v3(0, 1, 0));
        if (i > 0)
            mesh_quad(&frame->sprites, last - 3, last - 2, last, last - 1);
    }
}

// Each circle is drawn on the ground and again over the roof, where its vehicle cannot hide it.
static void draw_hulls(const AccidentPicture *picture, Frame *frame)
{
    for (int i = 0; i < arrlen(picture->scene->cars); i++) {
        const SceneCar *car = &picture->scene->cars[i];
        CarSnapshot moment = playback_car(picture->playback, i, picture->time);
        Colour colour = colour_mix(colour_hex(car->colour), colour_hex(0xffffff), 0.6);
        for (int end = 0; end < 2 && i != picture->seat; end++) {
            draw_ring(frame, moment.hulls[end], car->width / 2, 0.05, colour);
            draw_ring(frame, moment.hulls[end], car->width / 2, vehicle_size(car->body).height,
                      colour);
        }
    }
}

// A ghost fades where it would only clothe its double, or the eye.
static void draw_ghosts(const DrawContext *context, const AccidentPicture *picture)
{
    for (int i = 0; i < arrlen(picture->ghost_scene->cars); i++) {
        const SceneCar *car = &picture->ghost_scene->cars[i];
        CarSnapshot moment = playback_car(picture->ghost, i, picture->time);
        Vehicle vehicle = scene_vehicle(car, &moment);
        Vec2 position = vehicle.car.pose.position;
        vec3s from_eye = frame_point(context->frame, position, -picture->viewpoint.height);
        double strength = smoothstep(car->length / 2, car->length, glms_vec3_norm(from_eye));
        if (i < arrlen(picture->scene->cars)) {
            Pose twin = playback_car(picture->playback, i, picture->time).kinematics.pose;
            strength *= smoothstep(0.05, 0.6, vec2_distance(position, twin.position));
        }
        vehicle.colour = colour_mix(vehicle.colour, colour_hex(0xffffff), 0.5);
        if (strength > 0)
            ghost_draw(context, &vehicle, GHOST_STRENGTH * strength);
    }
}

void accident_view_draw(AccidentView *diorama, const AccidentPicture *picture, Frame *frame)
{
    DrawContext context =
        environment_begin(frame, picture->viewpoint, picture->hour, picture->time);
    context.signals = (SignalQuery){sign_light, &diorama->survey};
    frame->clear_radius = picture->viewpoint.height - diorama->survey.tallest;

    scene_survey(&diorama->survey, &diorama->environment->scenery, frame);
    environment_draw(diorama->environment, &context, gather_fleet(diorama, picture), false);
    wreckage_draw(&context, picture->scene, picture->playback);
    if (picture->scene->view.shows_hulls)
        draw_hulls(picture, frame);
    if (picture->ghost_scene && picture->ghost)
        draw_ghosts(&context, picture);
    environment_end(&context);
}
