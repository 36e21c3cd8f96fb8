// Finds a lap within a log: a stretch that ends where it began, going the same way.
#pragma once

#include "race/import/imported_line.h"

typedef struct {
    bool found;           // if not, the line can only be a lap as a whole
    Vec2 position;        // at which the lap starts
    int first;            // the index of the point there, or just before
    int end_from, end_to; // it comes back to that point somewhere between these two
    double miss;          // metres to one side that it passes
    double start;         // metres along the log
    int number, laps;     // which lap it is, from 1, and how many were driven
    double repeated;      // metres of the line on which it drives again later
    bool runs_back;       // along itself, all the way, so it holds no lap of a centre line
    bool side_by_side;    // it is two loops a road's width apart, and so no centre line either
} LapSearch;

// Takes two or more points, with no two neighbours the same. `ends_meet` says whether the whole
// line could be a circuit. Of several laps it picks the first that keeps to the road of the others,
// and so avoids pit lanes, excursions and holes in the log.
LapSearch lap_search(const ImportedPoint *points, bool ends_meet);
