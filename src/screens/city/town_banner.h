// A town's name, shown for a moment as the car drives into it.
#pragma once

#include "city/city.h"
#include "ui/painter.h"

// `(TownBanner){0}` keeps quiet about the town that the car starts in.
typedef struct {
    bool started;
    bool in_town;
    Spot region; // of the latest town
    char name[TOWN_NAME_SIZE];
    TownCharacter character;
    double seconds_left;
} TownBanner;

// Call once a tick.
void town_banner_step(TownBanner *banner, City *city);

void town_banner_paint(const TownBanner *banner, const Painter *painter);
