// Meshes a plan of streets. Tarmac at height 0 takes depth layers, and all else its true depth.
#pragma once

#include "view/streets/streets.h"
#include "view/terrain/backdrop.h"
#include "view/terrain/cover.h"
#include "world/streets/street_plan.h"

// Streets take this layer and TARMAC_RANKS more. Those before it are for the cover of the land.
#define DEPTH_STREETS (DEPTH_MEADOW + COVER_DEPTH_LAYERS + 1)

// A pavement falls away from its kerb by this much for each metre. So where two overlap, the depth
// buffer shows the one whose kerb is nearer, and their slabs meet in a mitre.
#define PAVEMENT_FALL 0.002

typedef struct {
    // From 0 to 1: how much walls darken the back of the pavement at a point. May be NULL.
    double (*wall_shade)(void *context, Vec2 point);
    void *context;
    bool on_terrain;
    bool low_kerbs; // for a level whose cars and skid marks stay at the height of the road
} StreetStyle;

// Bare tarmac, for SHADER_ROAD.
Vertex material_tarmac(void);

// `area` is that of the plan.
StreetMesh *street_mesh_new(const StreetPlan *plan, Aabb area, StreetStyle style);
