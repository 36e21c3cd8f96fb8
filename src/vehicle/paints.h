// The colours that the garage offers, and by which a car is described.
#pragma once

#include <stdint.h>

#define PAINT_FACTORY 0 // each vehicle's own
#define PAINT_COUNT 16

// For files, and for people. NULL ends each.
extern const char *const PAINT_NAMES[PAINT_COUNT + 1], *const PAINT_TITLES[PAINT_COUNT + 1];

// 0xRRGGBB.
extern const uint32_t PAINT_COLOURS[PAINT_COUNT];

// The title of the paint that is most like a colour.
const char *paint_title_for(uint32_t colour);
