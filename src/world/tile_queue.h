// Fills tiles on a thread, ahead of need. Only the thread that made the queue may call it.
#pragma once

#include "world/model/tile.h"

typedef struct TileQueue TileQueue;

// The source must be one that `fills_slowly`.
TileQueue *tile_queue_new(WorldSource *source);
void tile_queue_free(TileQueue *queue);

// Replaces the tiles that are waiting with a list, of which the first is wanted soonest. Finished
// ones that are not in it are dropped.
void tile_queue_request(TileQueue *queue, const Vec2i *wanted);

// Whether `tile_queue_take` would return at once.
bool tile_queue_has(TileQueue *queue, Vec2i coords);

// Hands over a finished tile. It waits for one that is being filled, and fills any other itself.
Tile *tile_queue_take(TileQueue *queue, Vec2i coords);
