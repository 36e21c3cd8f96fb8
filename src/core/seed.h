// From what a player types to the number that lays out a world.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define SEED_MAX_WORDS 200 // bytes that are kept; longer words go by their number

// Whether the text is only digits, apart from outer spaces.
bool seed_is_number(const char *text);

// Digits are read in base ten. Any other UTF-8 is hashed, whatever its case, its outer spaces or
// the way its accents are encoded. Fails on blank text and on a number past 2^64-1.
bool seed_parse(const char *text, uint64_t *seed, GError **error);

// The words of a seed as they are to be shown, which the caller frees. NULL for a number, and for
// words that are too long or could not be read back from the screen as the same seed.
char *seed_words(const char *text);

// A new seed for each microsecond, short enough to read out to a friend.
uint64_t seed_from_time(int64_t microseconds);

// The UTC date as the number YYYYMMDD, so that everyone has the same seed at the same moment.
uint64_t seed_of_day(int64_t microseconds);
