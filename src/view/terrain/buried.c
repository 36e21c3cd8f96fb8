#include "view/terrain/buried.h"

#include "core/list.h"
#include "world/model/road_surface.h"

#define CELL_SAMPLES 4 // along a side
#define SAMPLES (PATCH_CELLS * CELL_SAMPLES + 1)
#define SPACING (TERRAIN_STEP / CELL_SAMPLES) // metres
#define MARGIN (SPACING / 2)                  // so that no gap in the streets falls between samples
#define MAX_GAP 0.8                           // metres from a road down to the ground that it hides

typedef struct {
    const PatchGrid *grid;
    bool under[SAMPLES][SAMPLES]; // by z, then x
} Mask;

static double ground_height(const PatchGrid *grid, int x, int z)
{
    return patch_grid_point(grid, (x + CELL_SAMPLES / 2) / CELL_SAMPLES,
                            (z + CELL_SAMPLES / 2) / CELL_SAMPLES)
        .height;
}

// It is rounded where the road goes on, which fills the outside of a bend.
static void mark_segment(Mask *mask, const Road *road, int segment)
{
    const PatchGrid *grid = mask->grid;
    Vec2 from = vec2_sub(road->points[segment], grid->origin),
         to = vec2_sub(road->points[segment + 1], grid->origin);
    double reaches[] = {road_half_width(road) + road->pavements[0] - MARGIN,
                        road_half_width(road) + road->pavements[1] - MARGIN};
    Aabb box = aabb_grow(aabb_spanning(from, to), fmax(reaches[0], reaches[1]));
    Vec2 start = vec2_sub(road->points[0], grid->origin),
         end = vec2_sub(arrlast(road->points), grid->origin);
    for (int z = (int)fmax(ceil(box.min.z / SPACING), 0); z < SAMPLES && z * SPACING <= box.max.z;
         z++) {
        for (int x = (int)fmax(ceil(box.min.x / SPACING), 0);
             x < SAMPLES && x * SPACING <= box.max.x; x++) {
            Vec2 point = {x * SPACING, z * SPACING};
            double along = segment_nearest(from, to, point);
            Vec2 nearest = vec2_lerp(from, to, along);
            double reach = reaches[vec2_cross(vec2_sub(to, from), vec2_sub(point, from)) < 0];
            bool is_beside = (along > 0 && along < 1) || (!vec2_within(nearest, start, reach) &&
                                                          !vec2_within(nearest, end, reach));
            mask->under[z][x] |=
                is_beside && vec2_within(point, nearest, reach) &&
                fabs(lerp(road->heights[segment], road->heights[segment + 1], along) -
                     ground_height(grid, x, z)) < MAX_GAP;
        }
    }
}

static bool is_buried(const Mask *mask, int x, int z, int half)
{
    for (int i = 0; i <= CELL_SAMPLES; i++)
        for (int k = 0; k <= i; k++)
            if (!mask->under[z * CELL_SAMPLES + (half ? i : k)][x * CELL_SAMPLES + (half ? k : i)])
                return false;
    return true;
}

void buried_find(bool buried[PATCH_CELLS][PATCH_CELLS][2], const PatchGrid *grid, World *world)
{
    Mask mask = {.grid = grid};
    PatchRoad *roads = grid->id.level == 0 ? patch_grid_roads(grid, world) : NULL;
    list_each (each, roads) {
        const Road *road = each->road;
        for (int i = 0; road->graded && road->heights && i + 1 < arrlen(road->points); i++)
            if (!road_is_bridge(road, i))
                mark_segment(&mask, road, i);
    }
    arrfree(roads);
    for (int z = 0; z < PATCH_CELLS; z++)
        for (int x = 0; x < PATCH_CELLS; x++)
            for (int half = 0; half < 2; half++)
                buried[z][x][half] = is_buried(&mask, x, z, half);
}
