// Draws one vehicle: its body on its springs, its wheels, and its lamps, indicators and flame.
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

// Metres by which a kerb or a bump lifts each wheel above the plane of the car's height and slope.
typedef struct {
    double heights[WHEEL_COUNT];
} WheelGround;

// A vehicle as it is drawn, interpolated between two ticks. What follows `wheel_ground` may be left
// zero, for a coupe.
typedef struct {
    Car car;
    Colour colour;
    WheelGround wheel_ground;
    VehicleKind body;
    double length, width; // metres, or 0 for the model's own; its height never changes
    Indicator indicator;
    bool taxi;      // for a saloon
    bool from_seat; // the eye is inside it; not for a coupe
} Vehicle;

// Levels of detail.
typedef enum { LOD_NEAR, LOD_MIDDLE, LOD_FAR } VehicleLod;

// The most detailed model of each kind. The simpler ones follow it, by `VehicleLod`.
extern const ModelPart VEHICLE_PARTS[VEHICLE_KIND_COUNT];

// Where a wheel meets the ground.
Vec2 vehicle_wheel_position(const Vehicle *vehicle, Wheel wheel);

// Metres: the height at which a wheel meets the ground.
double vehicle_wheel_height(const Vehicle *vehicle, Wheel wheel);

// The scale from its model's size to its own, along each of the model's axes.
vec3s vehicle_stretch(const Vehicle *vehicle);

// The body's model matrix: stretched, and tilted on its springs.
mat4s vehicle_body_matrix(const DrawContext *context, const Vehicle *vehicle);

// A wheel's model matrix: steered, spun and at the height of the ground.
mat4s vehicle_wheel_matrix(const Frame *frame, const Vehicle *vehicle, Wheel wheel);

void vehicle_draw(const DrawContext *context, const Vehicle *vehicle, VehicleLod lod);
