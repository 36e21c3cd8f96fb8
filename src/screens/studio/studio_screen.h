// The accident level: a studio in which scenes are edited and watched.
#pragma once

#include "screens/studio/studio.h"

// Takes over the scene that was read from `source`, as by `level_read_scene`.
Studio *studio_new(Shell *shell, Scene scene, const char *source);

// SCREEN_STUDIO and SCREEN_REPLAY, for the table of screens.
void studio_screen_open(Shell *shell, const ScreenArgs *args);
void studio_replay_open(Shell *shell, const ScreenArgs *args);
