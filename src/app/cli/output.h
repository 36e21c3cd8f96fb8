// Writing results to standard output or a file. A full disk is an error.
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "core/image.h"
#include "world/world_def.h"

// Tells the player, on standard error, which world this is. A real town has no seed, and its
// file is named only on a terminal.
void output_world(const WorldDef *def);

// Flushes, so that a program that reads a pipe gets each result as it is made.
bool output_text(const char *text, GError **error);

// One line. Takes ownership of the value.
bool output_json(json_t *value, GError **error);

// A PNG file. Frees the image.
bool output_picture(const char *path, Image image, GError **error);
