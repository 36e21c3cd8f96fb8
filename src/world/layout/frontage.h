// Which way each building faces, and where its shops open on the street.
#pragma once

#include "world/layout/site.h"

// Gives each shop to the building that it is in or beside.
void frontage_assign_shops(Site *site, const Shop *shops);

// Sets its heading and its fronts, and moves its shops to their walls.
void frontage_face_street(const Site *site, SiteBuilding *building);
