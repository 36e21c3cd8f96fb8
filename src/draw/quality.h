// The graphics quality presets.
#pragma once

#include <stdbool.h>

typedef enum { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_COUNT } Quality;

#define MAX_CASCADES 3
#define FINE_RANGE_FRACTION 0.4 // of `trim_range`, within which buildings have doors and lettering

#define CLEAR_VIEW 1.2 // times `view_range`, within which things show in the thin haze over terrain

// The size and refresh rate of a shadow cascade or the lamp map.
typedef struct {
    double side; // metres
    int frames;  // that one redraw is spread over; with 1 it holds moving things too
} LightMapSpec;

typedef struct {
    const char *name;
    int samples; // of multisampling; 0 draws straight to the window
    bool bloom, soft_shadows;
    int anisotropy; // 0 does not even blend between mipmaps
    int map_size;   // texels
    int cascade_count;
    LightMapSpec cascades[MAX_CASCADES]; // of shadow, the finest first
    LightMapSpec lamp_map;
    double haze_range;    // metres at which the ground is lost in haze
    double view_range;    // metres at which even towers are left out
    double trim_range;    // metres at which buildings lose their cornices and roof tanks
    double phong_range;   // metres beyond which models are lit per vertex, not per pixel
    double detail;        // scales the distances at which models are simplified
    double terrain_range; // metres within which terrain is finest; at least 96, for morphing
    int mirror_scale;     // pixels across the picture for each texel of what wet ground mirrors
    bool mirrors_models;  // or else only walls and lights
    int drops;            // of rain or snow, at their heaviest
} QualitySpec;

extern const QualitySpec QUALITIES[QUALITY_COUNT];

static inline const char *quality_name(Quality quality)
{
    return QUALITIES[quality].name;
}
