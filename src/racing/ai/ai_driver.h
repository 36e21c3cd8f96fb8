// A computer driver: follows one of a course's driving lines, and merges from one to another.
#pragma once

#include "racing/ai/driving_line.h"
#include "road/driver.h"

typedef struct {
    double pace;      // share of the speed at the car's limit
    double top_speed; // m/s
    bool boost;
} AiSkill;

// What a driver has decided to do for the moment.
typedef struct {
    LineKind line;
    double speed_limit; // m/s, to keep clear of other cars
} Tactic;

typedef struct {
    Driver driver;
    DriverSpec spec;
    double top_speed; // m/s
    double agility;   // a factor on how fast it moves from line to line
    LineKind line;
    DriverOverride overrides; // from that line: the offset fades as the car merges with it
} AiDriver;

// In each of these, `lines` holds one of each `LineKind`, and `location` is the car's.

DriverSpec ai_driver_spec(AiSkill skill);

// Takes over a car wherever it is.
AiDriver ai_driver_new(AiSkill skill, const DrivingLine *lines, LineKind line,
                       CourseLocation location);

void ai_driver_set_skill(AiDriver *ai, AiSkill skill);

void ai_driver_set_tactic(AiDriver *ai, Tactic tactic, const Course *course,
                          const DrivingLine *lines, const Car *car, CourseLocation location);

// The controls for one tick.
CarControls ai_driver_step(AiDriver *ai, const DrivingLine *lines, const Car *car);

// In m/s: how fast a car at this speed moves sideways to merge with its line.
double ai_merge_rate(double agility, double speed);
