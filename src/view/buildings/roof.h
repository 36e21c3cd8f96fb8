// Pitched roofs over any outline.
#pragma once

#include "core/geometry/polygon.h"
#include "view/buildings/site.h"

#define RIB_CONTRAST 150 // of 255

typedef enum {
    EDGE_EAVES, // a slope rises from it
    EDGE_GABLE,
    EDGE_PARTY_GABLE, // against a neighbour, so nothing overhangs it
} RoofEdge;

typedef struct {
    double eaves, ridge; // metres above the ground
    double overhang;     // metres
    // Rise over run, or 0 for no limit. A roof that would be steeper ends below `ridge`, and one
    // that would be shallower has a flat top.
    double min_pitch, max_pitch;
    bool pointed; // its slopes meet at one point, if the outline allows
    bool dormers;
    bool ribbed; // with curved tiles, which show over terrain
    bool minor;  // a porch's: it is trim, and hides nothing
    bool open;   // there is no wall beneath it, so it hides nothing
    Colour tiles, wall;
    Colour boards; // along its edges; zero for none
} Roof;

// The longest of a roof's highest edges. Its ends may coincide.
typedef struct {
    Vec2 from, to;
    double height;
} Ridge;

// `edges` has one for each edge of the outline and then of each hole, or is NULL for eaves all
// round. Where no slopes can be found, the roof is flat and its ridge is at the eaves.
Ridge roof_add(BuildingSite *site, const Roof *roof, const HoledPolygon *outline,
               const RoofEdge *edges);

// Over a box. `gable` is one of the two ends.
Ridge roof_add_gabled(BuildingSite *site, const Roof *roof, Aabb box, Direction gable);

// Beside the ridge, near one end.
void roof_add_chimney(BuildingSite *site, Ridge ridge);
