// Hands bytes to a library or a program that will only read a file.
#pragma once

#include <glib.h>

// A descriptor at the start of a file that has no name, and so is gone once it is closed, however
// the game ends. -1 on failure.
int scratch_file_new(const void *bytes, size_t size, GError **error);

// A path by which this process can open it again. The caller frees it.
char *scratch_file_path(int file);
