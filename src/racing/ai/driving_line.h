// The lines round a course that computer drivers choose between, each with its own speeds.
#pragma once

#include "physics/car.h"
#include "road/course.h"
#include "road/path.h"

typedef enum {
    LINE_RACING, // uses the whole road
    LINE_LEFT,   // uses one half, and so never meets a car on LINE_RIGHT
    LINE_RIGHT,
    LINE_MIDDLE,    // runs between the two lanes of traffic
    LINE_LEFT_EDGE, // for squeezing by in a street
    LINE_RIGHT_EDGE,
    LINE_TRAFFIC,  // the right-hand lane
    LINE_ONCOMING, // the other lane, which is driven the other way
    LINE_COUNT,
} LineKind;

typedef struct {
    double offset;   // metres to the right of the centre line
    double speed;    // m/s, close to the car's limit
    double progress; // metres along the line's path
} LinePoint;

typedef struct {
    Path path;
    LinePoint *points; // a list: one for each point of the course, and a closed one's first again
    double spacing;    // of the course
    int direction;     // +1 with the course, or -1 against it
    CarSpec car;       // that it is for
} DrivingLine;

DrivingLine driving_line_new(const Course *course, LineKind kind, const CarSpec *car);
void driving_line_free(DrivingLine *line);

// The point beside a distance along the course.
LinePoint driving_line_at(const DrivingLine *line, double distance);

// How far from the centre line a racer's centre should stay, on a road of this width.
double driving_line_max_offset(double width, const CarSpec *car);
