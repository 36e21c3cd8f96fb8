// Streams a race's scenery: meshes the road, the props beside it and any landscape as they come
// into range.
#pragma once

#include "race/trackside/trackside.h"
#include "view/race/track_road.h"
#include "view/scenery/scenery.h"

typedef struct {
    TrackRoad road;
    Trackside *trackside;
    World *landscape; // or NULL
    Palette palette;
    char *title;
    uint64_t seed;
    Aabb *pieces; // a list: the bounds of each piece of road
} TrackScenery;

// Borrows the road's course and grid, and the trackside. The title's letters are added to the
// scenery's font, so no sign may have been meshed yet.
TrackScenery track_scenery_new(TrackRoad road, Trackside *trackside, const char *title,
                               uint64_t seed);
void track_scenery_free(TrackScenery *track);

// Call once a frame, with its viewpoint set.
void track_scenery_stream(const TrackScenery *track, Scenery *scenery, const Frame *frame);
