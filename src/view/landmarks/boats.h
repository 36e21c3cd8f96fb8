// Small craft that bob at their moorings, or go round and round at sea.
#pragma once

#include "view/draw_context.h"
#include "view/scenery/modeller.h"
#include "view/visibility.h"
#include "world/model/landmark.h"

// Runs of a mesh of models.
typedef struct {
    Span hulls[BOAT_KIND_COUNT][2]; // from afar, and from nearby
    Span sails;
} BoatModels;

BoatModels boat_models_build(Mesh *mesh);

// Where it is after so many seconds.
Pose boat_pose(const Boat *boat, double time);

// Unless it is out of sight.
void boat_draw(const DrawContext *context, const Boat *boat, const Mesh *mesh,
               const BoatModels *models, const Frustum *frustum, const Horizon *horizon);
