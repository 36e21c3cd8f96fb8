// The road graph: roads, and the junctions at which they meet.
#pragma once

#include "world/model/feature_id.h"

#define ROAD_SHOULDER 1.0 // metres of gravel on each side of a country road

typedef enum { ROAD_STREET, ROAD_AVENUE, ROAD_COUNTRY } RoadKind;

typedef struct {
    FeatureId id;
    FeatureId from, to; // junctions
    Vec2 *points;       // a list: the centre line, from one junction's position to the other's
    RoadKind kind;
    double width, lane_width; // metres
    int lanes[2];             // along its points, and against them; 0 makes it one-way

    // Derived by `tile_finish`.
    double length; // metres
    Aabb bounds;   // of its tarmac
} Road;

// One way along a road.
typedef struct {
    FeatureId id;
    bool reversed; // against its points
} DirectedRoad;

// Where a road leaves a junction.
typedef struct {
    DirectedRoad road;  // away from the junction
    Vec2 direction;     // likewise; unit length
    double half_width;  // metres, with any shoulder
    double setback;     // metres from the junction's position to where the road's own tarmac begins
    double max_setback; // metres
} JunctionArm;

typedef enum { CONTROL_NONE, CONTROL_SIGNALS } JunctionControl;

typedef struct {
    FeatureId id;
    Vec2 position;
    JunctionControl control;
    int signal_offset; // phases by which its signals are shifted, which makes a green wave

    // Derived by `tile_finish`.
    JunctionArm *arms; // a list, clockwise from north; a dead end has one
} Junction;

// Quarter turns clockwise, to the nearest. Only a U-turn into the same road is TURN_BACK.
typedef enum { TURN_NONE, TURN_RIGHT, TURN_BACK, TURN_LEFT } Turn;

static inline DirectedRoad road_reverse(DirectedRoad road)
{
    return (DirectedRoad){road.id, !road.reversed};
}

static inline bool directed_road_equal(DirectedRoad a, DirectedRoad b)
{
    return a.reversed == b.reversed && feature_id_equal(a.id, b.id);
}

// Appends the centre line to a list, in the order in which it is driven.
void road_centre_line(const Road *road, bool reversed, Vec2 **list);

// Adds the arm by which a road leaves, in its place round the junction, and sets all the setbacks.
void junction_add_arm(Junction *junction, const Road *road, bool reversed);

// The arm by which a road leaves, which must be one of the junction's.
const JunctionArm *junction_arm(const Junction *junction, DirectedRoad leaving);

// The turn of a car that arrives by one arm and leaves by another.
Turn junction_turn(const JunctionArm *entry, const JunctionArm *exit);

// Where the kerb of an arm meets that of the next arm clockwise. False if they run on in line.
bool junction_kerb_corner(const Junction *junction, int arm, Vec2 *corner);

// Appends the outline of the tarmac that the arms share to a list, clockwise.
void junction_outline(const Junction *junction, Vec2 **list);
