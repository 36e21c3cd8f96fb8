// Valley and lakeside roads on stone viaducts, and a pass over the mountains.
#include "world/lands/land_spec.h"
#include "world/lands/tables/town_grades.h"

static const char *const STEMS[] = {
    "Avalanche", "Bear",       "Bellwether", "Chamois", "Chough",  "Cowbell",    "Crystal",
    "Eagle",     "Echo",       "Edelweiss",  "Fondue",  "Gentian", "Glacier",    "Goatherd",
    "Granite",   "Hospice",    "Ibex",       "Icicle",  "Larch",   "Lynx",       "Marmot",
    "Moraine",   "Muleteer",   "Ptarmigan",  "Raven",   "Sawmill", "Silverhorn", "Snow Hare",
    "Spruce",    "St Bernard", "Stone Pine", "Thunder", "Wolf",    "Yodel",      NULL,
};
static const char *const ENDINGS[] = {"Road",     "Valley Road", "Valley Road",
                                      "Alp Road", "Way",         NULL};
static const char *const SHORE_ENDINGS[] = {"Lake Road", "Lakeside", "Shore Road", NULL};
static const char *const PASS_ENDINGS[] = {"Pass", NULL};

const RoadSpec ALPINE_ROADS = {
    .country = {ROAD_COUNTRY, 7.5, {1, 1}},
    .costs = {.easy_grade = 0.09,
              .climb = 0.6,
              .side_slope = 2,
              .water = 18,
              .cliff = 400,
              .wander = 1.5,
              .bend = 90,
              .wander_size = 200,
              .sweep = 54},
    .shortcuts = 4,
    .shore_roads = 2,
    .inland_roads = 1,
    .highest_tour = 140,
    .pass = {.profile = {ROAD_COUNTRY, 7.5, {1, 1}},
             .endings = PASS_ENDINGS,
             .climb = 205,
             .hairpins = 6,
             .radius = 15,
             .leg = {105, 300},
             .steepest = 1.05,
             .grade = 0.11,
             .steepest_grade = 0.135,
             .earthworks = 10},
    .names = {STEMS, ENDINGS, SHORE_ENDINGS},
    .grades =
        {
            [ROAD_COUNTRY] = {{0.11, 300, 260},
                              {0.21, 130, 100},
                              .kink = 0.02,
                              .smoothing = 26,
                              .tolerance = 0.6,
                              .earthworks = 9.5,
                              .max_fill = 9},
            [ROAD_AVENUE] = AVENUE_GRADES,
            [ROAD_STREET] = STREET_GRADES,
            [ROAD_SERVICE] = SERVICE_GRADES,
        },
    .arches_chance = 100,
    .arch_height = 4.5,
    .cut_slope = 1.5,
    .fill_slope = 0.9,
    .town_slope = 0.5,
};
