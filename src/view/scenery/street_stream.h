// Streams any level's streets, in cells that are larger and plainer with distance.
#pragma once

#include "view/scenery/scenery.h"
#include "view/streets/street_mesher.h"

typedef struct {
    StreetPlan (*plan)(void *context, Aabb area, StreetDetail detail);
    void *context;
    StreetStyle style;
    bool (*is_ready)(void *context, Aabb area); // to plan without waiting; NULL if it always is
} StreetSource;

// Call while the scenery is streaming.
void street_stream(Scenery *scenery, const StreetSource *source, const Frame *frame);
