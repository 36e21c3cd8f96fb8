// Jumps, speed traps and golden carrots in the street.
#pragma once

#include "city/events/discovery_judge.h"
#include "view/draw_context.h"
#include "view/visibility.h"

// All are borrowed.
typedef struct {
    const City *city;
    const EventCatalogue *catalogue;
    const DiscoveryJudge *judge;
} DiscoveryScene;

// `late` is how many seconds the frame lags the last tick. In another event only the signs and
// cameras show.
void discoveries_draw(const DrawContext *context, const DiscoveryScene *scene,
                      const Horizon *horizon, double late);
