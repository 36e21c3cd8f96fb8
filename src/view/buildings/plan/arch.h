// The parts of a building that stand clear of the ground: arches, canopies and floors on posts.
#pragma once

#include "view/buildings/plan/footprint.h"

// Their undersides, and posts wherever no wall carries them. No post stands in a road.
void arch_add_supports(BuildingSite *site, const Footprint *footprint);

// Rounds the upper corners of each opening, edges it with stone, and lines the passage.
void arch_add_stonework(BuildingSite *site, const Footprint *footprint, Colour wall, Colour stone);
