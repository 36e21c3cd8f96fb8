// The meshers of fixtures. Each takes a site whose plot and height are the fixture's.
#pragma once

#include "race/trackside/track_props.h"
#include "view/buildings/site.h"
#include "view/props/props.h"

void chevron_build(BuildingSite *site, const TrackProp *fixture);
void distance_board_build(BuildingSite *site, const TrackProp *fixture);
void hoarding_build(BuildingSite *site, const TrackProp *fixture);
void stand_build(BuildingSite *site, const TrackProp *fixture);
void pit_build(BuildingSite *site, const TrackProp *fixture);

#define STAND_SEATS 9

// A place in a bay of a stand, and the height of its step.
Pose stand_seat(const TrackProp *stand, int seat, double *height);
