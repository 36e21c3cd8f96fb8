// A driver who keeps to the rules of the road: that of a traffic car, or the autopilot.
#pragma once

#include "road/driver.h"
#include "traffic/lanes.h"
#include "vehicle/vehicles.h"

// The way through the junction at the end of a lane.
typedef struct {
    uint64_t junction, from, to; // keys of the junction and the two lanes
    int entry_arm, exit_arm;     // indices of the junction's arms, which run clockwise
    Turn turn;
    bool has_signals;
    int signal_phase;
    bool major;                 // it arrives by an avenue or a country road
    bool crosses_adjacent_lane; // it crosses or joins the lane beside its own
    bool blocks_junction; // it needs the whole junction: the vehicle is long, or the turn sharp
} Movement;

// The vehicle or obstacle that a motorist must not run into.
typedef struct {
    double gap;   // metres from its nose, or INFINITY
    double speed; // m/s, the way that the motorist is going
} Leader;

typedef struct {
    Movement movement;
    double along, speed;    // of its middle: metres along the path, and m/s
    double stop_line, exit; // metres along the path at which the junction begins and ends
    bool claimed;           // it has the right to go through the junction
    bool intruding; // it was put into the junction with no claim, so other claims may cross it
    bool waiting_for_claim; // it wants a claim, and only cars with priority block it
    double waited;          // seconds for which it has asked
    double acceleration;    // m/s², as last decided
    CarSpec spec;
    DriverProfile profile;
    Lane lane, next;
    Path path; // the lane, the junction and the next lane

    // For a car that is steered through its controls, and so may be off its line.
    Driver driver;
    double lateral_error; // metres to the right of the path
    bool off_lane;      // out of its lane or intruding, so it drives by sight and is an obstacle to
                        // others
    double offset;      // metres to the right at which it means to pass something
    double pass_end;    // metres along the path at which it pulls in again
    double blocked_for; // seconds for which something standing in the road has stopped it
} Motorist;

// Builds the path, and drops any claim. The motorist's place along it is the caller's to set.
void motorist_set_lanes(Motorist *motorist, World *world, Lane lane, Lane next);

// Whether its tail has left the junction. It is then time for `motorist_advance_lane`.
bool motorist_is_through(const Motorist *motorist);
void motorist_advance_lane(Motorist *motorist, World *world, Lane after_next);

// Metres from its nose to the stop line; negative once over it.
double motorist_to_stop_line(const Motorist *motorist);

// Where its car stands with both axles on the path.
Pose motorist_pose(const Motorist *motorist, double along);

// The acceleration in m/s² that the Intelligent Driver Model gives behind a lead.
double motorist_idm_acceleration(const Motorist *motorist, Leader lead);

Indicator motorist_indicator(const Motorist *motorist);

// Finds a car's place on the path afresh, before steering it.
void motorist_locate_on_path(Motorist *motorist, const Car *car);

// The controls for one tick that keep a car to the path, at the acceleration last decided.
CarControls motorist_steer(Motorist *motorist, const Car *car);
