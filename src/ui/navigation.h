// Moving the focus among widgets by keys or pad.
#pragma once

#include "ui/ui.h"

Nav navigation_asked(const Input *input);

// Where a request takes the focus among the stops of one layer. It wraps round at the edges.
int navigation_follow(const Stop *stops, int layer, int from, Nav nav);
