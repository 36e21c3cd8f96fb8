// 8-bit colours, and their conversion to linear light.
#pragma once

#include <cglm/struct.h>
#include <stdint.h>

#include "core/scalar.h"

typedef struct {
    uint8_t r, g, b, a;
} Colour;

// From 0 to 1, as a byte that a shader reads back as that fraction.
static inline uint8_t unit_byte(double fraction)
{
    return (uint8_t)(clamp(fraction, 0, 1) * 255 + 0.5);
}

// From 0xRRGGBB.
static inline Colour colour_hex(uint32_t hex)
{
    return (Colour){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, 255};
}

static inline Colour colour_faded(Colour colour, double opacity)
{
    colour.a = unit_byte(colour.a / 255.0 * opacity);
    return colour;
}

static inline Colour colour_mix(Colour from, Colour to, double t)
{
    return (Colour){unit_byte(lerp(from.r, to.r, t) / 255), unit_byte(lerp(from.g, to.g, t) / 255),
                    unit_byte(lerp(from.b, to.b, t) / 255), unit_byte(lerp(from.a, to.a, t) / 255)};
}

// Lighter above 1, darker below.
static inline Colour colour_scaled(Colour colour, double factor)
{
    factor /= 255;
    return (Colour){unit_byte(colour.r * factor), unit_byte(colour.g * factor),
                    unit_byte(colour.b * factor), colour.a};
}

// With a gamma of 2, as in the shaders.
static inline vec3s colour_linear(Colour colour)
{
    vec3s shown = glms_vec3_divs((vec3s){{colour.r, colour.g, colour.b}}, 255);
    return glms_vec3_mul(shown, shown);
}
