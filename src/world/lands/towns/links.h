// A link is a stretch of new street from one junction to the next. It is laid only if it keeps
// every rule, so the plan never needs repair.
#pragma once

#include "world/lands/towns/town_draft.h"

#define MAX_LINK_POINTS 200

typedef struct {
    Vec2 position;
    double ground, height; // metres: natural, and about that of the road
    double along;          // metres from the start
    bool is_bridge;
} LinkPoint;

typedef struct {
    const StreetClass *street;
    double gap; // metres that it keeps from other roads, away from its junctions
    int from;   // the node at its first point
    int count;
    LinkPoint points[MAX_LINK_POINTS];
} Link;

void link_begin(Link *link, const TownDraft *town, const StreetClass *street, double gap, int node);

// Whether a road may branch from a node.
bool link_can_branch(TownDraft *town, int node);

// Adds a point, if the ground allows.
bool link_extend(Link *link, const TownDraft *town, Vec2 position);

// Adds a straight bridge, if there is a small river just ahead and room beyond it.
bool link_bridge(Link *link, TownDraft *town, Vec2 heading);

// Whether its last point is far enough from the other roads, and from the rest of itself.
bool link_tip_is_clear(const Link *link, TownDraft *town);

// Tries to end it on a road within `reach` metres, as nearly straight ahead as may be, and at most
// `swerve` metres to one side. Returns the node there, or -1 and leaves it as it was.
int link_join(Link *link, TownDraft *town, Vec2 heading, double reach, double swerve);

// Takes a link that has just begun straight over the water, to a point of the road beyond. Returns
// the node there, or -1.
int link_span(Link *link, TownDraft *town, EdgeHit landing);

// Cuts it back to where a dead end has room. Returns the node there, or -1 if too little is left.
int link_end(Link *link, TownDraft *town);

// Adds its edges, up to the node that one of those two gave.
void link_lay(const Link *link, TownDraft *town, int to, const RoadProfile *profile);
