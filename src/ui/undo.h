// Undo and redo, as a list of snapshots. The oldest are dropped once there are too many or too
// large.
#pragma once

#include <glib.h>
#include <stdbool.h>

#define UNDO_MAX_STEPS 1000
#define UNDO_MAX_BYTES (32 << 20) // though one step back is always kept

// `(Undo){0}` is empty.
typedef struct {
    GBytes **states; // a list, oldest first
    int present;     // index of the current state
} Undo;

// Takes ownership of `state`, and discards the redo steps. A state equal to the current one is
// ignored.
void undo_record(Undo *undo, GBytes *state);

// The state so many steps ahead or behind, or NULL. Borrowed.
GBytes *undo_peek(const Undo *undo, int steps);

// Leaves it empty.
void undo_free(Undo *undo);
