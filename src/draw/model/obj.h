// Reads the game's own Wavefront OBJ models. They are trusted: a fault in one is a bug.
#pragma once

#include "draw/mesh.h"

typedef struct {
    char name[32];
    Span span;
} ObjPart;

// Adds the file's triangles to a mesh for SHADER_MODEL, and its objects to a list.
void obj_read(const char *text, Mesh *mesh, ObjPart **parts);
