// Undo and redo, as a list of snapshots. The oldest are dropped once there are too many or too
// large.
#pragma once

#include <glib.h>
#include <stdbool.h>

#define UNDO_MAX_STEPS 1000
#define UNDO_MAX_BYTES (32 << 20) // though one step back is always kept

typedef struct {
    GBytes *contents;
    GBytes *attachment; // a large part that seldom changes, which snapshots share; or NULL
} Snapshot;

Snapshot snapshot_ref(Snapshot snapshot);
void snapshot_clear(Snapshot *snapshot);

// Attachments are compared by their address alone.
bool snapshot_equal(Snapshot a, Snapshot b);

// `(Undo){0}` is empty.
typedef struct {
    Snapshot *states; // a list, oldest first
    int present;      // index of the current state
} Undo;

// Takes ownership of `state`, and discards the redo steps. A state equal to the current one is
// ignored.
void undo_record(Undo *undo, Snapshot state);

// The state so many steps ahead or behind, or NULL. Borrowed.
const Snapshot *undo_peek(const Undo *undo, int steps);

// Leaves it empty.
void undo_free(Undo *undo);
