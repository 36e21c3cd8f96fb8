// The mesher for each family of building. Each fills its site's plot and height, whatever they are.
#pragma once

#include "view/buildings/site.h"
#include "world/model/building.h"

#define TOWER_MIN_HEIGHT 34.0 // metres

// Brick or plaster, with a shop below.
void terrace_build(BuildingSite *site);

// A podium, a shaft with setbacks, and a crown.
void tower_build(BuildingSite *site);

void house_build(BuildingSite *site);

// A shed, with silos or a chimney if it is tall.
void factory_build(BuildingSite *site);

// A freight container in a yard.
void container_build(BuildingSite *site);

// The one that suits its town's character.
void landmark_build(BuildingSite *site);

// A building of any outline, meshed about an origin.
void plan_build(BuildingSite *site, const BuildingPlan *plan, Vec2 origin);

// The board at a town's gate.
void town_sign_build(BuildingSite *site);
