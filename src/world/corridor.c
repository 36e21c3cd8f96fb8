#include "world/corridor.h"

#include "core/min_heap.h"

#define MOST_GAIN 4   // tiles nearer to the destination, at which a corridor is long enough
#define MOST_STEPS 96 // that a search takes

// What entering a tile costs, in tile sides. It outweighs any distance, so that the corridor from a
// later tile never leads back.
#define TILE_COST 100.0

// Entering a tile.
typedef struct {
    TileExit way;
    int parent;  // or -1
    double cost; // metres
} CorridorStep;

typedef struct {
    World *world;
    Vec2 destination;
    CorridorStep *steps; // a list
    HeapEntry *open;
    Vec2 *closed; // a list, of the exits that have been taken
} CorridorSearch;

static int tiles_left(const CorridorSearch *search, int step)
{
    Vec2i tile = search->steps[step].way.beyond;
    Vec2i goal = world_tile_coords(search->world, search->destination);
    return abs(goal.x - tile.x) + abs(goal.z - tile.z);
}

static void open_step(CorridorSearch *search, CorridorStep step)
{
    double tile_cost = TILE_COST * world_source(search->world)->tile_size;
    int index = (int)arrlen(search->steps);
    step.cost += tile_cost;
    arrput(search->steps, step);
    double left = tile_cost * tiles_left(search, index) +
                  vec2_distance(step.way.position, search->destination);
    heap_push(&search->open, (HeapEntry){step.cost + left, index});
}

// False if that way has been taken already.
static bool close_step(CorridorSearch *search, CorridorStep step)
{
    list_each (position, search->closed)
        if (vec2_distance(*position, step.way.position) == 0)
            return false;
    if (step.parent >= 0)
        arrput(search->closed, step.way.position);
    return true;
}

// Returns the step that came nearest.
static int run_search(CorridorSearch *search)
{
    int best = 0, enough = tiles_left(search, 0) - MOST_GAIN;
    while (arrlen(search->open) > 0 && arrlen(search->closed) < MOST_STEPS) {
        int index = heap_pop(search->open).item, left = tiles_left(search, index);
        if (left == 0 || left <= enough)
            return index;
        CorridorStep step = search->steps[index];
        if (!close_step(search, step))
            continue;
        best = left < tiles_left(search, best) ? index : best;
        const TileExit *exits = world_tile_exits(search->world, step.way.beyond);
        list_each (way, exits)
            open_step(search,
                      (CorridorStep){*way, index,
                                     step.cost + vec2_distance(step.way.position, way->position)});
    }
    return best;
}

Vec2i *corridor_find(World *world, Vec2 start, Vec2 destination)
{
    CorridorSearch search = {.world = world, .destination = destination};
    open_step(&search, (CorridorStep){{start, world_tile_coords(world, start)}, .parent = -1});
    Vec2i *tiles = NULL;
    for (int i = run_search(&search); i >= 0; i = search.steps[i].parent)
        arrins(tiles, 0, search.steps[i].way.beyond);
    arrfree(search.steps);
    arrfree(search.open);
    arrfree(search.closed);
    return tiles;
}
