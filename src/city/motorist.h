// Whoever keeps to the rules of the road: the driver of a traffic car, or the autopilot.
#pragma once

#include "city/lane.h"
#include "road/driver.h"
#include "vehicle/vehicles.h"

typedef enum { TURN_NONE, TURN_RIGHT, TURN_BACK, TURN_LEFT } Turn; // in quarters, clockwise

// The way through the junction at the end of a lane.
typedef struct {
    uint64_t junction, from, to; // keys
    Direction arrival;
    Turn turn;
    bool signals;
    Vec2i signal_place;
    bool major;   // it arrives by an avenue or a country road
    bool cuts_in; // it crosses or joins the lane beside its own
    bool sweeps;  // it turns, and is long enough to need the whole junction for that
} Passage;

// What a motorist must not run into.
typedef struct {
    double gap;   // metres from its nose, or INFINITY
    double speed; // m/s, the way that the motorist is going
} Lead;

typedef struct {
    Passage passage;
    double along, speed; // of its middle: metres along the path, and m/s
    double line, exit;   // metres along the path at which the junction begins and ends
    bool claimed;        // it has the right to go through the junction
    bool asking;         // nothing but others' rights keeps it from claiming that
    double waited;       // seconds for which it has asked
    double acceleration; // m/s², as last decided
    CarSpec spec;
    DriverProfile profile;
    Lane lane, next;
    Path path; // the lane, the junction and the next lane

    // For a car that is steered through its controls, and so may be off its line.
    Driver driver;
    double stray;    // metres to the right of the path
    bool astray;     // it is too far out of line for others to know it by its lane
    double offset;   // metres to the right at which it means to pass something
    double pass_end; // metres along the path at which it pulls in again
    double held;     // seconds for which something standing in the road has stopped it
} Motorist;

// Lays the path, and drops any claim. The motorist's place along it is the caller's to set.
void motorist_route(Motorist *motorist, World *world, Lane lane, Lane next);

// Whether its tail has left the junction. It is then time for `motorist_move_on`.
bool motorist_is_through(const Motorist *motorist);
void motorist_move_on(Motorist *motorist, World *world, Lane after_next);

// Metres from its nose to the stop line; negative once over it.
double motorist_to_line(const Motorist *motorist);

// Where its car stands with both axles on the path.
Pose motorist_pose(const Motorist *motorist, double along);

// The acceleration in m/s² that the Intelligent Driver Model gives behind a lead.
double motorist_follow(const Motorist *motorist, Lead lead);

Indicator motorist_indicator(const Motorist *motorist);

// Finds a car's place on the path afresh, before steering it.
void motorist_take_wheel(Motorist *motorist, const Car *car);

// The controls for one tick that keep a car to the path, at the acceleration last decided.
CarControls motorist_steer(Motorist *motorist, const Car *car);
