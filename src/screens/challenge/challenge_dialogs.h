// Saving a challenge for a friend, and choosing a friend's, as entries for the table of screens.
#pragma once

#include "screens/shell/shell.h"

// Saves the record of the level, which must have one, and says where the file went.
void challenge_saving_open(Shell *shell, const ScreenArgs *args);

void challenge_choice_open(Shell *shell, const ScreenArgs *args);
