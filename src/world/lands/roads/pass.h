// A road over a mountain's saddle or shoulder, with switchbacks up either side.
#pragma once

#include "world/lands/roads/links.h"

// Joins both of its feet to a network that is all in one piece. A region that has no place for one
// goes without.
void pass_add(Linker *linker, Random *random);
