// A car: its body on its springs, its wheels, its lights and its flame.
#pragma once

#include "physics/car.h"
#include "view/models.h"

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
} Footing;

// A car as it is to be drawn, between two ticks.
typedef struct {
    Car car;
    Colour colour;
    Footing footing;
} Vehicle;

typedef enum { CAR_NEAR, CAR_MIDDLE, CAR_FAR } CarDetail;

// Where a wheel meets the ground.
Vec2 car_wheel_position(Pose pose, Wheel wheel);

// For the model of a wheel: steered, spun and on its footing.
mat4s car_place_wheel(const Frame *frame, const Vehicle *vehicle, Wheel wheel);

void car_draw(const Stage *stage, const Vehicle *vehicle, CarDetail detail);
