// What every results page ends with: the verdict on a challenge, what the player's medals have
// unlocked, and the button that challenges a friend.
#pragma once

#include "screens/shared/lap_targets.h"
#include "screens/shell/shell.h"

double results_footer_height(const LapTargets *targets);

// Call it after the page's own widgets.
void results_footer(Ui *ui, Shell *shell, ScreenRect area, const LapTargets *targets);
