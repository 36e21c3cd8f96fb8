// The markers in the street at which events start, and the signs that they carry.
#pragma once

#include "city/events/town_events.h"
#include "view/effects/markers.h"
#include "view/visibility.h"

#define EVENT_SIGN_DARK 0x181c2c

// What stands for a kind of event, in the street and on maps.
const Icon *event_icon(TownEventKind kind);

// A medal shows as one, two or three pips, since bronze and gold look alike from afar. This is
// where one of them lies, at the foot of a sign of radius 1.
Vec2 medal_pip_place(Medal medal, int pip);

// A round sign on a column of light, over a ring on the ground.
typedef struct {
    MarkerRing ring;
    uint32_t colour;
    const Icon *icon;
    Medal medal;
    double top;      // metres from the ground, of the column
    double strength; // from 0 to 1
} Signpost;

void signpost_draw(Frame *frame, World *world, const Horizon *horizon, Signpost post);

// For each event nearby that has to be started.
void event_markers_draw(Frame *frame, World *world, const Horizon *horizon,
                        const EventCatalogue *catalogue);
