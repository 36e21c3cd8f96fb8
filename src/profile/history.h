// Recent seeds and towns, and learnt hints, as the entries of a key file.
#pragma once

#include <stdint.h>

#include "core/seed.h"
#include "input/bindings.h"
#include "store/ini.h"

#define HISTORY_VERSION 1
#define MAX_RECENT_SEEDS 8
#define MAX_RECENT_TOWNS 8

// A number that was given in words, in whatever land.
typedef struct {
    uint64_t number;
    char *words; // owned
} NamedSeed;

// A real town that has been driven. It owns both strings.
typedef struct {
    char *name; // one line of UTF-8
    char *path; // absolute
} RecentTown;

// Adds a seed to a list, or respells it there. Does nothing if `seed_words` refuses the text.
void named_seeds_add(NamedSeed **named, const char *text);
void named_seeds_free(NamedSeed *named);

// NULL if the list has no words for that number.
const char *named_seeds_find(const NamedSeed *named, uint64_t number);

// Moves or adds a seed to the head of a list, and drops the oldest past MAX_RECENT_SEEDS.
void history_promote(Seed **seeds, Seed seed);

// A list, newest first. Anything but a seed's code is skipped, with a warning in `ini`.
Seed *history_read_seeds(Ini *ini);

// A list of the words that recent seeds were given in.
NamedSeed *history_read_words(const Ini *ini);

// Promotes a seed among those that `ini` holds. `words` may be blank.
void history_write_recent_seed(Ini *ini, Seed seed, const char *words);

// Moves or adds a town to the head of a list, and drops the oldest past MAX_RECENT_TOWNS.
void recent_towns_promote(RecentTown **towns, const char *name, const char *path);
void recent_towns_free(RecentTown *towns);

// A list, newest first. An entry that makes no sense is skipped.
RecentTown *history_read_towns(const Ini *ini);

// A town as the file holds it, which the caller frees.
char *history_town_entry(const char *name, const char *path);

// Promotes such an entry among those that `ini` holds.
void history_write_recent_town(Ini *ini, const char *entry);

bool history_read_learnt(const Ini *ini, Action action);
void history_write_learnt(Ini *ini, Action action, bool learnt);
