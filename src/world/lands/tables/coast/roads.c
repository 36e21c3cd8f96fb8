#include "world/lands/land_spec.h"
#include "world/lands/tables/town_grades.h"

static const char *const STEMS[] = {
    "Almond",   "Beacon",     "Broom",    "Chapel",  "Cicada",   "Cistus",    "Cork Oak", "Cypress",
    "Drovers",  "Fennel",     "Fig Tree", "Goat",    "Gull",     "Hermitage", "Juniper",  "Kestrel",
    "Laurel",   "Lavender",   "Lemon",    "Lookout", "Mimosa",   "Myrtle",    "Olive",    "Pilgrim",
    "Pine",     "Quarry",     "Saffron",  "Salt",    "Samphire", "Smugglers", "Tamarisk", "Thyme",
    "Vineyard", "Watchtower", "Windmill", NULL,
};
static const char *const ENDINGS[] = {"Road", "Road", "Hill Road", "Lane", "Way", NULL};
static const char *const SHORE_ENDINGS[] = {"Corniche", "Cliff Road", "Bay Drive", NULL};

const RoadSpec COAST_ROADS = {
    .country = {ROAD_COUNTRY, 8, {1, 1}},
    .costs = {.easy_grade = 0.085,
              .climb = 0.7,
              .side_slope = 2,
              .water = 12,
              .wander = 1.5,
              .bend = 110,
              .wander_size = 230,
              .sweep = 62},
    .shortcuts = 6,
    .shore_roads = 2,
    .inland_roads = 2,
    .highest_tour = TERRAIN_MAX_HEIGHT,
    .names = {STEMS, ENDINGS, SHORE_ENDINGS},
    .grades =
        {
            [ROAD_COUNTRY] = {{0.10, 420, 380},
                              {0.16, 170, 140},
                              .kink = 0.02,
                              .smoothing = 26,
                              .tolerance = 0.7,
                              .earthworks = 5.4,
                              .max_fill = 9},
            [ROAD_AVENUE] = AVENUE_GRADES,
            [ROAD_STREET] = STREET_GRADES,
            [ROAD_SERVICE] = SERVICE_GRADES,
        },
    .brow_chance = 14,
    .brow_radius = 45,
    .home_grade = 0.14,
    .strait_clearance = {15, 23},
    .suspension_chance = 55,
    .arches_chance = 60,
    .arch_height = 5.5,
    .cut_slope = 0.7,
    .fill_slope = 0.5,
    .town_slope = 0.35,
};
