#include "world/layout/scatter.h"

#include "core/list.h"
#include "core/noise.h"
#include "world/layout/furniture.h"
#include "world/model/props.h"

// A square is a grid of plots, each with one thing at most.
#define PLOT_SIDE 14.25 // metres, roughly
#define PLOT_MARGIN 3.4 // metres, so that the things of two plots never touch

#define ROADSIDE 30.0 // metres: creatures gather where drivers will see them
#define RUN_OFF 1.5   // metres from a road or its pavement, within which nothing is scattered
#define GROVE 150.0   // metres: the scale on which species change
#define GARDEN 30.0   // metres from a building, within which meadow counts as its garden

// Chances in a thousand for a plot.
typedef struct {
    int tree, container;
    int bunny, robot; // by a road
    double height[2]; // metres, of a tree
} PlotOdds;

static const PlotOdds ODDS[ZONE_COUNT] = {
    [ZONE_NONE] = {.tree = 15, .bunny = 60, .robot = 14, .height = {8.5, 15}},
    [ZONE_CROPS] = {.bunny = 40, .robot = 10},
    [ZONE_VINEYARD] = {.bunny = 40, .robot = 10},
    [ZONE_ORCHARD] = {.bunny = 60},
    [ZONE_PASTURE] = {.tree = 8, .bunny = 110, .robot = 12, .height = {8, 12}},
    [ZONE_GARDENS] = {.tree = 330, .bunny = 36, .robot = 5, .height = {6, 10.5}},
    [ZONE_GROUNDS] = {.tree = 130, .bunny = 50, .robot = 14, .height = {7, 11.5}},
    [ZONE_OFFICES] = {.tree = 130, .bunny = 30, .robot = 14, .height = {7, 10}},
    [ZONE_INDUSTRY] = {.container = 50, .robot = 10},
    [ZONE_CENTRE] = {.tree = 50, .bunny = 8, .robot = 14, .height = {6.5, 9}},
    [ZONE_HEATH] = {.tree = 60, .bunny = 80, .robot = 16, .height = {6, 11}},
    [ZONE_GRASS] = {.tree = 90, .bunny = 140, .robot = 30, .height = {7, 11}},
    [ZONE_PARK] = {.tree = 330, .bunny = 200, .robot = 45, .height = {7, 12.5}},
    [ZONE_PITCH] = {.bunny = 40},
    [ZONE_WOOD] = {.tree = 620, .bunny = 50, .robot = 6, .height = {10, TREE_MAX_HEIGHT}},
    [ZONE_SAND] = {.bunny = 60, .robot = 30},
    [ZONE_SQUARE] = {.tree = 40, .bunny = 40, .robot = 90, .height = {7, 9}},
};

#define AWAY_FROM_ROADS 5 // times fewer creatures
#define FOREST 860        // trees in a thousand plots, where the terrain's woods are thickest

static Zone zone_at(const Site *site, Vec2 position)
{
    Zone zone = site_zone_at(site, position);
    return zone == ZONE_NONE && site_building_near(site, position, GARDEN) ? ZONE_GARDENS : zone;
}

// Neighbours tend to be of one species.
static TreeSpecies choose_species(const Site *site, Zone zone, Vec2 position, Random *random)
{
    if (!site->options.trees)
        return TREE_ANY;
    double share = 0.5 + noise_at((uint32_t)site->options.seed, position, GROVE) +
                   random_real(random, -0.3, 0.3);
    return site->options.trees->zones[zone][(int)clamp(share * TREE_CHOICES, 0, TREE_CHOICES - 1)];
}

static PlotOdds odds_at(const Site *site, Zone zone, Vec2 position)
{
    PlotOdds odds = ODDS[zone];
    const TreeMix *mix = site->options.trees;
    if (zone == ZONE_NONE && mix) {
        Vegetation plants = site->source->vegetation_at(site->source, position);
        odds.tree = (int)(mix->open * (1 - fmax(plants.sand, plants.salt)) + FOREST * plants.wood);
    } else if (zone == ZONE_NONE) {
        odds.tree += MIN(woodland_chance(site->options.seed, nearest_decimetres(position)),
                         ODDS[ZONE_WOOD].tree);
    } else if (zone == ZONE_GARDENS && mix) {
        odds.tree = mix->gardens;
    }
    return odds;
}

static void scatter_plot(const Site *site, Aabb plot, SiteProp **props)
{
    Random random = site_random(site, STREAM_MEADOW, plot.min);
    SiteProp prop = {.kind = SOLID_TREE};
    prop.pose.position.x = random_real(&random, plot.min.x, plot.max.x);
    prop.pose.position.z = random_real(&random, plot.min.z, plot.max.z);
    prop.pose.heading = random_real(&random, -M_PI, M_PI);
    Vec2 position = prop.pose.position;
    int roll = random_int(&random, 0, 999);
    Zone zone = zone_at(site, position);
    PlotOdds odds = odds_at(site, zone, position);
    if (roll >= odds.tree + odds.container + odds.bunny + odds.robot)
        return;

    RoadGap gap = roadway_gap(&site->roadway, position, ROADSIDE);
    bool roadside = gap.tarmac < ROADSIDE;
    if (roadside)
        prop.pose.heading = vec2_heading(vec2_sub(gap.nearest, position));
    if (roll < odds.tree)
        prop = furniture_tree(prop.pose, choose_species(site, zone, position, &random), odds.height,
                              &random);
    else if (roll < odds.tree + odds.container)
        prop.kind = SOLID_CONTAINER;
    else if (roadside || random_int(&random, 1, AWAY_FROM_ROADS) == 1)
        prop.kind = roll < odds.tree + odds.container + odds.bunny ? SOLID_BUNNY : SOLID_ROBOT;
    else
        return;
    if (gap.pavement >= RUN_OFF && furniture_fits(site, prop.kind, position))
        arrput(*props, prop);
}

void scatter_square(const Site *site, Aabb square, SiteProp **props)
{
    int plots = (int)lround(aabb_size(square).x / PLOT_SIDE);
    double side = aabb_size(square).x / plots;
    for (int x = 0; x < plots; x++)
        for (int z = 0; z < plots; z++)
            scatter_plot(site,
                         aabb_around(vec2_add_scaled(square.min, (Vec2){x + 0.5, z + 0.5}, side),
                                     side / 2 - PLOT_MARGIN),
                         props);
}
