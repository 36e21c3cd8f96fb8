// The full map, over the paused city.
#pragma once

#include "city/city.h"
#include "city/guide.h"
#include "screens/shell/shell.h"

// Borrows both from the level beneath. The player cannot change a fixed guide's destination.
Screen *map_screen_new(const char *city_title, City *city, Guide *guide, bool guide_is_fixed);
