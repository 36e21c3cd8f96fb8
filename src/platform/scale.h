// The one conversion from window units to framebuffer pixels, which differ on a HiDPI screen.
#pragma once

#include "input/event.h"

static inline Pointer pointer_to_pixels(Pointer pointer, Size window, Size framebuffer)
{
    if (window.width == 0 || window.height == 0)
        return pointer;
    return (Pointer){pointer.x * framebuffer.width / window.width,
                     pointer.y * framebuffer.height / window.height};
}
