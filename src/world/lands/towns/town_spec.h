// What a land's towns are like: their streets, districts, schemes and names.
#pragma once

#include "world/lands/terrain/landform.h"
#include "world/model/town.h"
#include "world/network/graph.h"

#define TOWN_CHARACTERS (TOWN_VILLAGE + 1)
#define MAX_DISTRICT_STYLES 8
#define MAX_SCHEMES 4
#define STREET_SUFFIXES 3

typedef struct {
    const char *const *words;
    int count;
} WordList;

#define WORD_LIST(...)                                                                             \
    {                                                                                              \
        (const char *const[]){__VA_ARGS__}, sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *) \
    }

typedef struct {
    RoadProfile profile;
    const char *suffixes[STREET_SUFFIXES]; // of its names; with none, it has no name
    double max_grade;
    double earthworks;   // metres by which it may leave the ground, to keep to that
    double easy_grade;   // beyond which it turns aside; 0 if it never does
    double least_radius; // metres, of its bends
    int bridge_chance;   // in a hundred, that it crosses a river that it meets
} StreetClass;

// What the long streets of a district follow. Its cross streets run square to them.
typedef enum {
    PATTERN_GRID,     // the nearest main road
    PATTERN_CLIMBING, // a straight line up the hill
    PATTERN_CONTOURS,
    PATTERN_SHORE,
    PATTERN_RINGS,
    PATTERN_LOOPS, // rings about a point of a main road, even in a town that has its own
} StreetPattern;

// Each pair is for the long streets, and then the cross streets.
typedef struct {
    StreetPattern pattern;
    const StreetClass *street;
    double spacing[2];        // metres
    int through_chance[2];    // in a hundred, that one runs on across a junction
    int close_chance;         // likewise, that a cross street is a dead end
    int branch_chance;        // that others may branch from such a close
    int loop_chance;          // that any other dead end is carried round to a road
    double twist, twist_size; // turns by which noise bends the pattern, and over how many metres
    double longest;           // metres of one street, which keeps them near it; 0 for the usual
    double squeeze;           // metres by which its streets may come nearer together than is usual
    // Where it is built, and how often. Remoteness is 0 at the centre and 1 at the edge.
    ValueRange remoteness, slope;
    double weight;
} DistrictStyle;

// The idea that a town was laid out to.
typedef struct {
    ValueRange avenues;     // how many leave the centre
    double skew;            // the share of the angle between them by which each may be turned
    double bend;            // turns, at each bend of a main road
    bool has_ring_roads;    // its collectors circle the centre, and so do its districts' rings
    double district_size;   // scales their areas, and the collectors' spacing less so
    int shared_grid_chance; // in a hundred, that a grid runs the way of the last
    const DistrictStyle *favourite; // it is built more often, and further out

    bool has_one_grid;      // its collectors and its grids all run square to one axis
    double grid_turn;       // turns, from the road through its centre to that axis
    bool has_contour_roads; // its collectors keep to one level, on a hillside
    ValueRange switchbacks; // how many zigzag up from its seafront, and again from other roads
    double switchback_leg;  // metres from one of their hairpins to the next, across the hill

    // Of a town that spans a river, in metres. A boulevard rings its old core.
    struct {
        ValueRange reach;     // along the river, each way from the middle bridge
        ValueRange depths[2]; // inland: on the bank of the site's centre, and on the other
        double radial_spacing;
    } ring;
    ValueRange stars; // how many circuses lie beyond that, each with its own fan of avenues
} TownScheme;

typedef struct {
    double area;         // the share of its site's circle that it covers, given the land
    double least_length; // metres of street, to which a home town is made to grow
    const StreetClass *seafront, *avenue, *main_route, *collector; // NULL for none
    const StreetClass *strip;      // it runs dead straight through the centre; or NULL
    const StreetClass *ring;       // likewise, round the core of a town that spans a river
    const StreetClass *switchback; // for the schemes that have them
    ValueRange bridges;            // how many; with none, it keeps to one bank
    double hill_liking;            // from 0, where it spreads over gentle ground first, to 1
    double ribbon;                 // up to 1 strings it out along its roads, and below 0 rounds it
    const TownScheme *schemes[MAX_SCHEMES]; // each is as likely
    double collector_spacing;               // metres
    ValueRange roundabouts, parks, alleys;  // how many
    int signals;                            // the most
    const DistrictStyle *core;      // of one district at the centre, or all in the ring; or NULL
    const DistrictStyle *signature; // of at least the one whose slope suits it best, or NULL
    const DistrictStyle *styles[MAX_DISTRICT_STYLES];
    WordList inland_names, coastal_names; // in which * stands for the town's own word
} TownKind;

typedef struct {
    TownKind kinds[TOWN_CHARACTERS];
    const StreetClass *park_path, *close;
    RoadProfile roundabout;
    double seafront_offset; // metres from the water to the centre line
    double promenade;       // metres: the width of its pavement on that side
    double longest_outing;  // metres for which a street may leave town and come back; 0 for any
    WordList town_words, street_words;
} TownSpec;
