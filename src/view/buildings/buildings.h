// The mesher for each family of building. Each fills its site's plot and height, whatever they are,
// and lends its facade and ornaments to buildings of any outline.
#pragma once

#include "view/buildings/facade.h"

#define TOWER_MIN_HEIGHT 34.0 // metres

// In a hundred buildings.
typedef struct {
    int offices, brick, mansards, gables; // of terraces
    int curtain_walls, ribbons;           // of towers; the rest have piers
    int pyramids, stepped_crowns;
} SkylineOdds;

static const SkylineOdds SKYLINES[SKYLINE_COUNT] = {
    [SKYLINE_MIXED] =
        {.offices = 35, .brick = 45, .mansards = 28, .curtain_walls = 52, .ribbons = 20},
    [SKYLINE_MASONRY] = {.offices = 5, .brick = 85, .curtain_walls = 6, .stepped_crowns = 65},
    [SKYLINE_MANSARDS] =
        {.brick = 8, .mansards = 95, .curtain_walls = 25, .ribbons = 10, .pyramids = 40},
    [SKYLINE_GABLES] = {.brick = 55, .gables = 92, .curtain_walls = 15, .pyramids = 80},
    [SKYLINE_GLASS] = {.offices = 90, .brick = 10, .curtain_walls = 72, .ribbons = 28},
};

// Brick or plaster, with a shop below.
void terrace_build(BuildingSite *site);
Facade terrace_facade(BuildingSite *site);

// A podium, a shaft with setbacks, and a crown.
void tower_build(BuildingSite *site);
void tower_build_faced(BuildingSite *site, Facade shaft, Colour stone);
void tower_add_crown(BuildingSite *site, Aabb roof, Colour colour); // above the site's height
Colour tower_stone(Random *random);
Facade tower_facade(BuildingSite *site, Colour stone);

// `door` is metres along the wall, and `ground` the heights of the garden at a path's two ends.
void house_build(BuildingSite *site);
Facade house_facade(BuildingSite *site);
void house_add_porch(BuildingSite *site, Wall wall, double door, Colour tiles);
void house_add_path(BuildingSite *site, Wall wall, double door, double length,
                    const double ground[2]);

// A shed, with silos or a chimney if it is tall. Its front is two doors and a firm's name.
void factory_build(BuildingSite *site);
Facade factory_facade(BuildingSite *site);
Colour factory_sheeting(Random *random);
const char *factory_firm_name(const BuildingSite *site);
void factory_add_front(BuildingSite *site, Wall wall, double eaves);
void factory_add_door(BuildingSite *site, Wall wall, WallRect door, Colour colour);

// A freight container in a yard.
void container_build(BuildingSite *site);

// One of those that suit its town's character.
void landmark_build(BuildingSite *site);
void landmark_add_clock(Mesh *mesh, Wall wall, double height);

// The board at a town's gate.
void town_sign_build(BuildingSite *site);
