#pragma once

#include "view/props/props.h"
#include "view/scenery/modeller.h"
#include "world/model/landmark.h"

// Meshes any landmark that has a MonumentDesign, and appends its statues to a list, in the world.
void monument_build(const Modeller *modeller, const Landmark *monument, Prop **statues);
