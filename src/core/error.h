// A bug asserts. Bad input sets a GError whose message is one sentence for the player.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    ERROR_FAILURE = 1, // a bad file, or something that would not work
    ERROR_USAGE = 2,   // a bad command line
} ErrorCode;           // doubles as the exit status

// Returns false, so that a caller can fail in one line.
bool error_set(GError **error, ErrorCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);
