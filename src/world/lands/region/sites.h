// Where a region's towns stand, and its long bridge.
#pragma once

#include "world/lands/region/motorway_plan.h"
#include "world/lands/terrain/height_grid.h"
#include "world/model/town.h"

// Ground that suits a town. Its streets stay within `radius`, and need not fill that.
typedef struct {
    TownCharacter character; // a city is the only one of its region
    Vec2 centre;             // on dry land
    double radius;           // metres
    bool is_home;
    bool is_coastal; // and so it has the next two
    Vec2 shore;      // low ground at the water's edge, near the centre: the place for a harbour
    Vec2 seaward;    // a unit vector, from there
    uint64_t seed;   // for all of its own choices
} TownSite;

// A place for a long bridge, near a city.
typedef struct {
    bool exists;
    Vec2 ends[2]; // at the water's edge; the first is the nearer to the city. Land lies beyond each
} Strait;

// A size of town, and the ground that it looks for.
typedef struct {
    TownCharacter character;
    int count;           // the most that a region has
    int chance;          // in a hundred, of each of those
    ValueRange radius;   // metres
    ValueRange water;    // the share of its circle
    double least_land;   // likewise, that streets could be laid on
    double least_slopes; // likewise, that is such land and a hillside
    double relief;       // metres of it that are welcome
    double shore_bonus;  // to its score, which is about 1, for being by the water
    bool needs_shore;
} SiteKind;

#define SITE_KINDS 4

typedef struct {
    SiteKind kinds[SITE_KINDS]; // the largest first, which is also the home town's
    double max_grade;           // of ground that streets could be laid on
    double max_height;          // metres, likewise
    double shore_reach;         // metres from a waterside town's centre to its shore, at most
    double open_water;  // metres that lie beyond that, at least; 0 if a town may span the water
    bool needs_fairway; // that water is no lake
    ValueRange strait;  // metres across, or 0 for none
} SiteSpec;

typedef struct {
    TownSite *sites; // a list, from the largest
    Strait strait;
} SiteSurvey;

// All can be reached from the hub, by land and short bridges. Home is in region (0, 0).
SiteSurvey sites_survey(const SiteSpec *spec, const HeightGrid *grid, const MotorwayPlan *motorway,
                        Vec2 hub, uint64_t seed, Vec2i region);
