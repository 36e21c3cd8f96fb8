#include "city/place_sounds.h"

#include "city/shore.h"
#include "core/list.h"
#include "world/model/road_surface.h"
#include "world/terrain.h"

// Metres within which each is heard.
static const struct {
    double street, tree, centre, church, cathedral;
} EARSHOT = {.street = 110, .tree = 60, .centre = 450, .church = 190, .cathedral = 520};

static const struct {
    double shore;    // its least gain at the water's edge
    double drop;     // metres above the ground at which it is at its most
    double altitude; // metres at which it is so on the ground
    double town;     // the share that is left between buildings
} WIND = {.shore = 0.5, .drop = 25, .altitude = 600, .town = 0.25};

#define LAPPING 0.45     // the share of the surf that any water has but the open sea
#define FULL_CHORUS 20.0 // trees within earshot
#define TREELESS 0.45    // the share of the birdsong that open country has without any

// The gain of each in a biome's open country.
static const struct {
    double wind, birdsong, crickets;
} WILDS[BIOME_COUNT] = {
    [BIOME_TEMPERATE] = {.wind = 0.35, .birdsong = 0.9, .crickets = 0.7},
    [BIOME_MEDITERRANEAN] = {.wind = 0.4, .birdsong = 0.65, .crickets = 1},
    [BIOME_LOWLAND] = {.wind = 0.3, .birdsong = 1, .crickets = 0.8},
    [BIOME_ALPINE] = {.wind = 0.55, .birdsong = 0.7, .crickets = 0.3},
    [BIOME_DESERT] = {.wind = 0.8, .birdsong = 0.15, .crickets = 0.9},
};

// Hours. Each change takes one.
static const struct {
    double dawn, dusk, first_bell, last_bell;
} HOURS = {.dawn = 4.5, .dusk = 19.3, .first_bell = 7, .last_bell = 21};

// 1 on a town's street, and 0 out of earshot of any.
static double town_share(World *world, Vec2 position)
{
    FeatureId *ids = NULL;
    world_find_roads(world, aabb_around(position, EARSHOT.street), &ids);
    double nearest = EARSHOT.street;
    list_each (id, ids) {
        const Road *road = world_road(world, *id);
        if (road_is_urban(road) && aabb_distance(road->bounds, position) < nearest)
            nearest = fmin(nearest, road_surface_at(road, position).distance);
    }
    arrfree(ids);
    return smoothstep(EARSHOT.street, EARSHOT.street / 4, nearest);
}

// Only the loudest tower is heard.
static void hear_bells(Ambience *ambience, Vec2 offset, double earshot)
{
    double gain = smoothstep(earshot, earshot / 8, vec2_length(offset));
    if (gain > ambience->gains[AMBIENT_BELLS]) {
        ambience->gains[AMBIENT_BELLS] = gain;
        ambience->directions[AMBIENT_BELLS] = vec2_unit(offset);
    }
}

// A market town's landmark is its clock tower, or stands in for one.
static bool has_bells(const WorldObject *object, bool is_clock_tower)
{
    return object->solid.kind == SOLID_BUILDING &&
           (object->plan ? object->plan->use == USE_CHURCH : is_clock_tower);
}

// Hears the bells among the objects of one kind of parcel, and returns how many trees are near.
static int hear_objects(Ambience *ambience, World *world, Vec2 position, ParcelKind kind)
{
    bool is_market = world_town_at(world, position)->character == TOWN_MARKET;
    double reach = kind == PARCEL_FIELD ? EARSHOT.tree : EARSHOT.church;
    FeatureId *ids = NULL;
    world_find_parcels(world, aabb_around(position, reach), kind, &ids);
    int trees = 0;
    list_each (id, ids) {
        bool is_landmark =
            kind == PARCEL_BLOCK && world_parcel(world, *id)->district == DISTRICT_LANDMARK;
        const WorldObject *objects = world_objects(world, *id);
        list_each (object, objects) {
            Vec2 offset = vec2_sub(aabb_centre(object->solid.box), position);
            trees += object->solid.kind == SOLID_TREE && vec2_length(offset) < EARSHOT.tree;
            if (has_bells(object, is_market && is_landmark))
                hear_bells(ambience, offset, EARSHOT.church);
        }
    }
    arrfree(ids);
    return trees;
}

PlaceSounds place_sounds_at(World *world, const Car *car)
{
    Vec2 position = car->pose.position, surf = shore_surf(world, car);
    Ambience most = {0};
    double sea = vec2_length(surf), town = town_share(world, position);
    most.gains[AMBIENT_SURF] = sea * (world_source(world)->has_sea ? 1 : LAPPING);
    most.gains[AMBIENT_GULLS] = sqrt(sea);
    most.directions[AMBIENT_SURF] = vec2_unit(surf);
    most.directions[AMBIENT_GULLS] = vec2_scale(vec2_unit(surf), 0.5);

    int trees = 0;
    for (ParcelKind kind = PARCEL_BLOCK; kind <= PARCEL_CELL; kind++)
        trees += hear_objects(&most, world, position, kind);
    const Landmark *landmarks = world_tile_at(world, position)->landmarks;
    list_each (landmark, landmarks)
        if (landmark->kind == LANDMARK_CATHEDRAL || landmark->kind == LANDMARK_ONION_SPIRE)
            hear_bells(&most, vec2_sub(landmark->pose.position, position), EARSHOT.cathedral);

    Biome biome = world_source(world)->biome;
    TerrainPoint ground = world_terrain_at(world, position);
    double aloft = smoothstep(0, WIND.drop, car->y - fmax(ground.height, ground.water));
    double exposure = fmax(aloft, smoothstep(0, WIND.altitude, car->y));
    double wind = fmax(WILDS[biome].wind, WIND.shore * sea) * lerp(1, WIND.town, town);
    most.gains[AMBIENT_WIND] = lerp(wind, 1, exposure * exposure);

    double centre = vec2_distance(world_town_at(world, position)->centre, position);
    double bustle = town * smoothstep(EARSHOT.centre, 0, centre);
    double cover = lerp(TREELESS * (1 - town), 1, fmin(trees / FULL_CHORUS, 1));
    double wild = (1 - sea) * (1 - aloft) * (1 - 0.7 * bustle);
    most.gains[AMBIENT_BIRDSONG] = WILDS[biome].birdsong * wild * cover;
    most.gains[AMBIENT_CRICKETS] = WILDS[biome].crickets * wild * fmax(1 - town, cover / 2);
    return (PlaceSounds){most};
}

static double between_hours(double hour, double first, double last)
{
    return smoothstep(first, first + 1, hour) * smoothstep(last + 1, last, hour);
}

Ambience place_sounds_ambience(const PlaceSounds *place, AmbientConditions conditions)
{
    Ambience ambience = place->most;
    double day = between_hours(conditions.hour, HOURS.dawn, HOURS.dusk);
    double dry = smoothstep(0.6, 0, conditions.rain);
    ambience.gains[AMBIENT_BIRDSONG] *= day * dry;
    ambience.gains[AMBIENT_GULLS] *= day * dry;
    ambience.gains[AMBIENT_CRICKETS] *= (1 - day) * dry;
    ambience.gains[AMBIENT_BELLS] *=
        between_hours(conditions.hour, HOURS.first_bell, HOURS.last_bell);
    ambience.gains[AMBIENT_RAIN] = conditions.rain;
    ambience.gains[AMBIENT_CROWD] = conditions.crowd;
    return ambience;
}
