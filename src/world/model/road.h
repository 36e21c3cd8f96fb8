// The road graph: roads, and the junctions at which they meet.
#pragma once

#include "world/model/feature_id.h"

#define KERB_HEIGHT 0.12  // metres
#define ROAD_SHOULDER 1.0 // metres of gravel on each side of a country road

#define KERB_ROUNDING 4.0  // metres along each kerb that the rounding of a street corner takes
#define TURNING_RADIUS 6.5 // metres

#define CROSSING_START 3.0 // metres
#define CROSSING_END 6.2

typedef enum {
    ROAD_STREET,
    ROAD_AVENUE,
    ROAD_COUNTRY,
    ROAD_MOTORWAY,
    ROAD_SLIP,
    ROAD_SERVICE,
    ROAD_DIRT,
    ROAD_KIND_COUNT,
} RoadKind;

typedef enum { BRIDGE_BEAM, BRIDGE_ARCHES, BRIDGE_SUSPENSION, BRIDGE_CABLE_STAYED } BridgeStyle;

// The points of a road at which a bridge begins and ends.
typedef struct {
    int first, last;
    BridgeStyle style;
} BridgeSpan;

typedef struct {
    FeatureId id;
    FeatureId from, to;  // junctions, which differ
    Vec2 *points;        // a list: the centre line, from one junction's position to the other's
    double *heights;     // a list, of metres at each point; NULL if it is all at 0
    BridgeSpan *bridges; // a list
    // Off its bridges, the terrain is cut or filled to meet it. Otherwise it is raised on a ramp.
    bool graded;
    RoadKind kind;
    double width, lane_width; // metres
    int lanes[2];             // along its points, and against them; 0 makes it one-way
    double pavements[2];      // metres wide, to the right of its points and to the left; or 0
    double speed_limit;       // m/s, or 0 for the usual of its kind
    const char *name;         // UTF-8, or NULL; it lasts as long as the world
    bool roundabout;

    // Derived by `tile_finish`.
    double length; // metres
    Aabb bounds;   // of its tarmac
} Road;

// One way along a road.
typedef struct {
    FeatureId id;
    bool reversed; // against its points
} DirectedRoad;

// What a driver finds on coming to a junction.
typedef enum { ENTRY_FREE, ENTRY_GIVE_WAY, ENTRY_STOP, ENTRY_SIGNAL } EntryRule;

// Where a road leaves a junction.
typedef struct {
    DirectedRoad road;  // away from the junction
    Vec2 direction;     // likewise; unit length
    double half_width;  // metres, with any shoulder
    double setback;     // metres from the junction's position to where the road's own tarmac begins
    double max_setback; // metres
    // The road is too short to hold a car between its junctions, which so work as one. It has no
    // paint, and nobody stops on it.
    bool is_link;
    EntryRule entry;
    bool crossing;    // it has a zebra, from CROSSING_START to CROSSING_END beyond the setback
    double stop_line; // metres from the junction's position to where a waiting car's nose is
} JunctionArm;

// Lesser roads give way to greater, and all to a roundabout. CONTROL_STOP makes them stop first.
typedef enum { CONTROL_NONE, CONTROL_SIGNALS, CONTROL_STOP } JunctionControl;

typedef struct {
    FeatureId id;
    Vec2 position;
    double height; // metres
    JunctionControl control;
    Vec2 signal_axis;  // arms along it share the first phase; zero for its first arm's direction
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

// Whether it is a driveway or a track, which has no paint and no turning circle.
static inline bool road_is_minor(const Road *road)
{
    return road->kind == ROAD_SERVICE || road->kind == ROAD_DIRT;
}

static inline bool road_is_urban(const Road *road)
{
    return road->kind == ROAD_STREET || road->kind == ROAD_AVENUE;
}

// Whether it is a motorway or one of its slip roads.
static inline bool road_is_fast(const Road *road)
{
    return road->kind == ROAD_MOTORWAY || road->kind == ROAD_SLIP;
}

// Metres from one of a road's junctions within which all is tarmac, if it is a dead end; or else 0.
double road_turning_radius(const Road *road, const Junction *junction);

// Metres from the centre line to the outside of any gravel.
static inline double road_half_width(const Road *road)
{
    return road->width / 2 + (road->kind == ROAD_COUNTRY ? ROAD_SHOULDER : 0);
}

// Metres high, so many metres along its points.
double road_height_at(const Road *road, double distance);

// Appends the centre line to a list, in the order in which it is driven.
void road_centre_line(const Road *road, bool reversed, Vec2 **list);

// The arm by which a road leaves, which must be one of the junction's.
const JunctionArm *junction_arm(const Junction *junction, DirectedRoad leaving);

// The turn of a car that arrives by one arm and leaves by another.
Turn junction_turn(const JunctionArm *entry, const JunctionArm *exit);

// Where the kerb of an arm meets that of the next arm clockwise. False if they run on in line.
bool junction_kerb_corner(const Junction *junction, int arm, Vec2 *corner);

// Appends the outline of the tarmac that the arms share to a list, clockwise.
void junction_outline(const Junction *junction, Vec2 **list);
