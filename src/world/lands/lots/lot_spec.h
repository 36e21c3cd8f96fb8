// What a land builds between its roads, and what it grows there.
#pragma once

#include "world/layout/features.h"
#include "world/layout/plots/rows.h"
#include "world/model/town.h"

typedef enum {
    LOT_CHURCH,
    LOT_CIVIC,
    LOT_TOWERS,
    LOT_WORKS,
    LOT_SHOPS,
    LOT_FLATS,
    LOT_HIGH_STREET, // the middle of a small town, and the avenues through a city's terraces
    LOT_TERRACES,
    LOT_VILLAS,
    LOT_OUTSKIRTS,
    LOT_FARMS,
    LOT_KIND_COUNT,
} LotKind; // the earlier get the corner plots

typedef struct {
    RowShape shape;
    BuildingUse use;
    int shops;                 // in a hundred have shops instead; three times as many at corners
    int storeys[2];            // a range
    bool uniform;              // those of a run have the same storeys and roof
    int tall;                  // in a hundred
    int tall_storeys[2];       // a range; their roofs are flat
    int flat, hipped, mansard; // in a hundred roofs; the rest are gabled
    double steepness;          // the share by which its roofs rise more than usual
    LotKind on_avenues;        // and along the seafront
    Zone ground;               // of its block, or else round each building
    double grounds;            // metres of that round a building
    int drives, trees, hedges; // in a hundred have one
} LotStyle;

#define TOWN_RINGS 5

// A town's districts lie in rough rings, which keep to low ground and stretch towards the harbour.
typedef struct {
    struct {
        LotKind kind;
        double share; // of the town's streets that lie within it
    } rings[TOWN_RINGS];
    int tower_blocks, civic_buildings;
    double docks;                  // metres from a harbour, within which blocks are works
    int parks, squares, car_parks; // in a hundred blocks; the last two only in paved districts
} DistrictSpec;

#define FIELD_KINDS 3

typedef struct {
    Zone zone;
    int weight;
    double max_grade;
} FieldKind;

// Lengths are in metres, and each pair is a range.
typedef struct {
    FieldKind kinds[FIELD_KINDS];
    double share;  // about, of the ground that suits fields
    double estate; // across a group of fields that lie in line
    double width[2], length[2];
    int hedged;              // in a hundred fields have hedges
    int sheltered;           // and so many a row of trees along an edge
    int lined;               // in a hundred stretches of country road have rows of trees
    TreeSpecies rows, lanes; // of the two
} FarmlandSpec;

// What stands by a country road, besides farms. Those from the giant robot on need no way in.
typedef enum {
    SIGHT_HAMLET,
    SIGHT_FILLING_STATION,
    SIGHT_VIEWPOINT,
    SIGHT_GIANT_ROBOT,
    SIGHT_GIANT_BUNNY,
    SIGHT_WINDMILL,
    SIGHT_CHAPEL,
    SIGHT_HOODOOS,
    SIGHT_WATER_TANK,
    SIGHT_BILLBOARD,
    SIGHT_KIND_COUNT,
} SightKind;

typedef struct {
    LotStyle styles[LOT_KIND_COUNT];
    DistrictSpec towns[TOWN_VILLAGE + 1]; // by character
    FarmlandSpec farmland;
    int sights[SIGHT_KIND_COUNT]; // weights
    bool dry_gardens;             // of gravel
    TreeMix trees;
} LotSpec;
