// A town whose streets are being laid, and searches of the roads that it has so far.
#pragma once

#include "world/lands/towns/town_ground.h"
#include "world/lands/towns/town_spec.h"

#define STREET_STEP 10.0      // metres between the nodes of a street, at most
#define JUNCTION_SPACING 30.0 // metres, at least

#define SHARPEST_CORNER (-0.12) // the cosine of the most that a street turns at one

typedef struct {
    const DistrictStyle *style;
    Vec2 axis;    // a unit vector: along a grid's long streets, or across the contours
    Vec2 focus;   // of its rings
    double scale; // of its style's spacing
} TownDistrict;

// Only paths run through it.
typedef struct {
    Vec2 centre;
    double radius; // metres
} Park;

typedef struct {
    int edge, next; // the next entry of its bucket, or -1
} EdgeEntry;

typedef struct {
    const TownSpec *spec;
    const TownKind *kind;
    const TownScheme *scheme;
    const TownSite *site;
    const LandRegion *region;
    RoadGraph *graph;
    Random random;
    TownGround ground;
    Vec2 centre;         // where its main roads meet
    Vec2 axis;           // a unit vector, for a scheme with one grid
    double extent;       // the remoteness at which streets stop
    Vec2 long_bridge[2]; // its ends, or as far as they might reach before it is laid
    int names;           // of streets, so far

    TownDistrict *districts; // a list
    int *cell_districts;     // for each cell of the ground
    Park *parks;             // a list
    Vec2 *bridges;           // a list, of where its own begin

    // A grid of the edges round the site. Each bucket is its first entry, or -1.
    int *buckets, bucket_side;
    EdgeEntry *entries; // a list
    int *found;         // a list: the result of the last search
} TownDraft;

// A point on an edge.
typedef struct {
    int edge; // -1 for none
    Vec2 position;
    double distance; // metres, from where the search began
} EdgeHit;

// Each `stage` has its own random stream.
TownDraft town_draft_new(const TownSpec *spec, LandRegion *region, const TownSite *site, int stage);
void town_draft_free(TownDraft *town);

// As those of the graph, but searches find the results.
int town_draft_add_edge(TownDraft *town, int from, int to, const RoadProfile *profile);
int town_draft_split_edge(TownDraft *town, int edge, Vec2 position);

// Notes the cells of the ground that roads now run through.
void town_draft_mark_roads(TownDraft *town);

// Does that, and works out the town's extent.
void town_draft_spread(TownDraft *town);

// Returns a list of the edges in a box, and of some near it, which may repeat. It lasts until the
// next search.
const int *town_draft_edges_in(TownDraft *town, Aabb box);

EdgeHit town_draft_nearest_road(TownDraft *town, Vec2 position, double reach);

bool town_draft_crosses_road(const TownDraft *town, Vec2 from, Vec2 to);

// The first road in a unit direction.
EdgeHit town_draft_cast_ray(TownDraft *town, Vec2 from, Vec2 direction, double reach);

// Whether a road turns sharply at a node that has no other.
bool town_draft_is_corner(const TownDraft *town, int node);

// Whether roads meet, end, turn a corner, or change their kind or width at a node.
bool town_draft_is_junction(const TownDraft *town, int node);

// Follows a road from a node by one of its edges, to the next junction or for `reach` metres.
// Returns the chain, whose lists the caller frees.
GraphChain town_draft_follow(const TownDraft *town, int node, int edge, double reach);

// Whether a road `half_width` metres wide each side keeps off the reserves, the long bridge and the
// region's margin, and within the site.
bool town_draft_is_free(const TownDraft *town, Vec2 position, double half_width);

// Whether a node is a dead end that serves a reserve.
bool town_draft_is_access(const TownDraft *town, int node);

// The natural terrain: exact by the shore, and within a metre or so elsewhere, which is cheaper.
TerrainPoint town_draft_terrain(const TownDraft *town, Vec2 position);

// Whether no river or shore shows in samples out to so many metres.
bool town_draft_is_dry(const TownDraft *town, Vec2 position, double reach);

static inline double town_draft_remoteness(const TownDraft *town, Vec2 position)
{
    return town->ground.layers[LAYER_REMOTENESS][town_ground_cell(&town->ground, position)];
}

static inline Vec2 town_draft_slope(const TownDraft *town, Vec2 position)
{
    return town_ground_gradient(&town->ground, LAYER_HEIGHT, position);
}

static inline Vec2 town_draft_node(const TownDraft *town, int node)
{
    return town->graph->nodes[node].position;
}

// Whether an edge is part of the boulevard round an old core. Its kind must have one.
bool town_draft_is_ring(const TownDraft *town, int edge);

// Whether the town has such a boulevard, and a position lies inside it.
bool town_draft_is_in_ring(TownDraft *town, Vec2 position);
