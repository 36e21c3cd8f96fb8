// Recent seeds and learnt hints, as the entries of a key file.
#pragma once

#include <stdint.h>

#include "input/bindings.h"
#include "store/ini.h"

#define HISTORY_VERSION 1
#define MAX_RECENT_SEEDS 8

// Moves or adds a seed to the head of a list, and drops the oldest past MAX_RECENT_SEEDS.
void history_promote(uint64_t **seeds, uint64_t seed);

// A list, newest first. Anything but a seed's number is skipped, with a warning in `ini`.
uint64_t *history_read_seeds(Ini *ini);

// Promotes a seed among those that `ini` holds.
void history_write_recent_seed(Ini *ini, uint64_t seed);

bool history_read_learnt(const Ini *ini, Action action);
void history_write_learnt(Ini *ini, Action action, bool learnt);
