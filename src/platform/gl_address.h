// What a context hands to the renderer's loader.
#pragma once

// An OpenGL function, to be cast to its real type.
typedef void (*GlAddress)(void);
