// A priority queue for searches: a list that is kept as a binary heap. Of equal costs the lesser
// item comes first, so the order is the same everywhere.
#pragma once

#include <stdbool.h>

#include "core/list.h"

typedef struct {
    double cost;
    int item;
} HeapEntry;

static inline bool heap_entry_is_before(HeapEntry a, HeapEntry b)
{
    return a.cost < b.cost || (a.cost == b.cost && a.item < b.item);
}

static inline void heap_push(HeapEntry **heap, HeapEntry entry)
{
    ptrdiff_t at = arrlen(*heap);
    arrput(*heap, entry);
    for (; at > 0 && heap_entry_is_before(entry, (*heap)[(at - 1) / 2]); at = (at - 1) / 2)
        (*heap)[at] = (*heap)[(at - 1) / 2];
    (*heap)[at] = entry;
}

// The heap must not be empty.
static inline HeapEntry heap_pop(HeapEntry *heap)
{
    HeapEntry least = heap[0], last = arrpop(heap);
    ptrdiff_t count = arrlen(heap), at = 0;
    for (ptrdiff_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap_entry_is_before(heap[child + 1], heap[child]);
        if (!heap_entry_is_before(heap[child], last))
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return least;
}
