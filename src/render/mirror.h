// The small picture of the scene, upside down, that wet ground reads.
#pragma once

#include "render/batches.h"
#include "render/programs.h"
#include "render/target.h"

// Draws it and leaves it bound to UNIT_MIRROR. With
// dry ground, it frees the target. Unless it `may_compile`, it leaves out what has no program yet.
void mirror_draw(Target *target, Programs *programs, Batcher *batcher, const Frame *frame,
                 bool may_compile);
