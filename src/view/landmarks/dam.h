#pragma once

#include "view/scenery/modeller.h"
#include "world/model/landmark.h"

void dam_build(const Modeller *modeller, const Landmark *dam);
