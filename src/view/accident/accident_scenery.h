// Streams an accident's scenery: its streets, and what stands beside them.
#pragma once

#include "accident/streets/street_layout.h"
#include "view/scenery/scenery.h"

// The solids, signs and patches whose centres share a square, which are meshed as one chunk.
typedef struct {
    CacheKey key;
    Aabb bounds;
    int *solids, *signs, *patches; // lists of indices
} PropCell;

typedef struct {
    StreetLayout layout;
    Solid *solids; // each of these is a list
    SceneSign *signs;
    PropCell *cells;
    Aabb action_bounds, picture_bounds;
    double max_height; // metres
} AccidentScenery;

// Copies what it needs.
AccidentScenery accident_scenery_new(const Scene *scene);
void accident_scenery_free(AccidentScenery *accident);

// Call once a frame, with its viewpoint set.
void accident_scenery_stream(AccidentScenery *accident, Scenery *scenery, const Frame *frame);
