// The function pointer type that a context gives the renderer's OpenGL loader.
#pragma once

// An OpenGL function, to be cast to its real type.
typedef void (*GlAddress)(void);
