// Playing, in a window or headless.
#pragma once

#include "app/options.h"
#include "screens/shell/shell.h"

// Pushes the first screens.
typedef void Opener(Shell *shell, const Options *options, void *subject);

bool drive_run(const Options *options, Opener *open, void *subject, GError **error);
