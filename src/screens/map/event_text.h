// How events are described, on the map and in the HUD. The caller frees each text.
#pragma once

#include "city/events/town_event.h"
#include "ui/hud.h"

// "Sprint  ·  2.4 km  ·  Rain".
char *event_summary(const TownEvent *event);

// "Silver  ·  Best 1:42.18", or "Not tried yet".
char *event_standing(const TownEvent *event, SpeedUnit unit);
