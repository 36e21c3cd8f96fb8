// Reads all that an extract says of a town but its roads.
#pragma once

#include "world/layout/features.h"
#include "world/osm/file/extract.h"

// The result does not refer to the extract.
TownFeatures osm_features(const OsmExtract *extract);
