#include "any_extract.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_extract("input.osm.pbf", data, size);
    return 0;
}
