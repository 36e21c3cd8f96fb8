// Makes one line of several. Messages name the cause, but no file.
#pragma once

#include "race/import/imported_line.h"

typedef struct {
    ImportedPoint *points; // a list
    int pieces;            // how many went into it
    int ways;              // round the circuit: over 1 if it forks
    bool is_ambiguous;     // it failed because another line could equally be the circuit
} JoinedLine;

// Takes a list of lists of two or more points. Joins those whose ends meet, in any order and either
// way round, and keeps the longest result. The caller frees the points even after a failure.
bool lines_join(JoinedLine *joined, ImportedPoint **pieces, GError **error);

// A new list of points midway between a road's two edges, with its width. The edges are loops that
// may start anywhere and run either way. The first sets the direction.
ImportedPoint *lines_middle(const ImportedPoint *first, const ImportedPoint *second);
