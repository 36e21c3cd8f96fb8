// A vehicle: its body on its springs, and its wheels.
#pragma once

#include "vehicle/vehicles.h"
#include "view/draw_context.h"

typedef enum {
    WHEEL_FRONT_LEFT,
    WHEEL_FRONT_RIGHT,
    WHEEL_REAR_LEFT,
    WHEEL_REAR_RIGHT,
    WHEEL_COUNT
} Wheel;

// How high the ground is under each wheel, in metres.
typedef struct {
    double heights[WHEEL_COUNT];
} WheelGround;

// As it is to be drawn, between two ticks. What follows `wheel_ground` may be left zero, for a
// coupe.
typedef struct {
    Car car;
    Colour colour;
    WheelGround wheel_ground;
    VehicleKind body;
    double length, width; // metres, or 0 for as it is sculpted; its height never changes
    Indicator indicator;
    bool taxi;      // for a saloon
    bool from_seat; // the eye is inside it; not for a coupe
} Vehicle;

typedef enum { CAR_NEAR, CAR_MIDDLE, CAR_FAR } CarDetail;

// The most detailed model of each kind. The simpler ones follow it, by `CarDetail`.
extern const ModelPart VEHICLE_PARTS[VEHICLE_KIND_COUNT];

// Where it meets the ground.
Vec2 vehicle_wheel_position(const Vehicle *vehicle, Wheel wheel);

// From its model's size to its own, along each of the model's axes.
vec3s vehicle_stretch(const Vehicle *vehicle);

// For the model of its body: stretched, and tilted on its springs.
mat4s car_place_body(const DrawContext *context, const Vehicle *vehicle);

// For the model of a wheel: steered, spun and on its footing.
mat4s car_place_wheel(const Frame *frame, const Vehicle *vehicle, Wheel wheel);

void car_draw(const DrawContext *context, const Vehicle *vehicle, CarDetail detail);
