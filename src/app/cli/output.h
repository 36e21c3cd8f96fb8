// Writing results to standard output or a file. A full disk is an error.
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "app/cli/options.h"
#include "core/image.h"

// These three write to standard error.
void output_seed(Seed seed);

// Tells the player which world this is. Only a terminal is told a real town's file, or how to
// replay a land.
void output_world(const WorldDef *def);

// Tells a terminal if a classic seed's words look like a land and a seed.
void output_seed_hint(const Options *options);

// Flushes, so that a program that reads a pipe gets each result as it is made.
bool output_text(const char *text, GError **error);

// One line. Takes ownership of the value.
bool output_json(json_t *value, GError **error);

// A PNG file. Frees the image.
bool output_picture(const char *path, Image image, GError **error);
