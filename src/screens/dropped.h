// A file that is dropped on the window.
#pragma once

#include "screens/shell.h"

// Leaves for the level that edits it. The player is told of a failure, which changes nothing.
void open_dropped(Shell *shell, const char *path);
