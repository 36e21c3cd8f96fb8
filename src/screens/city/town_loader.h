// Opens a seed's world or a real town on a thread, under a dialog, so that the window never
// freezes.
#pragma once

#include "screens/shell/shell.h"

// SCREEN_CITY and SCREEN_REAL_TOWN, for the table of screens.
void town_loader_open_seed(Shell *shell, const ScreenArgs *args);
void town_loader_open_file(Shell *shell, const ScreenArgs *args);
