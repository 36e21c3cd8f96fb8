// Areas of land, as polygons, and the objects that stand on them.
#pragma once

#include "core/geometry/solid.h"
#include "world/model/building.h"
#include "world/model/feature_id.h"

typedef enum {
    PARCEL_BLOCK, // a kerb above the streets that surround it
    PARCEL_FIELD, // open country; roads and blocks may lie on top of it
    PARCEL_CELL,  // a square of a town that has no blocks; roads run across it
} ParcelKind;

typedef enum {
    DISTRICT_TOWERS,
    DISTRICT_SHOPS,
    DISTRICT_HOUSES,
    DISTRICT_WORKS,
    DISTRICT_PARK,
    DISTRICT_SQUARE,
    DISTRICT_LANDMARK,
} District;

// What covers the meadow. Where areas overlap, the later kind shows.
typedef enum {
    COVER_CROPS,
    COVER_VINEYARD,
    COVER_PASTURE,
    COVER_GRAVEL, // or bare earth
    COVER_YARD,   // bare concrete
    COVER_LAWN,
    COVER_WOOD,
    COVER_SAND,
    COVER_WATER,
    COVER_PAVING,
    COVER_MARKET, // paving with stalls
    COVER_CAR_PARK,
    COVER_FLOWERS,
    COVER_HEDGE, // a straight strip along its heading, a metre or two wide; it stops nothing
    COVER_COUNT,
} Cover;

typedef struct {
    Cover cover;
    HoledPolygon polygon; // within its parcel's outline; an edge along that is a cut, not a shore
    double heading;       // of its slabs, furrows or bays
} CoverArea;

// A seed that all the pieces of one field share, since no two fields have quite the same heading.
static inline uint64_t cover_area_seed(const CoverArea *area)
{
    return (uint64_t)llround(area->heading * 1e6);
}

// It lies within its tile, with all its objects.
typedef struct {
    FeatureId id;
    ParcelKind kind;
    Vec2 *outline;     // a list: strictly convex, and clockwise. A block's is its kerb, unrounded
    double base;       // metres: no higher than its ground, or the water on that
    double max_height; // metres above that: a bound on all in it, for culling before it is made
    double overhang;   // metres by which they may reach out of it
    CoverArea *areas;  // a list

    // For a block.
    District district;
    double *street_widths; // a list: metres, for the edge that starts at each corner
    double corner_radius;  // metres, to which the kerb is rounded
    double pavement_width; // metres

    // Derived by `tile_finish`.
    Aabb bounds; // of the outline, with the overhang
    Aabb extent; // of the outline, out to the middle of its streets
} Parcel;

// TREE_ANY leaves the choice to the view.
typedef enum {
    TREE_ANY,
    TREE_PALM,
    TREE_CYPRESS,
    TREE_STONE_PINE,
    TREE_OLIVE,
    TREE_POPLAR,
    TREE_WILLOW,
    TREE_OAK,
    TREE_PLANE,
    TREE_APPLE,
    TREE_SPRUCE,
    TREE_LARCH,
    TREE_BIRCH,
    TREE_SAGUARO,
    TREE_JOSHUA,
    TREE_MESQUITE,
    TREE_SPECIES_COUNT,
} TreeSpecies;

// A building, a tree, a lamp or anything else that is part of the layout.
typedef struct {
    Solid solid;
    double heading;  // the way that it faces
    unsigned fronts; // a building's sides that face a street: a bit each, clockwise from its front
    uint64_t appearance; // seeds its material and ornaments
    // Owned. With one, a building fills its parts and not the solid's footprint.
    BuildingPlan *plan;
    TreeSpecies species;
} WorldObject;

// Appends the outline to a list, with each edge moved out by a share of its street's width.
void parcel_outline_grown(const Parcel *parcel, double share, Vec2 **list);

// Whether a point is inside the outline, with its corners rounded.
bool parcel_contains(const Parcel *parcel, Vec2 point);

// Whether a point is on a lawn, and more than `margin` metres from its edge.
bool parcel_has_lawn_at(const Parcel *parcel, Vec2 point, double margin);

// The point that lies so many metres outside the two edges that meet at a corner: the one that ends
// there, and the one that starts there.
Vec2 parcel_corner_point(const Parcel *parcel, int corner, double before, double after);

// An object's footprint about its own centre, turned to face north.
Aabb object_plot(const WorldObject *object);
