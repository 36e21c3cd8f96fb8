// The keys, menu entries and results pages that start, retry and leave events. Each function that
// can do so returns whether it put the car at a start.
#pragma once

#include "screens/city/city_play.h"

// Does nothing if the world has no event of that id.
bool city_commands_start(CityPlay *play, Shell *shell, const char *id);

// Call once a tick. It also starts an event that was requested.
bool city_commands_event_keys(CityPlay *play, Shell *shell, const Input *input);

// The city's, or in a timed event the contest's.
void city_commands_toggle_autopilot(CityPlay *play);

// Sets the pause menu's two entries for events.
void city_commands_list(const CityPlay *play, MenuCommand *commands);

// Whether a timed event or a bunny run has its results page up, and that page.
bool city_commands_has_results(const CityPlay *play);
bool city_commands_results(CityPlay *play, Shell *shell, Ui *ui, const WorldDef *world);
