// Opens a real town on a thread, while the level beneath stays in view.
#pragma once

#include "screens/shell/shell.h"

// SCREEN_REAL_TOWN, for the table of screens.
void town_loader_open(Shell *shell, const ScreenArgs *args);
