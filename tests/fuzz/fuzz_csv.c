#include "any_track.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_track("input.csv", data, size);
    return 0;
}
