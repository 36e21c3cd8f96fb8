// The paint on the roads, and the approaches that go with it.
#pragma once

#include "accident/streets/kerbs.h"

// Adds to the layout's stripes and approaches. Sorts the list of clearings.
void markings_add(StreetLayout *layout, Clearing *clearings, const SceneSign *signs);
