// What is built on the terrain besides roads and rows: quays and piers, things to steer by, and
// boats.
#pragma once

#include "world/model/parcel.h"

typedef enum {
    PLATFORM_QUAY, // on stone walls
    PLATFORM_PIER, // on piles
} PlatformKind;

typedef enum { EDGING_NONE, EDGING_BOLLARDS, EDGING_RAILINGS, EDGING_ROCKS } PlatformEdging;

// Paved ground with upright sides, which cars can drive on. It lies within its tile.
typedef struct {
    PlatformKind kind;
    ConvexPolygon outline;
    double height; // metres, of its top at its first corner
    Vec2 slope;    // metres up for each along x, and along z
    Vec2 landward; // a unit vector if the land is made up to it on that side, or else zero
    PlatformEdging edging;
    unsigned open_edges; // a bit for each that faces the water, and so has that edging
} Platform;

static inline double platform_height_at(const Platform *platform, Vec2 position)
{
    return platform->height +
           vec2_dot(platform->slope, vec2_sub(position, platform->outline.corners[0]));
}

// Whether any of a list of platforms lies within `margin` metres of a point.
bool platforms_cover(const Platform *platforms, Vec2 point, double margin);

// Returns a list of the places of its bollards. `platforms` is the list that it is in.
Vec2 *platform_bollards(const Platform *platform, const Platform *platforms);

// Appends its bollards and railings to a list.
void platform_add_objects(const Platform *platform, const Platform *platforms, WorldObject **list);

typedef enum {
    LANDMARK_LIGHTHOUSE,
    LANDMARK_BIG_WHEEL, // its axle runs the way that it faces
    LANDMARK_FORT,      // its gate is at the back
    LANDMARK_HARBOUR,   // its platforms make it
    LANDMARK_JETTY,     // likewise
    LANDMARK_CRANE,     // its boom reaches ahead
    LANDMARK_SHIP,
    LANDMARK_PAVILION,
    LANDMARK_BRIDGE, // its road makes it
    LANDMARK_DAM,    // it faces downstream, and its radius is half its length

    // Those that have a MonumentDesign.
    LANDMARK_CATHEDRAL,
    LANDMARK_IRON_TOWER,
    LANDMARK_TRIUMPHAL_ARCH,
    LANDMARK_WINDMILL,
    LANDMARK_ONION_SPIRE,
    LANDMARK_CABLE_CAR, // one of its two stations
    LANDMARK_CABLE_MAST,
    LANDMARK_SKI_JUMP, // its floor is at the foot of its hill
    LANDMARK_PYRAMID,
    LANDMARK_ROCK_ARCH,
    LANDMARK_RADIO_DISH,
    LANDMARK_COWBOY,
    LANDMARK_WIND_TURBINE,
    LANDMARK_FILLING_STATION,
    LANDMARK_WATER_TANK,
    LANDMARK_BILLBOARD, // it is read from either side
    LANDMARK_HOODOOS,
    LANDMARK_GIANT_ROBOT,
    LANDMARK_GIANT_BUNNY,
    LANDMARK_KIND_COUNT,
} LandmarkKind;

// What a car can hit of it is among the objects of its cell.
typedef struct {
    LandmarkKind kind;
    Pose pose;
    double base, height; // metres: of its foot, and from there to its top
    double radius;       // metres within which all of it stands
    uint64_t appearance;
    const char *name; // UTF-8, for maps; NULL if it is only part of a greater one
    double plinth;    // metres from its base up to its floor, on ground that is not level

    // For a bridge.
    FeatureId road;
    int span;

    // For a cable car, but for its upper station: where its cables run to.
    Vec2 next;
    double next_floor; // metres
} Landmark;

#define MONUMENT_BLOCKS 4

// A box that a car can hit, in metres from the middle of a design.
typedef struct {
    double ahead, right; // with any of the second, it has a twin on the left
    double half_length, half_width, top;
} MonumentBlock;

// A monument is a landmark that has one design, which is scaled to its radius. It faces the way
// that it is reached from, and its walls go on below its floor to meet the ground.
typedef struct {
    double radius, height; // metres; both are 0 for any other landmark
    MonumentBlock blocks[MONUMENT_BLOCKS];
} MonumentDesign;

extern const MonumentDesign MONUMENTS[LANDMARK_KIND_COUNT];

// One that is `scale` times the size of its design, with its floor at a height. `lowest` is the
// height of the lowest ground under it.
Landmark monument_at(LandmarkKind kind, Pose pose, double scale, double floor, double lowest);

static inline double monument_scale(const Landmark *monument)
{
    return monument->radius / MONUMENTS[monument->kind].radius;
}

// Where things meet the ground, which both their solids and their meshes follow. In metres, or in
// shares of a landmark's radius.
#define LIGHTHOUSE_TOWER_SHARE 0.62      // the rest is its plinth
#define WHEEL_LEG_SHARE 0.46             // to each side
#define WHEEL_LEG_SPREAD 8.0             // ahead and behind
#define WHEEL_STATION ((Vec2){6.0, 3.5}) // half its width and length
#define CRANE_LEGS ((Vec2){7.0, 8.0})    // to each side, and ahead and behind
#define SHIP_HALF_BEAM 10.0
#define SHIP_FREEBOARD 6.5
#define CABLE_HEIGHT 32.0 // above the floor of a mast or a station
#define DAM_CREST 12.0    // wide
#define DAM_BATTER 0.8    // that its face comes forward for each metre that it falls
#define DAM_FREEBOARD 5.0

// Metres that walls go on below the natural ground, in case a road cuts it.
#define LANDMARK_FOOTING 4.0

#define FORT_MAX_BASTIONS 6
#define FORT_BASTION_CORNERS 5

// The foot of a fort's ramparts, clockwise about its middle as if it faced north. Each bastion runs
// from the end of one curtain wall to the start of the next, and the last wall has the gate.
typedef struct {
    Vec2 corners[FORT_MAX_BASTIONS * FORT_BASTION_CORNERS];
    int count;
} FortPlan;

FortPlan fort_plan(const Landmark *fort);

// Appends what a car can hit of it to a list.
void landmark_add_objects(const Landmark *landmark, WorldObject **list);

typedef enum { BOAT_DINGHY, BOAT_YACHT, BOAT_LAUNCH, BOAT_TRAWLER, BOAT_KIND_COUNT } BoatKind;

// It has no state, and nothing can hit it.
typedef struct {
    BoatKind kind;
    Pose pose;      // at its mooring, or in the middle of its circuit
    double level;   // metres, of the water
    double circuit; // metres: the radius of the circle that it goes round, or 0 if it is moored
    uint64_t appearance;
} Boat;

// Metres.
static const double BOAT_LENGTHS[BOAT_KIND_COUNT] = {
    [BOAT_DINGHY] = 5, [BOAT_YACHT] = 12, [BOAT_LAUNCH] = 10, [BOAT_TRAWLER] = 13};
