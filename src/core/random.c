#include "core/random.h"

#include <assert.h>

// The constants are SplitMix64's.
#define GOLDEN_GAMMA 0x9e3779b97f4a7c15U

static uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

uint64_t hash_combine(uint64_t hash, uint64_t value)
{
    return scramble(scramble(hash + GOLDEN_GAMMA) ^ value);
}

Random random_at(uint64_t seed, uint64_t purpose, int64_t x, int64_t z)
{
    uint64_t hash = hash_combine(seed, purpose);
    hash = hash_combine(hash, (uint64_t)x);
    return (Random){hash_combine(hash, (uint64_t)z)};
}

uint64_t random_next(Random *random)
{
    random->state += GOLDEN_GAMMA;
    return scramble(random->state);
}

int random_int(Random *random, int low, int high)
{
    assert(low <= high);
    uint64_t choices = (uint64_t)((int64_t)high - low) + 1;
    return (int)(low + (int64_t)(random_next(random) % choices));
}

bool random_chance(Random *random, int percent)
{
    return random_int(random, 0, 99) < percent;
}

double random_real(Random *random, double low, double high)
{
    return low + (high - low) * (double)(random_next(random) >> 11) * 0x1p-53;
}
