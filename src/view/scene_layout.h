// A scene's layout, for code that also uses the world's headers. Include it before those, since
// they have a PAVEMENT_WIDTH of their own.
#pragma once

#include "accident/layout.h"

static const double FOOTWAY_WIDTH = PAVEMENT_WIDTH;
#undef PAVEMENT_WIDTH
