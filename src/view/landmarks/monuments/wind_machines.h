// Windmills and wind turbines.
#pragma once

#include "view/draw_context.h"
#include "view/landmarks/monuments/designs.h"
#include "world/model/landmark.h"

void windmill_build(const MonumentJob *job);
void wind_turbine_build(const MonumentJob *job);

// What turns, about the z axis.
void windmill_build_sails(const Modeller *modeller);
void wind_turbine_build_rotor(const Modeller *modeller);

void wind_machine_animate(const DrawContext *context, const Landmark *machine, const Mesh *mesh,
                          Span rotor);
