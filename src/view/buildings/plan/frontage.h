// Dresses the street walls of a building that has a type: balconies, flowers, verandas and the
// like.
#pragma once

#include "view/buildings/plan/walls.h"

// `veranda` is true if one stands in front, where a balcony would be.
void frontage_add(BuildingSite *site, const Footprint *footprint, const PlanStyle *style,
                  const Elevation *elevation, bool veranda);

// Round a door so far along the front. Returns the line of its front edge.
Wall frontage_add_veranda(BuildingSite *site, const Footprint *footprint, const PlanStyle *style,
                          double door);

// A warehouse's arched doors, which reach the ground on any slope, and its firm's name.
void frontage_add_cart_doors(BuildingSite *site, const Footprint *footprint,
                             const PlanStyle *style);
