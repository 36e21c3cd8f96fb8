// The time of year, which a seed picks. It changes looks, and never the layout.
#pragma once

#include "core/random.h"
#include "draw/colour.h"
#include "world/model/tile.h"

typedef enum { SEASON_SUMMER, SEASON_SPRING, SEASON_AUTUMN, SEASON_WINTER, SEASON_COUNT } Season;

#define SNOW 0xd4d8e0 // the sun would clip a whiter one

// A real town has summer.
Season season_of(const WorldSource *source);

typedef enum { LEAVES_DECIDUOUS, LEAVES_BLOSSOMING, LEAVES_EVERGREEN } Leaves;

// Summer takes no random number.
Colour season_tint_leaves(Season season, Leaves leaves, Colour summer, Random *random);

// `dryness` is from 0 to 1.
Colour season_tint_grass(Season season, Colour summer, double dryness);
