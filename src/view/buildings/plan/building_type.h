// The kinds of building that a biome has, as tables.
#pragma once

#include "view/buildings/facade.h"
#include "view/buildings/ornament.h"
#include "world/model/building.h"

typedef enum {
    FINISH_PLASTER, // in the town's colours
    FINISH_WASHED,  // nearly white
    FINISH_STONE,
    FINISH_GLASS, // the colour of its glass
    FINISH_BRICK,
    FINISH_FRAMED, // plaster between timbers
    FINISH_TIMBER, // planks
    FINISH_ADOBE,  // earth, with the ends of its beams showing
} WallFinish;

static inline bool finish_has_stone_trim(WallFinish finish)
{
    return finish != FINISH_FRAMED && finish != FINISH_TIMBER && finish != FINISH_ADOBE;
}

typedef struct {
    // What it suits. A zero sets no limit.
    struct {
        unsigned uses;   // a bit for each BuildingUse
        int storeys;     // at least
        double area;     // square metres, at least
        double altitude; // metres, at most
        unsigned roof;   // a bit for each RoofShape
        bool village;    // it needs such a town
        int percent;     // of those that are left
    } fits;

    WindowKind windows;
    WallFinish finish;
    double pitch; // of its roof, at most
    bool tower;   // it is a shaft on a podium
    bool slated;  // whatever the town's tiles
    RailingKind railings;
    const char *const *names; // for its signs; NULL ends them

    // In a hundred buildings.
    int shutters, arches; // at its windows
    int base;             // a ground floor of stone
    int arcade;           // of those with a base: shops behind arches
    int pilasters, balconies, galleries, flowers, awnings;
    int climber, veranda;
    int roof_terrace, roof_sign, dome;
    int front_gable;  // of those with gables
    int raised_front; // in steps, above its gable or its flat roof
    int pylon_sign, neon;
} BuildingType;

typedef enum { STEEPLE_SPIRE, STEEPLE_CAMPANILE, STEEPLE_ONION } Steeple;

// How a biome builds, whatever the type.
typedef struct {
    const BuildingType *types; // the first that fits is used
    size_t type_count;
    double overhang;       // of its eaves, times the usual
    bool ribbed;           // its tiles run in ribs down the slope
    int dormers, chimneys; // percent of the usual number
    double party_wall;     // metres: a wall that rises less above its neighbour has no windows
    Steeple steeple;
    const uint32_t *stones; // a Swatch, or NULL if they are the town's `brick`
} BuildingTradition;

const BuildingTradition *building_tradition(Biome biome);

// NULL where the biome has none, and borrows from classic's families instead;
// then it takes no random number.
const BuildingType *building_type_choose(BuildingSite *site, const BuildingPlan *plan);
