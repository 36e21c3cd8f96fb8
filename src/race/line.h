// The lines round a course that computer drivers choose between, each with its own speeds.
#pragma once

#include "race/course.h"
#include "road/path.h"

typedef enum {
    LINE_RACING, // uses the whole road
    LINE_LEFT,   // uses one half, and so never meets a car on LINE_RIGHT
    LINE_RIGHT,
    LINE_MIDDLE,   // runs between the two lanes of traffic
    LINE_TRAFFIC,  // the right-hand lane
    LINE_ONCOMING, // the other lane, which is driven the other way
    LINE_COUNT,
} LineKind;

typedef struct {
    double offset;   // metres to the right of the centre line
    double speed;    // m/s, close to the car's limit
    double progress; // metres along the line's path
} LinePoint;

typedef struct Line {
    Path path;         // closed
    LinePoint *points; // a list: one for each point of the course, and the first again
    double spacing;    // of the course
    int way;           // +1 with the course, or -1 against it
} Line;

Line line_new(const Course *course, LineKind kind);
void line_free(Line *line);

// Abreast of a distance along the course.
LinePoint line_at(const Line *line, double distance);

// How far from the centre line a racer's centre should stay, on a road of this width.
double line_room(double width);
