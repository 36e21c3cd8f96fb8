#include "draw/quality.h"

#include <math.h>

const QualitySpec QUALITIES[QUALITY_COUNT] = {
    [QUALITY_LOW] =
        {
            .name = "low",
            .map_size = 1024,
            .cascade_count = 2,
            .cascades = {{130, 14}, {900, 90}},
            .lamp_map = {1100, 24},
            .haze_range = 1250,
            .view_range = 2500,
            .trim_range = 210,
            .phong_range = 14,
            .detail = 0.8,
        },
    [QUALITY_MEDIUM] =
        {
            .name = "medium",
            .samples = 4,
            .anisotropy = 4,
            .map_size = 2048,
            .cascade_count = 3,
            .cascades = {{64, 1}, {260, 4}, {1200, 24}},
            .lamp_map = {1500, 12},
            .haze_range = 1500,
            .view_range = 2900,
            .trim_range = 400,
            .phong_range = INFINITY,
            .detail = 1.5,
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
            .cascades = {{64, 1}, {280, 1}, {1600, 12}},
            .lamp_map = {2000, 12},
            .haze_range = 1900,
            .view_range = 3600,
            .trim_range = 560,
            .phong_range = INFINITY,
            .detail = 2.2,
        },
};
