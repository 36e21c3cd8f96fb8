// A jump, a speed trap or a golden carrot, and the search of a town for a place for one.
#pragma once

#include "city/discoveries/scoring.h"
#include "core/random.h"
#include "road/path.h"
#include "world/world.h"

typedef struct {
    Pose pose;          // of a take-off, a trap's line or a carrot
    double height;      // metres
    double half_width;  // metres, of a take-off or a line
    Path run_up;        // by which the coupe got there in a trial
    double result;      // of that trial: metres or m/s
    Flight flight;      // likewise, from a jump
    const char *street; // its name, or NULL
    const char *hint;   // of where a carrot is, such as "Up an alley"
} Discovery;

// A circle that a search keeps out of.
typedef struct {
    Vec2 centre;
    double radius;
} Exclusion;

// A search makes one try, of a few milliseconds.
typedef struct {
    World *world;
    const Town *town;
    Random *random;
    Aabb area;             // that it keeps within
    Exclusion *exclusions; // a list
    FeatureId *roads;      // a list of those that it may start from
} DiscoverySearch;

// Keeps within so many metres of the town's centre, and so many of its bounds.
DiscoverySearch discovery_search_new(World *world, const Town *town, Random *random, double radius,
                                     double outskirts);
void discovery_search_free(DiscoverySearch *search);

// Whether the world can be asked about a road without filling a tile that a frame would have to
// wait for.
bool search_may_use_road(const DiscoverySearch *search, FeatureId id);

// Whether a place is in the area, and in no exclusion.
bool search_has_room_at(const DiscoverySearch *search, Vec2 position);

// A point of a road, and a way along it that is open to traffic.
typedef struct {
    DirectedRoad way;
    double along; // metres along the road's points
    Pose pose;    // on the centre line, facing that way
} RoadPlace;

// One at random, where the search has room. False if a few draws find none.
bool search_draw_place(DiscoverySearch *search, RoadPlace *place);

// Whether roads lead to a place. A real town's file may have scraps that none does.
bool search_can_drive_to(const DiscoverySearch *search, Vec2 position);
