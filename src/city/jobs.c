#include "city/jobs.h"

#include <glib.h>
#include <limits.h>

#include "core/list.h"
#include "world/block.h"
#include "world/stream.h"

#define HOME ((Vec2i){{0, 0}})
#define KERBS_TRIED 4000 // for each bunny, which takes the best
#define LAWNS_TRIED 200  // for each burrow

// All in decimetres.
static const struct {
    int from_corner; // so that the nearest street is plainly the one that a place faces
    int bunny_depth, park_depth, meadow_depth; // from the edge of the street
    int bunny_room, burrow_room;               // clear of solids on every side
    int apart;                                 // from every earlier place
} SITING = {.from_corner = 20 * METRE,
            .bunny_depth = 12,
            .park_depth = 15 * METRE,
            .meadow_depth = 17 * METRE,
            .bunny_room = 25,
            .burrow_room = 3 * METRE,
            .apart = 80 * METRE};

// Decimetres along the grid. The first job is short, to teach the game.
static const struct {
    int first, least, most;
} TO_BUNNY = {90 * METRE, 120 * METRE, 220 * METRE},
  TO_BURROW = {200 * METRE, 220 * METRE, 380 * METRE};

// What a decimetre of each fault costs, against one of a leg that is too long or too short.
static const struct {
    int crowding, doubling_back, off_avenue;
} COST = {.crowding = 100, .doubling_back = 2, .off_avenue = 10};

typedef struct {
    Vec2i kerb, spot; // the nearest edge of its street, and the place itself
    Direction facing;
} Place;

// The choice of one place.
typedef struct {
    World *world;
    const Town *town;
    Random random;
    Vec2i *visited; // a list: a spot behind the start, the start, and every place since
} Search;

typedef bool Siting(Search *search, Place *place);

static int grid_distance(Vec2i a, Vec2i b)
{
    return abs(a.x - b.x) + abs(a.z - b.z);
}

// Layouts are in whole decimetres, so rounding gives back exactly the spot that was stored.
static Vec2i spot_of(Pose pose)
{
    return (Vec2i){{(int)lround(pose.position.x * METRE), (int)lround(pose.position.z * METRE)}};
}

static Place place_behind(Vec2i kerb, Direction facing, int depth)
{
    return (Place){kerb, spot_moved(kerb, facing, -depth), facing};
}

// Whether a lane from the kerb to the place is free of solids.
static bool is_open(World *world, Place place, int room)
{
    Aabb lane = aabb_spanning(spot_position(place.kerb), spot_position(place.spot));
    Solid *solids = NULL;
    world_find_solids(world, aabb_grow(lane, to_metres(room)), &solids);
    bool open = arrlen(solids) == 0;
    arrfree(solids);
    return open;
}

static const Block *any_block(Search *search)
{
    const Block *blocks = search->town->blocks;
    return &blocks[random_int(&search->random, 0, (int)arrlen(blocks) - 1)];
}

static Place any_kerb(Search *search, const Block *block)
{
    Direction side = (Direction)random_int(&search->random, NORTH, WEST);
    Axis across = direction_axis(side), along = axis_across(across);
    int margin = MIN(SITING.from_corner, rect_length(block->kerb, along) / 2);
    Vec2i kerb;
    kerb.on[across] = rect_edge(block->kerb, side);
    kerb.on[along] = random_int(&search->random, block->kerb.min.on[along] + margin,
                                block->kerb.max.on[along] - margin);
    return (Place){kerb, kerb, side};
}

static bool site_bunny(Search *search, Place *place)
{
    Place edge = any_kerb(search, any_block(search));
    *place = place_behind(edge.kerb, edge.facing, SITING.bunny_depth);
    return true;
}

// In the block if it is a park, or else in any meadow across the street.
static bool site_burrow(Search *search, Place *place)
{
    const Block *block = any_block(search);
    Place edge = any_kerb(search, block);
    if (block->district == DISTRICT_PARK) {
        *place = place_behind(edge.kerb, edge.facing, SITING.park_depth);
        Rect mound = rect_around(place->spot, SITING.burrow_room);
        return block_has_lawn_at(block, mound.min) && block_has_lawn_at(block, mound.max) &&
               block_has_lawn_at(block, place->spot);
    }
    const StreetLine *lines = search->town->lines[direction_axis(edge.facing)];
    int width = lines[rect_edge(block->junctions, edge.facing)].width;
    *place = place_behind(spot_moved(edge.kerb, edge.facing, width),
                          direction_turned(edge.facing, 2), SITING.meadow_depth);
    return !town_touches(search->town, rect_around(place->spot, SITING.meadow_depth - METRE)) &&
           world_ground(search->world, spot_position(place->spot)) == GROUND_MEADOW;
}

static int cost_of(const Search *search, Vec2i spot, int wanted)
{
    ptrdiff_t count = arrlen(search->visited);
    Vec2i before = search->visited[count - 2], from = search->visited[count - 1];
    int length = grid_distance(from, spot), cost = abs(length - wanted);
    int retraced = grid_distance(before, from) + length - grid_distance(before, spot);
    cost += COST.doubling_back * retraced / 2;
    if (count == 2) // the first bunny should be in plain view of the start, on the near kerb
        cost += COST.off_avenue * abs(spot.x - AVENUE_WIDTH / 2);
    list_each (earlier, search->visited)
        cost += COST.crowding * MAX(0, SITING.apart - grid_distance(*earlier, spot));
    return cost;
}

// Every town has pavements and an edge, so it ends.
static Pose choose(Search *search, Siting *site, int room, int wanted, int candidates)
{
    Place best = {0}, place;
    int least = INT_MAX;
    while (candidates > 0 || least == INT_MAX) {
        if (!site(search, &place))
            continue;
        candidates--;
        int cost = cost_of(search, place.spot, wanted);
        if (cost < least && is_open(search->world, place, room)) {
            least = cost;
            best = place;
        }
    }
    arrput(search->visited, best.spot);
    return (Pose){spot_position(best.spot), direction_heading(best.facing)};
}

void jobs_extend(World *world, uint64_t seed, Job **jobs)
{
    int number = (int)arrlen(*jobs);
    Search search = {world, world_town(world, HOME), random_at(seed, STREAM_JOBS, number, 0)};
    Vec2i start = spot_of(world_start(seed));
    arrput(search.visited, spot_moved(start, SOUTH, TO_BURROW.most));
    arrput(search.visited, start);
    list_each (job, *jobs) {
        arrput(search.visited, spot_of(job->bunny));
        arrput(search.visited, spot_of(job->burrow));
    }
    Vec2i from = arrlast(search.visited);
    int to_bunny = random_int(&search.random, TO_BUNNY.least, TO_BUNNY.most);
    int to_burrow = random_int(&search.random, TO_BURROW.least, TO_BURROW.most);

    Job job;
    job.bunny = choose(&search, site_bunny, SITING.bunny_room,
                       number == 0 ? TO_BUNNY.first : to_bunny, KERBS_TRIED);
    job.burrow = choose(&search, site_burrow, SITING.burrow_room,
                        number == 0 ? TO_BURROW.first : to_burrow, LAWNS_TRIED);
    Vec2i bunny = spot_of(job.bunny);
    job.metres = (grid_distance(from, bunny) + grid_distance(bunny, spot_of(job.burrow))) / METRE;
    arrput(*jobs, job);
    arrfree(search.visited);
}
