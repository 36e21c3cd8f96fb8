#include "vehicle/paints.h"

#include <limits.h>

const char *const PAINT_NAMES[PAINT_COUNT + 1] = {
    "factory", "red",  "maroon", "orange", "yellow", "lime",  "green", "teal",
    "blue",    "navy", "purple", "pink",   "beige",  "white", "grey",  "black"};
const char *const PAINT_TITLES[PAINT_COUNT + 1] = {
    "Factory", "Red",  "Maroon", "Orange", "Yellow", "Lime",  "Green", "Teal",
    "Blue",    "Navy", "Purple", "Pink",   "Beige",  "White", "Grey",  "Black"};
const uint32_t PAINT_COLOURS[PAINT_COUNT] = {
    0,        0xd0282a, 0x7c1f2b, 0xf07a1c, 0xf5c020, 0x9cc840, 0x1f8a4c, 0x1d9a9a,
    0x2f78d8, 0x1f3a7a, 0x7446b0, 0xf08cb4, 0xd9c39a, 0xeeece6, 0x90969e, 0x23262d};

// Hue counts for more than lightness, so that a pale blue is still blue.
static int difference(uint32_t a, uint32_t b)
{
    int steps[3], sum = 0, hue = 0;
    for (int i = 0; i < 3; i++)
        sum += steps[i] = (int)(a >> 8 * i & 255) - (int)(b >> 8 * i & 255);
    for (int i = 0; i < 3; i++)
        hue += (3 * steps[i] - sum) * (3 * steps[i] - sum);
    return hue + sum * sum / 2;
}

const char *paint_title_for(uint32_t colour)
{
    int best = PAINT_FACTORY, least = INT_MAX;
    for (int paint = PAINT_FACTORY + 1; paint < PAINT_COUNT; paint++) {
        if (difference(colour, PAINT_COLOURS[paint]) < least) {
            least = difference(colour, PAINT_COLOURS[paint]);
            best = paint;
        }
    }
    return PAINT_TITLES[best];
}
