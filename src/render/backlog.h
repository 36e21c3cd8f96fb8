// Bounds the drawing that a software renderer has yet to do. It holds most of a kilobyte for each
// triangle that waits, so a busy frame handed over whole would be the game's peak of memory.
#pragma once

#include <stdbool.h>

#include "render/gl.h"

#define BACKLOG_LOTS 2

// `(Backlog){0}` does nothing, which suits a GPU.
typedef struct {
    bool bounded;
    int triangles;               // in the lot that is being gathered
    GLsync fences[BACKLOG_LOTS]; // a ring: the end of each lot that has been handed over
    int oldest;
} Backlog;

void backlog_free(Backlog *backlog);

// Counts triangles that have just been drawn, and hands them over once they make a lot. That waits
// if too many lots are unfinished.
void backlog_add(Backlog *backlog, int triangles);
