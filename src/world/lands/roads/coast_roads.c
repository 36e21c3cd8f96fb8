#include "world/lands/roads/roads.h"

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
              .bend = 110},
    .loops = 5,
    .shore_roads = 2,
    .names = {STEMS, ENDINGS, SHORE_ENDINGS},
    .grades =
        {
            [ROAD_COUNTRY] = {0.11, .crest = 420, .sag = 380, .kink = 0.018, .smoothing = 26,
                              .tolerance = 0.7, .max_fill = 8},
            [ROAD_AVENUE] = {0.125, .crest = 110, .sag = 140, .kink = 0.03, .smoothing = 16,
                             .tolerance = 0.8, .max_fill = 10},
            [ROAD_STREET] = {0.24, .crest = 30, .sag = 65, .kink = 0.04, .smoothing = 9,
                             .tolerance = 0.8, .max_fill = 10},
            [ROAD_SERVICE] = {0.24, .crest = 30, .sag = 45, .kink = 0.05, .smoothing = 7,
                              .tolerance = 0.6, .max_fill = 10},
            [ROAD_DIRT] = {0.22, .crest = 40, .sag = 55, .kink = 0.05, .smoothing = 7,
                           .tolerance = 0.4, .max_fill = 10},
        },
    .brow_chance = 14,
    .brow_radius = 75,
    .home_grade = 0.14,
    .strait_clearance = {15, 23},
    .suspension_chance = 55,
    .arches_chance = 60,
    .cut_slope = 0.7,
    .fill_slope = 0.5,
    .town_slope = 0.35,
};
