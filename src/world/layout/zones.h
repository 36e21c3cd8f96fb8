// Land use, cut into the site's cells.
#pragma once

#include "world/layout/site.h"

// Adds the part of a set that lies within `limits`.
void zones_add(Site *site, Zone zone, const PolygonSet *set, double heading, Aabb limits);

// Adds the mapped areas and lines, but for water. Woods and fields may reach a little beyond the
// bounds.
void zones_add_mapped(Site *site, const TownFeatures *features);

// Joins patches that touch, and cuts away what should not show. Nothing may be added after it.
void zones_finish(Site *site);

// COVER_COUNT if it is not drawn.
Cover zone_cover(Zone zone);

// Returns a list, of what is drawn in a cell.
CoverArea *zones_cover(const SiteCell *cell);
