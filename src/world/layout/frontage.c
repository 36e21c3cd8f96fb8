#include "world/layout/frontage.h"

#include "core/list.h"

// A wall's cost is in metres from a street. The rest is added to that.
static const struct {
    double reach;      // beyond which no street counts
    double front;      // the most for a wall that counts as a front
    double askew;      // for a street that lies along the wall's line, and not before it
    double lane;       // for a service road
    double highway;    // for a road that nobody walks along
    double narrow;     // for each metre by which the wall is shorter than `wide`
    double wide;       // metres of wall that are enough for a door and a window
    double gable_end;  // for the end wall of a terrace
    double party_wall; // for a wall with another building before it
} COSTS = {.reach = 45,
           .front = 16,
           .askew = 22,
           .lane = 14,
           .highway = 30,
           .narrow = 4,
           .wide = 4,
           .gable_end = 9,
           .party_wall = 100};

static const struct {
    double reach;   // metres outside a building, at which a shop may be mapped
    double spacing; // metres between two that are both shown
    double inset;   // metres from a corner
    int most;       // in a building
} SHOPS = {.reach = 3, .spacing = 4, .inset = 2, .most = 16};

#define PARTY_GAP 0.8 // metres

typedef struct {
    Vec2 from, to, normal;
    double cost;
    bool shared;
} OuterWall;

void frontage_assign_shops(Site *site, const Shop *shops)
{
    list_each (shop, shops) {
        SiteBuilding *building = site_building_near(site, shop->position, SHOPS.reach);
        if (building && arrlen(building->plan.shops) < SHOPS.most)
            arrput(building->plan.shops, *shop);
    }
}

static double street_cost(const Site *site, const int *strips, Vec2 middle, Vec2 normal)
{
    double least = COSTS.reach + COSTS.askew;
    list_each (index, strips) {
        const RoadStrip *strip = &site->roadway.strips[*index];
        Vec2 way = vec2_sub(road_strip_nearest(strip, middle), middle);
        double ahead = vec2_dot(way, normal);
        if (ahead <= 0 || strip->is_corner)
            continue;
        double distance = vec2_length(way);
        double cost = distance - strip->radius + COSTS.askew * (1 - ahead / distance);
        if (strip->kind == ROAD_MOTORWAY || strip->kind == ROAD_SLIP || strip->low > 1)
            cost += COSTS.highway;
        else if (strip->kind == ROAD_SERVICE || strip->kind == ROAD_DIRT)
            cost += COSTS.lane;
        least = fmin(least, cost);
    }
    return least;
}

// Returns a list.
static OuterWall *find_walls(const Site *site, const SiteBuilding *building)
{
    OuterWall *walls = NULL;
    int *strips = NULL;
    roadway_find(&site->roadway, aabb_grow(building->box, COSTS.reach), &strips);
    const Vec2 *ring = building->plan.parts->footprint.outline;
    for (int i = 0, count = (int)arrlen(ring); i < count; i++) {
        OuterWall wall = {ring[i], ring[(i + 1) % count], polygon_normal(ring, count, i)};
        Vec2 middle = vec2_lerp(wall.from, wall.to, 0.5);
        double length = vec2_distance(wall.from, wall.to);
        wall.shared = building->attached &&
                      site_building_near(site, vec2_add_scaled(middle, wall.normal, PARTY_GAP), 0);
        wall.cost = wall.shared ? COSTS.party_wall : street_cost(site, strips, middle, wall.normal);
        // Of two that are otherwise alike, the longer is the front.
        wall.cost += COSTS.narrow * fmax(0, COSTS.wide - length) + 1 / (1 + length);
        arrput(walls, wall);
    }
    arrfree(strips);
    return walls;
}

static const OuterWall *front_wall(const SiteBuilding *building, const OuterWall *walls)
{
    Vec2 row = {0}; // along the terrace
    double longest = 0;
    list_each (wall, walls) {
        if (wall->shared && vec2_distance(wall->from, wall->to) > longest) {
            longest = vec2_distance(wall->from, wall->to);
            row = wall->normal;
        }
    }
    const OuterWall *front = walls;
    double least = INFINITY;
    list_each (wall, walls) {
        double cost = wall->cost;
        if (building->plan.use == USE_HOUSE)
            cost += COSTS.gable_end * fabs(vec2_dot(wall->normal, row));
        if (cost < least) {
            least = cost;
            front = wall;
        }
    }
    return front;
}

static Vec2 shop_front(const OuterWall *walls, Vec2 position)
{
    Vec2 best = position;
    double least = INFINITY;
    list_each (wall, walls) {
        double inset = fmin(0.5, SHOPS.inset / vec2_distance(wall->from, wall->to));
        double along = clamp(segment_nearest(wall->from, wall->to, position), inset, 1 - inset);
        Vec2 door = vec2_lerp(wall->from, wall->to, along);
        double cost = wall->cost + vec2_distance(door, position);
        if (cost < least) {
            least = cost;
            best = door;
        }
    }
    return best;
}

// Of shops that would share a front, one with a name is kept.
static void place_shops(BuildingPlan *plan, const OuterWall *walls)
{
    Shop *placed = NULL;
    list_each (shop, plan->shops) {
        Vec2 position = shop_front(walls, shop->position);
        Shop *rival = NULL;
        list_each (other, placed)
            if (vec2_distance(other->position, position) < SHOPS.spacing)
                rival = other;
        if (!rival)
            arrput(placed, ((Shop){position, shop->name, shop->wares}));
        else if (!rival->name)
            *rival = (Shop){rival->position, shop->name, shop->wares};
    }
    arrfree(plan->shops);
    plan->shops = placed;
}

void frontage_face_street(const Site *site, SiteBuilding *building)
{
    OuterWall *walls = find_walls(site, building);
    if (!walls)
        return;
    building->heading = vec2_heading(front_wall(building, walls)->normal);
    building->fronts = 1;
    list_each (wall, walls) {
        long quarters = lround((vec2_heading(wall->normal) - building->heading) / (TAU / 4));
        if (wall->cost < COSTS.front)
            building->fronts |= 1u << (quarters + 4) % 4;
    }
    place_shops(&building->plan, walls);
    arrfree(walls);
}
