// The full map's panels about events.
#pragma once

#include "city/events/town_events.h"
#include "ui/hud.h"

// In an area's top right corner: "7 of 23", and the same for each kind.
void event_paint_tally(const Painter *painter, ScreenRect room, const TownEvents *town);

// "7 of 23" alone, about a point.
void event_paint_count(const Painter *painter, vec2s point, const TownEvents *town);

// Along the foot of an area: an event's name, kind, length, medal and best.
void event_paint_card(const Painter *painter, ScreenRect room, const TownEvent *event,
                      SpeedUnit unit);
