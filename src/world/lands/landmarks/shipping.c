#include "world/lands/landmarks/shipping.h"

#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/geometry/rotation.h"
#include "core/list.h"

static const struct {
    int tries;          // for each region
    ValueRange circuit; // metres
    double depth;       // metres, at least
} SAILING = {.tries = 150, .circuit = {45, 120}, .depth = 2.5};

// Whether a boat could go round a circle, clear of the shore, the bridges and the harbours.
static bool is_open_water(const LandRegion *region, const Tile *tile, Vec2 centre, double radius)
{
    const int samples = 16;
    const double berth = 25; // metres to spare
    if (aabb_distance(aabb_grow(region->bounds, -radius), centre) > 0)
        return false;
    for (int i = 0; i < samples; i++) {
        Vec2 place = vec2_add_scaled(centre, vec2_from_turns((double)i / samples),
                                     radius + (i % 2 ? berth : 0));
        if (landform_height(region->landform, place) > SEA_LEVEL - SAILING.depth)
            return false;
    }
    list_each (reserve, region->reserves)
        if (polygon_distance(reserve->outline.corners, reserve->outline.count, centre) <
            radius + berth)
            return false;
    list_each (boat, tile->boats)
        if (boat->circuit > 0 &&
            vec2_distance(boat->pose.position, centre) < boat->circuit + radius + berth)
            return false;
    list_each (road, tile->roads)
        if (road->bridges && polyline_distance(road->points, centre) < radius + berth)
            return false;
    return true;
}

// Most are within sight of a town.
static void launch_boats(const LandmarkSpec *spec, const LandRegion *region, Tile *tile,
                         Random *random)
{
    static const BoatKind KINDS[] = {BOAT_YACHT, BOAT_YACHT,  BOAT_YACHT,
                                     BOAT_YACHT, BOAT_LAUNCH, BOAT_TRAWLER};
    for (int i = 0, launched = 0; i < SAILING.tries && launched < spec->boats; i++) {
        Aabb area = i % 4 && region->sites
                        ? aabb_around(region->sites->centre, 1.3 * region->sites->radius)
                        : region->bounds;
        Boat boat = {KINDS[random_int(random, 0, G_N_ELEMENTS(KINDS) - 1)], .level = SEA_LEVEL};
        boat.pose.position.x = random_real(random, area.min.x, area.max.x);
        boat.pose.position.z = random_real(random, area.min.z, area.max.z);
        boat.circuit = range_pick(SAILING.circuit, random);
        boat.appearance = random_next(random);
        if (is_open_water(region, tile, boat.pose.position, boat.circuit)) {
            arrput(tile->boats, boat);
            launched++;
        }
    }
}

static bool is_afloat(const LandRegion *region, Vec2 place)
{
    TerrainPoint ground = land_region_terrain(region, place);
    return ground.water - ground.height > SAILING.depth / 2;
}

// Turns a boat to lie along a bank that is close by. False if there is none, or no room.
static bool lay_alongside(const LandRegion *region, const Tile *tile, Boat *boat)
{
    const int samples = 16;
    Vec2 place = boat->pose.position, bank = {0};
    double length = BOAT_LENGTHS[boat->kind];
    for (int i = 0; i < samples; i++) {
        Vec2 way = vec2_from_turns((double)i / samples);
        if (!is_afloat(region, vec2_add_scaled(place, way, length)))
            bank = vec2_add(bank, way);
    }
    if (vec2_length(bank) < 1 || !is_afloat(region, vec2_add_scaled(place, vec2_unit(bank), 3)) ||
        platforms_cover(tile->platforms, place, length))
        return false;
    boat->pose.heading = vec2_heading(vec2_right(bank));
    list_each (other, tile->boats)
        if (vec2_distance(other->pose.position, place) < other->circuit + 1.5 * length)
            return false;
    list_each (road, tile->roads)
        if (road->bridges && polyline_distance(road->points, place) < 2 * length)
            return false;
    return true;
}

static void moor_boats(const LandmarkSpec *spec, const LandRegion *region, Tile *tile,
                       Random *random)
{
    static const BoatKind KINDS[] = {BOAT_LAUNCH, BOAT_LAUNCH, BOAT_TRAWLER, BOAT_DINGHY};
    for (int i = 0, moored = 0;
         i < SAILING.tries * spec->moorings && moored < spec->moorings && region->sites; i++) {
        Aabb area = aabb_around(region->sites->centre, 0.8 * region->sites->radius);
        Boat boat = {KINDS[random_int(random, 0, G_N_ELEMENTS(KINDS) - 1)], .level = SEA_LEVEL};
        boat.pose.position.x = random_real(random, area.min.x, area.max.x);
        boat.pose.position.z = random_real(random, area.min.z, area.max.z);
        boat.appearance = random_next(random);
        if (height_grid_at(region->grid, boat.pose.position) < SEA_LEVEL &&
            is_afloat(region, boat.pose.position) && lay_alongside(region, tile, &boat)) {
            arrput(tile->boats, boat);
            moored++;
        }
    }
}

void shipping_add(const LandmarkSpec *spec, const LandRegion *region, Tile *tile, Random *random)
{
    launch_boats(spec, region, tile, random);
    moor_boats(spec, region, tile, random);
}
