// Traces a street across a town, from junction to junction, wherever something steers it.
#pragma once

#include "world/lands/towns/town_draft.h"

typedef struct Trace Trace;
struct Trace {
    const StreetClass *street;
    RoadProfile profile; // it gets a name once some of it is laid
    // The unit direction that it would like to take next. It turns only as fast as its class may.
    Vec2 (*steer)(const TownDraft *town, const Trace *trace, Vec2 position, Vec2 heading);
    Vec2 bearing;       // a unit vector, for `steer`
    Vec2 origin;        // likewise, a point
    const Vec2 *guide;  // and a list of points
    double astray;      // the cosine of the angle from that at which it gives up
    double gap;         // metres that it keeps from other roads
    double length;      // metres, at most
    double shortest;    // metres, of its first link
    double easy_grade;  // for a class that has none
    double extent;      // the remoteness at which it stops
    int through_chance; // in a hundred, that it runs on across a junction
    enum { END_ANYHOW, END_ON_ROAD, END_DEAD } ending;
};

// Returns the metres that it has laid, from a node that a road may branch from.
double trace_street(TownDraft *town, Trace *trace, int node, Vec2 heading);

// Whether there is no road within `spacing` metres to either side of a street that would leave a
// position, and room for it ahead.
bool trace_has_room(const TownDraft *town, Vec2 position, Vec2 heading, double spacing);

// The direction nearest to a heading in which a street would not be too steep.
Vec2 trace_ease_start(const TownDraft *town, const StreetClass *street, Vec2 position,
                      Vec2 heading);

// Steers along the bearing, in long straights with slight bends between them.
Vec2 steer_by_bearing(const TownDraft *town, const Trace *trace, Vec2 position, Vec2 heading);
