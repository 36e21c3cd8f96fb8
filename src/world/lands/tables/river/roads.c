// Winding roads over stone bridges, and a web of narrow lanes with humpback brows.
#include "world/lands/land_spec.h"
#include "world/lands/tables/town_grades.h"

static const char *const STEMS[] = {
    "Abbey",      "Badger",   "Barley",   "Blackthorn", "Bramble",    "Clover",   "Cowslip",
    "Cuckoo",     "Dovecote", "Drovers",  "Elder",      "Ferry",      "Foxglove", "Gallows",
    "Glebe",      "Goose",    "Hawthorn", "Hazel",      "Heron",      "Honeypot", "Hop Garden",
    "Kingfisher", "Lark",     "Maltings", "Mill",       "Orchard",    "Osier",    "Otter",
    "Plough",     "Poplar",   "Priory",   "Rookery",    "Tithe Barn", "Turnip",   "Warren",
    "Willow",     NULL,
};
static const char *const ENDINGS[] = {"Road", "Road", "Turnpike", "Way", NULL};
static const char *const SHORE_ENDINGS[] = {"Reach", "Bank", "Water Lane", NULL};
static const char *const LANE_ENDINGS[] = {"Lane", "Lane", "Lane", "Drove", "Hollow", "End", NULL};

const RoadSpec RIVER_ROADS = {
    .country = {ROAD_COUNTRY, 7, {1, 1}},
    .costs = {.easy_grade = 0.085,
              .climb = 0.5,
              .side_slope = 2,
              .water = 9,
              .wander = 2.5,
              .bend = 70,
              .wander_size = 200,
              .sweep = 50},
    .shortcuts = 5,
    .shore_roads = 2,
    .highest_tour = TERRAIN_MAX_HEIGHT,
    .byways = {.profile = {ROAD_COUNTRY, 5.3, {1, 1}},
               .costs = {.easy_grade = 0.11,
                         .climb = 0.3,
                         .side_slope = 1,
                         .water = 6,
                         .wander = 4,
                         .bend = 25,
                         .wander_size = 120,
                         .sweep = 27},
               .endings = LANE_ENDINGS,
               .count = 8,
               .gap = {190, 600}},
    .names = {STEMS, ENDINGS, SHORE_ENDINGS},
    .grades =
        {
            [ROAD_COUNTRY] = {{0.11, 260, 220},
                              {0.17, 130, 110},
                              .kink = 0.025,
                              .smoothing = 20,
                              .tolerance = 0.7,
                              .earthworks = 3,
                              .max_fill = 7,
                              .humps = {.chance = 45, .reach = 17, .height = {0.9, 1.3}}},
            [ROAD_AVENUE] = AVENUE_GRADES,
            [ROAD_STREET] = STREET_GRADES,
            [ROAD_SERVICE] = SERVICE_GRADES,
        },
    .brow_chance = 30,
    .brow_radius = 36,
    .arches_chance = 100,
    .cut_slope = 0.7,
    .fill_slope = 0.45,
    .town_slope = 0.35,
};
