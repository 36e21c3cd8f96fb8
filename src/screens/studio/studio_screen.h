// The accident level: a studio in which scenes are edited and watched.
#pragma once

#include "screens/studio/studio.h"

// `source` is a lesson's name, a file's path, or NULL for an empty scene.
bool studio_read(Scene *scene, const char *source, GError **error);

// Takes over the scene that was read from `source`.
Studio *studio_new(Shell *shell, Scene scene, const char *source);

// Leaves the present level for a studio. The player is told of a failure, which changes nothing.
void studio_enter(Shell *shell, const char *source);
