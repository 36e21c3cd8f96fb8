// The shapes of dry country: mesas with their canyons and buttes, dunes, and dry lakes.
#pragma once

#include "world/lands/terrain/setting.h"

typedef struct {
    double mesa;       // about the metres inside the foot of a cliff, and negative outside
    double sand, salt; // 1 among dunes, and on a dry lake
} AridSetting;

AridSetting arid_setting_at(const Landform *landform, Vec2 position, const LandSetting *setting);

// Metres. `plain` is the height that the ground would have without them.
double arid_height(const Landform *landform, Vec2 position, AridSetting arid, double plain);
