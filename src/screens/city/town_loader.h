// Opens a seed's world or a real town on a thread, under a dialog, so that the window never
// freezes.
#pragma once

#include "screens/city/trip.h"

// Takes over the trip.
void town_loader_start(Shell *shell, Trip trip);

// SCREEN_CITY, SCREEN_REAL_TOWN and SCREEN_VENUE, for the table of screens.
void town_loader_open_seed(Shell *shell, const ScreenArgs *args);
void town_loader_open_file(Shell *shell, const ScreenArgs *args);
void town_loader_open_venue(Shell *shell, const ScreenArgs *args);
