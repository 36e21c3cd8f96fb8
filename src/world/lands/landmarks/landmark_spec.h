// The table of a land's landmarks: which it has, where they stand, and what they are called.
#pragma once

#include "world/lands/terrain/landform.h"
#include "world/model/landmark.h"
#include "world/model/town.h"

typedef enum {
    SETTING_WATERFRONT, // reaching out from a low shore
    SETTING_HEADLAND,
    SETTING_SUMMIT,
    SETTING_PLAIN, // level ground, facing the town
    SETTING_SLOPE, // a hillside, from its foot
    SETTING_GULLY, // which holds water if it is closed
} LandmarkSetting;

#define LANDMARK_TITLES 6
#define LANDMARK_WORDS 36

// What a landmark may be called. A star stands for the name of the town that it is in, and
// a hash for one of the spec's words.
typedef const char *LandmarkTitles[LANDMARK_TITLES];

// Where a kind of landmark is found.
typedef struct {
    LandmarkKind kind;
    LandmarkSetting setting;
    int chances[TOWN_VILLAGE + 1]; // in a hundred, that a town of each character has one
    int lonely_chance;             // likewise, that a region has one far from its towns
    bool is_needed;                // it takes the best shore that there is, however poor
    bool is_sight;                 // it counts towards `home_sights`
    bool is_paved;                 // it stands in a square
    int rows, columns;             // of a group that shares its reserve; 0 for one
    ValueRange distance;           // from a town's centre, in its radii
    ValueRange width, length;      // metres, of its reserve; it shrinks to fit a waterfront
    LandmarkTitles titles;
} LandmarkRule;

#define LANDMARK_RULES 6

typedef struct {
    LandmarkRule
        rules[LANDMARK_RULES]; // in the order in which they choose; those of no width end them
    int home_sights;           // the least that the home town has, where the ground allows
    double quay_height;        // metres above the water
    TreeSpecies quay_tree;
    int boats;    // the most that are under way in a region
    int moorings; // and that lie along its towns' banks
    LandmarkTitles bridge_titles;
    const char *words[LANDMARK_WORDS];
} LandmarkSpec;
