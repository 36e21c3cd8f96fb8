// Moving the focus among widgets by keys or pad.
#pragma once

#include "ui/ui.h"

// A key that has been down for more than `age` ticks was pressed for something else, such as
// steering.
Nav navigation_asked(const Input *input, int64_t age);

// Where a request takes the focus among the stops of one layer. It wraps round at the edges.
int navigation_follow(const Stop *stops, int layer, int from, Nav nav);
