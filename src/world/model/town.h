// A named place.
#pragma once

#include "world/model/feature_id.h"

#define TOWN_NAME_SIZE 96 // bytes of UTF-8

typedef enum { TOWN_CITY, TOWN_MARKET, TOWN_WORKS, TOWN_VILLAGE } TownCharacter;

typedef struct {
    FeatureId id;
    char name[TOWN_NAME_SIZE];
    TownCharacter character;
    Aabb bounds; // to the outer edges of its streets
    Vec2 centre; // its main junction
} Town;
