// Draws all that moves of a world's landmarks, and its boats. Each pose follows from the time.
#pragma once

#include "view/landmarks/boats.h"
#include "world/world.h"

// `(LandmarkView){0}` is ready for use.
typedef struct {
    Mesh models; // made on first need
    BoatModels boats;
    Span cabins[2]; // from afar, and from nearby
    Span sails, rotor;
    Mesh cloth; // rebuilt each frame
} LandmarkView;

void landmark_view_draw(LandmarkView *view, const DrawContext *context, World *world,
                        const Horizon *horizon);
void landmark_view_free(LandmarkView *view);
