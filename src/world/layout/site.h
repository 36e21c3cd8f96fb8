// A real town, or a piece of a land, as far as it has been laid out, on a grid of cells. Each step
// of the layout adds to it.
#pragma once

#include "core/geometry/cell_range.h"
#include "world/layout/features.h"
#include "world/layout/roadway.h"
#include "world/model/stream.h"

#define CELL_SIZE 100.0    // metres
#define MEADOW_REACH 400.0 // metres beyond the bounds, within which things stand
#define WATER_REACH 1800.0 // metres beyond the bounds, to which wide water runs on

// The part of a zone that lies in one cell.
typedef struct {
    Zone zone;
    HoledPolygon polygon;
    Aabb box;
    double heading;
} ZonePatch;

typedef struct {
    BuildingPlan plan; // with no parts once it has been removed
    BuildingFacts facts;
    Aabb box;
    double area;   // square metres
    double height; // metres, to the ridge
    double heading;
    unsigned fronts;
    bool attached; // to a neighbour
} SiteBuilding;

// Anything but a building.
typedef struct {
    SolidKind kind;
    Pose pose;
    double height; // metres, for a tree
    double base;   // metres, for a signal on a raised road
    TreeSpecies species;
} SiteProp;

typedef struct {
    ZonePatch *patches; // a list
    int *buildings;     // a list, of all whose boxes touch it
    SiteProp *props;    // a list; what is scattered at random is not kept

    // Sums over the mapped buildings whose middles are in it.
    double built_area;
    double log_areas, sized; // the logarithms of the areas of all but sheds, and how many those are
    double storeys, counted; // of those whose storeys are known, and how many they are
} SiteCell;

typedef struct {
    LayoutOptions options;
    Aabb bounds;
    double reach; // metres beyond those that the grid covers
    bool flat_roofs;
    const WorldSource *source; // with `tile`, it gives the terrain; NULL if that is flat
    const Tile *tile;
    Roadway roadway;
    SiteBuilding *buildings; // a list
    Vec2i first, size;       // of the grid, in cells; cell (0, 0) has its corner at the origin
    int patches_left;        // which bounds the time and memory that a heap of areas can take
    SiteCell *cells;         // in rows
} Site;

// It is flat, and has nothing but the roads of a finished tile.
void site_init(Site *site, Aabb bounds, double reach, const Tile *roads, LayoutOptions options);
void site_free(Site *site);

// Each gives the nearest cells for a place that is off the grid.
Vec2i site_cell_at(const Site *site, Vec2 point);
CellRange site_cells_touching(const Site *site, Aabb box);

SiteCell *site_cell(const Site *site, Vec2i at);
Aabb site_cell_box(Vec2i at);

// Square metres of a box that lie within the bounds.
double site_area_within(const Site *site, Aabb box);

Random site_random(const Site *site, Stream stream, Vec2 place);

HoledPolygon footprint_from_convex(const ConvexPolygon *convex);

// Takes over the footprint. The pointer lasts until the next is added.
SiteBuilding *site_add_building(Site *site, HoledPolygon footprint, BuildingFacts facts);

// Takes over the list, and frees the old parts. They must lie within the old ones.
void site_building_set_parts(SiteBuilding *building, BuildingPart *parts);

// Replaces the list `found` with the indices of the buildings whose boxes touch another.
void site_find_buildings(const Site *site, Aabb box, int **found);

// Metres: the short side of a rectangle with the same area and the same length of wall.
double site_building_width(const SiteBuilding *building);

// Whether it is shaped like one outline round a whole row of houses.
bool site_building_is_terrace(const SiteBuilding *building);

// Metres to its walls, negative inside.
double site_building_distance(const SiteBuilding *building, Vec2 point);

// The building that is nearest to a point, if any is within so many metres.
SiteBuilding *site_building_near(const Site *site, Vec2 point, double reach);

Zone site_zone_at(const Site *site, Vec2 point);

TerrainSurface site_ground_at(const Site *site, Vec2 point);
