#include "core/noise.h"

// Sixteen directions, none along an axis, scaled so that the noise just reaches 1.
#define A 1.387
#define B 1.176
#define C 0.786
#define D 0.276
static const Vec2 GRADIENTS[16] = {
    {A, D},   {B, C},   {C, B},   {D, A},   {-D, A}, {-C, B}, {-B, C}, {-A, D},
    {-A, -D}, {-B, -C}, {-C, -B}, {-D, -A}, {D, -A}, {C, -B}, {B, -C}, {A, -D},
};

static double corner(uint32_t hash, double x, double z)
{
    hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
    hash = (hash ^ hash >> 13) * 0x297a2d39U;
    return vec2_dot(GRADIENTS[hash >> 28], (Vec2){x, z});
}

// Its slope and curvature are zero at both ends.
static double fade(double t)
{
    return t * t * t * (t * (t * 6 - 15) + 10);
}

// Faster than `floor`, which is a call on the oldest processors.
static int64_t whole_part(double value)
{
    int64_t whole = (int64_t)value;
    return whole - (value < (double)whole);
}

double noise_at(uint32_t seed, Vec2 position, double cell)
{
    const uint32_t east = 0x9e3779b1U, south = 0x85ebca77U;
    // Each seed shifts the lattice, so that no two patterns have their zeros in the same places.
    uint32_t salt = seed * 0xc2b2ae3dU;
    double x = position.x / cell + (salt >> 24) / 256.0;
    double z = position.z / cell + (salt >> 16 & 255) / 256.0;
    int64_t column = whole_part(x), row = whole_part(z);
    x -= (double)column;
    z -= (double)row;
    uint32_t hash = salt + (uint32_t)column * east + (uint32_t)row * south;
    double across = fade(x);
    return lerp(
        lerp(corner(hash, x, z), corner(hash + east, x - 1, z), across),
        lerp(corner(hash + south, x, z - 1), corner(hash + east + south, x - 1, z - 1), across),
        fade(z));
}
