// What a player chooses about a real town.
#pragma once

#include <stdbool.h>

typedef enum { SIDE_AUTOMATIC, SIDE_RIGHT, SIDE_LEFT } TrafficSide;

typedef struct {
    TrafficSide side;
    bool add_rows; // of houses, along streets that have none
} RealTownOptions;
