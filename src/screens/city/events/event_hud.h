// The HUD of events: the offer at a marker, and the clock and warnings of a timed one.
#pragma once

#include "screens/city/events/event_play.h"
#include "screens/map/event_text.h"

void event_hud_paint(const EventPlay *play, const Shell *shell, const Painter *painter,
                     const Input *input, Pose car);

// A pad has the race's button for it.
static inline const char *event_retry_label(const Input *input)
{
    return input_label(input, input->device == DEVICE_PAD ? ACTION_RESTART : ACTION_EVENT);
}

// "Caught" or "Time’s up".
const char *event_failure_title(EventFailure failure);
