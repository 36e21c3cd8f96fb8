// Challenges in timed events: making one from the player's record, and racing a friend's.
#pragma once

#include "profile/challenge.h"
#include "screens/city/events/event_play.h"

// For the event that is under way. See `make_challenge` in ScreenKind.
bool event_challenge_make(const EventPlay *play, const Screen *level, World *world,
                          const WorldDef *def, Challenge *challenge);

// For an event that has just started in the challenge's vehicle. False, and no change, unless it is
// the very race that the friend drove.
bool event_challenge_accept(EventPlay *play, const Challenge *challenge);
