#include "ui/undo.h"

#include "core/list.h"

static void truncate_states(Undo *undo, int count)
{
    while (arrlen(undo->states) > count)
        g_bytes_unref(arrpop(undo->states));
}

static bool is_over_budget(const Undo *undo)
{
    size_t size = 0;
    list_each (state, undo->states)
        size += g_bytes_get_size(*state);
    return size > UNDO_MAX_BYTES || arrlen(undo->states) > UNDO_MAX_STEPS + 1;
}

void undo_record(Undo *undo, GBytes *state)
{
    if (undo->states && g_bytes_equal(state, undo_peek(undo, 0))) {
        g_bytes_unref(state);
        return;
    }
    truncate_states(undo, undo->present + 1);
    arrput(undo->states, state);
    while (arrlen(undo->states) > 2 && is_over_budget(undo)) {
        g_bytes_unref(undo->states[0]);
        arrdel(undo->states, 0);
    }
    undo->present = (int)arrlen(undo->states) - 1;
}

GBytes *undo_peek(const Undo *undo, int steps)
{
    int index = undo->present + steps;
    return index >= 0 && index < arrlen(undo->states) ? undo->states[index] : NULL;
}

void undo_free(Undo *undo)
{
    truncate_states(undo, 0);
    arrfree(undo->states);
    undo->present = 0;
}
