#include "store/library.h"

#include <dlfcn.h>

Library *library_open(const char *file_name)
{
    return dlopen(file_name, RTLD_LAZY);
}

void *library_symbol(Library *library, const char *name)
{
    return dlsym(library, name);
}
