#include "world/lands/landmarks/landmarks.h"

#include <glib.h>

void landmarks_build(const LandmarkSpec *spec G_GNUC_UNUSED, LandRegion *region G_GNUC_UNUSED,
                     Tile *tile G_GNUC_UNUSED)
{
}
