// Another program, which makes a file out of what is piped to it.
#pragma once

#include <glib.h>
#include <stdbool.h>

#define CHILD_EXTRA_INPUT 3 // the descriptor at which it finds its second input

// For commands: a file of endless zeros, and one that keeps nothing.
#define ZERO_DEVICE "/dev/zero"
#define NULL_DEVICE "/dev/null"

typedef struct {
    GPid id; // 0 unless it is running
    int pipe;
    const char *output;
} Child;

// Comes first, and for one child at a time. Until `child_abort`, Ctrl+C or a kill stops the child
// and removes `output`, which is borrowed.
void child_guard(Child *child, const char *output);

// `extra_input` is a descriptor, which this closes, or -1.
bool child_start(Child *child, char **command, int extra_input, GError **error);

// To its standard input. False if it has died.
bool child_write(const Child *child, const void *bytes, size_t size);

// Ends its input and waits. Whether it exited with status 0.
bool child_finish(Child *child);

// Stops it if it is running, and removes its output unless that has been renamed.
void child_abort(Child *child);
