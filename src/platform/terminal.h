#pragma once

#include <stdbool.h>

// Whether a person is likely to be reading standard error, as against a program.
bool terminal_shows_errors(void);
