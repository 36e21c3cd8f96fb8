// Where a region's motorway runs, and where other roads cross it. Its line is a function of the
// landform alone, so it runs on for ever, and every region sees the same one.
//
// A place on it is so many metres `along` the world's axis that it follows, east or south.
#pragma once

#include "world/lands/terrain/landform.h"

#define MOTORWAY_STEP 16.0 // metres along, between its points; crossings are at multiples of this
#define SLIP_STEPS 17      // from an interchange's cross road to where its slip roads merge
#define SLIP_OFFSET 38.0   // metres from the middle of the motorway to their other ends

#define MOTORWAY_BENDS 8 // that shape it in a region, and just outside
#define MAX_CROSSINGS 5

// A road that passes under it, at a right angle.
typedef struct {
    double along;
    bool has_slips;
} MotorwayCrossing;

typedef struct {
    bool exists; // nothing else is set if not
    bool eastwards;
    double middle;                // along, of the region
    double bends[MOTORWAY_BENDS]; // metres on the other axis

    MotorwayCrossing crossings[MAX_CROSSINGS]; // in order
    int crossing_count;
    ValueRange viaduct; // along; empty unless it passes a city
} MotorwayPlan;

// It has no crossings yet.
MotorwayPlan motorway_plan_line(const Landform *landform, Vec2i region);

// Puts an interchange by a place, and others further on. A city has a viaduct too.
void motorway_plan_crossings(MotorwayPlan *plan, Vec2 place, bool is_city);

// So many metres to the right of its middle.
Vec2 motorway_point(const MotorwayPlan *plan, double along, double offset);

// Metres to each side of its middle that it keeps for its roads and banks.
double motorway_half_width(const MotorwayPlan *plan, double along);

// Metres outside that corridor: negative within it, and INFINITY if there is no motorway.
double motorway_clearance(const MotorwayPlan *plan, Vec2 position);
