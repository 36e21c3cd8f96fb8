// Right of way. Nobody passes a stop line without a claim, and where two claims cross, the later
// keeps out of the way of the earlier. A claim needs room in the stretch beyond, so the earliest
// can always be finished, and no junction locks.
#pragma once

#include "traffic/conflicts.h"

#define DECISION_TICKS 12 // between one round of decisions and the next
#define DECISION_SECONDS (DECISION_TICKS * TICK)

#define BOOKING_BUCKETS 512

typedef struct {
    Passage passage;
    int next; // in its bucket: an index, or -1
} Booking;

// `(RightOfWay){0}` is empty.
typedef struct {
    long serial;                  // the last number given to a leg or a claim
    Booking *bookings;            // a list of everyone's legs,
    int buckets[BOOKING_BUCKETS]; // hashed by stretch
    Passage *crossing;            // a list of the movements that are claimed or asked for
    Passage *overdue;             // a list of those that have been kept waiting too long
} RightOfWay;

void right_of_way_free(RightOfWay *right_of_way);

// Starts a round of decisions for a list of motorists, whose legs must not change until it ends.
void right_of_way_begin(RightOfWay *right_of_way, Motorist *const *all);

// Makes or drops the motorist's claims, and returns its acceleration in m/s² for the cars ahead and
// for the junctions. `clear` is the metres of its path that nothing stands in.
double right_of_way_decide(RightOfWay *right_of_way, Motorist *motorist, double time, double clear);

// Gives up its claims, after a crash.
void right_of_way_forfeit(Motorist *motorist);

// Whether it is near a stop line that it may not cross for the signal.
bool right_of_way_is_at_red(const Motorist *motorist, double time);
