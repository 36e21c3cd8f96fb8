// Crops and farm tracks on classic's meadow. They are only for looks.
#pragma once

#include "view/scenery/chunk.h"
#include "view/season.h"

// Call once the chunk has the field's props, since a copse is not ploughed. Returns the area that
// has crops, which may be empty.
Aabb farm_fields_add(Chunk *chunk, const Parcel *field, const WorldSource *source, bool detailed);
