// Makes one line of several. Messages name the cause, but no file.
#pragma once

#include "race/import/imported_line.h"

#define JOINING_REACH 5.0 // metres between ends that still meet

typedef struct {
    ImportedPoint *points; // a list
    int pieces;            // how many went into it
    int ways;              // round the circuit: over 1 if it forks
    bool is_ambiguous;     // it failed because another line could equally be the circuit
} JoinedLine;

// Takes a list of lists of two or more points. Gives a list of the lines that they make where ends
// lie within `reach` metres, or NULL if they fork.
JoinedLine *lines_chain(ImportedPoint **pieces, double reach, GError **error);
void lines_free(JoinedLine *lines);

// Joins such pieces, in any order and either way round, through any forks, and keeps the longest
// result. The caller frees the points even after a failure.
bool lines_join(JoinedLine *joined, ImportedPoint **pieces, GError **error);

// A new list of points midway between a road's two edges, with its width. The edges are loops that
// may start anywhere and run either way. The first sets the direction.
ImportedPoint *lines_middle(const ImportedPoint *first, const ImportedPoint *second);
