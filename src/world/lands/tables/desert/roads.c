// Long straights with dips and brows, canyon roads, and dirt tracks over the dunes and mesas.
#include "world/lands/land_spec.h"
#include "world/lands/tables/town_grades.h"

static const char *const STEMS[] = {
    "Agave",      "Armadillo",   "Bonanza",     "Borax",      "Buzzard",   "Cholla",  "Copper",
    "Coyote",     "Dead Mule",   "Dry Bones",   "Dust Devil", "Furnace",   "Gila",    "Horsethief",
    "Jackrabbit", "Joshua",      "Last Chance", "Lost Burro", "Mesquite",  "Mirage",  "Ocotillo",
    "Prospector", "Rattlesnake", "Red Rock",    "Roadrunner", "Sagebrush", "Saguaro", "Scorpion",
    "Sidewinder", "Stagecoach",  "Sundown",     "Tumbleweed", "Turquoise", "Yucca",   NULL,
};
static const char *const ENDINGS[] = {"Highway", "Highway", "Road", "Flats Road", "Cutoff", NULL};
static const char *const CANYON_ENDINGS[] = {"Canyon Road", "Gulch Road", "Narrows", NULL};
static const char *const TRACK_ENDINGS[] = {"Trail", "Track", "Wash", "Run", NULL};
static const char *const MESA_ENDINGS[] = {"Mesa Trail", "Rim Trail", NULL};

const RoadSpec DESERT_ROADS = {
    .country = {ROAD_COUNTRY, 8.5, {1, 1}},
    .costs = {.easy_grade = 0.09,
              .climb = 0.15,
              .side_slope = 2,
              .bend = 900,
              .loose = 8,
              .cliff = 400,
              .wander_size = 400,
              .sweep = 95},
    .shortcuts = 3,
    .canyon_roads = 1,
    .inland_roads = 1,
    .highest_tour = 42,
    .pass = {.profile = {ROAD_DIRT, 6, {1, 1}},
             .endings = MESA_ENDINGS,
             .climb = 70,
             .radius = 13,
             .leg = {130, 330},
             .steepest = 2,
             .grade = 0.17,
             .steepest_grade = 0.22,
             .earthworks = 13},
    .byways = {.profile = {ROAD_DIRT, 6, {1, 1}},
               .costs = {.easy_grade = 0.2,
                         .climb = 0.2,
                         .side_slope = 0.5,
                         .wander = 2.5,
                         .bend = 60,
                         .loose = -0.5,
                         .wander_size = 190,
                         .sweep = 36},
               .endings = TRACK_ENDINGS,
               .count = 7,
               .gap = {200, 800},
               .avoids_towns = true},
    .names = {STEMS, ENDINGS, .canyon_endings = CANYON_ENDINGS},
    .grades =
        {
            [ROAD_COUNTRY] =
                {{0.09, 600, 420},
                 {0.17, 170, 140},
                 .kink = 0.016,
                 .smoothing = 30,
                 .tolerance = 1.2,
                 .earthworks = 4,
                 .max_fill = 10,
                 .humps = {.chance = 55, .dip_chance = 40, .reach = 36, .height = {1.7, 2.6}}},
            [ROAD_AVENUE] = AVENUE_GRADES,
            [ROAD_STREET] = STREET_GRADES,
            [ROAD_SERVICE] = SERVICE_GRADES,
            [ROAD_DIRT] = {{0.2, 30, 60},
                           {0.26, 24, 40},
                           .kink = 0.05,
                           .smoothing = 6,
                           .tolerance = 0.4,
                           .earthworks = 3,
                           .max_fill = 30,
                           .humps = {.chance = 35, .reach = 15, .height = {0.9, 1.4}}},
        },
    .brow_chance = 40,
    .brow_radius = 60,
    .cut_slope = 1.1,
    .fill_slope = 0.4,
    .town_slope = 0.3,
};
