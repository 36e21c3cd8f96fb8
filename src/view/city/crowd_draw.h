// Draws walkers: their gaits, dives, fists and umbrellas.
#pragma once

#include "city/inhabitants/crowd.h"
#include "view/draw_context.h"
#include "view/visibility.h"

typedef struct {
    Vec2 car;     // the player's
    double range; // metres from that, within which all are listed
    double rain;  // 0 to 1
} CrowdScene;

// For a list.
void crowd_draw(const DrawContext *context, const Walker *walkers, CrowdScene scene,
                const Horizon *horizon);
