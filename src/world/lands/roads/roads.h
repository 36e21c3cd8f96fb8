// Country roads and bridges, and the heights of all roads.
#pragma once

#include "world/lands/region/region.h"

// What a route costs, in metres of easy road.
typedef struct {
    double easy_grade; // what is steeper costs dearly, so a road would rather wind
    double climb;      // for each metre at that grade
    double side_slope; // for each metre across a slope of 1 in 1
    double water;      // for each metre of bridge
    double wander; // the most that noise adds to a metre, so that roads bend on level ground too
    double bend;   // for a quarter turn
    double cliff;  // for each metre up a slope of 1 in 1, which would need a deep cutting
    double loose;  // for each metre over dunes or a dry lake

    // Metres.
    double wander_size; // across that noise's hills
    double sweep;       // over which a route is smoothed on level ground
} RouteCosts;

typedef struct {
    double grade;
    double crest, sag; // metres: the radii of vertical curves
} GradeLimits;

// Made brows and dips on a straight, even stretch of road, which launch a fast car.
typedef struct {
    int chance;        // in a hundred, for each place that has room
    int dip_chance;    // likewise, that it goes down and not up
    double reach;      // metres from its middle to either end
    ValueRange height; // metres
} HumpSpec;

// How one kind of road rises and falls.
typedef struct {
    GradeLimits usual, utmost; // it goes towards the second only to save deep earthworks
    double kink;               // the greatest change of grade at one point of a sag
    double smoothing;          // metres along it within which bumps in the ground are evened out
    double tolerance;          // metres that it may leave the ground by, to keep an even grade
    double earthworks;         // metres of cut or fill that it takes to stay gentle
    double max_fill;           // metres: over a deeper hollow it has a bridge
    HumpSpec humps;
} GradeSpec;

// Each ends with NULL.
typedef struct {
    const char *const *stems, *const *endings;
    const char *const *shore_endings, *const *canyon_endings;
} RoadNames;

// A road that climbs in switchbacks, and comes down elsewhere.
typedef struct {
    RoadProfile profile;
    const char *const *endings;   // of its name
    double climb;                 // metres that one side has, at least; 0 for a land with no passes
    int hairpins;                 // likewise
    double radius;                // metres, of those
    ValueRange leg;               // metres between them, on level ground and on the steepest
    double steepest;              // slope that it runs across
    double grade, steepest_grade; // overall, and for a short way
    double earthworks;            // metres of cut or fill, at most
} PassSpec;

// Lanes or dirt tracks, which make loops through the country that the roads leave empty.
typedef struct {
    RoadProfile profile;
    RouteCosts costs;
    const char *const *endings; // of their names
    int count;                  // the most that a region has
    ValueRange gap;             // metres from the middle of one to any other road
    bool avoids_towns;
} BywaySpec;

typedef struct {
    RoadProfile country;
    RouteCosts costs;
    // The most that a region gets beyond the roads that it needs.
    int shortcuts; // from the dead ends of towns
    int shore_roads, inland_roads, canyon_roads;
    double highest_tour; // metres: none of those is aimed at higher ground
    PassSpec pass;
    BywaySpec byways;
    RoadNames names;

    GradeSpec grades[ROAD_KIND_COUNT];
    int brow_chance;    // in a hundred, that a country road's crest is sharp
    double brow_radius; // metres
    double home_grade;  // that some street of the home town must have

    ValueRange strait_clearance; // metres, under the middle of the long bridge
    int suspension_chance;       // in a hundred, for that; or else it is cable-stayed
    int arches_chance;           // likewise for any other bridge; or else it is a beam
    double arch_height;          // metres from the bed to the road, that arches need

    double cut_slope, fill_slope; // of the ground beside a country road
    double town_slope;            // and beside a street
} RoadSpec;

// Joins the gates, towns, reserves and any roads so far into one planar network, with a bridge
// over the strait. Later stages must leave the gates' roads as they are, and put no junction on an
// edge that is marked as a bridge.
void roads_connect(const RoadSpec *spec, LandRegion *region);

// Gives the graph its heights and bridges, and turns it into the tile's roads and junctions.
void roads_finish(const RoadSpec *spec, LandRegion *region, Tile *tile);
