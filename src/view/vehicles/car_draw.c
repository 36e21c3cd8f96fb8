#include "view/vehicles/car_draw.h"

#include "view/vehicles/car_lights.h"

#define NIGHT_GLOW 0.07 // keeps it easy to read between lamps
#define BOB_HEIGHT 0.04 // metres, of what hovers
#define BOB_RATE 2.6    // radians a second

const ModelPart VEHICLE_PARTS[VEHICLE_KIND_COUNT] = {
    [VEHICLE_COUPE] = PART_CAR_BODY, [VEHICLE_SALOON] = PART_SALOON, [VEHICLE_VAN] = PART_VAN,
    [VEHICLE_BUS] = PART_BUS,        [VEHICLE_ROCKET] = PART_ROCKET,
};

static double side_of(Wheel wheel)
{
    return wheel == WHEEL_FRONT_RIGHT || wheel == WHEEL_REAR_RIGHT ? 1 : -1;
}

static bool is_front(Wheel wheel)
{
    return wheel == WHEEL_FRONT_LEFT || wheel == WHEEL_FRONT_RIGHT;
}

vec3s vehicle_stretch(const Vehicle *vehicle)
{
    const VehicleSpec *spec = &VEHICLES[vehicle->body];
    return v3(vehicle->width > 0 ? vehicle->width / spec->car.width : 1, 1,
              vehicle->length > 0 ? vehicle->length / spec->car.length : 1);
}

Vec2 vehicle_wheel_position(const Vehicle *vehicle, Wheel wheel)
{
    const VehicleSpec *spec = &VEHICLES[vehicle->body];
    vec3s stretch = vehicle_stretch(vehicle);
    return pose_point(vehicle->car.pose,
                      (is_front(wheel) ? spec->model.front_axle : -spec->model.rear_axle) *
                          stretch.z,
                      side_of(wheel) * spec->model.half_track * stretch.x);
}

mat4s car_place_wheel(const Frame *frame, const Vehicle *vehicle, Wheel wheel)
{
    const Car *car = &vehicle->car;
    vec3s stretch = vehicle_stretch(vehicle);
    // It stays round, and shrinks to fit the arch of a shortened body.
    double radius = VEHICLES[vehicle->body].car.wheel_radius * fminf(stretch.z, 1);
    // The model's outer face is on its right, so a left wheel is turned right round.
    double side = side_of(wheel);
    Pose pose = {vehicle_wheel_position(vehicle, wheel),
                 car->pose.heading + (is_front(wheel) ? car->wheel_angle : 0) + (side < 0) * M_PI};
    mat4s hub = frame_placement(frame, pose, vehicle->wheel_ground.heights[wheel] + radius);
    hub = glms_rotate_x(hub, (float)(-side * car->wheel_spin));
    if (vehicle->body == VEHICLE_COUPE)
        return hub;
    double unstretched = VEHICLES[vehicle->body].car.wheel_radius;
    return glms_scale(hub, v3(unstretched * stretch.x, radius, radius));
}

mat4s car_place_body(const DrawContext *context, const Vehicle *vehicle)
{
    const Car *car = &vehicle->car;
    const VehicleSpec *spec = &VEHICLES[vehicle->body];
    double height = 0, pitch = car->pitch.angle, roll = car->roll.angle;
    for (Wheel wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        double share = vehicle->wheel_ground.heights[wheel] / WHEEL_COUNT;
        height += share;
        pitch += (is_front(wheel) ? share : -share) / spec->model.front_axle;
        roll -= side_of(wheel) * share / spec->model.half_track;
    }
    if (vehicle->body == VEHICLE_ROCKET && !vehicle->from_seat)
        height += BOB_HEIGHT * sin(BOB_RATE * context->time + vehicle->colour.g);
    mat4s axles = frame_placement(context->frame, car->pose, height + spec->car.wheel_radius);
    axles = glms_rotate_z(glms_rotate_x(axles, (float)pitch), (float)-roll);
    return glms_scale(glms_translate(axles, v3(0, -spec->car.wheel_radius, 0)),
                      vehicle_stretch(vehicle));
}

static void draw_wheels(const DrawContext *context, const Vehicle *vehicle, CarDetail detail,
                        Paint paint)
{
    bool coupe = vehicle->body == VEHICLE_COUPE;
    // Simpler bodies have theirs built in.
    if (vehicle->body == VEHICLE_ROCKET || detail > (coupe ? CAR_MIDDLE : CAR_NEAR))
        return;
    for (Wheel wheel = 0; wheel < WHEEL_COUNT; wheel++)
        draw_model(context, coupe ? PART_CAR_WHEEL + detail : PART_PLAIN_WHEEL,
                   car_place_wheel(context->frame, vehicle, wheel), paint);
}

void car_draw(const DrawContext *context, const Vehicle *vehicle, CarDetail detail)
{
    const Car *car = &vehicle->car;
    Paint paint = {vehicle->colour, 255, car->braking ? 255 : 0, car->reversing ? 255 : 0,
                   unit_byte(NIGHT_GLOW * context->frame->daylight.lamps)};
    mat4s body = car_place_body(context, vehicle);
    ModelPart part = VEHICLE_PARTS[vehicle->body];
    if (vehicle->from_seat && is_main_pass(context)) {
        draw_model(context, part + PART_SALOON_COCKPIT - PART_SALOON, body, paint);
        car_tell_tales_draw(context, vehicle, body);
        return;
    }
    draw_model(context, part + detail, body, paint);
    if (vehicle->taxi)
        draw_model(context, PART_TAXI_SIGN, body, paint);
    draw_wheels(context, vehicle, detail, paint);
    if (is_main_pass(context))
        car_lights_draw(context, vehicle, body);
}
