// OpenGL 3.3 core, as loaded by glad.
#pragma once

#include <glad/gl.h>

// Texture units.
enum { UNIT_IMAGE, UNIT_MAP, UNIT_GLOW, UNIT_HILL_SHADOWS, UNIT_MIRROR };
