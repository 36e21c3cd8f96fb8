// The one copy of glad's loader.
#define GLAD_GL_IMPLEMENTATION
#include "render/gl.h"
