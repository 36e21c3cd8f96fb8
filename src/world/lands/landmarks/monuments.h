// Stands monuments, dams and cable cars on their plots. Each returns the part that takes the name.
#pragma once

#include "world/lands/landmarks/builder.h"

// One that fills the plot, or a group of them.
Landmark *monuments_build(Builder *builder, const LandmarkRule *rule);

Landmark *monuments_build_dam(Builder *builder);

// NULL if its cables could go nowhere.
Landmark *monuments_build_cable_car(Builder *builder);
