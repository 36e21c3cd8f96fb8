// Paints the world's map on a canvas. The minimap, the full map and `warren map --output` differ
// only in their style and their markers.
#pragma once

#include "ui/canvas/canvas.h"
#include "view/map/map_shapes.h"

// Widths are in points. A layer whose opacity is 0 costs nothing.
typedef struct {
    double land_gamma;        // above 1, the meadow and blocks are darker and richer
    int relief_step;          // metres between samples of the terrain
    double road_extra_width;  // added to a road's true width
    double min_country_width; // of a country road or a motorway
    double casing_width;      // of the dark line along each side of a road
    double contour_opacity, casing_opacity, path_opacity, roof_opacity, dot_opacity;
    double min_dot_radius; // metres; smaller things are left out
} MapStyle;

// The least power of two that puts samples so many points apart on a canvas.
int map_relief_step(const Canvas *canvas, double spacing);

// Land, roads, and whatever stands on the land.
void map_paint_ground(const Canvas *canvas, MapCache *cache, const MapStyle *style);
