// The boards of arrows that float outside a street course's corners, and across its wrong turnings.
#pragma once

#include "city/events/town_event.h"
#include "draw/frame.h"
#include "road/course.h"
#include "world/world.h"

typedef struct {
    Pose pose;       // of its middle; one who reads it square on looks along the heading
    double height;   // metres, of the road
    double width;    // metres
    double distance; // metres along the course
    int side;        // 1 if its arrows point to that reader's right, or else -1
    bool is_corner;  // otherwise it only bars a turning
} ArrowBoard;

// Returns a list, in order along the course.
ArrowBoard *arrow_boards_plan(World *world, const TownEvent *event, const Course *course);

// Those just ahead of a car that is so many metres along the course.
void arrow_boards_draw(Frame *frame, const ArrowBoard *boards, const Course *course,
                       double distance);
