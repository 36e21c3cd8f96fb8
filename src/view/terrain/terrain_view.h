// Draws a world's terrain and its water, as a quadtree of patches that are finest near the eye.
#pragma once

#include "view/visibility.h"
#include "world/world.h"

typedef struct TerrainView TerrainView;

// For a world that has terrain, and that outlives the view.
TerrainView *terrain_view_new(World *world);
void terrain_view_free(TerrainView *view);

// Metres, for a world whose heights do not count from its sea. Call it before the first frame.
void terrain_view_set_sea_level(TerrainView *view, double level);

// Fills `frame->terrain`, before anything is drawn. The viewpoint and daylight must be set.
void terrain_view_begin(TerrainView *view, Frame *frame);

// Adds its hills to a finished horizon, and draws what that then leaves in sight. A frame that
// may defer waits for no tile. If the streets near the eye are all drawn, the ground under them is
// not.
void terrain_view_draw(TerrainView *view, Frame *frame, Horizon *horizon, bool has_streets);
