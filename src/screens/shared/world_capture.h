// Turns part of a world into a scene's setting: round a crash in the city, or round a chosen place.
#pragma once

#include "accident/capture/capture.h"
#include "accident/capture/place.h"

// Adds the roads, ground, signs and credit of the capture's area, but no solids. From a classic
// world it takes only what version 1 of a scene holds.
void world_capture_setting(Capture *capture, World *world);

// A new scene with no cars. It has buildings, but no trees or posts, whose places are made up.
Scene world_capture_place(World *world, const Place *place);
