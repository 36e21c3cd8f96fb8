// Streams the scenery of a world.
#pragma once

#include "view/scenery/scenery.h"
#include "world/world.h"

// Call once a frame, with its viewpoint set.
void world_scenery_stream(Scenery *scenery, World *world, const Frame *frame);

#define GUEST_KEYS (1 << 24) // a guest's cache keys have an index of at least this

// What a level has put in a world, such as a race track.
typedef struct {
    void (*stream)(const void *context, Scenery *scenery, const Frame *frame);
    bool (*covers)(const void *context, Vec2 position); // so that no plant grows there
    const void *context;
} SceneryGuest;

// The same, with a guest's scenery too. It may be NULL.
void world_scenery_stream_with(Scenery *scenery, World *world, const Frame *frame,
                               const SceneryGuest *guest);
