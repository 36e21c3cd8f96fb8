// A list is an stb_ds array: a typed pointer that starts as NULL and ends with arrfree.
#pragma once

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

// Points `item` at each element in turn. The list must not grow meanwhile.
#define list_each(item, list)                                                                      \
    for (__typeof__(*(list)) *item = (list); item && item < (list) + arrlen(list); item++)

// Empties a list and keeps its memory.
#define list_clear(list) ((list) ? (void)(stbds_header(list)->length = 0) : (void)0)

// Frees a list's spare capacity, for one that is finished and will be kept.
#define list_shrink(list) ((list) = list_shrunk(list, sizeof *(list)))

static inline void *list_shrunk(void *list, size_t item_size)
{
    if (!list)
        return NULL;
    size_t length = stbds_header(list)->length;
    void *exact = stbds_arrgrowf(NULL, item_size, 0, length + (length == 0));
    stbds_header(exact)->length = length;
    memcpy(exact, list, length * item_size);
    stbds_arrfreef(list);
    return exact;
}

// Sorts a list, which may be empty, as `qsort` does.
#define list_sort(list, compare)                                                                   \
    ((list) ? qsort(list, arrlenu(list), sizeof *(list), compare) : (void)0)

// For sorting doubles, from the least.
static inline int compare_doubles(const void *first, const void *second)
{
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

// Likewise for ints.
static inline int compare_ints(const void *first, const void *second)
{
    int a = *(const int *)first, b = *(const int *)second;
    return (a > b) - (a < b);
}
