// The meshers of fixtures. Each takes a site whose plot and height are the fixture's.
#pragma once

#include "race/fixture.h"
#include "view/buildings/site.h"
#include "view/props/props.h"

void chevron_build(BuildingSite *site, const Fixture *fixture);
void distance_board_build(BuildingSite *site, const Fixture *fixture);
void hoarding_build(BuildingSite *site, const Fixture *fixture);
void stand_build(BuildingSite *site, const Fixture *fixture);
void pit_build(BuildingSite *site, const Fixture *fixture);

#define STAND_SEATS 9

// A place in a bay of a stand, and the height of its step.
Pose stand_seat(const Fixture *stand, int seat, double *height);
