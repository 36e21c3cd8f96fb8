// Lays out what reaches from the shore into the water. Each returns the landmark that names it.
#pragma once

#include "world/lands/landmarks/builder.h"

// A quay, a container berth with its cranes and its ship, a marina and a breakwater.
Landmark *waterfront_build_harbour(Builder *builder);

// A small quay and a mole, for fishing boats.
Landmark *waterfront_build_jetty(Builder *builder);

// A pleasure pier, with a big wheel at its head.
Landmark *waterfront_build_pier(Builder *builder);
