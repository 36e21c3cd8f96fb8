#include "city/route.h"

#include "core/list.h"

typedef struct {
    Vec2i junction;
    Direction arrival;
    int parent; // the visit before it
} Visit;

// Straight on comes first, so that among equals a route turns late and seldom.
static const int TURNS[] = {0, 1, 3};

static void append_steps(Road **route, const Town *town, const Visit *visits, int last)
{
    ptrdiff_t start = arrlen(*route);
    for (int i = last; i > 0; i = visits[i].parent) {
        Road road = {{town->region, visits[visits[i].parent].junction}, visits[i].arrival};
        arrins(*route, start, road);
    }
}

void route_extend(World *world, Road **route, Vec2i goal)
{
    Junction start = road_end(world, arrlast(*route));
    const Town *town = world_town(world, start.region);
    bool seen[TOWN_MAX_LINES][TOWN_MAX_LINES][4] = {0};
    Visit *visits = NULL;
    arrput(visits, ((Visit){start.lines, arrlast(*route).direction}));

    for (int i = 0; i < arrlen(visits); i++) {
        Visit here = visits[i];
        if (here.junction.x == goal.x && here.junction.z == goal.z) {
            append_steps(route, town, visits, i);
            break;
        }
        for (size_t turn = 0; turn < sizeof TURNS / sizeof *TURNS; turn++) {
            Direction way = direction_turned(here.arrival, TURNS[turn]);
            Vec2i next = spot_moved(here.junction, way, 1);
            if (!town_has_street(town, here.junction, way) || seen[next.x][next.z][way])
                continue;
            seen[next.x][next.z][way] = true;
            arrput(visits, ((Visit){next, way, i}));
        }
    }
    arrfree(visits);
}
