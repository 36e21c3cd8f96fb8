// Hashing and random streams in integer arithmetic, the same on every machine.
// Seeds' layouts rest on these values: none may ever change.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Draw once per statement: C leaves open the order of two draws in one expression.
typedef struct {
    uint64_t state;
} Random;

uint64_t hash_combine(uint64_t hash, uint64_t value);

// The stream for one purpose at one place, independent of all others.
Random random_at(uint64_t seed, uint64_t purpose, int64_t x, int64_t z);

uint64_t random_next(Random *random);

// From `low` to `high`, both included.
int random_int(Random *random, int low, int high);

bool random_chance(Random *random, int percent);

// From `low` up to `high`. Classic's layouts use whole numbers only.
double random_real(Random *random, double low, double high);
