// The table of screens: the only module that knows them all.
#pragma once

#include "screens/shell/screen_id.h"

// Pass it to `shell_new`.
extern ScreenOpener *const SCREEN_TABLE[SCREEN_COUNT];
