// Shared libraries that are loaded while the game runs, and stay until it ends. GModule would also
// look in the working folder, which may hold anyone's files.
#pragma once

typedef struct Library Library;

// NULL if it is not installed.
Library *library_open(const char *file_name);

// From it, or from a library that it needs. NULL if there is none.
void *library_symbol(Library *library, const char *name);
