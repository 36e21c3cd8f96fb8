// What every results page ends with: the verdict on a challenge, what the player's medals have
// unlocked, and the button that challenges a friend.
#pragma once

#include "screens/shell/shell.h"

// `challenge` is the friend's seconds, or 0.
double results_footer_height(double challenge);

// Call it after the page's own widgets. `seconds` is the player's time in this race, or 0.
void results_footer(Ui *ui, Shell *shell, ScreenRect area, double challenge, double seconds);
