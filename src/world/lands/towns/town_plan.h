// A town whose streets are being laid, and searches of the roads that it has so far.
#pragma once

#include "world/lands/towns/town_ground.h"
#include "world/lands/towns/towns.h"

#define STREET_STEP 10.0      // metres between the nodes of a street, at most
#define JUNCTION_SPACING 30.0 // metres, at least
#define JUNCTION_LEVEL 10.0   // metres of each arm that will be level
#define STEEPEST_STREET 0.235 // the mean grade between those level parts

#define SHARPEST_CORNER (-0.2) // the cosine of the most that a street turns at one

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
    double extent;       // the remoteness at which streets stop
    Vec2 long_bridge[2]; // its ends, or as far as they might reach before it is laid
    int names;           // of streets, so far

    TownDistrict *districts; // a list
    int *cell_districts;     // for each cell of the ground
    Park *parks;             // a list

    // A grid of the edges round the site. Each bucket is its first entry, or -1.
    int *buckets, bucket_side;
    EdgeEntry *entries; // a list
    int *found;         // a list: the result of the last search
} TownPlan;

// A point on an edge.
typedef struct {
    int edge; // -1 for none
    Vec2 position;
    double distance; // metres, from where the search began
} RoadPoint;

// Each `stage` has its own random stream.
TownPlan town_plan_new(const TownSpec *spec, LandRegion *region, const TownSite *site, int stage);
void town_plan_free(TownPlan *plan);

// As those of the graph, but searches find the results.
int town_plan_add_edge(TownPlan *plan, int from, int to, const RoadProfile *profile);
int town_plan_split_edge(TownPlan *plan, int edge, Vec2 position);

// Notes the cells of the ground that roads now run through.
void town_plan_mark_roads(TownPlan *plan);

// Does that, and works out the town's extent.
void town_plan_spread(TownPlan *plan);

// Returns a list of the edges in a box, and of some near it, which may repeat. It lasts until the
// next search.
const int *town_plan_edges_in(TownPlan *plan, Aabb box);

RoadPoint town_plan_nearest_road(TownPlan *plan, Vec2 position, double reach);

// The first road in a unit direction.
RoadPoint town_plan_cast_ray(TownPlan *plan, Vec2 from, Vec2 direction, double reach);

// Whether a road turns sharply at a node that has no other.
bool town_plan_is_corner(const TownPlan *plan, int node);

// Whether roads meet, end, turn a corner, or change their kind or width at a node.
bool town_plan_is_junction(const TownPlan *plan, int node);

// Follows a road from a node by one of its edges, to the next junction or for `reach` metres.
// Returns the chain, whose lists the caller frees.
GraphChain town_plan_follow(const TownPlan *plan, int node, int edge, double reach);

// Whether a road `half_width` metres wide each side keeps off the reserves, the long bridge and the
// region's margin, and within the site.
bool town_plan_is_free(const TownPlan *plan, Vec2 position, double half_width);

// Whether no river or shore shows in samples out to so many metres.
bool town_plan_is_dry(const TownPlan *plan, Vec2 position, double reach);

static inline double town_plan_remoteness(const TownPlan *plan, Vec2 position)
{
    return plan->ground.layers[LAYER_REMOTENESS][town_ground_cell(&plan->ground, position)];
}

static inline Vec2 town_plan_slope(const TownPlan *plan, Vec2 position)
{
    return town_ground_gradient(&plan->ground, LAYER_HEIGHT, position);
}

static inline Vec2 town_plan_node(const TownPlan *plan, int node)
{
    return plan->graph->nodes[node].position;
}
