// Draws one vehicle: its body on its springs, its wheels, and its lamps, indicators and flame.
#pragma once

#include "vehicle/vehicles.h"
#include "view/draw_context.h"
#include "view/vehicles/figure.h"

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
    bool has_sign;                // on its roof: a saloon is then a taxi
    bool is_police, has_siren_on; // only a saloon
    bool right_hand_drive;
    bool is_rival;
    bool is_parked;    // with no driver, and its lamps off
    bool from_seat;    // the eye is its driver's; only for the kinds in accident scenes
    Activity activity; // of someone on foot or on two wheels
} Vehicle;

// Levels of detail, in the order of the first of `VehiclePart`.
typedef enum { LOD_NEAR, LOD_MIDDLE, LOD_FAR } VehicleLod;

// A car as it was chosen in the garage.
static inline Vehicle vehicle_chosen(Car car, VehicleChoice choice)
{
    return (Vehicle){car, colour_hex(choice.colour), .body = choice.kind, .has_sign = true};
}

// Only for a vulnerable kind. Its space is that of `vehicle_chassis_matrix`.
static inline Figure vehicle_figure(const Vehicle *vehicle)
{
    return figure_new(vehicle->body, vehicle->colour, &vehicle->activity);
}

// Where a wheel meets the ground.
Vec2 vehicle_wheel_position(const Vehicle *vehicle, Wheel wheel);

// Metres: the height at which a wheel meets the ground.
double vehicle_wheel_height(const Vehicle *vehicle, Wheel wheel);

// The scale from its model's size to its own, along each of the model's axes.
vec3s vehicle_stretch(const Vehicle *vehicle);

// The plane that it stands on, with the origin under its centre.
mat4s vehicle_chassis_matrix(const Frame *frame, const Vehicle *vehicle);

// The body's model matrix: stretched, and tilted on its springs.
mat4s vehicle_body_matrix(const DrawContext *context, const Vehicle *vehicle);

// A wheel's model matrix: steered, spun and at the height of the ground.
mat4s vehicle_wheel_matrix(const Frame *frame, const Vehicle *vehicle, Wheel wheel);

void vehicle_draw(const DrawContext *context, const Vehicle *vehicle, VehicleLod lod);
