// A keyboard on the screen, for typing with a pad.
#pragma once

#include "ui/ui.h"

// A layer that edits `ui->typing`, until it is done or abandoned.
void screen_keys(Ui *ui);
