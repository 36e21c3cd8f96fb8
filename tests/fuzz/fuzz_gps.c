#include "any_import.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_import("input.gpx", data, size);
    return 0;
}
