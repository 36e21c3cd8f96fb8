// How much a picture may cost.
#pragma once

typedef enum { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_COUNT } Quality;

static inline const char *quality_name(Quality quality)
{
    return (const char *[]){"low", "medium", "high"}[quality];
}
