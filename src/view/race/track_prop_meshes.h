// Meshes the boards and buildings beside a track. Each takes a site with the prop's plot and
// height.
#pragma once

#include "race/trackside/track_props.h"
#include "view/buildings/site.h"
#include "view/props/props.h"

void chevron_build(BuildingSite *site, const TrackProp *track_prop);
void distance_board_build(BuildingSite *site, const TrackProp *track_prop);
void hoarding_build(BuildingSite *site, const TrackProp *track_prop);
void grandstand_build(BuildingSite *site, const TrackProp *track_prop);
void pit_garage_build(BuildingSite *site, const TrackProp *track_prop);

#define GRANDSTAND_SEATS 9

// The pose of a seat in a bay of a grandstand, and the height of its tier.
Pose grandstand_seat(const TrackProp *stand, int seat, double *height);
