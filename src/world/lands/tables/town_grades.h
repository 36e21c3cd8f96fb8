// How streets rise and fall, which is the same in every land. Each initialises a GradeSpec.
#pragma once

#define AVENUE_GRADES                                                                              \
    {                                                                                              \
        {0.12, 45, 110}, {0.21, 22, 42}, .kink = 0.04, .smoothing = 16, .tolerance = 0.8,          \
                                         .earthworks = 7.8, .max_fill = 13                         \
    }
#define STREET_GRADES                                                                              \
    {                                                                                              \
        {0.21, 19, 62}, {0.27, 19, 40}, .kink = 0.045, .smoothing = 9, .tolerance = 0.8,           \
                                        .earthworks = 7.8, .max_fill = 13                          \
    }
#define SERVICE_GRADES                                                                             \
    {                                                                                              \
        {0.22, 22, 45}, {0.27, 22, 30}, .kink = 0.05, .smoothing = 7, .tolerance = 0.6,            \
                                        .earthworks = 7.8, .max_fill = 13                          \
    }
