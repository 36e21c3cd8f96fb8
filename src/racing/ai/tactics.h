// How a computer driver deals with other cars: passing, following, leaving room, and giving way
// where the course crosses itself.
#pragma once

#include "racing/ai/ai_driver.h"

// What a driver knows of one car.
typedef struct {
    const Car *car;
    const CarSpec *spec;
    CourseLocation location;
    const AiDriver
        *ai; // whose plan can be read; NULL if a person drives, or the car is out of control
    bool out_of_control;
    bool is_traffic;  // it holds its speed and direction, and knows nothing of the course
    bool disregarded; // never braked for, and steered round only when out of control
} RoadUser;

// What a driver knows of the course and the cars on it, its own included.
typedef struct {
    const Course *course;
    const DrivingLine *lines; // one of each `LineKind`
    bool has_crossing;
    bool in_streets; // where a driver takes smaller gaps, and uses the edges
    bool makes_way;  // it keeps to one half, for a quicker car behind
    const RoadUser *users;
    int count;
} AiPerception;

// Predicts each line that a car could take against each car nearby, and picks the quickest. A car
// in a lane of traffic stays in it. `car` is an index into `users`, and must have an `ai`.
Tactic tactics_choose(const AiPerception *view, int car);
