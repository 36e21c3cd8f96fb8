// What each command does, given options that have been checked and a seed.
#pragma once

#include "app/cli/options.h"

bool city_run(const Options *options, GError **error);
bool challenge_run(const Options *options, GError **error);
bool race_run(const Options *options, GError **error);
bool accident_run(const Options *options, GError **error);
bool list_run(const Options *options, GError **error);
bool map_run(const Options *options, GError **error);
bool bench_run(const Options *options, GError **error);
