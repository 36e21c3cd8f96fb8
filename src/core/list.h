// A list is an stb_ds array: a typed pointer that starts as NULL and ends with arrfree.
#pragma once

#include <stb_ds.h>
#include <stdlib.h>

// Points `item` at each element in turn. The list must not grow meanwhile.
#define list_each(item, list)                                                                      \
    for (__typeof__(*(list)) *item = (list); item && item < (list) + arrlen(list); item++)

// Empties a list and keeps its memory.
#define list_clear(list) ((list) ? (void)(stbds_header(list)->length = 0) : (void)0)

// Sorts a list, which may be empty, as `qsort` does.
#define list_sort(list, compare)                                                                   \
    ((list) ? qsort(list, arrlenu(list), sizeof *(list), compare) : (void)0)

// For sorting doubles, from the least.
static inline int compare_doubles(const void *first, const void *second)
{
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}
