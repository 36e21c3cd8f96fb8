// From what a player types to the land and the number that lay out a world, and back.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#include "core/land.h"

#define SEED_MAX_WORDS 200 // bytes that are kept; longer words go by their number

typedef struct {
    Land land;
    uint64_t number;
} Seed;

// 10^20 times the land, plus the number: a seed as programs and files give it.
typedef struct {
    char text[24];
} SeedCode;

static inline bool seed_equal(Seed a, Seed b)
{
    return a.land == b.land && a.number == b.number;
}

SeedCode seed_code(Seed seed);

// Whether a word is the name of a land in any case.
bool land_is_name(const char *word);

// The error lists the lands.
bool land_parse(const char *word, Land *land, GError **error);

// Capitalised.
const char *land_title(Land land);

// Whether the text is only digits, apart from outer spaces.
bool seed_is_number(const char *text);

// Digits are read in base ten. Any other UTF-8 is hashed, whatever its case, its outer spaces or
// the way its accents are encoded. Fails on blank text and on a number past 2^64-1.
bool seed_parse(const char *text, uint64_t *seed, GError **error);

// The same in a land, unless the text is the code of a seed in another.
bool seed_parse_in(Land land, const char *text, Seed *seed, GError **error);

// If the text is a land and then more, as `seed_label` writes it, gives that land and returns the
// rest. Otherwise NULL.
const char *seed_split_label(const char *text, Land *land);

// "Coast 1841" or "Coast, carrot cake", and with no land for classic. `words` may be NULL. The
// caller frees it.
char *seed_label(Seed seed, const char *words);

// Likewise, what follows `warren` in a shell to play it.
char *seed_arguments(Seed seed, const char *words);

// The words of a seed as they are to be shown, which the caller frees. NULL for a number, and for
// words that are too long or could not be read back from the screen as the same seed.
char *seed_words(const char *text);

// A new seed for each microsecond, short enough to read out to a friend.
uint64_t seed_from_time(int64_t microseconds);

// Any but classic.
Land land_from_time(int64_t microseconds);

// The UTC date as the number YYYYMMDD, so that everyone has the same seed at the same moment.
uint64_t seed_of_day(int64_t microseconds);
