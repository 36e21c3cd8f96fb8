#include "ui/undo.h"

#include "core/list.h"

Snapshot snapshot_ref(Snapshot snapshot)
{
    return (Snapshot){.contents = g_bytes_ref(snapshot.contents),
                      .attachment = snapshot.attachment ? g_bytes_ref(snapshot.attachment) : NULL};
}

void snapshot_clear(Snapshot *snapshot)
{
    g_clear_pointer(&snapshot->contents, g_bytes_unref);
    g_clear_pointer(&snapshot->attachment, g_bytes_unref);
}

bool snapshot_equal(Snapshot a, Snapshot b)
{
    return a.attachment == b.attachment && g_bytes_equal(a.contents, b.contents);
}

static void truncate_states(Undo *undo, int count)
{
    while (arrlen(undo->states) > count) {
        Snapshot last = arrpop(undo->states);
        snapshot_clear(&last);
    }
}

static bool is_over_budget(const Undo *undo)
{
    size_t size = 0;
    list_each (state, undo->states) {
        bool is_shared = state > undo->states && state->attachment == state[-1].attachment;
        size += g_bytes_get_size(state->contents);
        size += state->attachment && !is_shared ? g_bytes_get_size(state->attachment) : 0;
    }
    return size > UNDO_MAX_BYTES || arrlen(undo->states) > UNDO_MAX_STEPS + 1;
}

void undo_record(Undo *undo, Snapshot state)
{
    if (undo->states && snapshot_equal(state, undo->states[undo->present])) {
        snapshot_clear(&state);
        return;
    }
    truncate_states(undo, undo->present + 1);
    arrput(undo->states, state);
    while (arrlen(undo->states) > 2 && is_over_budget(undo)) {
        snapshot_clear(&undo->states[0]);
        arrdel(undo->states, 0);
    }
    undo->present = (int)arrlen(undo->states) - 1;
}

const Snapshot *undo_peek(const Undo *undo, int steps)
{
    int index = undo->present + steps;
    return index >= 0 && index < arrlen(undo->states) ? &undo->states[index] : NULL;
}

void undo_free(Undo *undo)
{
    truncate_states(undo, 0);
    arrfree(undo->states);
    undo->present = 0;
}
