// For sanitizer builds only. Once a graphics driver is unloaded, what its globals pointed to looks
// leaked; keeping it loaded lets leak detection stay on.
#include <dlfcn.h>

int dlclose(__attribute__((unused)) void *handle)
{
    return 0;
}
