#include "world/layout/scatter.h"

#include "core/list.h"
#include "world/layout/furniture.h"
#include "world/model/props.h"

// A cell is a grid of plots, each with one thing at most.
#define PLOTS 7
#define PLOT_MARGIN 3.4 // metres, so that the things of two plots never touch

#define ROADSIDE 30.0 // metres: creatures gather where drivers will see them
#define RUN_OFF 1.5   // metres from a road or its pavement, within which nothing is scattered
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

static PlotOdds odds_at(const Site *site, Vec2 position)
{
    Zone zone = site_zone_at(site, position);
    if (zone == ZONE_NONE && site_building_near(site, position, GARDEN))
        return ODDS[ZONE_GARDENS];
    PlotOdds odds = ODDS[zone];
    if (zone == ZONE_NONE)
        odds.tree += MIN(woodland_chance(site->options.seed, nearest_decimetres(position)),
                         ODDS[ZONE_WOOD].tree);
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
    PlotOdds odds = odds_at(site, position);
    if (roll >= odds.tree + odds.container + odds.bunny + odds.robot)
        return;

    RoadGap gap = roadway_gap(&site->roadway, position, ROADSIDE);
    bool roadside = gap.tarmac < ROADSIDE;
    if (roadside)
        prop.pose.heading = vec2_heading(vec2_sub(gap.nearest, position));
    if (roll < odds.tree)
        prop.height = random_real(&random, odds.height[0], odds.height[1]);
    else if (roll < odds.tree + odds.container)
        prop.kind = SOLID_CONTAINER;
    else if (roadside || random_int(&random, 1, AWAY_FROM_ROADS) == 1)
        prop.kind = roll < odds.tree + odds.container + odds.bunny ? SOLID_BUNNY : SOLID_ROBOT;
    else
        return;
    if (gap.pavement >= RUN_OFF && furniture_fits(site, prop.kind, position))
        arrput(*props, prop);
}

void scatter_cell(const Site *site, Vec2i at, SiteProp **props)
{
    Aabb box = site_cell_box(at);
    double side = CELL_SIZE / PLOTS;
    for (int x = 0; x < PLOTS; x++)
        for (int z = 0; z < PLOTS; z++)
            scatter_plot(site,
                         aabb_around(vec2_add_scaled(box.min, (Vec2){x + 0.5, z + 0.5}, side),
                                     side / 2 - PLOT_MARGIN),
                         props);
}
