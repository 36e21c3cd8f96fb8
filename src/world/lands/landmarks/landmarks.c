#include "world/lands/landmarks/landmarks.h"

#include <glib.h>

const LandmarkSpec COAST_LANDMARKS = {.quay_height = 2.6};

void landmarks_reserve(const LandmarkSpec *spec G_GNUC_UNUSED, LandRegion *region G_GNUC_UNUSED)
{
}

void landmarks_build(const LandmarkSpec *spec G_GNUC_UNUSED, LandRegion *region G_GNUC_UNUSED,
                     Tile *tile G_GNUC_UNUSED)
{
}
