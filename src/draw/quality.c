#include "draw/quality.h"

#include <math.h>

const QualitySpec QUALITIES[QUALITY_COUNT] = {
    [QUALITY_LOW] =
        {
            .name = "low",
            .map_size = 1024,
            .cascade_count = 2,
            .cascades = {{.side = 130, .frames = 14}, {.side = 900, .frames = 90}},
            .lamp_map = {.side = 1100, .frames = 24},
            .haze_range = 1250,
            .view_range = 2500,
            .trim_range = 210,
            .phong_range = 14,
            .detail = 0.8,
            .terrain_range = 80,
        },
    [QUALITY_MEDIUM] =
        {
            .name = "medium",
            .samples = 4,
            .anisotropy = 4,
            .map_size = 2048,
            .cascade_count = 3,
            .cascades = {{.side = 64, .frames = 1},
                         {.side = 260, .frames = 4},
                         {.side = 1200, .frames = 24}},
            .lamp_map = {.side = 1500, .frames = 12},
            .haze_range = 1500,
            .view_range = 2900,
            .trim_range = 400,
            .phong_range = INFINITY,
            .detail = 1.5,
            .terrain_range = 144,
        },
    [QUALITY_HIGH] =
        {
            .name = "high",
            .samples = 4,
            .bloom = true,
            .soft_shadows = true,
            .anisotropy = 8,
            .map_size = 2048,
            .cascade_count = 3,
            .cascades = {{.side = 64, .frames = 1},
                         {.side = 280, .frames = 1},
                         {.side = 1600, .frames = 12}},
            .lamp_map = {.side = 2000, .frames = 12},
            .haze_range = 1900,
            .view_range = 3600,
            .trim_range = 560,
            .phong_range = INFINITY,
            .detail = 2.2,
            .terrain_range = 192,
        },
};
