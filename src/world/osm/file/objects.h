// Nodes, ways and areas, in metres.
#pragma once

#include <stdint.h>

#include "core/geometry/polygon.h"
#include "world/osm/file/tags.h"

typedef struct {
    int64_t id;
    Vec2 position;
    OsmTags tags;
} OsmNode;

// It is not clipped. One that names missing nodes is cut there, into several with one id.
typedef struct {
    int64_t id;
    int *nodes; // a list of two or more indices of the extract's nodes; no two neighbours the same
    OsmTags tags;
} OsmWay;

// A closed way with tags, or one outer ring of a multipolygon. It is not clipped, and may cross
// itself.
typedef struct {
    int64_t id; // negated for a relation
    HoledPolygon polygon;
    OsmTags tags;
} OsmArea;
