// The HUD of events: the offer at a marker, and the clock and warnings of a timed one.
#pragma once

#include "screens/city/events/event_play.h"
#include "screens/map/event_text.h"

void event_hud_paint(const EventPlay *play, const Shell *shell, const Painter *painter,
                     const Input *input, Pose car);

// "Caught" or "Time’s up".
const char *event_failure_title(EventFailure failure);
