// A town's name, shown for a moment as the car drives into it.
#pragma once

#include "city/city.h"
#include "ui/paint/painter.h"

// Starts as `(TownBanner){0}`.
typedef struct {
    bool in_town;
    FeatureId town; // the latest
    char name[TOWN_NAME_SIZE];
    TownCharacter character;
    bool is_real;
    double seconds_left;
} TownBanner;

// Call after each `city_step`. It keeps quiet about a town that the car starts in, or is put in.
void town_banner_step(TownBanner *banner, City *city);

void town_banner_paint(const TownBanner *banner, const Painter *painter);
