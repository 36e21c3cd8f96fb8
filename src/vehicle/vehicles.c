#include "vehicle/vehicles.h"

// clang-format off
// Every wheeled vehicle handles alike, apart from the effects of its size and mass.
#define ROAD_HANDLING                                                                              \
    .top_speed = 40, .boost_speed = 55, .reverse_speed = 11,                                       \
    .acceleration = 7.7, .boost_acceleration = 11.5, .braking = 17,                                \
    .cornering = 24, .steering_lock = 0.6, .steering_rate = 5

const VehicleSpec VEHICLES[VEHICLE_KIND_COUNT] = {
    [VEHICLE_COUPE] = {
        .car = {.length = 4.4, .width = 1.9, .height = 1.4, .mass = 1400,
                .wheelbase = 2.7, .wheel_radius = 0.36, ROAD_HANDLING},
        .driver = {.town_speed = 16, .country_speed = 30, .acceleration = 3, .cornering = 5},
        .model = {
            .half_track = 0.82, .front_axle = 1.35, .rear_axle = 1.35,
            .head_lamp = {{0.6F, 0.675F, -2.25F}},
            .tail_lamp = {{0.58F, 0.74F, 2.3F}},
            .exhaust = {{0.42F, 0.325F, 2.22F}},
            .indicators = {{{0.76F, 0.62F, -2.02F}}, {{0.88F, 0.98F, -0.4F}},
                           {{0.8F, 0.78F, 2.08F}}},
            .hull = {{{0.92F, 0, -1.6F}}, {{0.92F, 0, 1.6F}}, {{0.6F, 0.3F, -2.18F}},
                     {{0.7F, 0.3F, 2.18F}}, {{0.55F, 0.7F, -2.1F}}, {{0.9F, 0.8F, -1.4F}},
                     {{0.93F, 0.85F, 1.4F}}, {{0.72F, 0.98F, 2.1F}}, {{0.52F, 1.3F, -0.2F}},
                     {{0.52F, 1.3F, 0.75F}}},
        },
    },
    [VEHICLE_SALOON] = {
        .car = {.length = 4.5, .width = 1.8, .height = 1.45, .mass = 1400,
                .wheelbase = 2.7, .wheel_radius = 0.33, ROAD_HANDLING},
        .driver = {.town_speed = 13, .country_speed = 22, .acceleration = 2, .cornering = 3.6},
        .seat = {.ahead = -0.02, .left = 0.42},
        .model = {
            .half_track = 0.8, .front_axle = 1.38, .rear_axle = 1.32,
            .head_lamp = {{0.56F, 0.63F, -2.36F}},
            .tail_lamp = {{0.56F, 0.79F, 2.36F}},
            .indicators = {{{0.74F, 0.63F, -2.15F}}, {{0.94F, 1.02F, -0.74F}},
                           {{0.76F, 0.8F, 2.17F}}},
            .eye = {{-0.38F, 1.2F, 0.05F}},
            .hull = {{{0.9F, 0, -1.6F}}, {{0.9F, 0, 1.55F}}, {{0.72F, 0.27F, -2.22F}},
                     {{0.76F, 0.33F, 2.22F}}, {{0.72F, 0.74F, -2.22F}}, {{0.9F, 0.85F, -1.5F}},
                     {{0.8F, 0.98F, 2.15F}}, {{0.58F, 1.42F, -0.35F}}, {{0.56F, 1.42F, 1.1F}}},
        },
    },
    [VEHICLE_VAN] = {
        .car = {.length = 5.4, .width = 2, .height = 2.3, .mass = 2400,
                .wheelbase = 3.24, .wheel_radius = 0.38, ROAD_HANDLING},
        .driver = {.town_speed = 12.5, .country_speed = 21, .acceleration = 2, .cornering = 3.2},
        .seat = {.ahead = 0.31, .left = 0.45},
        .model = {
            .half_track = 0.88, .front_axle = 1.72, .rear_axle = 1.6,
            .head_lamp = {{0.66F, 0.84F, -2.8F}},
            .tail_lamp = {{0.84F, 0.98F, 2.8F}},
            .indicators = {{{0.86F, 0.85F, -2.6F}}, {{1.06F, 1.43F, -1.58F}},
                           {{0.92F, 1.25F, 2.64F}}},
            .eye = {{-0.45F, 1.68F, -0.85F}},
            .hull = {{{1, 0, -2}}, {{1, 0, 1.9F}}, {{0.85F, 0.32F, -2.67F}},
                     {{0.97F, 0.36F, 2.67F}}, {{0.85F, 1.02F, -2.65F}}, {{1, 1.3F, 2.65F}},
                     {{0.8F, 2.2F, -1.15F}}, {{0.8F, 2.2F, 2.55F}}},
        },
    },
    [VEHICLE_BUS] = {
        .car = {.length = 11, .width = 2.5, .height = 3.1, .mass = 11000,
                .wheelbase = 6.6, .wheel_radius = 0.5, ROAD_HANDLING},
        .driver = {.town_speed = 11.5, .country_speed = 19, .acceleration = 1.5, .cornering = 2.2},
        .seat = {.ahead = 0.82, .left = 0.55},
        .model = {
            .half_track = 1.09, .front_axle = 3.1, .rear_axle = 2.9,
            .head_lamp = {{0.89F, 0.76F, -5.6F}},
            .tail_lamp = {{0.97F, 1.02F, 5.6F}},
            .indicators = {{{1.16F, 0.98F, -5.42F}}, {{1.24F, 1.15F, -2.2F}},
                           {{1.15F, 1.34F, 5.42F}}},
            .eye = {{-0.68F, 2, -4.5F}},
            .hull = {{{1.25F, 0, -3.5F}}, {{1.25F, 0, 3.3F}}, {{1.22F, 0.3F, -5.45F}},
                     {{1.22F, 0.42F, 5.45F}}, {{1.12F, 2.85F, -5.3F}}, {{1.12F, 2.85F, 5.35F}}},
        },
    },
    [VEHICLE_ROCKET] = {
        .car = {.length = 4, .width = 2, .height = 1.6, .mass = 1000}, // it hovers
        .seat = {.ahead = 0.05, .left = 0.1},
        .model = {
            .half_track = 0.5, .front_axle = 1, .rear_axle = 1,
            .head_lamp = {{0.05F, 0.8F, -2.08F}},
            .tail_lamp = {{0.87F, 0.62F, 2.05F}},
            .exhaust = {{0, 0.8F, 1.95F}},
            .indicators = {{{0.46F, 0.8F, -1.1F}}, {{0.87F, 0.76F, 1.1F}}, {{0.87F, 0.76F, 1.7F}}},
            .eye = {{-0.1F, 1.73F, -0.1F}},
            .hull = {{{0, 0.8F, -2}}, {{0.4F, 0.55F, -1.2F}}, {{0.4F, 1.05F, -1.2F}},
                     {{0.55F, 0.45F, 0}}, {{0.3F, 1.5F, -0.2F}}, {{0.9F, 0.6F, 1}},
                     {{0.95F, 0.62F, 1.9F}}, {{0, 1.55F, 1.9F}}},
        },
    },
};
// clang-format on
