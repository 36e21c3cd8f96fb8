// A scene's car as something to draw.
#pragma once

#include "accident/playback.h"
#include "view/vehicles/car_draw.h"

Vehicle scene_vehicle(const SceneCar *car, const CarSnapshot *moment);
