// The HUD of jumps, speed traps and carrots, at the top centre.
#pragma once

#include "screens/city/events/discovery_play.h"
#include "ui/hud.h"

// Returns whether it shows anything, which takes the room of other messages.
bool discovery_hud_paint(const DiscoveryPlay *play, const Painter *painter, SpeedUnit unit,
                         bool results_only);
